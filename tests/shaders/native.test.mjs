// Every effect in this folder, natively on all three paths.
import { test } from "node:test";
import { CASES, judge, runNatively } from "./cases.mjs";

const results = runNatively(CASES);

for (const [index, testCase] of CASES.entries()) {
  for (const [path, run] of Object.entries(results[index])) {
    test(`${testCase.name} (${path})`, () => judge(testCase, path, run, results[index]));
  }
}
