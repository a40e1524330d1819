// What the browser benchmarks share: a server for the site and the peers, pages, and a test mesh.
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import { listen, TYPES } from "../../../tools/serve.mjs";
import { launchOptions } from "../../support/chromium.mjs";
import { SITE } from "../../support/paths.mjs";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** NAME.html is a page that runs NAME.js of this folder, bundled and minified. */
async function peerFile(name) {
  if (name.endsWith(".html")) {
    const script = `<script type="module" src="${name.replace(".html", ".js")}"></script>`;
    return `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">${script}`;
  }
  const options = { entryPoints: [here(name)], bundle: true, minify: true, format: "esm" };
  return (await esbuild.build({ ...options, write: false })).outputFiles[0].contents;
}

/** Serves everything gzipped, as a static host does, and isolated, which makes the clock fine. */
async function serve() {
  const bodies = new Map();
  const sent = { bytes: 0 };
  const server = await listen(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.slice(1);
    try {
      if (!bodies.has(name)) {
        const body = name.startsWith("three-") ? peerFile(name) : readFile(join(SITE, name));
        bodies.set(name, gzipSync(await body, { level: 9 }));
      }
    } catch (error) {
      return response.writeHead(404).end(error.message);
    }
    sent.bytes += bodies.get(name).length;
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    });
    response.end(bodies.get(name));
  });
  return { ...server, sent };
}

function rendererName() {
  const gl = document.createElement("canvas").getContext("webgl2");
  return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
}

/**
 * Calls `run({open, sent})`. `open(url, prepare)` gives {page, devtools} in a clean profile, with
 * probe.js loaded; `prepare` gets the same before the page loads. `sent.bytes` counts downloads.
 */
export async function withBrowser(run) {
  const server = await serve();
  const browser = await chromium.launch(launchOptions());
  const open = async (url, prepare) => {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    const devtools = await page.context().newCDPSession(page);
    await page.addInitScript({ path: here("probe.js") });
    await prepare?.({ page, devtools });
    await page.goto(server.url + url);
    return { page, devtools };
  };
  try {
    const page = await browser.newPage();
    console.log(`WebGL2 is drawn by ${await page.evaluate(rendererName)}`);
    await page.close();
    await run({ open, sent: server.sent });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Opens embed.html with the probe watching, and the page's `view` ready. */
export async function openView(open, query, watch = () => {}) {
  const opened = await open(`embed.html?${query}`, ({ page }) => page.addInitScript(watch));
  await opened.page.evaluate(() => {
    window.view = document.querySelector("hedgehog-view");
    return view.ready;
  });
  return opened;
}

export const skipDraws = (page, skipsDraws = true) =>
  page.evaluate((flags) => void Object.assign(probe, flags), { skipsDraws });

/** A torus that fills the unit sphere, with `4 * sides * sides` triangles. */
export function torus(sides) {
  const mesh = { positions: [], normals: [], indices: [] };
  const rings = 2 * sides;
  const at = (ring, side) => (ring % rings) * sides + (side % sides);
  for (let ring = 0; ring < rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const [u, v] = [(2 * Math.PI * ring) / rings, (2 * Math.PI * side) / sides];
      const [x, y, z] = [Math.cos(v) * Math.cos(u), Math.cos(v) * Math.sin(u), Math.sin(v)];
      mesh.normals.push(x, y, z);
      mesh.positions.push(0.7 * Math.cos(u) + 0.3 * x, 0.7 * Math.sin(u) + 0.3 * y, 0.3 * z);
      const [a, b] = [at(ring, side), at(ring + 1, side)];
      const [c, d] = [at(ring + 1, side + 1), at(ring, side + 1)];
      mesh.indices.push(a, b, c, a, c, d);
    }
  }
  return mesh;
}

export function objText({ positions, normals, indices }) {
  const lines = (keyword, words) =>
    Array.from({ length: words.length / 3 }, (_, i) =>
      [keyword, ...words.slice(3 * i, 3 * i + 3)].join(" "),
    );
  const corners = indices.map((i) => `${i + 1}//${i + 1}`);
  return [...lines("v", positions), ...lines("vn", normals), ...lines("f", corners), ""].join("\n");
}

export const loadMesh = (page, mesh) =>
  page.evaluate((text) => view.loadMesh(new File([text], "torus.obj")), objText(mesh));
