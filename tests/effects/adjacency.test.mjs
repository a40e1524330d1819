// The silhouette and the outline find the right edges, each once, on every path.
import assert from "node:assert/strict";
import {
  CUBE,
  CUBE_OF_24,
  objFile,
  rows,
  SQUARE,
  stlFile,
  TETRAHEDRON,
  triangleFile,
} from "./meshes.mjs";
import { assertRowsClose, inGroupsOf, isClose, positions, testOnEveryPath } from "./tables.mjs";

/** The lines are `edges` in all, and each of their ends is shared by exactly two. */
function assertClosedLoop(output, edges) {
  assert.equal(output.length, 2 * edges);
  for (const end of output) {
    assert.equal(output.filter((other) => other.every((x, k) => isClose(x, end[k]))).length, 2);
  }
}

const CUBES = { OBJ: objFile(...CUBE), STL: stlFile(...CUBE), "24 vertices": CUBE_OF_24 };

for (const [kind, mesh] of Object.entries(CUBES)) {
  testOnEveryPath(`silhouette: a cube (${kind}) has 4 edges face-on, 6 from a corner`, (run) => {
    assertClosedLoop(run("silhouette", { mesh, camera: "0,0,3" }), 4);
    assertClosedLoop(run("silhouette", { mesh, camera: "45,35,3" }), 6);
  });
}

testOnEveryPath("silhouette: a side that perspective hides does not count", (run) => {
  // The side's normal leans toward the viewer, but the eye is still behind its plane.
  assertClosedLoop(run("silhouette", { mesh: CUBES.OBJ, camera: "5,0,3" }), 4);
});

testOnEveryPath("silhouette: a tetrahedron from above its apex has its 3 base edges", (run) => {
  for (const mesh of [objFile(...TETRAHEDRON), stlFile(...TETRAHEDRON)]) {
    const output = run("silhouette", { mesh });
    assertClosedLoop(output, 3);
    assert.ok(output.every(([, , z]) => z === 0));
  }
  assertClosedLoop(run("silhouette", { mesh: "tetrahedron", camera: "0,85,3" }), 3);
});

testOnEveryPath("silhouette: a square has its 4 borders, from both sides", (run) => {
  for (const mesh of [objFile(...SQUARE), stlFile(...SQUARE)]) {
    assertClosedLoop(run("silhouette", { mesh, camera: "0,0,3" }), 4);
    assertClosedLoop(run("silhouette", { mesh, camera: "180,0,3" }), 4);
  }
});

testOnEveryPath("outline: strokes are as wide as asked, and overlap at the corners", (run) => {
  // Two pixels to a unit, so the pen's radius is 0.5.
  const output = run("outline", { mesh: CUBE_OF_24, uViewportSize: "4,4", uWidth: 2 });
  const boxes = inGroupsOf(6, positions(output)).map((quad) => {
    const [xs, ys] = [0, 1].map((axis) => quad.map((corner) => corner[axis]));
    return [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  });
  const inOrder = (a, b) => Math.round(a[0] - b[0]) || Math.round(a[1] - b[1]) || a[2] - b[2];
  assertRowsClose(
    boxes.sort(inOrder),
    rows("-1.5 -0.5 -1.5 1.5,  -1.5 1.5 -1.5 -0.5,  -1.5 1.5 0.5 1.5,  0.5 1.5 -1.5 1.5"),
  );
});

testOnEveryPath(
  "outline: creases are the visible edges that fold by more than the angle",
  (run) => {
    const settings = { mesh: CUBE_OF_24, camera: "45,35,3", uCreases: true };
    const strokes = (uCreaseAngle) => run("outline", { ...settings, uCreaseAngle }).length / 6;
    assert.equal(strokes(91), 6);
    // Both faces of a crease see it, and each draws it.
    assert.equal(strokes(89), 6 + 2 * 3);
  },
);

testOnEveryPath("outline: an edge that passes behind the eye does not flip", (run) => {
  const output = run("outline", {
    mesh: triangleFile("1 0 -2, 1 0 2, 1 1 2"),
    // A square view of 90 degrees from the origin, with its near plane at 0.5.
    uProjectionMatrix: "1,0,0,0,0,1,0,0,0,0,-1,-1,0,0,-1,0",
    uViewportSize: "1000,1000",
    uWidth: 2,
  });
  assert.equal(output.length, 2 * 6, "the edge wholly behind the eye is left out");
  const xs = output.slice(0, 6).map(([x, , , w]) => x / w);
  const pen = 0.002;
  assertRowsClose([[Math.min(...xs), Math.max(...xs)]], [[0.5 - pen, 2 + pen]]);
});
