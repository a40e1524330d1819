// From a file to a welded mesh with normals, natively: beside Assimp, and as the mesh grows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bumpyTorus, FORMATS, fan } from "../support/meshes.mjs";
import { tempFolder, testProgram } from "../support/paths.mjs";

const ROUNDS = 3;

/** The fastest of some runs of each reader, in CPU time. */
function measure(model, format, readers) {
  const { name, encode } = FORMATS[format];
  const bytes = encode(model);
  const path = join(tempFolder({ [name]: bytes }), name);
  const results = readers.map((reader) => {
    const run = () => JSON.parse(execFileSync(testProgram("bench_mesh"), [reader, path]));
    const [best] = Array.from({ length: ROUNDS }, run).sort(
      (a, b) => a.milliseconds - b.milliseconds,
    );
    assert.equal(best.triangles, model.indices.length / 3);
    return { ...best, bytesEach: Math.round(best.bytes / best.triangles) };
  });
  rmSync(path);
  return results;
}

const million = bumpyTorus(1e6);
const beside = {};
for (const format of Object.keys(FORMATS)) {
  const [ours, peer] = measure(million, format, ["hedgehog", "assimp"]);
  beside[format] = {
    "Hedgehog, ms": ours.milliseconds,
    "Assimp, ms": peer.milliseconds,
    ratio: +(peer.milliseconds / ours.milliseconds).toFixed(1),
    "Hedgehog, bytes": ours.bytesEach,
    "Assimp, bytes": peer.bytesEach,
  };
}
console.log("1,000,000 triangles. Bytes are the rise in peak memory, for each triangle.");
console.log("Targets: a ratio of 2, and 150 bytes.");
console.table(beside);

const growth = {};
for (const [shape, make, triangles] of [
  ["torus", bumpyTorus, 1e5],
  ["torus", bumpyTorus, 1e6],
  ["torus", bumpyTorus, 1e7],
  ["fan", fan, 1e5],
  ["fan", fan, 1e6],
]) {
  const model = make(triangles);
  const row = {};
  for (const format of ["OBJ", "binary PLY", "binary STL"]) {
    const [{ milliseconds, bytesEach }] = measure(model, format, ["hedgehog"]);
    row[format] = `${Math.round((1e6 * milliseconds) / triangles)} ns, ${bytesEach} B`;
  }
  growth[`${shape} of ${triangles.toLocaleString("en")}`] = row;
}
console.log("Time and memory for each triangle (target: level)");
console.table(growth);
