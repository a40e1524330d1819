// Getting and comparing the tables that `hedgehog expand` prints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expand } from "../support/cli.mjs";
import { options, PATHS } from "./catalogue.mjs";

export const table = (effect, settings) => expand(effect, ...options(settings));

/**
 * A test for each path. `check` gets a function from an effect and its settings to the rows
 * emitted, with no camera unless the settings name one.
 */
export function testOnEveryPath(title, check) {
  for (const path of PATHS) {
    test(`${title} (${path})`, () =>
      check((effect, settings) => table(effect, { camera: "none", path, ...settings }).rows));
  }
}

export const positions = (rows) => rows.map((row) => row.slice(0, 3));

/** Cuts a list into runs of `size`: rows into lines or triangles. */
export const inGroupsOf = (size, rows) =>
  Array.from({ length: rows.length / size }, (_, i) => rows.slice(size * i, size * (i + 1)));

const TOLERANCE = 1e-4;

/** NaN is close to nothing. */
export const isClose = (a, b) => Math.abs(a - b) <= TOLERANCE;

const areClose = (a, b) => a.every((x, k) => isClose(x, b[k]));

/** GL leaves the order of a patch's primitives to the driver, and the first corner of a triangle. */
export function assertSamePrimitives(actual, expected, corners, what) {
  assert.equal(actual.length, expected.length, `${what}: number of rows`);
  const unmatched = inGroupsOf(corners, actual).reverse();
  const turns = corners === 3 ? [0, 1, 2] : [0];
  for (const wanted of inGroupsOf(corners, expected)) {
    const at = unmatched.findLastIndex((made) =>
      turns.some((turn) => wanted.every((row, i) => areClose(row, made[(i + turn) % corners]))),
    );
    assert.ok(at >= 0, `${what}: no primitive is ${wanted.join("; ")}`);
    unmatched.splice(at, 1);
  }
}

export function assertRowsClose(actual, expected, what = "output") {
  assert.equal(actual.length, expected.length, `${what}: number of rows`);
  for (const [i, row] of expected.entries()) {
    if (actual[i].length !== row.length || !areClose(row, actual[i])) {
      assert.fail(`${what}: row ${i} is ${actual[i].join(" ")}, and should be ${row.join(" ")}`);
    }
  }
}
