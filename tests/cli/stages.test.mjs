// Every command takes every set of stages, whether in a file each or all in one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { expand, hedgehog, output } from "../support/cli.mjs";
import { tempFolder } from "../support/paths.mjs";
import { assertSamePicture } from "../support/pictures.mjs";
import { EXTENSIONS } from "../support/stages.mjs";

const TEXTS = {
  vertex: `in vec3 aPosition;
uniform float uVertex = 0.5;
void main() { gl_Position = vec4(uVertex * aPosition, 1); }`,
  geometry: `layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float uGeometry = 0.25;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position - vec4(uGeometry, 0, 0, 0);
        EmitVertex();
    }
}`,
  fragment: `uniform float uFragment = 0.75;
out vec4 color;
void main() { color = vec4(uFragment, 1, 0, 1); }`,
};
const PATHS = ["stage", "instanced", "cpu"];
const SCENE = ["--mesh", "triangle", "--camera", "none"];

const SETS = Object.keys(TEXTS)
  .reduce((sets, stage) => sets.flatMap((set) => [set, [...set, stage]]), [[]])
  .slice(1);

const apart = (set) =>
  Object.fromEntries(
    set.map((stage) => [`a${EXTENSIONS[stage]}`, `#version 330\n${TEXTS[stage]}`]),
  );

const section = (stage) => `#ifdef ${stage.toUpperCase()}_SHADER\n${TEXTS[stage]}\n#endif\n`;
const together = (set) => ({ "a.glsl": `#version 330\n${set.map(section).join("")}` });

for (const set of SETS) {
  describe(set.join(" and "), () => {
    const effect = tempFolder(apart(set));
    const single = tempFolder(together(set));
    const render = (folder, path) =>
      output(["render", folder, ...SCENE, "--path", path, "--size", "64x64", "-o", "-"], {
        encoding: "buffer",
      });

    it("is checked and listed", () => {
      for (const folder of [effect, single]) {
        const { status, stderr } = hedgehog(["check", folder]);
        assert.deepEqual([status, stderr], [0, ""]);
        const listed = output(["list", folder]).match(/(?<=^ {2}u)(Vertex|Geometry|Fragment)/gm);
        assert.deepEqual(listed.map((name) => name.toLowerCase()).sort(), [...set].sort());
      }
    });

    it("is expanded and drawn alike on every path", () => {
      // The triangle's top corner is (0, 1, 0).
      const y = set.includes("vertex") ? 0.5 : 1;
      const x = set.includes("geometry") ? -0.25 : 0;
      const picture = render(effect, "stage");
      for (const path of PATHS) {
        const { rows } = expand(single, ...SCENE, "--path", path);
        assert.equal(rows.length, 3);
        assert.ok(Math.hypot(rows[2][0] - x, rows[2][1] - y) < 1e-6, String(rows[2]));
        assertSamePicture(render(single, path), picture);
      }
    });

    it("is traced and translated", () => {
      const { steps } = JSON.parse(output(["trace", effect, ...SCENE, "--primitive", "0"]));
      const traced = set.includes("geometry") ? "geometry" : "vertex";
      const file = set.includes(traced) ? `a${EXTENSIONS[traced]}` : null;
      assert.deepEqual(
        steps.map((step) => [step.kind, step.file]),
        Array(3).fill([traced === "vertex" ? "vertex" : "emit", file]),
      );
      const printed = output(["translate", single, "--path", "stage"]);
      assert.deepEqual(printed.match(/(?<=^\/\/ ---- )\w+/gm), [
        ...new Set(["vertex", traced, "fragment"]),
      ]);
    });
  });
}
