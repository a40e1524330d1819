// The rest of the gallery does what its lessons say, on every path.
import assert from "node:assert/strict";
import { rows, TRIANGLE, triangleFile } from "./meshes.mjs";
import { assertRowsClose, inGroupsOf, isClose, positions, testOnEveryPath } from "./tables.mjs";

/** The signed volume between the origin and each triangle. */
const volumesOf = (points) =>
  inGroupsOf(3, points).map(([a, b, c]) => {
    const term = (i, j, k) => a[i] * (b[j] * c[k] - b[k] * c[j]);
    return (term(0, 1, 2) + term(1, 2, 0) + term(2, 0, 1)) / 6;
  });

testOnEveryPath("shrink: corners move toward the centroid", (run) => {
  const output = run("shrink", { mesh: TRIANGLE, uShrink: 0.5 });
  assertRowsClose(positions(output), rows("0.5 0.5 0, 2 0.5 0, 0.5 2 0"));
});

testOnEveryPath("shatter: a face flies along its normal and turns rigidly", (run) => {
  const output = run("shatter", { mesh: TRIANGLE, uSpeed: 2, uSpin: Math.PI / 4, time: 2 });
  assertRowsClose(positions(output), rows("0 1 3, 3 1 3, 0 1 6"));
});

testOnEveryPath("sphere: 8 faces become 512 on the unit sphere, all facing out", (run) => {
  const points = positions(run("sphere", { mesh: "octahedron", uLevel: 3 }));
  assert.equal(points.length, 3 * 512);
  assert.ok(points.every((point) => isClose(Math.hypot(...point), 1)));

  const volumes = volumesOf(points);
  assert.ok(volumes.every((volume) => volume > 0));
  const shareOfBall = volumes.reduce((a, b) => a + b) / ((4 / 3) * Math.PI);
  assert.ok(shareOfBall > 0.97 && shareOfBall < 1);
});

testOnEveryPath("bezier: the curve is the cubic of its control points", (run) => {
  const output = positions(run("bezier", { mesh: "curve", uNum: 4, uTangents: false }));
  const controls = [8, 9, 11, 13].map((i) => output[i]);
  const at = (t) => {
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    return [0, 1, 2].map((k) => weights.reduce((sum, w, i) => sum + w * controls[i][k], 0));
  };
  assertRowsClose(output.slice(0, 8), [0, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 1].map(at));
});

testOnEveryPath("sprites: a square round each point, facing the eye", (run) => {
  const output = run("sprites", { mesh: TRIANGLE, uRadius: 0.1 });
  assert.equal(output.length, 3 * 6);
  assertRowsClose(
    positions(output.slice(6, 12)),
    rows("2.9 -0.1 0, 3.1 -0.1 0, 2.9 0.1 0,  2.9 0.1 0, 3.1 -0.1 0, 3.1 0.1 0"),
  );
});

testOnEveryPath("field: an arrow is centred on its point, and follows the field", (run) => {
  const mesh = triangleFile("0.5 0 0, 0 0.25 0, 0 0 5");
  const arrows = inGroupsOf(108, run("field", { mesh, uField: 1, uScale: 0.5 }));
  // The saddle is (0.4, 0, 0), (0, -0.4, 0) and, capped at 1, (0, 0, 4).
  assertRowsClose(
    arrows.map(([tip]) => [...tip.slice(0, 3), tip.at(-1)]),
    rows("0.6 0 0 0.4,  0 0.15 0 0.4,  0 0 5.25 1"),
  );
});

testOnEveryPath("wireframe: the triangle passes through with its corners labelled", (run) => {
  assertRowsClose(
    run("wireframe", { mesh: TRIANGLE }),
    rows("0 0 0 1  0 0 1  1 0 0,   3 0 0 1  0 0 1  0 1 0,   0 3 0 1  0 0 1  0 0 1"),
  );
});

testOnEveryPath("levels: each outer level cuts the edge that its label names", (run) => {
  const coords = run("levels", {}).map((row) => row.slice(4));
  const segments = (axis, value) =>
    new Set(coords.filter((uv) => uv[axis] === value).map((uv) => uv[1 - axis])).size - 1;
  assert.deepEqual([segments(0, 0), segments(1, 0), segments(0, 1), segments(1, 1)], [2, 3, 5, 8]);
});

testOnEveryPath("patches: the teapot is Newell's, and faces outward", (run) => {
  const points = positions(run("patches", { uLevel: 8 }));
  assert.equal(points.length, 32 * 128 * 3);
  assert.ok(isClose(Math.max(...points.map(([, y]) => y)), 3.15));
  assert.ok(volumesOf(points).reduce((a, b) => a + b) > 20);
});

testOnEveryPath("pn-triangles: an icosahedron swells nearly to its sphere", (run) => {
  const radii = (uBulge) =>
    positions(run("pn-triangles", { uBulge, uLevel: 6 })).map((point) => Math.hypot(...point));
  assert.ok(Math.min(...radii(0)) < 0.8);
  assert.ok(radii(1).every((radius) => radius > 0.93 && radius < 1.001));
});

testOnEveryPath("terrain: patches agree on their edges, unless asked to crack", (run) => {
  // On a closed mesh with no cracks, each edge of a triangle is also its neighbour's.
  const openEdges = (uCracks) => {
    const settings = { mesh: "cube", uHeight: 0, uDetail: 5, uSize: 1, camera: "30,20,2", uCracks };
    const output = run("terrain", settings);
    const edges = inGroupsOf(3, positions(output)).flatMap(([a, b, c]) => [
      [...a, ...b],
      [...b, ...c],
      [...c, ...a],
    ]);
    const isTwin = (edge, other) => edge.every((x, k) => isClose(x, other[(k + 3) % 6]));
    return edges.filter((edge) => !edges.some((other) => isTwin(edge, other))).length;
  };
  assert.equal(openEdges(false), 0);
  assert.ok(openEdges(true) > 0);
});

testOnEveryPath("isolines: 64 hairs of 64 segments, each with a root of its own", (run) => {
  const points = positions(run("isolines", { mesh: TRIANGLE, uHairs: 64, uSegments: 64 }));
  assert.equal(points.length, 2 * 64 * 64);
  const roots = points.filter(([, , z]) => z === 0);
  assert.equal(new Set(roots.map(String)).size, 64);
  assert.ok(roots.every(([x, y]) => x >= 0 && y >= 0 && x + y <= 3));
});
