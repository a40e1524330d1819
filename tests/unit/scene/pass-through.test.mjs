// The geometry shader that the editor adds to a plain program changes nothing that it draws.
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
    const added = open(core.addGeometryShader(scene, "a.geom"));
    assert.deepEqual(added.warnings, []);
    assert.equal(added.scene.describe().maxVertices, 3);
    const { data } = core.expand(scene, "cpu");
    assert.ok(data.length >= 36 * 7);
    assert.deepEqual(core.expand(added.scene, "cpu").data, data);
  });
}

test("a fragment shader alone still gets the same from its default vertex shader", () => {
  const { scene } = open({ "a.frag": fragment("in vec3 vNormal;", "vNormal, 1") });
  const added = open(core.addGeometryShader(scene, "a.geom"));
  assert.deepEqual(core.expand(added.scene, "cpu").data, core.expand(scene, "cpu").data);
});

test("what cannot be passed on is refused by name", () => {
  const { scene } = open({
    "a.vert": vertex("out float w[2];", "w = float[](1.0, 2.0);"),
    "a.frag": fragment("in float w[2];", "w[0]"),
  });
  assert.throws(() => core.addGeometryShader(scene, "a.geom"), /'w' cannot be passed on/);
});
