// `trace` and `check` on tessellation programs. Each mistake stands beside its cure, which must pass
// in silence.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { expand, hedgehog, output } from "../support/cli.mjs";
import { passingOn, sphere } from "../support/patches.mjs";
import { tempFolder } from "../support/paths.mjs";

const meshOf = (options) => (options.includes("--mesh") ? [] : ["--mesh", "icosahedron"]);
const scene = (files, ...options) => [tempFolder(files), ...meshOf(options), ...options];
const trace = (files, patch = 0, ...options) =>
  JSON.parse(output(["trace", ...scene(files, ...options), "--primitive", patch]));

/** Each message, with the text of the line that it points at. */
function messagesOf(files, stderr) {
  const found = stderr.matchAll(/^(?:.*?(a\.\w+):(\d+):\d+: |.*?)(?:warning|error): (.*)$/gm);
  return [...found].map(([, file, line, message]) => ({
    message,
    code: files[file]?.split("\n")[line - 1] ?? "",
  }));
}

function check(files, ...options) {
  const { status, stderr } = hedgehog(["check", ...scene(files, ...options), "--path", "cpu"]);
  assert.equal(status, 0, stderr);
  return messagesOf(files, stderr);
}

function assertWarns(files, message, code, ...options) {
  const found = check(files, ...options);
  assert.equal(found.length, 1, JSON.stringify(found));
  assert.match(found[0].message, message);
  assert.ok(found[0].code.includes(code), `it points at: ${found[0].code}`);
}

const assertSilent = (files, ...options) => assert.deepEqual(check(files, ...options), []);

const outer = (value) => `for (int i = 0; i < 3; i++) gl_TessLevelOuter[i] = ${value};`;
const INNER = "gl_TessLevelInner[0] = 4.0;";

describe("the trace of a patch", () => {
  it("follows the control points through each invocation", () => {
    const { inputs, patch } = trace(
      sphere({
        outputs: "patch out float tcSize; patch out float tcLater;",
        copy: `float scale = gl_InvocationID + 1; tcSize = 7.0;
          tcPosition[gl_InvocationID] = scale * vPosition[gl_InvocationID];`,
      }),
      5,
    );
    assert.equal(inputs.length, 3);
    for (const [at, { outputs, locals }] of patch.invocations.entries()) {
      assert.equal(locals.scale, at + 1);
      assert.ok(Math.abs(outputs.tcPosition[1] - (at + 1) * inputs[at].vPosition[1]) < 1e-6);
    }
    assert.deepEqual(patch.outputs, { tcSize: 7, tcLater: 0 });
    assert.deepEqual(patch.unwritten, ["tcLater"]);
  });

  it("gives the levels as written and as rounded, each with its line", () => {
    const files = sphere({
      layout: "triangles, fractional_odd_spacing, cw",
      levels:
        "gl_TessLevelOuter[0] = 0.5;\ngl_TessLevelOuter[1] = 3.5;\ngl_TessLevelOuter[2] = 99.0;",
    });
    const { mode, outer, inner } = trace(files).patch;
    assert.deepEqual(
      [mode.domain, mode.spacing, mode.winding],
      ["triangles", "fractional_odd_spacing", "cw"],
    );
    assert.deepEqual(
      [...outer, ...inner].map(({ written, segments, line }) => [written, segments, line]),
      [
        [0.5, 1, 10],
        [3.5, 5, 11],
        [99, 63, 12],
        [null, 3, 0],
      ],
    );
  });

  it("has the vertices and the triangles that are drawn", () => {
    const files = sphere({ layout: "triangles, fractional_even_spacing" });
    const { patch, steps } = trace(files, 1, "--set", "uLevel=4.6");
    const drawn = patch.primitives.flat().map((vertex) => steps[vertex].outputs.gl_Position);
    const { rows } = expand(...scene(files, "--set", "uLevel=4.6", "--path", "cpu"));
    assert.equal(rows.length, 20 * drawn.length);
    assert.deepEqual(
      drawn,
      rows.slice(drawn.length, 2 * drawn.length).map((row) => row.slice(0, 4)),
    );
  });

  it("gives each vertex the gl_TessCoord that the shader saw", () => {
    const place = "vec3 seen = gl_TessCoord, p = blend;";
    const files = sphere({ layout: "triangles, fractional_odd_spacing", place });
    const { patch, steps, corners } = trace(files, 3, "--set", "uLevel=3.7");
    assert.deepEqual(
      steps.map(({ locals }) => locals.seen),
      patch.points,
    );
    const { screen } = steps[patch.points.findIndex(([u]) => u === 1)];
    assert.ok(Math.hypot(screen[0] - corners[0][0], screen[1] - corners[0][1]) < 1e-5);
  });

  it("has no steps if the patch is discarded", () => {
    const { patch, steps } = trace(sphere(), 0, "--set", "uLevel=0");
    assert.deepEqual([patch.points, steps, patch.outer[0].segments], [[], [], null]);
  });

  it("goes on through a geometry shader, for a bounded number of triangles", () => {
    const files = sphere({ more: passingOn() });
    const { patch, steps } = trace(files);
    assert.deepEqual([patch.points.length, patch.tracedParts, steps.length], [7, 6, 7 + 6 * 3]);
    const { part, joins, screen } = steps.at(-1);
    assert.deepEqual([part, joins], [5, [22, 23]]);
    assert.deepEqual(screen, steps[patch.primitives[5][2]].screen);
    const fine = trace(files, 0, "--set", "uLevel=64").patch;
    assert.deepEqual([fine.primitives.length, fine.tracedParts], [6144, 1024]);
  });

  it("names the range of patches", () => {
    const { stderr } = hedgehog(["trace", ...scene(sphere()), "--primitive", 20]);
    assert.match(stderr, /there is no patch 20: they are numbered from 0 to 19/);
  });
});

describe("levels", () => {
  it("of zero throughout", () => {
    assertSilent(sphere());
    const message = /every patch is discarded: gl_TessLevelOuter\[0\] is 0.*note that uLevel is 0/;
    assertWarns(sphere(), message, "Outer[0] = uLevel", "--set", "uLevel=0");
    assertWarns(sphere({ more: passingOn() }), message, "Outer[0]", "--set", "uLevel=0");
  });

  it("of zero that cull some patches are meant", () => {
    const levels = `if (vPosition[0].z < 0.0) gl_TessLevelOuter[1] = 0.0; else { ${outer("4.0")} ${INNER} }`;
    assertSilent(sphere({ levels }));
  });

  it("that are never written", () => {
    const two = `${INNER}\ngl_TessLevelOuter[0] = 4.0;\ngl_TessLevelOuter[1] = 4.0;`;
    assertWarns(sphere({ levels: two }), /Outer\[2\] is never written.*discards/, "Outer[1] =");
    assertWarns(sphere({ levels: outer("4.0") }), /Inner\[0\] is never written.*as 1/, "Outer[i]");
    assertSilent(sphere({ levels: two, layout: "isolines", place: "vec3 p = blend;" }));
  });

  it("that are NaN for one patch", () => {
    const levels = `${INNER}\n${outer("gl_PrimitiveID == 13 ? uintBitsToFloat(0x7FC00000u) : 4.0")}`;
    assertWarns(sphere({ levels }), /Outer\[0\] is NaN for patch 13/, "Outer[i]");
  });
});

describe("winding", () => {
  const pragmas = "#pragma hedgehog cull back";

  it("that turns a closed surface inside out", () => {
    const layout = "triangles, cw";
    assertWarns(sphere({ pragmas, layout }), /face inwards.*write 'ccw'/, "layout(");
    assertWarns(sphere({ pragmas, layout, more: passingOn() }), /face inwards/, "layout(");
    assertSilent(sphere({ pragmas }));
    assertSilent(sphere({ layout }));
  });

  it("is right as cw where the shader mirrors the domain", () => {
    const place = "vec3 p = mat3(tcPosition[0], tcPosition[1], tcPosition[2]) * gl_TessCoord.yxz;";
    assertWarns(sphere({ pragmas, place }), /write 'cw'/, "layout(");
    assertSilent(sphere({ pragmas, place, layout: "triangles, cw" }));
  });

  it("that hides an open surface", () => {
    const flat = { pragmas, place: "vec3 p = blend;" };
    const files = sphere({ ...flat, layout: "triangles, cw" });
    assertWarns(files, /the other way from the mesh's/, "layout(", "--mesh", "grid");
    assertSilent(sphere(flat), "--mesh", "grid");
  });

  it("that misleads gl_FrontFacing", () => {
    const more = {
      "a.frag": `#version 400
        out vec4 color; void main() { color = vec4(gl_FrontFacing, 0.5, 0.5, 1); }`,
    };
    assertWarns(sphere({ more, layout: "triangles, cw" }), /gl_FrontFacing is false/, "layout(");
    assertSilent(sphere({ more }));
  });
});

describe("patch sizes", () => {
  const pragmas = "#pragma hedgehog patch 3";

  it("too small for the evaluation shader", () => {
    const place = "vec3 p = blend + 0.1 * tcPosition[3];";
    assertWarns(sphere({ place }), /control point 3.*layout\(vertices = 4\)/, "tcPosition[3]");
    assertSilent(sphere({ place, vertices: 4 }), "--mesh", "cube");
  });

  it("too small for the invocations", () => {
    const message = /control point 3, but a patch has only 3.*patches of 4/;
    assertWarns(sphere({ pragmas, vertices: 4 }), message, "vPosition[gl_InvocationID]");
    const copy =
      "if (gl_InvocationID < 3) tcPosition[gl_InvocationID] = vPosition[gl_InvocationID];";
    assertSilent(sphere({ pragmas, vertices: 4, copy }));
  });

  it("too small for a constant index", () => {
    const copy = "tcPosition[gl_InvocationID] = vPosition[gl_InvocationID] + 0.1 * vPosition[5];";
    assertWarns(sphere({ pragmas, copy }), /control point 5.*patches of 6/, "vPosition[5]");
  });
});

describe("races", () => {
  const levels = `${outer("4.0")} ${INNER}`;

  it("on another invocation's control point", () => {
    const centred = (wait) =>
      sphere({
        outputs: "patch out vec3 tcCentre;",
        inputs: "patch in vec3 tcCentre;",
        levels: `${levels} ${wait}
          if (gl_InvocationID == 0) tcCentre = tcPosition[0] + tcPosition[1] + tcPosition[2];`,
        place: "vec3 p = blend + 0.1 * tcCentre;",
      });
    assertWarns(centred(""), /reads 'tcPosition' from another.*barrier\(\)/, "tcCentre = ");
    assertSilent(centred("barrier();"));
  });

  it("on a patch output that one invocation writes", () => {
    const scaled = (wait) =>
      sphere({
        outputs: "patch out float tcScale;",
        copy: `if (gl_InvocationID == 0) tcScale = 2.0; ${wait}
          tcPosition[gl_InvocationID] = (1.0 + tcScale) * vPosition[gl_InvocationID];`,
      });
    assertWarns(scaled(""), /reads 'tcScale' from another/, "1.0 + tcScale");
    assertSilent(scaled("barrier();"));
  });

  it("between invocations that write different levels", () => {
    const files = sphere({
      levels: `${outer("4.0")}\ngl_TessLevelInner[0] = 3 + gl_InvocationID;`,
    });
    assertWarns(files, /several invocations write to gl_TessLevelInner\[0\]/, "Inner[0] = 3");
    assertSilent(
      sphere({ levels: `${outer("4.0")} gl_TessLevelInner[0] = gl_TessLevelOuter[0];` }),
    );
    assertSilent(sphere({ levels: `gl_TessLevelOuter[gl_InvocationID] = 4.0; ${INNER}` }));
  });

  it("that only invocations side by side would lose", () => {
    const doubled = `${outer("4.0")} gl_TessLevelInner[0] = 2.0;\ngl_TessLevelInner[0] *= 2.0;`;
    assertWarns(sphere({ levels: doubled }), /order in which they run/, "*= 2.0");
    assertSilent(sphere({ levels: `if (gl_InvocationID > 0) return;\n${doubled}` }));
  });
});

describe("cracks", () => {
  const near = (point) => `(3.0 + 6.0 * distance(${point}, vec3(0.3, 1.0, 0.6)))`;
  const middle = (a, b) => `(vPosition[(i + ${a}) % 3] + vPosition[(i + ${b}) % 3]) / 2.0`;
  const by = (point, rest) => sphere({ levels: `${INNER}\n${outer(near(point))}`, ...rest });
  const message = /a crack opens between patches \d+ and \d+.*opposite the corner/;

  for (const spacing of ["equal", "fractional_odd", "fractional_even"]) {
    it(`where a level goes by the wrong edge, with ${spacing} spacing`, () => {
      const layout = `triangles, ${spacing}_spacing`;
      assertWarns(by(middle(0, 1), { layout }), message, "Outer[i]");
      assertSilent(by(middle(1, 2), { layout }));
    });
  }

  it("before a geometry shader, and in a large mesh", () => {
    const files = sphere({
      levels: `${INNER}\n${outer("1 + gl_PrimitiveID % 2")}`,
      place: "vec3 p = blend * (1.0 + 0.05 * sin(40.0 * blend.x));",
      more: passingOn(),
    });
    assertWarns(files, message, "Outer[i]", "--mesh", "knot");
  });

  it("do not open where the edges are straight", () => {
    assertSilent(by("vPosition[0]", { place: "vec3 p = blend;" }));
  });

  it("do not open between two edges that share only their ends, as round the teapot's handle", () => {
    const files = sphere({
      vertices: 16,
      layout: "quads",
      levels: `const ivec2 edges[4] = ivec2[](ivec2(0, 4), ivec2(0, 1), ivec2(3, 4), ivec2(12, 1));
        for (int i = 0; i < 4; i++) {
          ivec2 e = edges[i];
          gl_TessLevelOuter[i] = ${near("3.0 * (vPosition[e.x + e.y] + vPosition[e.x + 2 * e.y])")};
        }
        ${INNER} gl_TessLevelInner[1] = 4.0;`,
      place: `vec2 t = gl_TessCoord.xy, s = 1.0 - t, w[4] = vec2[](s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t);
        vec3 p = vec3(0);
        for (int i = 0; i < 16; i++) p += w[i % 4].x * w[i / 4].y * tcPosition[i];`,
    });
    assertSilent(files, "--mesh", "bezier-teapot");
  });

  it("between quads", () => {
    const quads = (ends) =>
      sphere({
        vertices: 4,
        layout: "quads",
        levels: `const int ends[8] = int[](${ends}); ${INNER} gl_TessLevelInner[1] = 4.0;
          for (int i = 0; i < 4; i++)
            gl_TessLevelOuter[i] = ${near("vPosition[ends[2 * i]] + vPosition[ends[2 * i + 1]]")};`,
        place: `vec3 p = normalize(mix(mix(tcPosition[0], tcPosition[1], gl_TessCoord.x),
          mix(tcPosition[3], tcPosition[2], gl_TessCoord.x), gl_TessCoord.y));`,
      });
    assertWarns(
      quads("0, 1, 1, 2, 2, 3, 3, 0"),
      /crack.*u = 0, v = 0/,
      "Outer[i]",
      "--mesh",
      "cube",
    );
    assertSilent(quads("3, 0, 0, 1, 1, 2, 2, 3"), "--mesh", "cube");
  });
});

describe("what any program may get wrong", () => {
  it("an output that only one invocation writes", () => {
    const copy = "if (gl_InvocationID == 0) tcPosition[gl_InvocationID] = vPosition[0];";
    const message = /invocation 1 does not write its element of 'tcPosition'/;
    const offset = "vec3 p = vec3(gl_TessCoord.xy, 0.0) + 0.5 * ";
    assertWarns(sphere({ copy, place: `${offset}blend;` }), message, "tcPosition[");
    assertSilent(sphere({ copy, place: `${offset}tcPosition[0];` }));
  });

  it("output outside the view", () => {
    const files = sphere({ place: "vec3 p = blend + 50.0;" });
    const message = /everything that is drawn lies outside the view/;
    assertWarns(files, message, "gl_Position", "--camera", "25,15,3");
  });

  it("one patch of thousands in view is enough", () => {
    const files = sphere({ place: "vec3 p = gl_PrimitiveID == 1234 ? blend : blend + 50.0;" });
    assertSilent(files, "--mesh", "knot", "--set", "uLevel=64");
  });

  it("a NaN at one vertex of one patch", () => {
    const place = `vec3 p = blend;
      if (gl_PrimitiveID == 11 && gl_TessCoord.x == 0.5) p.x = uintBitsToFloat(0x7FC00000u);`;
    const message =
      /NaN or infinite when the tessellation evaluation shader ends, for a triangle of patch 11/;
    assertWarns(sphere({ place }), message, "uintBitsToFloat");
  });

  it("an overflow in the geometry shader afterwards", () => {
    const more = passingOn("if (gl_PrimitiveIDIn == 7) { gl_Position = vec4(1); EmitVertex(); }");
    assertWarns(sphere({ more }), /emits 4 vertices for a triangle of patch 7/, "== 7");
    assertSilent(sphere({ more: passingOn() }));
  });

  it("a projection in two stages", () => {
    const { "a.geom": text } = passingOn();
    const more = {
      "a.geom": text
        .replace("void", "uniform mat4 uProjectionMatrix;\nvoid")
        .replace("= gl_in", "= uProjectionMatrix * gl_in"),
    };
    assertWarns(sphere({ more }), /line 9 of a.tese has projected already/, "gl_Position =");
  });
});

describe("an endless loop gets its line", () => {
  const loop = (start) => `float t = ${start};\nwhile (t < 5.0) t = min(t + 1.0, 4.0);`;
  const programs = {
    control: sphere({ levels: `${loop("vPosition[0].x")}\n${outer("t")} ${INNER}` }),
    evaluation: sphere({ place: `${loop("blend.x")}\nvec3 p = blend / t;` }),
  };
  const commands = [
    ["trace", "--primitive", 0],
    ...["cpu", "instanced", "stage"].flatMap((path) => [
      ["check", "--path", path],
      ["expand", "--path", path],
      ["render", "--path", path, "-o", join(tempFolder(), "a.png")],
    ]),
  ];
  for (const [stage, files] of Object.entries(programs)) {
    it(`in the ${stage} shader`, () => {
      for (const [command, ...options] of commands) {
        const { status, stderr } = hedgehog([command, ...scene(files), ...options]);
        const [found] = messagesOf(files, stderr);
        assert.equal(status, 1, `${command} ${options}`);
        assert.match(found.message, /this loop runs too long/);
        assert.match(found.code, /^while/);
      }
    });
  }
});
