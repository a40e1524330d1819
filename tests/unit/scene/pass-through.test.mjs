// A stage that the editor adds to a program changes nothing that it draws.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compile, core } from "../../support/core.mjs";

const engine = await core.createEngine(await compile("inspect.wasm"), {});

const vertex = (outputs, writes) => `#version 330 core
in vec3 aPosition;
${outputs}
void main() { gl_Position = vec4(aPosition, 1); ${writes} }
`;
const fragment = (inputs, color) => `#version 330 core
${inputs}
out vec4 fColor;
void main() { fColor = vec4(${color}); }
`;

function open(files) {
  const scene = new core.Scene(engine);
  scene.setMesh("cube");
  return { scene, warnings: scene.setFiles(files) };
}

const PROGRAMS = {
  "loose varyings": {
    "a.vert": vertex("out vec3 vP; flat out int id;", "vP = 2.0 * aPosition; id = 7;"),
    "a.frag": fragment("in vec3 vP; flat in int id;", "vP, id"),
  },
  "a name that is taken, and one that is a swizzle": {
    "a.vert": vertex("out vec3 vP; out float x;", "vP = aPosition; x = 3.0;"),
    "a.frag": fragment("in vec3 vP; in float x; const float gP = 1.0;", "vP.x * gP, x, 0, 1"),
  },
  "a block with an array": {
    "a.vert": vertex(
      "out Data { vec3 p; float w[2]; } o;",
      "o.p = aPosition; o.w = float[](1.0, 2.0);",
    ),
    "a.frag": fragment("in Data { vec3 p; float w[2]; };", "p, w[1]"),
  },
  "a vertex shader alone": { "a.vert": vertex("out vec3 vColor;", "vColor = aPosition;") },
};

for (const [name, files] of Object.entries(PROGRAMS)) {
  test(name, () => {
    const { scene } = open(files);
    const added = open(core.addStage(scene, "geometry", "a.geom"));
    assert.deepEqual(added.warnings, []);
    assert.equal(added.scene.describe().maxVertices, 3);
    const { data } = core.expand(scene, "cpu");
    assert.ok(data.length >= 36 * 7);
    assert.deepEqual(core.expand(added.scene, "cpu").data, data);
  });
}

const ENDINGS = { tessControl: "tesc", tessEvaluation: "tese", geometry: "geom" };
const ORDERS = [
  ["tessControl", "tessEvaluation", "geometry"],
  ["tessEvaluation", "geometry", "tessControl"],
  ["geometry", "tessEvaluation", "tessControl"],
];

/** The cube's 36 corners, in no order. Nor have their numbers one, as the outputs are declared anew. */
function cornersOf(scene) {
  scene.setCamera("none");
  if (scene.describe().tessellation) scene.setParams("uOuterLevel=1 uInnerLevel=1");
  const { data, columns } = core.expand(scene, "cpu");
  assert.equal(data.length, 36 * columns.length);
  const corner = (_, i) => data.slice(columns.length * i, columns.length * (i + 1));
  return Array.from({ length: 36 }, corner)
    .map((numbers) => numbers.sort().join())
    .sort();
}

for (const [name, files] of Object.entries(PROGRAMS)) {
  test(`${name}: tessellation at level 1 changes nothing, whatever is added first`, () => {
    for (const order of ORDERS) {
      let { scene } = open(files);
      const corners = cornersOf(scene);
      for (const stage of order) {
        const added = open(core.addStage(scene, stage, `a.${ENDINGS[stage]}`));
        scene = added.scene;
        assert.deepEqual(added.warnings, [], `${stage} in ${order}`);
        assert.deepEqual(cornersOf(scene), corners, `${stage} in ${order}`);
      }
    }
  });
}

test("a fragment shader alone still gets the same from its default vertex shader", () => {
  const { scene } = open({ "a.frag": fragment("in vec3 vNormal;", "vNormal, 1") });
  const added = open(core.addStage(scene, "geometry", "a.geom"));
  assert.deepEqual(core.expand(added.scene, "cpu").data, core.expand(scene, "cpu").data);
});

test("what cannot be passed on is refused by name", () => {
  const { scene } = open({
    "a.vert": vertex("out float w[2];", "w = float[](1.0, 2.0);"),
    "a.frag": fragment("in float w[2];", "w[0]"),
  });
  assert.throws(() => core.addStage(scene, "geometry", "a.geom"), /'w' cannot be passed on/);
});
