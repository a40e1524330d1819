// web/core over the WebAssembly modules, in Node: all but drawing needs no browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { output, parseTable } from "../../support/cli.mjs";
import { compile, core } from "../../support/core.mjs";
import { tempFolder } from "../../support/paths.mjs";

const module = await compile("inspect.wasm");

const geometry = `#version 330
#pragma hedgehog title "Quoted" \\ and <b>ünïcode</b>
#pragma hedgehog preset "Many" uCount=9 mesh=cube
layout(triangles) in;
layout(line_strip, max_vertices = 4) out;
uniform int uCount = 3; // [0, 9] A "count"
uniform vec2 uShift = vec2(0.1, -2);
uniform mat4 uProjectionMatrix;
out float gShade;
void main() {
    for (int i = 0; i < uCount; i++) {
        gShade = uShift.x * i;
        gl_Position = uProjectionMatrix * gl_in[i % 3].gl_Position;
        EmitVertex();
    }
}`;

async function sceneOf(text, mesh = "cube") {
  const scene = new core.Scene(await core.createEngine(module, {}));
  scene.setMesh(mesh);
  scene.setFiles({ "a.geom": text });
  return scene;
}

const native = (command, text, ...options) =>
  output([command, join(tempFolder({ "a.geom": text }), "a.geom"), "--mesh", "cube", ...options]);

test("describes an effect, with the author's text as it was written", async () => {
  const scene = await sceneOf(geometry);
  scene.setParams("uShift=3,1e-9");
  const { opening, presets, parameters, input, output, maxVertices, clock } = scene.describe();
  assert.equal(opening.name, '"Quoted" \\ and <b>ünïcode</b>');
  assert.deepEqual([input, output, maxVertices, clock], ["triangles", "line_strip", 4, null]);
  assert.deepEqual(presets, [
    {
      name: "Many",
      params: "uCount=9",
      values: { uCount: "9" },
      mesh: "cube",
      camera: null,
      time: null,
    },
  ]);
  const [count, shift] = parameters;
  assert.deepEqual([count.label, count.kind, count.min, count.max], ['A "count"', "int", 0, 9]);
  assert.deepEqual([shift.default, shift.value, shift.isSet], [[0.1, -2], [3, 1e-9], true]);
  assert.equal(parameters.find(({ name }) => name === "uProjectionMatrix").role, "projection");
});

test("bad input throws its diagnostics and changes nothing", async () => {
  const scene = await sceneOf(geometry);
  const before = scene.describe();
  assert.throws(
    () => scene.setFiles({ "a.geom": geometry.replace("gShade =", "gShaed =") }),
    ({ diagnostics: [first] }) => first.stage === "geometry" && first.line === 12,
  );
  const refusals = [
    [() => scene.setParams("uShift=0,0 uCount=0x2"), /uCount must be a whole number from 0 to 9/],
    [() => scene.setMesh("cow"), /unknown mesh 'cow'/],
    [() => scene.setMesh(new Uint8Array(3)), core.InputError],
    [() => scene.setCamera("1,2"), /YAW,PITCH,DISTANCE/],
    [() => scene.setTime(Number.NaN), /time must be a number/],
    [() => core.trace(scene, -1), /whole number/],
    [() => core.trace(scene, 12), /no triangle 12/],
    [() => core.expand(scene, "cpu", { first: 0.5 }), /whole number/],
  ];
  for (const [call, cause] of refusals) assert.throws(call, cause);
  assert.deepEqual(scene.describe().parameters.slice(0, 2), before.parameters.slice(0, 2));
});

test("expand and trace give what the command line does", async () => {
  const scene = await sceneOf(geometry);
  scene.setParams("uCount=5");
  const { columns, rows } = parseTable(native("expand", geometry, "--set", "uCount=5"));
  const table = core.expand(scene, "cpu");
  assert.deepEqual(table.columns, columns);
  assert.equal(table.data.length, 12 * 6 * 5);
  for (const [i, value] of rows.flat().entries()) assert.ok(Math.abs(table.data[i] - value) < 1e-5);
  const part = core.expand(scene, "cpu", { first: 11, count: 5 });
  assert.deepEqual(part.data, table.data.slice(-30));

  const outline = ({ steps }) => steps.map(({ line, dropped, locals }) => [line, dropped, locals]);
  const printed = native("trace", geometry, "--set", "uCount=5", "--primitive", "3");
  assert.deepEqual(outline(core.trace(scene, 3)), outline(JSON.parse(printed)));
});

test("numbers are spelt as the native program spells them", async () => {
  // Scattered bits cover every exponent. The second number has few bits, and so falls on ties.
  const text = `#version 330
    layout(triangles) in; layout(points, max_vertices = 256) out;
    void main() {
        for (int i = 0; i < 256; i++) {
            uint bits = uint(gl_PrimitiveIDIn * 256 + i) * 2654435761u;
            gl_Position = uintBitsToFloat(uvec4(bits, bits & 0xfff00000u, 0x4a000000u + bits % 99u,
                                                0x7f800000u | bits & 0x80000000u));
            EmitVertex();
        }
    }`;
  const csv = await (await core.exportGeometry(await sceneOf(text), "csv")).text();
  const expected = native("expand", text).split("\n");
  for (const [i, row] of csv.split("\n").entries()) assert.equal(row, expected[i]);
  assert.equal(expected.length, 2 + 12 * 256);
});

test("the editor's questions have answers", async () => {
  const scene = await sceneOf(geometry);
  scene.setParams("uCount=6");
  const { explanations, budget } = core.explain(scene);
  assert.deepEqual(
    explanations.map(({ kind, line, primitive }) => [kind, line, primitive]),
    [["overflow", 14, 0]],
  );
  assert.deepEqual(budget, { asked: 6, maxVertices: 4, components: 20, maxComponents: 1024 });
  assert.match(core.translate(scene).vertex, /^#version 300 es/);
  assert.equal(core.translate(scene).replay, null);
  assert.deepEqual(core.sources(scene)[1], {
    stage: "geometry",
    file: "a.geom",
    isDefault: false,
    text: geometry,
  });
  assert.equal(core.findings(scene).find(({ kind }) => kind === "boundary_edges").count, 0);

  assert.deepEqual(
    core.bindings(scene).map(({ name }) => name),
    ["uShift", "uProjectionMatrix"],
  );
  const binding = () => core.bindings(scene).find(({ name }) => name === "uShift");
  assert.deepEqual(binding().choices, ["none", "viewport"]);
  scene.setFiles(core.rebind(scene, "uShift", "viewport"), true);
  assert.equal(binding().role, "viewport");
});

test("every name offered for completion works", async () => {
  const scene = await sceneOf(geometry);
  const words = core.completions(scene.engine);
  const declared = (kind, storage) =>
    words.filter((word) => word.kind === kind).map((w) => `${storage} ${w.detail} ${w.name};`);
  const declarations = [...declared("uniform", "uniform"), ...declared("attribute", "in")];
  const vertex = `#version 330\n${declarations.join("\n")}\nvoid main() { gl_Position = vec4(1); }`;
  scene.setFiles({ "a.vert": vertex, "a.geom": geometry });
  const roles = new Set(core.bindings(scene).map(({ role }) => role));
  roles.delete("none");
  assert.equal(roles.size, declarations.length);
  assert.ok(words.some(({ name, kind }) => name === "smoothstep" && kind === "function"));
});

test("memory stops growing however many scenes come and go", async () => {
  const { engine } = await sceneOf(geometry);
  const cycle = () => {
    const scene = new core.Scene(engine);
    scene.setFiles({ "a.geom": geometry });
    assert.throws(() => scene.setFiles({ "a.geom": `${geometry}}${" ".repeat(50_000)}` }));
    scene.setMesh("torus");
    core.select(scene, { primitive: 5, steps: 3 });
    core.expand(scene, "cpu");
    scene.dispose();
  };
  for (let i = 0; i < 20; i++) cycle();
  const size = engine.memory.buffer.byteLength;
  for (let i = 0; i < 150; i++) cycle();
  assert.equal(engine.memory.buffer.byteLength, size);
});
