// What Hedgehog prints for each language test that compiles is GLSL that glslang links.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { output } from "../support/cli.mjs";
import { ROOT, tempFolder } from "../support/paths.mjs";
import { EXTENSIONS } from "../support/stages.mjs";

const FOLDER = join(ROOT, "tests/language");

/** Each program's files, as {"core/statements": {".vert": text}}. */
function readPrograms() {
  const programs = {};
  for (const group of readdirSync(FOLDER).filter((name) => !extname(name))) {
    for (const file of readdirSync(join(FOLDER, group))) {
      const name = `${group}/${file.slice(0, -extname(file).length)}`;
      programs[name] ??= {};
      programs[name][extname(file)] = readFileSync(join(FOLDER, group, file), "utf8");
    }
  }
  return programs;
}

function validate(translation) {
  const [, ...parts] = translation.split(/^\/\/ ---- (\w+) shader ----\n/m);
  const files = {};
  for (let i = 0; i < parts.length; i += 2) files[`a${EXTENSIONS[parts[i]]}`] = parts[i + 1];
  assert.ok(files["a.vert"] && files["a.frag"]);
  const options = { cwd: tempFolder(files), encoding: "utf8" };
  const glslang = spawnSync("glslangValidator", ["-l", ...Object.keys(files)], options);
  assert.equal(glslang.status, 0, glslang.stdout);
}

const PROGRAMS = readPrograms();

for (const [name, stages] of Object.entries(PROGRAMS)) {
  if (Object.values(stages).some((text) => text.includes("//! error"))) continue;
  test(`${name} translates to valid GLSL on every path`, () => {
    const texts = Object.entries(stages);
    const folder = tempFolder(Object.fromEntries(texts.map(([end, text]) => [`a${end}`, text])));
    for (const path of ["instanced", "cpu", "stage"]) {
      validate(output(["translate", folder, "--path", path]));
    }
  });
}
