// From a chosen file to a welded mesh with normals, beside three.js in the same browser. Each round
// has a new page, so Hedgehog's time includes fetching and starting its readers.
import assert from "node:assert/strict";
import { join } from "node:path";
import { bumpyTorus, FORMATS } from "../support/meshes.mjs";
import { tempFolder } from "../support/paths.mjs";
import { median, openView, withBrowser } from "./browser/harness.mjs";

const ROUNDS = 3;
const model = bumpyTorus(1e6);

function useHiddenView() {
  // Out of sight it draws nothing, which would take the processor on a machine with no GPU.
  view.style.display = "none";
  window.readFile = async (file) => {
    await view.loadMesh(file);
    return view.loadedMesh.info.triangles;
  };
}

async function timeReading(page, path) {
  const input = await page.evaluateHandle(() =>
    Object.assign(document.createElement("input"), { type: "file" }),
  );
  await input.setInputFiles(path);
  const { triangles, time } = await input.evaluate(async ({ files }) => {
    const start = performance.now();
    return { triangles: await readFile(files[0]), time: performance.now() - start };
  });
  assert.equal(triangles, model.indices.length / 3);
  await page.close();
  return time;
}

await withBrowser(async ({ open }) => {
  const results = {};
  for (const [format, { name, encode }] of Object.entries(FORMATS)) {
    const path = join(tempFolder({ [name]: encode(model) }), name);
    const [ours, peer] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const { page } = await openView(open, "effect=normals&mesh=cube");
      await page.evaluate(useHiddenView);
      ours.push(await timeReading(page, path));
      peer.push(await timeReading((await open("three-meshes.html")).page, path));
    }
    results[format] = {
      "Hedgehog, ms": Math.round(median(ours)),
      "three.js, ms": Math.round(median(peer)),
      ratio: +(median(peer) / median(ours)).toFixed(1),
    };
  }
  console.log("Reading 1,000,000 triangles (targets: a ratio of 10 for OBJ, and 4 for the others)");
  console.table(results);
});
