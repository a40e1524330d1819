// A pasted shader shows a picture at once.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { expand, hedgehog } from "../support/cli.mjs";
import {
  AIDED,
  GRAVE,
  LESSER,
  moving,
  SHOW_TABLES,
  SNAPPED,
  sceneOf,
  TABLE_ROWS,
  TABLES,
} from "../support/first-pictures.mjs";
import { layerRows } from "../support/layers.mjs";
import { ROOT, tempFolder } from "../support/paths.mjs";
import { assertNotBlank } from "../support/pictures.mjs";

const noteIn = (stderr) => /^hedgehog: note: (.*)/m.exec(stderr)?.[1];
const noteFor = (effect, ...options) =>
  noteIn(hedgehog(["check", effect, "--path", "cpu", ...options]).stderr);
const lone = (text) => tempFolder({ "a.geom": text });

for (const [name, { files, chosen }] of Object.entries({ ...GRAVE, ...LESSER })) {
  test(`there is a picture though ${name}`, () => {
    const file = join(tempFolder(), "a.png");
    const { stderr } = hedgehog(["render", tempFolder(files), "--size", "320x180", "-o", file]);
    assert.match(noteIn(stderr), chosen);
    assert.equal(noteFor(tempFolder(files), "--size", "90x900"), noteIn(stderr));
    const png = readFileSync(file);
    assertNotBlank(png);
    const { data } = PNG.sync.read(png);
    const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
    assert.ok(!pixels.includes(0xffffffff) || new Set(pixels).size > 100, "it is flat white");
  });
}

function countPixels(files, color) {
  const file = join(tempFolder(), "a.png");
  hedgehog(["render", tempFolder(files), "--size", "320x180", "-o", file]);
  const { data } = PNG.sync.read(readFileSync(file));
  const isNear = (at) => color.every((level, i) => Math.abs(data[at + i] - level) < 12);
  return data.filter((_, at) => at % 4 === 0 && isNear(at)).length;
}

for (const [name, { files, chosen, pixel, pragma }] of Object.entries(AIDED)) {
  test(`a picture is legible though ${name}, unless a pragma says otherwise`, () => {
    assert.match(noteFor(tempFolder(files)), chosen);
    assert.ok(countPixels(files, pixel) > 20);
    const settled = { ...files, "a.geom": `${files["a.geom"]}\n#pragma hedgehog ${pragma}` };
    assert.equal(noteFor(tempFolder(settled)), undefined);
    assert.equal(countPixels(settled, pixel), 0);
  });
}

test("a matrix takes back its own role, and keeps one that a pragma gives", () => {
  const { files } = GRAVE["its only matrix is named for the view"];
  const rows = (folder, ...options) => expand(folder, "--mesh", "triangle", ...options).rows;
  const bound = tempFolder({
    ...files,
    "a.vert": `${files["a.vert"]}\n#pragma hedgehog bind worldToView=view`,
  });
  assert.equal(noteFor(bound), undefined);
  const reset = rows(tempFolder(files), "--set", "worldToView=projection worldToView=default");
  assert.deepEqual(reset, rows(tempFolder(files)));
  assert.notDeepEqual(reset, rows(bound));
});

test("a scene of one shape that cannot be seen is turned or enlarged", () => {
  assert.match(noteFor(tempFolder(sceneOf("QuadXZ"))), /large enough.* the camera 25,35,3$/);
  assert.match(noteFor(tempFolder(sceneOf("Sphere .05"))), /tiny.* the camera 0,0,0\.\d+$/);
  assert.equal(noteFor(tempFolder(sceneOf("QuadXZ")), "--camera", "0,0,3"), undefined);
  for (const shapes of ["Sphere", "Sphere\nQuadXZ"])
    assert.equal(noteFor(tempFolder(sceneOf(shapes))), undefined);
});

test("a shadow map is named as the host's", () => {
  const text = moving("p + 0.1 * texture(uShadowMap, p.xy).r", "uniform sampler2D uShadowMap;");
  assert.match(hedgehog(["check", lone(text)]).stderr, /host .* a shadow map in 'uShadowMap'/);
});

test("headings may be in any letter case, and Vulkan's layouts are ignored", () => {
  const text = `#Shader Vertex
    #version 450
    layout(set = 0, binding = 0) uniform Camera { mat4 mvp; };
    layout(push_constant) uniform Push { float lift; };
    in vec3 aPosition;
    void main() { gl_Position = mvp * vec4(aPosition + lift, 1); }
    #TYPE pixel
    #version 450
    out vec4 color;
    void main() { color = vec4(0, 1, 0, 1); }`;
  assert.ok(countPixels({ "a.glsl": text }, [0, 255, 0]) > 1000);
});

test("a banner starts a section, and code that looks like one does not", () => {
  for (const [before, after] of [
    ["-- ", ""],
    ["---", "---"],
    ["[", "_shader]"],
    ["<", ">"],
  ]) {
    const text = `${before}fragment${after}
#version 330 core
out vec4 color;
void main() { int vertex = 2;
--vertex;
color = vec4(0, vertex, 0, 1); }
${before}geometry${after}
${moving("p")}`;
    assert.ok(countPixels({ "a.glsl": text }, [0, 255, 0]) > 1000, before);
  }
});

test("nothing that the author or the user gave is changed", () => {
  const far = GRAVE["its constants are for a larger scene"].files["a.geom"];
  const dense = GRAVE["the mesh is too dense"].files["a.geom"];
  const still = GRAVE["the still time is a zero of its animation"].files["a.geom"];
  for (const [text, options, never] of [
    [SNAPPED.replace("uCells;", "uCells = 0.4;"), [], /uCells/],
    [SNAPPED, ["--set", "uCells=0.4"], /uCells/],
    [`${far}\n#pragma hedgehog camera 25,15,3`, [], /camera/],
    [far, ["--camera", "25,15,3"], /camera/],
    [`${dense}\n#pragma hedgehog mesh points`, [], /mesh/],
    [dense, ["--mesh", "points"], /mesh/],
    [still, ["--time", "1"], /time/],
    [`${still}\n#pragma hedgehog time 1`, [], /time/],
  ]) {
    assert.doesNotMatch(noteFor(lone(text), ...options) ?? "", never);
  }
});

test("a value is chosen within its declared range", () => {
  const text = moving("p * step(0.9, uGrowth)", "uniform float uGrowth; // [0, 1]");
  assert.match(noteFor(lone(text)), /uGrowth=0.9375$/);
});

test("where no choice helps, none is made and the cause is told", () => {
  const { stderr } = hedgehog(["check", lone(moving("0.0 * uSize * p", "uniform float uSize;"))]);
  assert.equal(noteIn(stderr), undefined);
  assert.match(stderr, /large enough to see/);
});

test("nothing is chosen for a built-in effect", () => {
  const effects = readdirSync(join(ROOT, "shaders")).filter(
    (each) => !/common|runtime|\./.test(each),
  );
  for (const effect of effects) assert.equal(noteFor(effect), undefined, effect);
});

test("an input named InTex takes the texture coordinates", () => {
  const text = `#version 330 core
    in vec3 InPos; in vec2 InTex;
    void main() { gl_Position = vec4(InTex, InPos.z, 1.0); }`;
  const { rows } = expand(tempFolder({ "a.vert": text }), "--mesh", "square");
  assert.equal(new Set(rows.map((row) => `${row}`)).size, 4);
});

const OLD = "#version 120\n#extension GL_EXT_geometry_shader4 : enable\n";
const emit = (position) => `gl_Position = ${position}; EmitVertex();`;
const LAYOUTS = {
  "triangles triangle_strip": `void main() {
    for (int i = 0; i < gl_VerticesIn; i++) { ${emit("gl_PositionIn[i]")} } }`,
  "triangles line_strip": `void main() { for (int i = 0; i < gl_VerticesIn; i++) {
    ${emit("gl_PositionIn[i]")} ${emit("gl_PositionIn[i] + vec4(0, 0.1, 0, 0)")} EndPrimitive(); } }`,
  "points triangle_strip": `void corner(float x, float y) { ${emit("gl_PositionIn[0] + vec4(x, y, 0, 0)")} }
    void main() { corner(0.0, 0.0); corner(0.2, 0.0); corner(0.0, 0.2); }`,
  "lines points": `varying in float size[2]; void main() { ${emit("gl_PositionIn[0] * size[0]")} }`,
  "lines triangle_strip": `varying vec4 place[]; void main() {
    ${emit("place[0]")} ${emit("place[1]")} ${emit("place[1] + vec4(0.1, 0, 0, 0)")} }`,
  "lines_adjacency line_strip": `void main() { for (int i = 0; i <= 8; i++) {
    ${emit("mix(gl_PositionIn[0], gl_PositionIn[3], float(i) / 8.0)")} } }`,
  "triangles_adjacency line_strip": `void main() {
    ${emit("gl_PositionIn[0]")} ${emit("gl_PositionIn[4]")} }`,
};

for (const [layouts, text] of Object.entries(LAYOUTS)) {
  test(`the old dialect's layouts are inferred: ${layouts}`, () => {
    const [input, made] = layouts.split(" ");
    const effect = lone(OLD + text);
    const { stderr } = hedgehog(["check", effect]);
    assert.ok(stderr.includes(`'layout(${input}) in; layout(${made}, max_vertices`), stderr);
    const [stage, cpu] = ["stage", "cpu"].map((path) => expand(effect, "--path", path).rows.length);
    assert.ok(cpu > 0 && stage === cpu);
  });
}

test("a table that only the host had is named, and can be given", () => {
  const cwd = tempFolder({
    "a.geom": SHOW_TABLES,
    ...TABLES,
    "cases.h": `// A row is {a, b}.\n${TABLES["cases.h"]}`,
    "ragged.txt": "1 2\n3\n",
    "two.h": `int edges[2] = {0x0, 0x109};\n${TABLES["cases.h"]}`,
  });
  const run = (...words) => hedgehog([...words, "a.geom", "--mesh", "triangle"], { cwd });
  const { stderr } = run("check");
  assert.match(stderr, /:4:\d+: warning: the host program would fill 'uCases' with a table/);
  assert.match(stderr, /:5:\d+: .* 'uSteps' with a table of 16 numbers; .* --texture uSteps=FILE/);

  const given = ["--texture", `uCases=${cwd}/cases.h`, "--texture", `uSteps=${cwd}/steps.csv`];
  assert.doesNotMatch(run("check", ...given).stderr, /host program/);
  for (const path of ["stage", "instanced", "cpu"]) {
    const table = expand(join(cwd, "a.geom"), "--mesh", "triangle", "--path", path, ...given);
    assert.deepEqual(layerRows(table), TABLE_ROWS, path);
  }
  assert.match(run("check", "--texture", "uSteps=cases.h").stderr, /takes a table of 16 numbers/);
  assert.match(run("check", "--texture", "uCases=ragged.txt").stderr, /rows differ in length/);
  assert.match(run("check", "--texture", "uCases=two.h").stderr, /holds several tables/);
});
