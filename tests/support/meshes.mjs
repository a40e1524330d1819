// Mesh files of any size, made on the spot. A model is {positions: Float32Array, indices}.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.mjs";

/** A bumpy closed torus with about `triangles` triangles, and no two vertices alike. */
export function bumpyTorus(triangles) {
  const rows = Math.round(Math.sqrt(triangles / 8));
  const columns = Math.round(triangles / 2 / rows);
  const positions = new Float32Array(3 * rows * columns);
  const indices = new Uint32Array(6 * rows * columns);
  const at = (row, column) => (row % rows) * columns + (column % columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [u, v] = [(2 * Math.PI * column) / columns, (2 * Math.PI * row) / rows];
      const tube = 0.3 + 0.02 * Math.sin(11 * u) * Math.cos(5 * v);
      const ring = 1 + tube * Math.cos(v);
      const a = at(row, column);
      const [b, c, d] = [at(row, column + 1), at(row + 1, column + 1), at(row + 1, column)];
      positions.set([ring * Math.cos(u), ring * Math.sin(u), tube * Math.sin(v)], 3 * a);
      indices.set([a, b, c, a, c, d], 6 * a);
    }
  }
  return { positions, indices };
}

/** The same triangles, each with three vertices of its own, as many exporters write them. */
export function unshared({ positions, indices }) {
  const own = new Float32Array(3 * indices.length);
  for (const [i, index] of indices.entries())
    own.set(positions.subarray(3 * index, 3 * index + 3), 3 * i);
  return { positions: own, indices: indices.map((_, i) => i) };
}

/** A cone: every triangle meets the others at vertex 0. */
export function fan(triangles) {
  const positions = new Float32Array(3 * triangles + 3);
  const indices = new Uint32Array(3 * triangles);
  positions[2] = 1;
  for (let i = 0; i < triangles; i++) {
    const angle = (2 * Math.PI * i) / triangles;
    positions.set([Math.cos(angle), Math.sin(angle)], 3 * i + 3);
    indices.set([0, i + 1, ((i + 1) % triangles) + 1], 3 * i);
  }
  return { positions, indices };
}

/** Joins the text of each triple in `array`, in pieces that stay below V8's longest string. */
function text(array, line) {
  const pieces = [];
  for (let start = 0; start < array.length; start += 300_000) {
    const lines = [];
    for (let i = start; i < Math.min(start + 300_000, array.length); i += 3) {
      lines.push(line(array[i], array[i + 1], array[i + 2]));
    }
    pieces.push(Buffer.from(lines.join("")));
  }
  return pieces;
}

const point = (x, y, z) => `${x.toFixed(6)} ${y.toFixed(6)} ${z.toFixed(6)}`;

export const toObj = ({ positions, indices }) =>
  Buffer.concat([
    ...text(positions, (x, y, z) => `v ${point(x, y, z)}\n`),
    ...text(indices, (a, b, c) => `f ${a + 1} ${b + 1} ${c + 1}\n`),
  ]);

/** As a modelling program writes one. The normals and texture coordinates only take up room. */
export const toTexturedObj = ({ positions, indices }) =>
  Buffer.concat([
    ...text(positions, (x, y, z) => `v ${point(x, y, z)}\n`),
    ...text(positions, (x, y) => `vt ${x.toFixed(6)} ${y.toFixed(6)}\n`),
    ...text(positions, (...xyz) => `vn ${xyz.map((value) => value.toFixed(4)).join(" ")}\n`),
    ...text(
      indices,
      (...corners) => `f ${corners.map((i) => `${i + 1}/${i + 1}/${i + 1}`).join(" ")}\n`,
    ),
  ]);

const plyHeader = ({ positions, indices }, format) =>
  Buffer.from(`ply
format ${format} 1.0
element vertex ${positions.length / 3}
property float x
property float y
property float z
element face ${indices.length / 3}
property list uchar int vertex_indices
end_header
`);

export const toTextPly = (model) =>
  Buffer.concat([
    plyHeader(model, "ascii"),
    ...text(model.positions, (x, y, z) => `${point(x, y, z)}\n`),
    ...text(model.indices, (a, b, c) => `3 ${a} ${b} ${c}\n`),
  ]);

export function toBinaryPly(model) {
  const faces = Buffer.alloc((13 * model.indices.length) / 3, 3);
  for (const [i, index] of model.indices.entries()) {
    faces.writeUint32LE(index, 4 * i + Math.floor(i / 3) + 1);
  }
  const header = plyHeader(model, "binary_little_endian");
  return Buffer.concat([header, Buffer.from(model.positions.buffer), faces]);
}

export function toTextStl({ positions, indices }) {
  const vertex = (i) => `  vertex ${point(...positions.subarray(3 * i, 3 * i + 3))}\n`;
  const facet = (...corners) =>
    `facet normal 0 0 0\n outer loop\n${corners.map(vertex).join("")} endloop\nendfacet\n`;
  return Buffer.concat([
    Buffer.from("solid\n"),
    ...text(indices, facet),
    Buffer.from("endsolid\n"),
  ]);
}

export function toBinaryStl({ positions, indices }) {
  const bytes = Buffer.alloc(84 + (50 * indices.length) / 3);
  bytes.writeUint32LE(indices.length / 3, 80);
  for (const [i, index] of indices.entries()) {
    const at = 96 + 50 * Math.floor(i / 3) + 12 * (i % 3);
    for (let axis = 0; axis < 3; axis++)
      bytes.writeFloatLE(positions[3 * index + axis], at + 4 * axis);
  }
  return bytes;
}

export const FORMATS = {
  OBJ: { name: "model.obj", encode: toObj },
  "OBJ with vt and vn": { name: "textured.obj", encode: toTexturedObj },
  "text PLY": { name: "model.ply", encode: toTextPly },
  "binary PLY": { name: "model.ply", encode: toBinaryPly },
  "text STL": { name: "model.stl", encode: toTextStl },
  "binary STL": { name: "model.stl", encode: toBinaryStl },
};

/** Files from real exporters, as {path, triangles, area}, where a checkout has them beside it. */
export function realMeshes() {
  const folder = join(ROOT, "../shared/meshes");
  const table = join(folder, "expected.tsv");
  if (!existsSync(table)) return [];
  const [, ...rows] = readFileSync(table, "utf8").trim().split("\n");
  return rows
    .map((row) => row.split("\t"))
    .map(([name, triangles, area]) => ({
      path: join(folder, name),
      triangles: +triangles,
      area: +area,
    }));
}
