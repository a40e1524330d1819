// Moving the hedgehog's uStep slider, beside a three.js version that refills its typed arrays.
import assert from "node:assert/strict";
import { prepare, timeDrags, timeSides } from "./browser/dragging.mjs";
import { loadMesh, openView, skipDraws, torus, withBrowser } from "./browser/harness.mjs";

const PARAMS = { uDetail: 1, uLength: 6, uDroop: 0.001 };
const FIELD_OF_VIEW = 45;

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
  for (const mesh of [torus(15), torus(30), torus(66), torus(132)]) {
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
    await ours.page.evaluate(() => {
      window.onMove = (uStep) => view.setParams({ uStep });
      view.addEventListener("frame", () => window.onPicture?.());
    });
    await peer.page.evaluate(() => {
      let request;
      window.onMove = (step) => {
        cancelAnimationFrame(request);
        request = requestAnimationFrame(() => {
          peer.setStep(step);
          window.onPicture?.();
        });
      };
    });
    const dragged = await timeDrags([ours, peer]);
    await assertSameHair(ours.page, peer.page);
    for (const { page } of sides) await page.close();
    for (const [name, [hedgehog, three, least]] of Object.entries({
      "main thread": drawn.map(({ thread }) => thread),
      "main thread, draws skipped": skipped.map(({ thread }) => thread),
      "whole frame": drawn.map(({ frame }) => frame),
      [`dragging, ${Math.round((100 * dragged[0].vertices) / drawn[0].vertices)}% shown`]:
        dragged.map(({ frame }) => frame),
    })) {
      results[`${mesh.indices.length / 3} triangles, ${name}`] = {
        "Hedgehog ms": +hedgehog.toFixed(2),
        "three.js ms": +three.toFixed(2),
        ratio: +(three / hedgehog).toFixed(2),
        ...(least && { "floor ms": +least.toFixed(2) }),
      };
    }
  }
  console.log("A slider change (target while dragging, with no GPU: 2, with 100% shown)");
  console.table(results);
});
