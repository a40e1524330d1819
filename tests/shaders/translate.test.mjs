// What `hedgehog translate` prints for the effects in this folder is valid GLSL ES 3.00.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { output } from "../support/cli.mjs";
import { tempFolder } from "../support/paths.mjs";
import { CASES } from "./cases.mjs";

const compiles = ({ name, all }) => name.startsWith("loops/") || !all("error").length;

for (const path of ["instanced", "cpu"]) {
  test(`glslang accepts the shaders of the ${path} path`, () => {
    const files = {};
    for (const { name, file } of CASES.filter(compiles)) {
      const printed = output(["translate", file, "--path", path]);
      const [, vertex, fragment] = printed.split(/^\/\/ ---- \w+ shader ----\n/m);
      Object.assign(files, { [`${name}.vert`]: vertex, [`${name}.frag`]: fragment });
    }
    const { error, status, stdout } = spawnSync("glslangValidator", Object.keys(files), {
      cwd: tempFolder(files),
      encoding: "utf8",
    });
    assert.ifError(error);
    assert.equal(status, 0, stdout);
  });
}
