// Draws the project's pictures again, on the real geometry stage. Look at them before committing.
//
//   node tests/effects/make-pictures.mjs                   thumbnails, and the README's picture
//   node tests/effects/make-pictures.mjs golden [NAME...]  the tests' golden pictures
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "../support/paths.mjs";
import { EFFECTS, effectFile } from "./catalogue.mjs";
import { goldenPath, nativePicture, SCENES } from "./scenes.mjs";

// A line is a pixel wide at any size, so a small picture needs fewer and finer marks.
const THUMBNAILS = {
  hedgehog: { uDetail: 1 },
  explosion: { uLevel: 1, time: 0.8 },
  outline: { uWidth: 3 },
  wireframe: { mesh: "teapot", camera: "20,20,2.3" },
};

/** Saves a PNG without its alpha, which the native program's encoder packs less tightly. */
function save(path, png) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(PNG.sync.read(png), { colorType: 2, deflateStrategy: 1 }));
}

const [kind, ...names] = process.argv.slice(2);
if (kind === "golden") {
  for (const { name, effect, settings } of SCENES) {
    if (!names.length || names.includes(name))
      save(goldenPath(name), nativePicture(effect, settings));
  }
} else {
  for (const effect of EFFECTS) {
    save(effectFile(effect, "thumbnail.png"), nativePicture(effect, THUMBNAILS[effect]));
  }
  save(join(ROOT, "docs/images/hedgehog.png"), nativePicture("hedgehog", { size: "1280x720" }));
}
