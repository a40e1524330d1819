// The scenes that have a golden picture, and how the native program draws one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { output } from "../support/cli.mjs";
import { ROOT, tempFolder } from "../support/paths.mjs";
import { EFFECTS, LECTURE, options, presets } from "./catalogue.mjs";
import { VASE } from "./meshes.mjs";

export const SIZE = { width: 320, height: 240 };

const scene = (effect, variant, settings) => ({
  name: [effect, variant].filter(Boolean).join("-").toLowerCase().replaceAll(" ", "-"),
  effect,
  settings,
});

export const SCENES = [
  ...EFFECTS.map((effect) => scene(effect, "", {})),
  ...presets("hedgehog").map(({ label, settings }) => scene("hedgehog", label, settings)),
  // The other three open on the bunny.
  ...["normals", "tubes"].map((effect) => scene(effect, "bunny", { mesh: "bunny" })),
  ...LECTURE.map((effect) => scene(effect, "obj", { mesh: VASE })),
  scene("silhouette", "cube", { mesh: "cube", camera: "35,25,3.4" }),
];

export const goldenPath = (name) => join(ROOT, "tests/golden", `${name}.png`);
export const golden = (name) => readFileSync(goldenPath(name));

/** The PNG that `hedgehog render` makes, by default on the real geometry stage. */
export function nativePicture(effect, settings) {
  const file = join(tempFolder(), "picture.png");
  const size = `${SIZE.width}x${SIZE.height}`;
  output(["render", effect, "-o", file, ...options({ size, ...settings })]);
  return readFileSync(file);
}
