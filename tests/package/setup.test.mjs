// tools/setup.sh on a bare machine: its PATH holds only basic tools, and stand-ins that keep a log.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { ROOT, tempFolder } from "../support/paths.mjs";
import { run } from "./installed.mjs";

function setUp(job, standIns, env) {
  const folder = tempFolder({ log: "" });
  for (const tool of ["dirname", "env", "find", "grep", "tr"]) {
    symlinkSync(run(folder, "sh", "-c", `command -v ${tool}`).trim(), join(folder, tool));
  }
  for (const [name, script] of Object.entries({ id: "echo 0", node: "echo 18", ...standIns })) {
    const text = `#!/bin/sh\necho ${name} "$@" >>"${folder}/log"\n${script}\n`;
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  const result = spawnSync(join(ROOT, "tools/setup.sh"), [job], {
    env: { PATH: folder, ...env },
    encoding: "utf8",
  });
  return { ...result, log: readFileSync(join(folder, "log"), "utf8") };
}

const DEBIAN = {
  "apt-get": "",
  "apt-cache": "echo found",
  sudo: 'exec "$@"',
  npm: '[ "$1" != ls ]',
};

it("installs only what the site needs for the site, and says what", () => {
  const { status, stdout, log } = setUp("site", DEBIAN);
  assert.equal(status, 0);
  assert.match(stdout, /Installing with apt-get:.*Emscripten/s);
  assert.match(log, /^apt-get .* install .*emscripten/m);
  assert.match(log, /^npm install .*--ignore-scripts .*--workspaces=false/m);
  assert.doesNotMatch(log, /sudo|glfw|chromium|clang-tidy|nodejs/);
});

it("uses sudo when it is not root", () => {
  const { log } = setUp("test", { ...DEBIAN, id: "echo 1000" });
  assert.match(log, /^sudo .*apt-get .* install .*libglfw3-dev.*clang-tidy-14/m);
});

it("only names what is missing where there is no apt, or when told not to install", () => {
  const results = [setUp("site", {}), setUp("site", DEBIAN, { HEDGEHOG_INSTALL: "no" })];
  for (const { status, stderr, log } of results) {
    assert.equal(status, 1);
    assert.match(stderr, /Emscripten, from emscripten.org/);
    assert.doesNotMatch(log, /apt-get/);
  }
});

it("refuses a Node that is too old", () => {
  const { status, stderr } = setUp("site", { ...DEBIAN, node: "echo 12" });
  assert.equal(status, 1);
  assert.match(stderr, /needs Node.js 18 or later/);
});
