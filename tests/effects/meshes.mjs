// Small mesh files whose right answers can be worked out on paper.
import { join } from "node:path";
import { tempFolder } from "../support/paths.mjs";

const save = (name, lines) => join(tempFolder({ [name]: `${lines.join("\n")}\n` }), name);

/** Writes an OBJ file and returns its path. Faces count from 0; normals go with the vertices. */
export function objFile(vertices, faces, normals = []) {
  const corner = (i) => (normals.length ? `${i + 1}//${i + 1}` : `${i + 1}`);
  return save("mesh.obj", [
    ...vertices.map((vertex) => `v ${vertex.join(" ")}`),
    ...normals.map((normal) => `vn ${normal.join(" ")}`),
    ...faces.map((face) => `f ${face.map(corner).join(" ")}`),
  ]);
}

/** The same as STL, which shares no vertices. */
export function stlFile(vertices, faces) {
  const facets = faces.flatMap((face) => [
    "facet normal 0 0 0\nouter loop",
    ...face.map((i) => `vertex ${vertices[i].join(" ")}`),
    "endloop\nendfacet",
  ]);
  return save("mesh.stl", ["solid mesh", ...facets, "endsolid mesh"]);
}

/** Reads "0 0 0, 3 0 0" as [[0, 0, 0], [3, 0, 0]]. */
export const rows = (text) => text.split(",").map((row) => row.trim().split(/\s+/).map(Number));

export const triangleFile = (corners, normals = "0 0 1, 0 0 1, 0 0 1") =>
  objFile(rows(corners), [[0, 1, 2]], rows(normals));

export const TRIANGLE = triangleFile("0 0 0, 3 0 0, 0 3 0");

const CUBE_CORNERS = rows("-1 -1 -1, 1 -1 -1, -1 1 -1, 1 1 -1, -1 -1 1, 1 -1 1, -1 1 1, 1 1 1");
const CUBE_SIDES = rows("1 3 7 5, 0 4 6 2, 2 6 7 3, 0 1 5 4, 4 5 7 6, 0 2 3 1");
const CUBE_NORMALS = rows("1 0 0, -1 0 0, 0 1 0, 0 -1 0, 0 0 1, 0 0 -1");
const halves = ([a, b, c, d]) => [
  [a, b, c],
  [a, c, d],
];

export const CUBE = [CUBE_CORNERS, CUBE_SIDES.flatMap(halves)];
export const CUBE_OF_24 = objFile(
  CUBE_SIDES.flat().map((i) => CUBE_CORNERS[i]),
  CUBE_SIDES.flatMap((_, side) => halves([0, 1, 2, 3].map((i) => 4 * side + i))),
  CUBE_NORMALS.flatMap((normal) => Array(4).fill(normal)),
);
/** Its apex points along +z, at a camera with no yaw or pitch. */
export const TETRAHEDRON = [
  rows("1 0 0, -0.5 0.75 0, -0.5 -0.75 0, 0 0 1"),
  rows("0 2 1, 0 1 3, 1 2 3, 2 0 3"),
];
export const SQUARE = [rows("-1 -1 0, 1 -1 0, 1 1 0, -1 1 0"), rows("0 1 2, 0 2 3")];

/** Everything that tempts a shader to divide by zero, one triangle each. */
export const AWKWARD = (() => {
  const triangles = [
    ["0 0 0, 1 0 0, 2 0 0", "0 0 1, 0 0 1, 0 0 1"], // Corners in a line.
    ["0 1 0, 0 1 0, 1 1 0", "0 0 1, 0 0 1, 0 0 1"], // Two corners in one place.
    ["0 0 0, 0 0 0, 0 0 0", "1 0 0, 1 0 0, 1 0 0"], // All three at the origin.
    ["0 2 0, 1 2 0, 0 3 0", "0 0 1, 0 0 -1, 0 0 -1"], // Opposed normals.
    ["2 2 0, 3 2 0, 2 3 0", "0 0 1, 1 0 0, -1 0 0"], // Normals that cancel along an edge.
    ["4 2 0, 5 2 0, 4 3 0", "0 0 0, 0 0 0, 0 0 0"], // No normals.
    ["0 0 10, 1 0 10, 0 1 10", "0 0 1, 0 0 1, 0 0 1"], // A corner on the explosion's light.
    ["6 0 0, 6 0 1, 6 1 0", "-1 0 0, -1 0 0, -1 0 0"], // An edge seen end-on.
  ];
  return objFile(
    triangles.flatMap(([corners]) => rows(corners)),
    triangles.map((_, i) => [3 * i, 3 * i + 1, 3 * i + 2]),
    triangles.flatMap(([, normals]) => rows(normals)),
  );
})();

/** An open, lumpy vase with no normals, in quads and far from unit size: a user's own file. */
export const VASE = (() => {
  const [rings, sides] = [9, 14];
  const vertices = [];
  const faces = [];
  for (let ring = 0; ring < rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const angle = (2 * Math.PI * (side + 0.2 * ring)) / sides;
      const radius = 20 + 9 * Math.sin(0.8 * ring) + 2 * Math.cos(3 * angle);
      vertices.push([100 + radius * Math.cos(angle), 8 * ring, -radius * Math.sin(angle)]);
      const [here, next] = [side, (side + 1) % sides].map((i) => ring * sides + i);
      if (ring > 0) faces.push([here - sides, next - sides, next, here]);
    }
  }
  return objFile(vertices, faces);
})();
