// The npm package, packed from the site that is under test and used outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { ROOT, SITE, tempFolder } from "../support/paths.mjs";
import { assertMainJobRuns, commandIn, install, run } from "./installed.mjs";

function pack() {
  // The site is built already, so the script that would build it is left out.
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json")));
  const folder = tempFolder({ "package.json": JSON.stringify(manifest) });
  cpSync(join(ROOT, "tools"), join(folder, "tools"), { recursive: true });
  run(ROOT, process.execPath, "tools/build-package.mjs", SITE, join(folder, "dist"));
  return join(folder, run(folder, "npm", "pack").trim());
}

const project = install(pack(), {
  "use.ts": `
    import type { HedgehogView } from "hedgehog-gl";
    const view: HedgehogView = document.createElement("hedgehog-view");
    export const data: Float32Array = (await view.expand()).data;
    // @ts-expect-error: the types are real, and not "any".
    view.setParams(7);`,
  "course/index.html": "my own page",
});

it("runs the playground", () => assertMainJobRuns(project));

it("brings no other package", () => {
  const installed = readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(installed, ["hedgehog-gl"]);
});

it("has types for the element", () => {
  for (const module of ["nodenext", "preserve"]) {
    const options = ["--strict", "--noEmit", "--target", "es2022", "--module", module];
    run(project, join(ROOT, "node_modules/.bin/tsc"), ...options, "use.ts");
  }
});

it("copies the site, again and again", () => {
  for (let round = 0; round < 2; round++) run(project, commandIn(project), "copy", "a/b");
  for (const name of readdirSync(SITE)) assert.ok(readdirSync(join(project, "a/b")).includes(name));
});

it("replaces a file of the user's only when told to", () => {
  const page = join(project, "course/index.html");
  writeFileSync(join(project, "course/notes.txt"), "mine");
  const { status, stderr } = spawnSync(commandIn(project), ["copy", "course"], { cwd: project });
  assert.equal(status, 1);
  assert.match(`${stderr}`, /would replace:\n {2}course.index.html\n/);
  assert.deepEqual(readdirSync(join(project, "course")), ["index.html", "notes.txt"]);

  run(project, commandIn(project), "copy", "course", "--force");
  assert.deepEqual(readFileSync(page), readFileSync(join(SITE, "index.html")));
  assert.equal(readFileSync(join(project, "course/notes.txt"), "utf8"), "mine");
});

it("exits with 2 for bad usage", () => {
  for (const args of [["copy"], ["publish"], ["--port", "http"], ["--bogus"]]) {
    assert.equal(spawnSync(commandIn(project), args).status, 2, args.join(" "));
  }
});
