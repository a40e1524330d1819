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

export function assertRowsClose(actual, expected, what = "output") {
  assert.equal(actual.length, expected.length, `${what}: number of rows`);
  for (const [i, row] of expected.entries()) {
    if (actual[i].length !== row.length || !row.every((x, k) => isClose(actual[i][k], x))) {
      assert.fail(`${what}: row ${i} is ${actual[i].join(" ")}, and should be ${row.join(" ")}`);
    }
  }
}
