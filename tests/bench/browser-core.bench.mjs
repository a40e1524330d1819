// The WebAssembly core: the cpu path's speed, and memory against the output.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { tempFolder, testProgram } from "../support/paths.mjs";
import {
  loadMesh,
  median,
  objText,
  openView,
  skipDraws,
  torus,
  withBrowser,
} from "./browser/harness.mjs";

const watchAll = () => {
  probe.watchGl();
  probe.watchCore();
};

/** The native executor on the same work, as {vertices, executor}, the latter in milliseconds. */
function nativeRun(mesh, effect, params) {
  const file = join(tempFolder({ "torus.obj": objText(mesh) }), "torus.obj");
  const lines = execFileSync(testProgram("bench_paths"), ["executor", file, effect, params]);
  return JSON.parse(lines.toString().trim().split("\n").at(-1));
}

async function cpuSpeeds(open) {
  const mesh = torus(66);
  const { page } = await openView(open, "effect=normals&mesh=triangle&path=cpu", watchAll);
  await skipDraws(page);
  await loadMesh(page, mesh);
  const results = {};
  for (const [effect, params] of [
    ["normals", ""],
    ["tubes", ""],
    ["hedgehog", "uDetail=1 uLength=6"],
    ["hedgehog", "uDetail=2 uLength=7"],
    ["explosion", "uLevel=3"],
  ]) {
    const state = {
      effect,
      params: Object.fromEntries(new URLSearchParams(params.replace(" ", "&"))),
      time: 0.5,
    };
    await page.evaluate((state) => view.setState(state).then(() => view.render()), state);
    const times = [];
    for (let round = 0; round < 21; round++) {
      times.push(
        await page.evaluate(() =>
          probe.timeCore(() => {
            view.orbit(0.01, 0);
            return view.render();
          }),
        ),
      );
    }
    const { vertices, executor } = nativeRun(mesh, effect, params);
    assert.equal(await page.evaluate(() => view.stats.emittedVertices), vertices);
    results[`${effect} ${params}`] = {
      "WebAssembly M/s": +(vertices / median(times) / 1000).toFixed(1),
      "native M/s": +(vertices / executor / 1000).toFixed(1),
      ratio: +(executor / median(times)).toFixed(2),
    };
  }
  await page.close();
  console.log("Vertices emitted by the cpu path on 17,424 triangles, outside GL (target: 0.5)");
  console.table(results);
}

async function memory(open) {
  const { page } = await openView(open, "effect=hedgehog&mesh=triangle", watchAll);
  await skipDraws(page);
  await loadMesh(page, torus(66));
  const results = {};
  for (const [uDetail, uLength] of [
    [0, 1],
    [1, 6],
    [2, 7],
    [4, 1],
    [4, 20],
  ]) {
    const used = await page.evaluate(
      async (params) => {
        view.setParams(params);
        await view.render();
        return {
          vertices: view.stats.emittedVertices,
          "GPU KB": Math.round([...probe.stores.values()].reduce((a, b) => a + b) / 1024),
          "heap KB": probe.memory.buffer.byteLength / 1024,
          "shaders compiled": probe.sources.length,
        };
      },
      { uDetail, uLength },
    );
    results[`uDetail=${uDetail} uLength=${uLength}`] = used;
  }
  assert.equal(await page.evaluate(() => view.stats.path), "instanced");
  console.log(
    "Buffers, textures and heap on the instanced path, on 17,424 triangles (target: flat)",
  );
  console.table(results);
}

await withBrowser(async ({ open }) => {
  for (const measure of [cpuSpeeds, memory]) await measure(open);
});
