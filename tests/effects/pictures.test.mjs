// The picture test fails when it should, and the native paths draw the golden pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/paths.mjs";
import { assertSamePicture, difference } from "../support/pictures.mjs";
import { LECTURE, shaderPaths } from "./catalogue.mjs";
import { golden, nativePicture, SCENES } from "./scenes.mjs";

/** The picture of a golden scene after an edit to its geometry shader. */
function edited(name, from, to) {
  const { effect, settings } = SCENES.find((scene) => scene.name === name);
  const files = Object.fromEntries(
    shaderPaths(effect).map((path) => [`a${extname(path)}`, readFileSync(path, "utf8")]),
  );
  assert.ok(files["a.geom"].includes(from), `the shader has no ${from}`);
  files["a.geom"] = files["a.geom"].replace(from, to);
  return nativePicture(tempFolder(files), settings);
}

const assertFails = (picture, name) =>
  assert.throws(() => assertSamePicture(picture, golden(name)), /pixels differ/);

test("an edit that changes nothing passes", () => {
  assertSamePicture(edited("hedgehog", "EmitVertex();", "{ EmitVertex(); }"), golden("hedgehog"));
});

test("removing the hair fails, though the surface is still there", () => {
  for (const name of ["hedgehog", "hedgehog-detail-0"]) {
    assertFails(edited(name, "EmitVertex();", "if (k < 0) EmitVertex();"), name);
  }
});

test("hair that is not cut off at max_vertices where it should be fails", () => {
  const name = "hedgehog-detail-4";
  assertFails(edited(name, "max_vertices = 128", "max_vertices = 100"), name);
});

test("removing any one silhouette edge of the cube fails", () => {
  // Seen from a corner the edges form a hexagon, so each can be named by where its middle lies.
  for (let edge = 0; edge < 6; edge++) {
    const angle = `atan(a.y / a.w + b.y / b.w, (a.x / a.w + b.x / b.w) * 4.0 / 3.0)`;
    const condition = `turnsAway && int(degrees(${angle}) + 390.0) / 60 % 6 != ${edge}`;
    assertFails(edited("silhouette-cube", "border || turnsAway", condition), "silhouette-cube");
  }
});

test("a blank picture fails, even against another", () => {
  const blank = nativePicture("shrink", { uShrink: 0 });
  assert.throws(() => difference(blank, blank), /blank/);
  assert.throws(() => difference(blank, golden("shrink")), /blank/);
});

// The browser's tests compare the stage path with these too.
for (const { name, effect, settings } of SCENES) {
  if (!LECTURE.includes(effect) || !/^[a-z]+(-obj|-bunny)?$/.test(name)) continue;
  test(`${name} is drawn alike on the native instanced and cpu paths`, () => {
    for (const path of ["instanced", "cpu"]) {
      assertSamePicture(nativePicture(effect, { ...settings, path }), golden(name), path);
    }
  });
}
