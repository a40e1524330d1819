// An output file appears whole or not at all.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { hedgehog, output } from "../support/cli.mjs";
import { HEDGEHOG, tempFolder } from "../support/paths.mjs";
import { fragmentOf, GEOMETRY, TRIANGLE_OBJ } from "./shaders.mjs";

const OLD = { "out.csv": "old", "out.png": "old", "out.obj": TRIANGLE_OBJ };

function assertUntouched(folder) {
  const names = fs.readdirSync(folder);
  const files = names.map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]);
  assert.deepEqual(Object.fromEntries(files), OLD);
}

it("is left as it was by a shader that fails late", () => {
  const late = "while (gl_PrimitiveIDIn == 3001 && uShift == 0.0) gl_Position.x++;\n$&";
  const effect = tempFolder({ "a.geom": GEOMETRY.replace("for (", late) });
  const cwd = tempFolder(OLD);
  for (const file of ["out.csv", "out.obj"]) {
    assert.equal(hedgehog(["expand", effect, "--mesh=bunny", "-o", file], { cwd }).status, 1);
  }
  assert.equal(
    hedgehog(["render", "normals", "--size=99999x9", "-o", "out.png"], { cwd }).status,
    1,
  );
  assertUntouched(cwd);
});

it("is left as it was when there is no room", () => {
  const cwd = tempFolder(OLD);
  const script = `trap '' XFSZ; ulimit -f 8; exec "$0" expand normals -o out.csv`;
  const { status, stderr } = spawnSync("sh", ["-c", script, HEDGEHOG], { cwd, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /cannot write 'out.csv': File too large/);
  assertUntouched(cwd);
});

it("is left as it was by Ctrl+C, with no draft beside it", async () => {
  const slow = "for (int j = 0; j < 40000; j++) gl_Position.x += sin(gl_Position.x + uShift);\n$&";
  const text = GEOMETRY.replace("EmitVertex", slow).replace("i < 3", "i < 1");
  const cwd = tempFolder(OLD);
  const args = ["expand", tempFolder({ "a.geom": text }), "--mesh=bunny", "-o", "out.csv"];
  const child = spawn(HEDGEHOG, args, { cwd, stdio: "ignore" });
  const exit = once(child, "exit");
  while (fs.readdirSync(cwd).length === 3 && child.exitCode === null) await sleep(2);
  child.kill("SIGINT");
  assert.deepEqual(await exit, [null, "SIGINT"]);
  assertUntouched(cwd);
});

it("is never the input mesh", () => {
  const cwd = tempFolder(OLD);
  const { status, stderr } = hedgehog(["expand", "tubes", "--mesh=out.obj", "-o", "./out.obj"], {
    cwd,
  });
  assert.equal(status, 1);
  assert.match(stderr, /is the input mesh/);
  assertUntouched(cwd);
});

it("is never a mesh that the shader names, or an image that it samples", () => {
  const image = PNG.sync.write({ width: 1, height: 1, data: Buffer.from([0, 255, 0, 255]) });
  const cwd = tempFolder({
    "a.geom": GEOMETRY.replace("mesh square", "mesh a.obj"),
    "a.frag": fragmentOf("texture(uMap, vec2(0))").replace("out", "uniform sampler2D uMap; out"),
    "a.obj": TRIANGLE_OBJ,
    "a.png": image,
  });
  const refusal = (...args) => hedgehog(args, { cwd }).stderr;
  assert.match(refusal("expand", "a.geom", "-o", "a.obj"), /is the input mesh/);
  assert.match(
    refusal("render", "a.geom", "--texture=uMap=a.png", "-o", "a.png"),
    /is an input image/,
  );
  assert.equal(fs.readFileSync(join(cwd, "a.obj"), "utf8"), TRIANGLE_OBJ);
  assert.deepEqual(fs.readFileSync(join(cwd, "a.png")), image);
});

it("keeps its permissions, and a link to it stays a link", () => {
  const cwd = tempFolder(OLD);
  fs.chmodSync(join(cwd, "out.csv"), 0o640);
  fs.symlinkSync("out.csv", join(cwd, "link.csv"));
  const args = ["expand", "normals", "--mesh=triangle"];
  assert.equal(output([...args, "-o", "link.csv"], { cwd }), "");
  assert.equal(fs.readFileSync(join(cwd, "out.csv"), "utf8"), output(args));
  assert.equal(fs.statSync(join(cwd, "out.csv")).mode & 0o777, 0o640);
  assert.ok(fs.lstatSync(join(cwd, "link.csv")).isSymbolicLink());
});

it("a full stdout is a failure", () => {
  const stdio = ["ignore", fs.openSync("/dev/full", "w"), "pipe"];
  for (const args of [["list"], ["expand", "normals"]]) {
    const { status, stderr } = hedgehog(args, { stdio });
    assert.equal(status, 1);
    assert.match(stderr, /cannot write 'stdout': No space/);
  }
});
