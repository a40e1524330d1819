// `hedgehog trace` by stage and by pixel, and `render --show`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { hedgehog, output } from "../support/cli.mjs";
import { fiveStages, lineOf } from "../support/five-stages.mjs";
import { tempFolder } from "../support/paths.mjs";

const SCENE = ["--mesh", "triangle", "--camera", "0,0,3", "--size", "64x64"];
const trace = (files, ...args) =>
  JSON.parse(output(["trace", tempFolder(files), ...SCENE, ...args]));
const variable = (state, name, kind) =>
  state.variables.find((each) => each.name === name && (!kind || each.kind === kind));
const fragment = (body, declarations = "") => ({
  "a.frag": `#version 330\n${declarations} out vec4 c;\nvoid main() {\n${body}\n}\n`,
});

test("a pixel leads through all five stages", () => {
  const { run, fragments, chosen } = trace(fiveStages(), "--pixel", "30,34");
  assert.equal(fragments[chosen].fate, "drawn");
  assert.deepEqual(variable(run, "color").value, fragments[chosen].color);
  const counts = Object.entries(run.causes).map(([stage, { length }]) => `${stage} ${length}`);
  assert.equal(counts.join(), "vertex 3,tessControl 3,tessEvaluation 3,geometry 3,fragment 1");

  // Each emit stands on its line with one of the corners that were rasterised.
  for (const [cause, corner] of run.output.corners.entries()) {
    const emit = trace(fiveStages(), "--pixel", "30,34", "--stage", "geom", "--cause", cause).run;
    assert.equal(emit.stack[0].line, lineOf("geom", "EmitVertex"));
    assert.deepEqual(emit.emits.at(-1).screen, corner);
  }
  const made = ["--primitive", 0, "--made", run.output.number, "--stage"];
  const inputs = variable(trace(fiveStages(), ...made, "geom"), "eShade").value;
  const evaluated = [0, 1, 2].map((cause) =>
    trace(fiveStages(), ...made, "tese", "--cause", cause),
  );
  assert.deepEqual(
    evaluated.map((each) => variable(each, "eShade").value),
    inputs,
  );
});

for (const stage of ["vert", "tesc", "tese", "geom", "frag"]) {
  test(`a NaN in a pixel leads to its line in the ${stage} file`, () => {
    const { nan } = variable(trace(fiveStages(stage), "--pixel", "30,34").run, "color");
    assert.deepEqual([nan.file, nan.line], [`five.${stage}`, lineOf(stage, "float weight")]);
  });
}

for (const stage of ["vert", "tesc", "tese", "geom"]) {
  test(`the warning of a NaN stands on its line in the ${stage} file`, () => {
    const files = fiveStages(stage, "0.0 * mark.x / (mark.x - mark.x)");
    const { stderr } = hedgehog(["check", tempFolder(files), "--mesh", "triangle"]);
    const line = lineOf(stage, "float weight");
    assert.match(stderr, new RegExp(`five.${stage}:${line}:.*'gShade' is NaN`));
  });
}

test("a NaN is followed through calls and copies, and past one that does no harm", () => {
  const files = fragment(
    "float z = gl_FragCoord.x - gl_FragCoord.x, harmless = z / z;\nfloat a;\nspoil(z, a);\n" +
      "float b[2]; b[1] = twice(a);\nb[0] = 1.0;\nc = vec4(b[1]);",
    "void spoil(float z, out float x) {\nx = 1.0 / z;\nx -= x;\n}\nfloat twice(float x) { return 2.0 * x; }",
  );
  assert.equal(variable(trace(files, "--pixel", "32,32").run, "c").nan.line, 4);
});

test("derivatives are those of the pixel's quad", () => {
  const body =
    "vec2 p = gl_FragCoord.xy * gl_FragCoord.xy;\nc = vec4(dFdx(p.x), dFdy(p.y), fwidth(p.x), 1);";
  const { run } = trace(fragment(body), "--pixel", "33,33");
  // The quad has x at 32.5 and 33.5, and y at 30.5 and 31.5.
  assert.deepEqual(variable(run, "c").value, [66, 62, 66, 1]);
  assert.deepEqual(
    [variable(run, "p").dFdx, variable(run, "p").dFdy],
    [
      [66, 0],
      [0, 62],
    ],
  );
});

test("the steps are lines, with what each produced", () => {
  const files = fragment(
    "float sum = 0.0;\nfor (int i = 0; i < 2; i++)\nsum += half_of(3.0);\nc.xy = vec2(sum); c.zw = vec2(1);",
    "float half_of(float x) {\nreturn x / 2.0;\n}",
  );
  const { steps } = trace(files, "--pixel", "32,32").run;
  const said = ({ line, depth, products }) =>
    `${">".repeat(depth)}${line} ${products.map(({ name, value }) => `${name}=${value}`).join(" ")}`;
  assert.deepEqual(steps.map(said), [
    ...["6 sum=0", "7 i=0 =true", "8 x=3 sum=1.5", ">3 return=1.5"],
    ...["7 i=1 =true", "8 x=3 sum=3", ">3 return=1.5", "7 i=2 =false", "9 c.xy=3,3 c.zw=1,1", "0 "],
  ]);
  const inside = trace(files, "--pixel", "32,32", "--step", 6).run;
  assert.deepEqual(
    inside.stack.map(({ line }) => line),
    [3, 8],
  );
  assert.deepEqual(
    ["i", "sum", "x"].map((name) => variable(inside, name).value),
    [1, 1.5, 3],
  );
});

test("a control shader's writes are labelled with the index on the block", () => {
  const files = fiveStages();
  files["five.tesc"] = files["five.tesc"]
    .replace("void main", "out Extra { vec2 at; } extra[];\nvoid main")
    .replace("gl_TessLevelInner", "extra[gl_InvocationID].at.x = 1.0;\ngl_TessLevelInner");
  const { products } = trace(files, "--primitive", 0, "--stage", "tesc");
  assert.deepEqual(
    products.map(({ name }) => name).filter((name) => name.includes("[")),
    [
      "cShade[gl_InvocationID]",
      "gl_out[gl_InvocationID].gl_Position",
      "Extra[gl_InvocationID].at.x",
      "gl_TessLevelInner[0]",
    ],
  );
});

test("a long run lists its first steps, and any other can be asked for", () => {
  const files = fragment("float x = 0.0;\nfor (int i = 0; i < 9000; i++)\nx += 1.0;\nc = vec4(x);");
  const { steps, stepCount } = trace(files, "--pixel", "32,32").run;
  assert.deepEqual([steps.length, stepCount], [10000, 18004]);
  assert.equal(variable(trace(files, "--pixel", "32,32", "--step", 17000).run, "x").value, 8499);
});

test("a pixel's history says what became of each fragment", () => {
  const fates = (files, ...args) =>
    trace(files, "--pixel", "33,30", ...args)
      .fragments.map(({ fate }) => fate)
      .sort();
  const cube = ["--mesh", "cube"];
  assert.deepEqual(fates(fragment("c = vec4(1);", "#pragma hedgehog cull back\n"), ...cube), [
    "culled",
    "drawn",
  ]);
  assert.deepEqual(fates(fragment("c = vec4(1); if (gl_FrontFacing) discard;"), ...cube), [
    "discarded",
    "drawn",
  ]);
  const { run } = trace(fragment("c = vec4(1);\nif (c.x > 0.0)\ndiscard;"), "--pixel", "32,32");
  assert.deepEqual([run.isDiscarded, run.stack[0].line], [true, 6]);
  assert.equal(trace(fragment("c = vec4(1);"), "--pixel", "0,0").run, null);
});

test("of many fragments the nearest are listed, and those that fight for the front are marked", () => {
  const layers = {
    ...fragment("c = vec4(1);"),
    "a.vert": `#version 330
#pragma hedgehog instances 40
in vec3 aPosition;
void main() {
  gl_Position = vec4(aPosition.xy, 0.001 * float(gl_InstanceID == 1 ? 0 : gl_InstanceID), 1);
}`,
  };
  const { fragments, leftOut } = trace(layers, "--pixel", "32,32");
  assert.equal(leftOut, 16);
  assert.deepEqual(
    fragments.map(({ primitive, fate, isTied }) => [primitive, fate, isTied]),
    Array.from({ length: 24 }, (_, i) => [i, i ? "hidden" : "drawn", i < 2]),
  );
});

test("a triangle is found under more edges than can be listed", () => {
  const args = "trace pn-triangles --mesh bunny --size 12x12 --pixel 6,6".split(" ");
  const { fragments, chosen } = JSON.parse(output(args));
  assert.ok(
    fragments.filter(({ source, fate }) => source === "edges" && fate === "drawn").length > 20,
  );
  assert.equal(fragments[chosen].source, "shaders");
});

test("what cannot be traced is refused by name", () => {
  for (const [args, status, message] of [
    ["--pixel 1280,0", 1, /there is no pixel 1280,0: the picture is 1280x720/],
    ["--pixel 1,1 --size 65536x2", 1, /up to 65535 pixels a side/],
    ["--primitive 0 --stage geom", 1, /this effect has no geometry shader/],
    ["--primitive 0 --stage frag", 1, /runs for a pixel/],
    ["--primitive 0 --stage vert --cause 3", 1, /numbered from 0 to 2/],
    ["--primitive 0 --stage vert --made 1", 1, /no output primitive 1: .* from 0 to 0/],
    ["--primitive 0 --stage vert --step 5", 1, /no step 5: .* from 0 to 4/],
    ["--pixel 640,360 --step 99999", 1, /no step 99999: .* from 0 to \d+/],
    ["--primitive 0 --pixel 1,1", 2, /not both/],
    ["--primitive 0 --step 1", 2, /--step needs --stage/],
    ["--primitive 0 --stage pixel", 2, /--stage takes STAGE/],
  ]) {
    const result = hedgehog(["trace", "phong", ...args.split(" ")]);
    assert.match(result.stderr, message);
    assert.equal(result.status, status);
  }
});

function shown(files, ...args) {
  const folder = tempFolder(files);
  output(["render", folder, ...SCENE, "-o", join(folder, "shown.png"), "--show", ...args]);
  const { data } = PNG.sync.read(readFileSync(join(folder, "shown.png")));
  return (x, y) => [...data.subarray((y * 64 + x) * 4).subarray(0, 3)];
}

for (const path of ["stage", "instanced", "cpu"]) {
  test(`a variable of each stage is shown as colour, on ${path}`, () => {
    const colors = {
      vert: "255,0,0",
      tesc: "0,255,0",
      tese: "0,0,255",
      geom: "255,255,0",
      frag: "0,255,255",
    };
    for (const [stage, color] of Object.entries(colors)) {
      assert.equal(
        `${shown(fiveStages(), "mark", "--stage", stage, "--path", path)(30, 34)}`,
        color,
      );
    }
  });
}

test("colour tells a NaN, and a line that did not run, from a number", () => {
  const body =
    "c = vec4(1);\nif (gl_FragCoord.y < 28.0) return;\nfloat x = gl_FragCoord.x < 32.0 ? 1.0 : 0.0;\nfloat y = x / x;";
  const at = shown(fragment(body), "y");
  assert.deepEqual(
    [at(30, 32), at(34, 32), at(32, 39)],
    [
      [255, 235, 51],
      [255, 0, 255],
      [82, 82, 82],
    ],
  );
  const { stderr } = hedgehog(["render", "phong", "--show", "nothing", "-o", "-"]);
  assert.match(stderr, /uses no scalar or vector called 'nothing'/);
});

/** Renders a scene of the gallery, and reads the range that it prints. */
function showIn(args) {
  const file = join(tempFolder({}), "shown.png");
  const result = hedgehog(["render", ...args.split(" "), "--size", "160x90", "-o", file]);
  const [low, high] = /from (\S+) to (\S+)\.$/m.exec(result.stderr)?.slice(1).map(Number) ?? [];
  return { ...result, low, high, picture: () => PNG.sync.read(readFileSync(file)).data };
}

test("the colours' range covers every object that has the program", () => {
  // The floor reaches 0.58, and the bunny 0.9.
  const { low, high, stderr } = showIn("shadows --object 8 --show albedo");
  assert.ok(low <= 0.16 && high >= 0.9, stderr);
});

test("an object in a target shows its variable while that pass is looked at", () => {
  const sparks = "fireworks --time 3 --object 2";
  const refused = showIn(`${sparks} --show radius`);
  assert.match(refused.stderr, /object 2 is drawn into a target; look at the colours of pass 2/);
  assert.equal(refused.status, 1);

  const { low, high, stderr, picture } = showIn(`${sparks} --pass 2 --show radius`);
  // The smoke is the largest, at 0.42.
  assert.ok(low > 0 && high > 0.41 && high < 0.44, stderr);
  assert.notDeepEqual(picture(), showIn(`${sparks} --pass 2`).picture());
});

test("an object that draws no colours says so", () => {
  assert.match(showIn("fireworks --object 0 --show drag").stderr, /object 0 only steps particles/);
});

test("a variable is looked for in all of a scene's objects, or in the one that is named", () => {
  assert.match(showIn("shadows --show light").stderr, /'light' in the fragment shader of object 8/);
  assert.match(showIn("shadows --object 4 --show light").stderr, /object 4 uses no .* --object/);
  assert.match(showIn("shadows --show light --stage geom").stderr, /scene uses no .* a geometry/);
});

for (const [outputs, first, second] of [
  ["layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;", "a", "b"],
  ["", "gl_FragData[0]", "gl_FragData[1]"],
]) {
  test(`the colours take the place of ${first} in the first of several targets`, () => {
    const files = {
      "two.glib":
        "Target uA color\nTarget uB color\nRenderTo uA uB\nFragment two.frag\nProgram Two\nMesh\n",
      "two.frag": `#version 330 compatibility\n${outputs}
void main() { vec3 mark = vec3(0, 1, 0); ${first} = vec4(1, 0, 0, 1); ${second} = ${first}; }`,
    };
    assert.deepEqual(shown(files, "mark", "--pass", 1)(32, 32), [0, 255, 0]);
  });
}
