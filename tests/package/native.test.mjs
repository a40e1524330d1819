import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { output } from "../support/cli.mjs";
import { HEDGEHOG, tempFolder } from "../support/paths.mjs";
import { assertSamePicture } from "../support/pictures.mjs";
import { run } from "./installed.mjs";

it("the installed program draws from any folder", () => {
  const [prefix, elsewhere] = [tempFolder(), tempFolder()];
  run(elsewhere, "cmake", "--install", dirname(HEDGEHOG), "--prefix", prefix);
  const args = ["render", "silhouette", "--mesh=bunny", "--size=160x120", "-o"];
  run(elsewhere, join(prefix, "bin/hedgehog"), ...args, "out.png");
  const expected = output([...args, "-"], { encoding: "buffer" });
  assertSamePicture(readFileSync(join(elsewhere, "out.png")), expected);
  assert.match(readFileSync(join(prefix, "share/doc/hedgehog/LICENSE"), "utf8"), /^MIT/);
});
