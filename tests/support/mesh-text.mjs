// OBJ and OFF files that both builds must read alike. See GLTF_CASES for what each must give.

const ring = (count, radius) =>
  Array.from({ length: count }, (_, i) =>
    [Math.cos, Math.sin].map((part) => radius(i) * part((2 * Math.PI * i) / count)),
  );

/** A concave face, of which a fan covers too much. */
export const STAR = { points: ring(12, (i) => (i % 2 ? 1 : 3)), area: 9, triangles: 10 };

const STAR_OFF = `OFF\n12 1 0\n${STAR.points.map((point) => `${point.join(" ")} 0\n`).join("")}\
12 ${[...STAR.points.keys()].join(" ")}\n`;

/** Two faces on the edge from vertex 1 to 2. The first lies flat, and the second ends at `far`. */
const fold = (far, first, second) =>
  `v 0 0 0\nv 0 1 0\nv -1 0 0\nv ${far}\n${first}\nf 1 2 3\n${second}\nf 2 1 4\n`;

export const TEXT_CASES = {
  "star.off": { bytes: STAR_OFF, info: { triangles: STAR.triangles, area: STAR.area } },
  "two-groups.obj": { bytes: fold("1 0 -0.1", "s 1", "s 2"), first: { normal: [0, 0, 1] } },
  "one-group.obj": {
    bytes: fold("0 0 -1", "s 1", ""),
    first: { normal: [Math.SQRT1_2, 0, Math.SQRT1_2] },
  },
};

export const BAD_TEXT = [
  { name: "cut.off", bytes: STAR_OFF.slice(0, -9), message: /:15: .*cut off/ },
  { name: "half.off", bytes: STAR_OFF.slice(0, 200), message: /cut off/ },
];

export const CLOSED_OBJ = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nl 1 2 3 4 1\n";

/** With SHOW_ATTRIBUTES' vertex shader, a point for the start of each segment. */
export const SEGMENT_STARTS = `#version 330 core
layout(lines_adjacency) in;
layout(points, max_vertices = 1) out;
void main() {
    gl_Position = gl_in[1].gl_Position;
    EmitVertex();
}
`;
