// The effects in this folder, and how to hold a run of one to the expectations in its comments.
//
// On the line that it is about:
//   //! error: TEXT                   an error there mentions TEXT, on every path
//   //! error on PATH...: TEXT        the same, on just those paths
//   //! warning: TEXT                 the one warning that the effect gets
// Anywhere:
//   //! error anywhere: TEXT          //! errors: COUNT
//   //! column NAME: VALUES           //! column NAME starts: VALUES
//   //! count NAME: VALUE             as in view.stats
//   //! pixel X Y: R G B              X and Y run from -1 to 1; the colour may be "background"
//   //! steps: KINDS                  the trace of the first primitive
//   //! tolerance: VALUE              for the table, in place of 1e-4
//   //! blank                         nothing is drawn
//   //! may fail on stage
//   //! refused on Direct3D           there the instanced path must give way to the cpu path
// An effect that expects no error must also give the table and the picture of the real stage.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { PNG } from "pngjs";
import { ROOT, tempFolder, testProgram } from "../support/paths.mjs";
import { assertBlank, assertNotBlank, assertSamePicture } from "../support/pictures.mjs";
import { EXTENSIONS } from "../support/stages.mjs";
import { inOrderOf } from "./primitive-order.mjs";

const FOLDER = join(ROOT, "tests/shaders");

function readCase(name) {
  const shaders = {};
  const expectations = [];
  for (const [stage, ending] of Object.entries(EXTENSIONS)) {
    const file = join(FOLDER, name + ending);
    if (!existsSync(file)) continue;
    shaders[stage] = readFileSync(file, "utf8");
    for (const [index, text] of shaders[stage].split("\n").entries()) {
      const [, head, value] = text.trim().match(/\/\/! ([^:]+):? ?(.*)$/) ?? [];
      if (!head) continue;
      const [kind, ...words] = head.split(" ");
      expectations.push({ kind, words, value, stage, line: index + 1 });
    }
  }
  const all = (kind) => expectations.filter((expectation) => expectation.kind === kind);
  const file = join(
    FOLDER,
    name + EXTENSIONS[shaders.geometry ? "geometry" : Object.keys(shaders)[0]],
  );
  return { name, file, shaders, expectations, all };
}

/** SHADERS=loops in the environment runs only those with "loops" in their names. */
export const CASES = [
  ...new Set(
    readdirSync(FOLDER, { recursive: true })
      .filter(
        (file) =>
          Object.values(EXTENSIONS).includes(extname(file)) &&
          file.includes(process.env.SHADERS ?? ""),
      )
      .map((file) => file.slice(0, -extname(file).length)),
  ),
]
  .sort()
  .map(readCase);

export const errorsOn = (path, { all }) =>
  all("error").filter(({ words }) => words[0] !== "on" || words.includes(path));

/** For each case, a run on each path, from the native core. */
export function runNatively(cases) {
  const files = cases.map(({ file }) => file);
  const json = execFileSync(testProgram("shaders_probe"), [tempFolder(), ...files], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 300_000,
  });
  return runsIn(json);
}

/** The same, from what shaders_probe has printed. */
export function runsIn(json) {
  return JSON.parse(json).map(({ diagnostics, explanations, trace, ...paths }) => {
    const runOn = (path) => {
      const run = paths[path] ?? { diagnostics: [] };
      return {
        ...run,
        diagnostics: [...diagnostics, ...run.diagnostics],
        data: run.data?.map(Number),
        picture: run.picture && readFileSync(run.picture),
        explanations,
        trace,
      };
    };
    return { stage: runOn("stage"), instanced: runOn("instanced"), cpu: runOn("cpu") };
  });
}

export const listed = (diagnostics) =>
  diagnostics.map(({ stage, line, message }) => `\n  ${stage}:${line}: ${message}`).join("");
export const errorsIn = (diagnostics = []) =>
  diagnostics.filter(({ severity }) => severity === "error");
const numbers = (text) => text.split(" ").map(Number);

function assertSaid(diagnostics, { words, value, stage, line }) {
  const isFound = diagnostics.some(
    (said) =>
      said.message.toLowerCase().includes(value.toLowerCase()) &&
      (words[0] === "anywhere" || (said.stage === stage && said.line === line)),
  );
  assert.ok(isFound, `nothing at ${stage}:${line} says "${value}"${listed(diagnostics)}`);
}

export function assertClose(actual, expected, tolerance, what) {
  assert.equal(actual.length, expected.length, `${what}: the number of values`);
  for (const [i, wanted] of expected.entries()) {
    const isClose = Math.abs(actual[i] - wanted) <= tolerance * Math.max(1, Math.abs(wanted));
    assert.ok(isClose, `${what}: value ${i} is ${actual[i]}, and should be ${wanted}`);
  }
}

function column({ columns, data }, name) {
  assert.ok(columns.includes(name), `no column ${name} among ${columns}`);
  return data.filter((_, i) => columns[i % columns.length] === name);
}

function colorAt(picture, x, y) {
  const { width, height, data } = PNG.sync.read(picture);
  const at = Math.floor(((1 - y) / 2) * height) * width + Math.floor(((1 + x) / 2) * width);
  return [...data.subarray(4 * at, 4 * at + 3)].map((level) => level / 255);
}

/** A probe lies up to half a pixel from its place, on gradients that span half the picture. */
const PIXEL_TOLERANCE = 0.025;

const CHECKS = {
  column(run, { words: [name, starts], value }, tolerance) {
    const wanted = numbers(value);
    const values = column(run, name);
    assertClose(starts ? values.slice(0, wanted.length) : values, wanted, tolerance, name);
  },
  count({ counts }, { words: [name], value }, _, path) {
    if (path !== "stage") assert.equal(counts[name], Number(value), name);
  },
  pixel({ picture }, { words, value }) {
    const wanted = value === "background" ? colorAt(picture, -1, 1) : numbers(value);
    assertClose(colorAt(picture, ...words.map(Number)), wanted, PIXEL_TOLERANCE, `pixel ${words}`);
  },
  steps({ trace }, { value }) {
    assert.equal(trace.steps.map(({ kind }) => kind).join(" "), value);
  },
  warning({ diagnostics, explanations }, expectation) {
    const warnings = [...diagnostics, ...explanations];
    assertSaid(warnings, expectation);
    assert.equal(warnings.length, 1, `more than one warning:${listed(warnings)}`);
  },
};
const SETTINGS = ["error", "errors", "tolerance", "blank", "may", "refused"];

function judgeErrors(testCase, run, expected) {
  const errors = errorsIn(run.diagnostics);
  for (const expectation of expected) {
    assertSaid(errors, expectation);
    // A table needs no fragment shader, and a shader that did not compile has none to ask for.
    if (run.tableDiagnostics && expectation.stage !== "fragment") {
      assertSaid(errorsIn(run.tableDiagnostics), expectation);
    }
  }
  for (const { value } of testCase.all("errors")) {
    assert.equal(errors.length, Number(value), `the number of errors:${listed(errors)}`);
  }
}

/** The real stage's run. Where the driver cannot run it, each other path is held to the third. */
function reference(native, path) {
  if (native.stage.picture) return native.stage;
  return path === "cpu" ? native.instanced : native.cpu;
}

/** Throws unless a run meets its case, and agrees with the reference among the `native` runs. */
export function judge(testCase, path, run, native) {
  const expected = errorsOn(path, testCase);
  if (expected.length) return judgeErrors(testCase, run, expected);

  const errors = errorsIn([...run.diagnostics, ...(run.tableDiagnostics ?? [])]);
  if (errors.length && path === "stage" && testCase.all("may").length) {
    return assert.match(errors[0].message, /driver/);
  }
  assert.equal(errors.length, 0, listed(errors));

  const tolerance = Number(testCase.all("tolerance")[0]?.value ?? 1e-4);
  for (const expectation of testCase.expectations) {
    if (SETTINGS.includes(expectation.kind)) continue;
    CHECKS[expectation.kind](run, expectation, tolerance, path);
  }
  const wanted = reference(native, path);
  if (!wanted.picture) {
    assert.ok(testCase.all("column").length, "no other path runs it, so it must state its table");
    return assertNotBlank(run.picture);
  }
  assert.deepEqual(run.columns, wanted.columns);
  if (testCase.all("blank").length) {
    // What a shader never writes is undefined, so only the number of rows must agree.
    assert.equal(run.data.length, wanted.data.length);
    return assertBlank(run.picture);
  }
  const table = inOrderOf(wanted, run, testCase.shaders, tolerance);
  for (const name of run.columns) {
    assertClose(column(table, name), column(wanted, name), tolerance, `${name} against the stage`);
  }
  assertSamePicture(run.picture, wanted.picture);
}
