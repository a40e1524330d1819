// Bytes and time to an embed's first frame, beside a minimal three.js normals viewer.
import { assertNotBlank } from "../support/pictures.mjs";
import { median, withBrowser } from "./browser/harness.mjs";

const ROUNDS = 3;

// In milliseconds and bytes a second: a thin line to a near server, then Chrome DevTools' presets.
const NETWORKS = {
  "1 Mbit/s": { latency: 40, downloadThroughput: 125_000 },
  "3G": { latency: 2000, downloadThroughput: 50_000 },
  "slow 4G": { latency: 562.5, downloadThroughput: 180_000 },
  "fast 4G": { latency: 165, downloadThroughput: 1_012_500 },
};

const PAGES = {
  Hedgehog: "embed.html?effect=normals&mesh=torus",
  "three.js": "three-normals.html",
};

async function firstFrame() {
  await document.querySelector("hedgehog-view")?.ready;
  probe.finish();
  return performance.now();
}

await withBrowser(async ({ open, sent }) => {
  async function load(url, network) {
    sent.bytes = 0;
    const { page } = await open(url, async ({ devtools }) => {
      await devtools.send("Network.enable");
      const conditions = { offline: false, uploadThroughput: -1, ...network };
      if (network) await devtools.send("Network.emulateNetworkConditions", conditions);
    });
    const time = await page.evaluate(firstFrame);
    const { bytes } = sent;
    assertNotBlank(await page.screenshot());
    await page.close();
    return { time, bytes };
  }
  const row = ([ours, peer]) => ({
    Hedgehog: Math.round(ours),
    "three.js": Math.round(peer),
    ratio: +(peer / ours).toFixed(2),
  });

  const urls = Object.values(PAGES);
  const sizes = [];
  for (const url of urls) sizes.push((await load(url)).bytes);
  const results = { "gzipped bytes": row(sizes) };

  for (const [name, network] of Object.entries(NETWORKS)) {
    const times = urls.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, url] of urls.entries()) times[i].push((await load(url, network)).time);
    }
    results[`${name}, ms`] = row(times.map(median));
  }
  console.log("A cold load to the first frame (targets: 72 KB, and a ratio of 2)");
  console.table(results);
});
