// Opening meshes natively: `hedgehog info`, glTF, and the options.
// The readers' own cases are in tests/unit/mesh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { expand, hedgehog, output } from "../support/cli.mjs";
import {
  BAD_GLTF,
  compressedGlb,
  DRESSED_GLTF,
  GLTF_CASES,
  mismatches,
  PLAIN_GLTF,
  SHOW_ATTRIBUTES,
  SKINNED_GLTF,
  toGlb,
  toGltf,
} from "../support/mesh-gltf.mjs";
import { MESHOPT_PAIRS, MESHOPT_TOLERANCE } from "../support/mesh-meshopt.mjs";
import { BAD_TEXT, CLOSED_OBJ, SEGMENT_STARTS, TEXT_CASES } from "../support/mesh-text.mjs";
import { bumpyTorus, FORMATS, realMeshes } from "../support/meshes.mjs";
import { HEDGEHOG, tempFolder } from "../support/paths.mjs";

const TRIANGLE = "v 0 0 0\nv 2 0 0\nv 0 2 0\nf 1 2 3\n";
const effect = tempFolder({ "a.vert": SHOW_ATTRIBUTES.vertex, "a.geom": SHOW_ATTRIBUTES.geometry });

const saved = (name, bytes, others) => join(tempFolder({ [name]: bytes, ...others }), name);
const infoOf = (...args) => JSON.parse(output(["info", ...args, "--json"]));

function firstCorner(mesh, ...options) {
  const { columns, rows } = expand(effect, "--mesh", mesh, "--camera", "none", ...options);
  return { columns, row: rows[0] };
}

function assertRefused(path, message) {
  const { status, stdout, stderr } = hedgehog(["info", path]);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
  assert.ok(stderr.includes(basename(path)), stderr);
  assert.match(stderr, message);
}

if (!realMeshes().length) test.skip("files from real exporters: none lie beside this checkout");
for (const { path, triangles, area } of realMeshes()) {
  test(`${basename(path)} has its triangles and area`, () => {
    assert.deepEqual(mismatches({ info: { triangles, area } }, { info: infoOf(path) }), []);
  });
}

function assertGives(path, expected) {
  const actual = { info: infoOf(path), ...(expected.first && firstCorner(path)) };
  assert.deepEqual(mismatches(expected, actual), []);
}

for (const [name, expected] of Object.entries(GLTF_CASES)) {
  test(`glTF with ${name}`, () => assertGives(saved("model.glb", toGlb(expected.model)), expected));
}

for (const [name, expected] of Object.entries(TEXT_CASES)) {
  test(`${name} is read`, () => assertGives(saved(name, expected.bytes), expected));
}

test("each segment of a closed polyline has neighbours", () => {
  const starts = tempFolder({ "a.vert": SHOW_ATTRIBUTES.vertex, "a.geom": SEGMENT_STARTS });
  const mesh = saved("a.obj", CLOSED_OBJ);
  const { columns, rows } = expand(starts, "--mesh", mesh, "--camera", "none");
  const x = columns.indexOf("x");
  assert.equal(rows.map((row) => row.slice(x, x + 2)).join(" "), "0,0 1,0 1,1 0,1");
});

for (const { name, bytes, message } of [...BAD_GLTF, ...BAD_TEXT]) {
  test(`${name} is refused`, () => assertRefused(saved(name, bytes), message));
}

test("a .gltf finds its buffer inside itself, or beside it by an escaped name", () => {
  assert.equal(infoOf(saved("a.gltf", toGltf(PLAIN_GLTF))).area, 1);
  const path = saved("b.GLTF", toGltf(PLAIN_GLTF, "my%20model.bin"), {
    "my model.bin": PLAIN_GLTF.bin,
  });
  assert.equal(infoOf(path).area, 1);
});

for (const method of ["draco", "meshopt"]) {
  test(`a file means the same with ${method}`, async () => {
    const quantised = GLTF_CASES["padded, quantised attributes"];
    for (const expected of [DRESSED_GLTF, SKINNED_GLTF, quantised]) {
      assertGives(saved("a.glb", await compressedGlb(method, expected.model)), expected);
    }
  });
}

for (const [name, { plain, packed, model }] of Object.entries(MESHOPT_PAIRS)) {
  test(`meshopt in ${name} decodes as its makers decode it`, () => {
    const [wanted, got] = [plain, packed].map((bytes) =>
      expand(effect, "--mesh", saved("a.glb", bytes), "--camera", "none").rows.flat(),
    );
    assert.equal(got.length, wanted.length);
    assert.ok(got.every((value, i) => Math.abs(value - wanted[i]) <= MESHOPT_TOLERANCE));
  });

  test(`meshopt in ${name} is refused if a stream is cut short`, () => {
    for (const view of model.json.bufferViews.keys()) {
      const json = structuredClone(model.json);
      json.bufferViews[view].extensions.KHR_meshopt_compression.byteLength -= 1;
      assertRefused(saved("a.glb", toGlb({ ...model, json })), /meshopt data of buffer view/);
    }
  });
}

test("every format gives the same mesh, across many steps of reading", () => {
  const model = bumpyTorus(80_000);
  const infos = Object.values(FORMATS).map(({ name, encode }) =>
    infoOf(saved(name, encode(model))),
  );
  const { bounds: _, opposed_normals: __, ...info } = infos[0];
  assert.equal(info.triangles, 80_000);
  assert.equal(info.vertices - info.edges + info.triangles, 0);
  for (const other of infos) assert.deepEqual(mismatches({ info }, { info: other }), []);
});

test("the table names each defect", () => {
  const fin = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 -1 0\nv 0 0 1\nf 1 2 3\nf 2 1 4\nf 1 2 5\n";
  const table = output(["info", saved("fin.obj", fin)]);
  assert.match(table, /^Triangles +3$/m);
  assert.match(table, /^ +6 +border edges$/m);
  assert.match(table, /^ +1 +non-manifold edges$/m);
});

test("a name with any letters, a pipe and a locale with decimal commas make no difference", () => {
  const env = { ...process.env, LC_ALL: "de_DE.UTF-8" };
  const path = saved("Würfel 立方体.OBJ", TRIANGLE.replace("2 0 0", "2.5 0 0"));
  assert.equal(JSON.parse(output(["info", path, "--json"], { env })).area, 2.5);
  const piped = execFileSync("sh", [
    "-c",
    'cat "$1" | "$0" info /dev/stdin --json',
    HEDGEHOG,
    path,
  ]);
  assert.equal(JSON.parse(piped).area, 2.5);
});

test("what cannot be opened is named, with the cause", () => {
  assertRefused("bunnny", /unknown mesh.*cube.*bunny/);
  assertRefused(join(tempFolder(), "lost.obj"), /No such file/);
  assertRefused(tempFolder(), /directory/);
  assertRefused(saved("empty.glb", ""), /empty/);
  assertRefused(saved("bad.obj", `${TRIANGLE}f 1 2 7\n`), /bad\.obj:5: vertex index 7/);
});

test("a file past the limit is refused from its header, however large it is", () => {
  const stl = Buffer.alloc(84);
  stl.writeUint32LE(4e9, 80);
  const ply =
    "ply\nformat ascii 1.0\nelement vertex 60000001\nproperty int x\nproperty int y\nend_header\n";
  for (const [path, message] of [
    [saved("huge.stl", stl), /limit of 20000000 triangles/],
    [saved("huge.ply", ply), /:3: .*limit of 60000000 vertices/],
  ]) {
    truncateSync(path, 84 + 50 * 4e9); // A hole of 200 GB, which takes no room on the disk.
    assertRefused(path, message);
  }
});

test("--up turns a file upright, and leaves what info says of the file", () => {
  const path = saved("floor.obj", TRIANGLE);
  assert.deepEqual(
    mismatches({ first: { normal: [0, 1, 0] } }, firstCorner(path, "--up", "z")),
    [],
  );
  assert.deepEqual(infoOf(path, "--up", "z"), infoOf(path));
});

test("--normals acts on built-in meshes too", () => {
  const third = -Math.sqrt(1 / 3);
  const smooth = firstCorner("cube", "--normals", "smooth");
  assert.deepEqual(mismatches({ first: { normal: [third, third, -third] } }, smooth), []);
});

test("the sample models are whole", () => {
  const bunny = { triangles: 3674, boundary_edges: 0, opposed_normals: 0 };
  assert.deepEqual(mismatches({ info: bunny }, { info: infoOf("bunny") }), []);
  assert.equal(infoOf("teapot").triangles, 992);
});
