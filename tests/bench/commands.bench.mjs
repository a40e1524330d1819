// Whole runs of the native program, start-up and reading included: beside the driver's geometry
// stage on a small mesh and the dragon, and then as the mesh and the output grow tenfold.
import assert from "node:assert/strict";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { output, parseTable } from "../support/cli.mjs";
import { bumpyTorus, toBinaryPly } from "../support/meshes.mjs";
import { tempFolder } from "../support/paths.mjs";
import { assertSamePicture } from "../support/pictures.mjs";
import { dragonFile } from "./dragon.mjs";

const ROUNDS = 3;

function medianTime(command, mesh, ...more) {
  const words = command.split(" ");
  const args = [...words, ...(words[0] === "info" ? [] : ["--mesh"]), mesh, ...more];
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    output(args);
    return performance.now() - start;
  });
  return Math.round(times.sort((a, b) => a - b)[ROUNDS >> 1]);
}

function assertNear(ours, peers) {
  assert.ok(ours.length > 0, "there is no output");
  assert.equal(ours.length, peers.length);
  for (const [i, value] of ours.entries()) {
    assert.ok(
      Math.abs(value - peers[i]) <= 1e-4 * Math.max(Math.abs(value), 1),
      `number ${i} differs`,
    );
  }
}

const cells = (path) => parseTable(readFileSync(path, "utf8")).rows.flat();

function measures(path) {
  const { triangles, polylines, area, bounds } = JSON.parse(output(["info", path, "--json"]));
  return [triangles, polylines, area, ...bounds.flat()];
}

const SAME_OUTPUT = {
  csv: (ours, peers) => assertNear(cells(ours), cells(peers)),
  ply: (ours, peers) => assertNear(measures(ours), measures(peers)),
  png: (ours, peers) => assertSamePicture(readFileSync(ours), readFileSync(peers)),
};

const beside = {};
const meshes = { bunny: "bunny", dragon: dragonFile() };
for (const [command, path, format] of [
  ["expand silhouette", "cpu", "csv"],
  ["expand silhouette", "instanced", "csv"],
  ["expand shrink", "cpu", "ply"],
  ["render silhouette", "instanced", "png"],
  ["render shrink", "instanced", "png"],
  ["render shrink", "cpu", "png"],
]) {
  const row = {};
  for (const [name, mesh] of Object.entries(meshes)) {
    const folder = tempFolder();
    const file = (side) => join(folder, `${side}.${format}`);
    const time = (side) => medianTime(command, mesh, "--path", side, "-o", file(side));
    const [ours, peer] = [time(path), time("stage")];
    SAME_OUTPUT[format](file(path), file("stage"));
    rmSync(folder, { recursive: true });
    Object.assign(row, {
      [name]: ours,
      [`${name}, stage`]: peer,
      [`${name}, speed`]: +(peer / ours).toFixed(2),
    });
  }
  beside[`${command} to ${format}, ${path}`] = row;
}
console.log("The command line beside the real geometry stage, in ms; both gave the same output");
console.table(beside);

/** Gigabytes would time the disk. */
function discarded(format) {
  const path = join(tempFolder(), `nothing.${format}`);
  symlinkSync("/dev/null", path);
  return ["-o", path];
}

const torus = (triangles) =>
  join(tempFolder({ "a.ply": toBinaryPly(bumpyTorus(triangles)) }), "a.ply");
const [usual, tenfold] = [torus(87e4), torus(87e5)];
const growthOf = (before, after) => ({
  usual: before,
  tenfold: after,
  growth: +(after / before).toFixed(1),
});

const growth = {};
for (const [command, format] of [
  ["info"],
  ["check hedgehog"],
  ["check silhouette"],
  ["trace hedgehog --primitive 3000"],
  ["expand silhouette", "csv"],
  ["expand shrink", "csv"],
  ["expand shrink", "obj"],
  ["expand shrink", "ply"],
  ["render silhouette", "png"],
]) {
  const time = (mesh) => medianTime(command, mesh, ...(format ? discarded(format) : []));
  growth[command + (format ? ` to ${format}` : "")] = {
    dragon: time(meshes.dragon),
    ...growthOf(time(usual), time(tenfold)),
  };
}
console.log("From 870,000 triangles to 8,700,000, in ms (target: a growth of about 10 at most)");
console.table(growth);

const longer = {};
const small = torus(7e4);
for (const [command, format] of [
  ["expand hedgehog", "csv"],
  ["expand hedgehog", "ply"],
  ["expand hedgehog --path instanced", "csv"],
  ["render hedgehog --path instanced", "png"],
]) {
  const time = (length) =>
    medianTime(command, small, "--set=uDetail=0", `--set=uLength=${length}`, ...discarded(format));
  longer[`${command} to ${format}`] = growthOf(time(2), time(20));
}
console.log("From hairs of 2 segments to 20, on 70,000 triangles, in ms");
console.table(longer);
