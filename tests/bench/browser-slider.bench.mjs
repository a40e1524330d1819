// Moving the hedgehog's uStep slider, beside a three.js version that refills its typed arrays.
import assert from "node:assert/strict";
import { loadMesh, median, openView, skipDraws, torus, withBrowser } from "./browser/harness.mjs";

const PARAMS = { uDetail: 1, uLength: 6, uDroop: 0.001 };
const FIELD_OF_VIEW = 45;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;
/** In milliseconds. A round is a run of changes, so that the benchmark's own calls count little. */
const ROUND_TIME = 400;

/** Runs in the page, as a drag would: a change, its pixels, and then the next animation frame. */
async function drag(duration) {
  const start = performance.now();
  let [changes, waited] = [0, 0];
  while (performance.now() - start < duration) {
    await new Promise(requestAnimationFrame);
    const asked = performance.now();
    window.turn = (window.turn ?? 0) + 1;
    await change((100 + (turn % 50)) / 10_000);
    probe.finish();
    waited += performance.now() - asked;
    changes++;
  }
  return { changes, waited };
}

/** In milliseconds a change: the main thread's CPU time, and the wait for the pixels. */
async function timeRound({ page, devtools }) {
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await busy();
  const { changes, waited } = await page.evaluate(drag, ROUND_TIME);
  return { thread: ((await busy()) - before) / changes, frame: waited / changes };
}

/** The medians for each side. The sides take turns, so that a busy machine slows them alike. */
async function timeSides(sides, skipsDraws) {
  for (const { page } of sides) await skipDraws(page, skipsDraws);
  const rounds = sides.map(() => []);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [at, side] of sides.entries()) {
      const times = await timeRound(side);
      if (round >= 0) rounds[at].push(times);
    }
  }
  return rounds.map((all) => ({
    thread: median(all.map(({ thread }) => thread)),
    frame: median(all.map(({ frame }) => frame)),
  }));
}

async function prepare({ page, devtools }, change) {
  await page.evaluate(`void (window.change = ${change})`);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
}

async function assertSameHair(ours, peer) {
  await skipDraws(ours, false);
  for (const page of [ours, peer]) await page.evaluate(() => change(0.012));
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
    await prepare(ours, (uStep) => {
      view.setParams({ uStep });
      return view.render();
    });

    const peer = await open("three-hedgehog.html");
    await peer.page.evaluate(
      (values) => {
        window.peer = createPeer(...JSON.parse(values));
      },
      JSON.stringify([mesh, PARAMS, FIELD_OF_VIEW]),
    );
    await prepare(peer, (step) => peer.setStep(step));

    // The least that any page pays for a new picture: it only clears its canvas.
    const floor = await open("three-hedgehog.html");
    await floor.page.evaluate(() => {
      const canvas = document.body.appendChild(document.createElement("canvas"));
      Object.assign(canvas, { width: innerWidth, height: innerHeight }).getContext("webgl2");
    });
    await prepare(floor, () => probe.gl.clear(probe.gl.COLOR_BUFFER_BIT));

    const sides = [ours, peer, floor];
    const [drawn, skipped] = [await timeSides(sides, false), await timeSides(sides, true)];
    await assertSameHair(ours.page, peer.page);
    for (const { page } of sides) await page.close();
    for (const [name, [hedgehog, three, least]] of Object.entries({
      "main thread": drawn.map(({ thread }) => thread),
      "main thread, draws skipped": skipped.map(({ thread }) => thread),
      "whole frame": drawn.map(({ frame }) => frame),
    })) {
      results[`${mesh.indices.length / 3} triangles, ${name}`] = {
        "Hedgehog ms": +hedgehog.toFixed(2),
        "three.js ms": +three.toFixed(2),
        ratio: +(three / hedgehog).toFixed(2),
        "floor ms": +least.toFixed(2),
      };
    }
  }
  console.log("A slider change (targets on 70,000 triangles: main thread 20, whole frame 1)");
  console.table(results);
});
