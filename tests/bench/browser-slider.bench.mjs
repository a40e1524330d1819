// Moving the hedgehog's uStep slider, beside a three.js version that refills its typed arrays.
import assert from "node:assert/strict";
import { loadMesh, median, openView, skipDraws, torus, withBrowser } from "./browser/harness.mjs";

const PARAMS = { uDetail: 1, uLength: 6, uDroop: 0.001 };
const STEPS = [0.01, 0.011, 0.012, 0.013, 0.014];
const FIELD_OF_VIEW = 45;

/** Medians over the steps, in milliseconds: the main thread's CPU time, and the wait for pixels. */
async function timeChanges({ page, devtools }, change) {
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const thread = [];
  const frame = [];
  for (const [round, step] of [0.008, 0.009, ...STEPS].entries()) {
    const [before, start] = [await busy(), performance.now()];
    await page.evaluate(change, step);
    if (round < 2) continue;
    frame.push(performance.now() - start);
    thread.push((await busy()) - before);
  }
  return { thread: median(thread), frame: median(frame) };
}

/** The same, and then the main thread's time again with no drawing to wait for. */
async function measure(opened, change) {
  await opened.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const { thread, frame } = await timeChanges(opened, change);
  await skipDraws(opened.page);
  const alone = await timeChanges(opened, change);
  await skipDraws(opened.page, false);
  return {
    "main thread": thread,
    "main thread, draws skipped": alone.thread,
    "whole frame": frame,
  };
}

async function assertSameHair(ours, peer) {
  const rows = await ours.evaluate(async () => {
    await view.setState({ camera: "none" });
    const { columns, data } = await view.expand({ first: 0, count: 50 });
    const starts = Array.from(
      { length: data.length / columns.length },
      (_, i) => i * columns.length,
    );
    return starts.map((at) => [...data.subarray(at, at + 3)]);
  });
  assert.equal(rows.length, 50 * 72);
  const expected = (await peer.evaluate((count) => peer.ends(count), rows.length)).flat();
  assert.ok(
    rows.flat().every((x, i) => Math.abs(x - expected[i]) < 1e-4),
    "the hair differs",
  );
}

await withBrowser(async ({ open }) => {
  const results = {};
  for (const mesh of [torus(30), torus(132)]) {
    const query = new URLSearchParams({ effect: "hedgehog", camera: "0,0,3", ...PARAMS });
    const ours = await openView(open, query);
    await loadMesh(ours.page, mesh);
    const hedgehog = await measure(ours, async (uStep) => {
      view.setParams({ uStep });
      await view.render();
      probe.finish();
    });

    const peer = await open("three-hedgehog.html");
    await peer.page.evaluate(
      (values) => {
        window.peer = createPeer(...JSON.parse(values));
      },
      JSON.stringify([mesh, PARAMS, FIELD_OF_VIEW]),
    );
    const three = await measure(peer, (step) => {
      peer.setStep(step);
      probe.finish();
    });

    await assertSameHair(ours.page, peer.page);
    await Promise.all([ours.page.close(), peer.page.close()]);
    for (const key of Object.keys(three)) {
      results[`${mesh.indices.length / 3} triangles, ${key}`] = {
        "Hedgehog ms": +hedgehog[key].toFixed(1),
        "three.js ms": +three[key].toFixed(1),
        ratio: +(three[key] / hedgehog[key]).toFixed(2),
      };
    }
  }
  console.log("A slider change (targets on 70,000 triangles: main thread 20, whole frame 1)");
  console.table(results);
});
