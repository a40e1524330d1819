// How EFFECT leads to files, and how messages point back into them.
import assert from "node:assert/strict";
import { it } from "node:test";
import { hedgehog, parseTable } from "../support/cli.mjs";
import { tempFolder } from "../support/paths.mjs";
import { GEOMETRY, TRIANGLE_OBJ, vertexAt } from "./shaders.mjs";

const run = (files, ...args) => hedgehog(args, { cwd: tempFolder(files) });

const FOUND = {
  "a folder": ["fur", { "fur/a.geom": GEOMETRY, "fur/a.vert": vertexAt(7) }],
  "a folder with a last slash": ["fur/", { "fur/a.gs": GEOMETRY, "fur/a.vs": vertexAt(7) }],
  "a folder whose files differ in name": [".", { "a.geom": GEOMETRY, "b.vert": vertexAt(7) }],
  "a path, with its namesake among others": [
    "a.geom",
    { "a.geom": GEOMETRY, "a.vert": vertexAt(7), "b.vert": vertexAt(8), "b.geom": "" },
  ],
  "a path, with its own kind of extension first": [
    "a.gs",
    { "a.gs": GEOMETRY, "a.vert": vertexAt(8), "a.vs": vertexAt(7) },
  ],
  "the vertex shader's path": ["a.vert", { "a.geom": GEOMETRY, "a.vert": vertexAt(7) }],
  "a path with any other extension": ["a.txt", { "a.txt": GEOMETRY, "a.vert": vertexAt(7) }],
  "capitals, spaces and a last .glsl": [
    "Übung 3",
    { "Übung 3/A B.GEOM.glsl": GEOMETRY, "Übung 3/A B.VERT.glsl": vertexAt(7) },
  ],
  "a folder with an editor's leavings": [
    ".",
    { "a.geom": GEOMETRY, "a.vert": vertexAt(7), "._a.geom": "\0", "a.geom~": "" },
  ],
};

for (const [name, [effect, files]] of Object.entries(FOUND)) {
  it(`finds the stages from ${name}`, () => {
    const { status, stdout, stderr } = run(files, "expand", effect);
    assert.equal(status, 0, stderr);
    assert.deepEqual(parseTable(stdout).rows[0], [0, 7, 0, 1]);
  });
}

it("does not lend a path the vertex shader of another effect", () => {
  const { stdout } = run({ "a.geom": GEOMETRY, "b.vert": vertexAt(7) }, "expand", "a.geom");
  assert.equal(stdout, run({ "a.geom": GEOMETRY }, "expand", "a.geom").stdout);
  assert.equal(parseTable(stdout).rows.length, 6);
});

it("looks for a mesh that a shader names beside that shader", () => {
  const files = {
    "fur/a.geom": GEOMETRY.replace("square", "cow.obj"),
    "fur/cow.obj": TRIANGLE_OBJ,
  };
  assert.deepEqual(parseTable(run(files, "expand", "fur").stdout).rows[1], [3, 0, 0, 1]);
});

it("does not guess between two geometry shaders in a folder", () => {
  const { status, stderr } = run({ "a.geom": GEOMETRY, "b.gs": GEOMETRY }, "check", ".");
  assert.equal(status, 1);
  assert.match(stderr, /holds 2 programs; give the path of one: a.geom, b.gs/);
});

it("says so when a built-in name hides a folder", () => {
  const files = { "normals/normals.geom": GEOMETRY };
  assert.match(run(files, "check", "normals").stderr, /warning: .* write \.\/normals/);
  assert.match(run(files, "list", "./normals").stdout, /uShift/);
});

const BROKEN = GEOMETRY.replace("        EmitVertex", "\t/* é */ wrong = 1.0; EmitVertex");

for (const [name, text] of Object.entries({
  "as written": BROKEN,
  "with a BOM and CRLF": `\uFEFF${BROKEN.replaceAll("\n", "\r\n")}`,
})) {
  it(`puts the caret under the mistake, ${name}`, () => {
    const { status, stdout, stderr } = run({ "fur/a.geom": text }, "check", "fur");
    const [message, ...excerpt] = stderr.split("\n");
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(message, /^fur\/a.geom:11:10: error: .*'wrong'/);
    assert.deepEqual(excerpt, ["\t/* é */ wrong = 1.0; EmitVertex();", "\t        ^", ""]);
  });
}

it("shows only the part of a long line round the mistake", () => {
  const text = BROKEN.replace("\t/* é */", `/*${"x".repeat(5000)}*/`);
  const [, line, caret] = run({ "a.geom": text }, "check", "a.geom").stderr.split("\n");
  assert.ok(line.length < 250);
  assert.equal(caret.indexOf("^"), line.indexOf("wrong"));
});

it("keeps a shader's escape codes from the terminal", () => {
  const { stderr } = run({ "a.geom": BROKEN.replace("é", "\x1b[2J") }, "check", "a.geom");
  assert.match(stderr, /\/\* \?\[2J \*\//);
});

it("refuses a shader past the limit on size", () => {
  const { status, stderr } = run({ "a.geom": GEOMETRY + " ".repeat(300_000) }, "check", "a.geom");
  assert.equal(status, 1);
  assert.match(stderr, /256/);
});
