// Running the native program as a user would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { HEDGEHOG } from "./paths.mjs";

/** Runs `hedgehog ...args` and returns {status, stdout, stderr}. A crash throws. */
export function hedgehog(args, options = {}) {
  const { error, signal, status, stdout, stderr } = spawnSync(HEDGEHOG, args.map(String), {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    timeout: 120_000,
    ...options,
  });
  if (error) throw error;
  assert.equal(signal, null, `hedgehog ${args.join(" ")} crashed:\n${stderr}`);
  return { status, stdout, stderr };
}

/** Runs a command that must succeed, and returns what it printed. */
export function output(args, options) {
  const { status, stdout, stderr } = hedgehog(args, options);
  assert.equal(status, 0, `hedgehog ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}

/** Reads the CSV of `hedgehog expand` as {columns, rows}, each row an array of numbers. */
export function parseTable(csv) {
  const [header, ...lines] = csv.trimEnd().split("\n");
  const toNumber = (cell) => Number(cell.replace("inf", "Infinity"));
  return { columns: header.split(","), rows: lines.map((line) => line.split(",").map(toNumber)) };
}

/** The table of `hedgehog expand ...args`. */
export const expand = (...args) => parseTable(output(["expand", ...args]));
