// Normals, tubes, hedgehog and explosion give the figures that their maths does, on every path.
import assert from "node:assert/strict";
import { rows, TRIANGLE, triangleFile } from "./meshes.mjs";
import { assertRowsClose, inGroupsOf, isClose, positions, testOnEveryPath } from "./tables.mjs";

/** The grid over TRIANGLE, in the order of visiting. */
function grid(level) {
  const n = 2 ** level;
  const points = [];
  for (let i = 0; i <= n; i++) {
    for (let j = 0; j <= i; j++) points.push([(3 * j) / n, 3 * (1 - i / n), 0]);
  }
  return points;
}

const minus = (a, b) => a.map((x, k) => x - b[k]);
const unit = (v) => v.map((x) => x / Math.hypot(...v));
const hairDirections = (output) =>
  inGroupsOf(2, positions(output)).map(([root, tip]) => minus(tip, root));

testOnEveryPath("normals: three vertex normals, then the face's in another colour", (run) => {
  const mesh = triangleFile("0 0 0, 3 0 0, 0 3 0", "0 0 1, 0.6 0 0.8, 0 1 0");
  const output = run("normals", { mesh, uNormalLength: 0.5 });
  assertRowsClose(
    positions(output),
    rows("0 0 0, 0 0 0.5,  3 0 0, 3.3 0 0.4,  0 3 0, 0 3.5 0,  1 1 0, 1 1 0.5"),
  );
  const colors = output.map((row) => row.slice(4).join());
  assert.deepEqual(colors, [...Array(6).fill(colors[0]), colors[6], colors[6]]);
  assert.notEqual(colors[0], colors[6]);
});

testOnEveryPath("normals: a face with no area has a normal of no length", (run) => {
  const mesh = triangleFile("0 0 0, 0.1 0.7 0.3, 0.3 2.1 0.9");
  const [center, tip] = positions(run("normals", { mesh, uNormalLength: 1 })).slice(6);
  assertRowsClose([center, tip], Array(2).fill([0.4 / 3, 2.8 / 3, 0.4]));
});

testOnEveryPath("normals: the projection comes last", (run) => {
  const [base, tip] = run("normals", {
    mesh: triangleFile("0.5 0 -2, 1 0 -2, 0.5 1 -2"),
    uNormalLength: 1,
    // A square view of 90 degrees from the origin, with its near plane at 0.5.
    uModelViewProjectionMatrix: "1,0,0,0,0,1,0,0,0,0,-1,-1,0,0,-1,0",
  });
  assertRowsClose([[base[0] / base[3], tip[0] / tip[3]]], [[0.25, 0.5]]);
});

testOnEveryPath("tubes: the triangle, then a closed tube round each normal", (run) => {
  for (const uSides of [3, 8]) {
    const output = run("tubes", { mesh: TRIANGLE, uSides, uRadius: 0.05, uNormalLength: 0.5 });
    assertRowsClose(positions(output.slice(0, 3)), rows("0 0 0, 3 0 0, 0 3 0"));

    const tubes = inGroupsOf(6 * uSides, output.slice(3));
    assert.equal(output.length, 3 + 4 * 6 * uSides);
    for (const [i, [baseX, baseY]] of rows("0 0, 3 0, 0 3, 1 1").entries()) {
      for (const [x, y, z, , ...normal] of tubes[i]) {
        assert.ok(isClose(z, 0) || isClose(z, 0.5));
        assert.ok(isClose(Math.hypot(x - baseX, y - baseY), 0.05));
        assertRowsClose([[x, y]], [[baseX + 0.05 * normal[0], baseY + 0.05 * normal[1]]]);
      }
      const corners = tubes[i].map((row) => row.slice(0, 3).map((x) => Math.round(x * 128)));
      assert.equal(new Set(corners.map(String)).size, 2 * uSides);
    }
  }
});

testOnEveryPath("hedgehog: segments for each triangle, cut off at max_vertices", (run) => {
  for (const [uDetail, uLength, segments] of rows(
    "0 1 3, 1 6 36, 2 7 105, 3 1 45, 3 2 85, 3 6 109, 4 1 64",
  )) {
    const output = run("hedgehog", { mesh: TRIANGLE, uDetail, uLength, uStep: 0.1, uDroop: 0 });
    assert.equal(output.length, 2 * segments, `detail ${uDetail}, length ${uLength}`);

    const roots = positions(output).filter(([, , z]) => z === 0);
    assertRowsClose(roots, grid(uDetail).slice(0, Math.ceil(segments / uLength)));
  }
});

testOnEveryPath("hedgehog: a hair droops by the square of its step", (run) => {
  const settings = { mesh: TRIANGLE, uDetail: 1, uLength: 6, uStep: 0.1, uDroop: 0.02 };
  const hair = rows("0 3 0, 0 3 0.1, 0 2.98 0.2, 0 2.9 0.3, 0 2.72 0.4, 0 2.4 0.5, 0 1.9 0.6");
  const segments = hair.slice(1).flatMap((point, k) => [hair[k], point]);
  assertRowsClose(positions(run("hedgehog", settings)).slice(0, 12), segments);
});

testOnEveryPath("hedgehog: normals are aligned, then blended, in corner 0's colour", (run) => {
  const mesh = triangleFile("0 0 0, 3 0 0, 0 3 0", "0 0 1, -0.6 0 -0.8, 0 0.8 0.6");
  const output = run("hedgehog", { mesh, uDetail: 1, uLength: 1, uStep: 0.25, uDroop: 0 });
  const blends = rows("0 0.8 0.6,  0 0.4 0.8, 0.3 0.4 0.7,  0 0 1, 0.3 0 0.9, 0.6 0 0.8");
  assertRowsClose(
    hairDirections(output),
    blends.map((blend) => unit(blend).map((x) => 0.25 * x)),
  );

  const [flat] = run("hedgehog", { mesh: TRIANGLE, uDetail: 0, uLength: 1 });
  assertRowsClose(
    output.map((row) => row.slice(4)),
    output.map(() => flat.slice(4)),
  );
});

testOnEveryPath("explosion: points fly from the centroid and fall, in their old light", (run) => {
  const output = run("explosion", {
    mesh: TRIANGLE,
    uLevel: 0,
    uVelScale: 1,
    uGravity: -1,
    time: 2,
  });
  const slanted = 10 / Math.hypot(3, 10);
  assertRowsClose(output, rows(`-2 5 0 1 ${slanted}, -2 -4 0 1 1, 7 -4 0 1 ${slanted}`));
});

testOnEveryPath("explosion: levels 0 to 5 visit the grid, and the last overflows", (run) => {
  for (const [uLevel, asked] of [3, 6, 15, 45, 153, 561].entries()) {
    assert.equal(grid(uLevel).length, asked);
    const output = run("explosion", { mesh: TRIANGLE, uLevel, time: 0 });
    assertRowsClose(positions(output), grid(uLevel).slice(0, 200), `level ${uLevel}`);
  }
});

testOnEveryPath("explosion: turning the camera does not change a trajectory", (run) => {
  const settings = { mesh: TRIANGLE, uLevel: 0, uVelScale: 1, uGravity: -1, time: 2 };
  // Upside down: were gravity applied after the view, the points would fall the other way.
  const uViewProjectionMatrix = "-1,0,0,0,0,-1,0,0,0,0,1,0,0,0,0,1";
  const output = run("explosion", { ...settings, uViewProjectionMatrix });
  assertRowsClose(positions(output), rows("2 -5 0, 2 4 0, -7 4 0"));
});
