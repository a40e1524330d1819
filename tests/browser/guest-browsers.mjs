// The main effects and each strategy in each browser, against the real geometry stage. It needs a
// display, and is too slow for `make test`: `make test-other-browsers`, or name some of BROWSERS.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { listen, staticFiles } from "../../tools/serve.mjs";
import { EFFECTS, isScene, isTessellated, LECTURE, wholeText } from "../effects/catalogue.mjs";
import { nativePicture, SIZE } from "../effects/scenes.mjs";
import { assertRowsClose, inGroupsOf, table } from "../effects/tables.mjs";
import { BROWSERS } from "../support/browsers.mjs";
import { serveGenerators } from "../support/embeds.mjs";
import { startHost } from "../support/host.mjs";
import { IMAGE_CASES, nativeTexels, SHOW_TEXELS, texelsOf } from "../support/images.mjs";
import { buildGltf, toGlb } from "../support/mesh-gltf.mjs";
import { ROOT, SITE } from "../support/paths.mjs";
import { assertNotBlank, assertSamePicture } from "../support/pictures.mjs";
import { stageOf } from "../support/stages.mjs";
import {
  openedStored,
  SIZE as STORED_SIZE,
  STORED_STATE,
  storedEmbeds,
} from "../support/stored-embeds.mjs";

const GLB = toGlb(
  buildGltf(({ accessor }) => ({
    attributes: { POSITION: accessor(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0), 3) },
  })),
);

/** Runs in the page. It expands the effect too, if it is given a mesh for that. */
async function drawAndExpand({ state, size, tableMesh }) {
  const view = document.querySelector("hedgehog-view");
  Object.assign(view.style, { width: `${size.width}px`, height: `${size.height}px` });
  await view.setState(state);
  await view.render();
  const picture = view.shadowRoot.querySelector("canvas").toDataURL().split(",")[1];
  const { path } = view.stats;
  if (!tableMesh) return { picture, path };
  await view.setState({ mesh: tableMesh });
  const { columns, data } = await view.expand();
  return { picture, path, columns, data: [...data] };
}

/** Runs in the page. It takes in the worker, the controls and the editor, and loses the context. */
async function useTheRest(glb) {
  const view = document.querySelector("hedgehog-view");
  await view.setState({ effect: "normals" });
  await view.loadMesh(new File([Uint8Array.from(glb)], "one.glb"));
  await view.loadMesh(new File(["v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"], "one.obj"));
  for (const name of ["controls", "editor"]) view.toggleAttribute(name);
  const shows = (selector) => view.shadowRoot.querySelector(selector);
  const hasPanels = () =>
    Boolean(shows("[type=range]") && shows(".shader-editor")?.shadowRoot.querySelector(".cm-line"));
  for (let tries = 0; tries < 100 && !hasPanels(); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await view.render();
  const before = shows("canvas").toDataURL();

  const { flush } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.flush = function () {
    WebGL2RenderingContext.prototype.flush = flush;
    this.getExtension("WEBGL_lose_context").loseContext();
  };
  view.setParams({});
  await view.render();
  return {
    emitted: view.stats.emittedVertices,
    hasPanels: hasPanels(),
    cameBack: shows("canvas").toDataURL() === before,
  };
}

/** Runs in the page. */
async function expandTexels({ geometry, base64 }) {
  const view = document.querySelector("hedgehog-view");
  const images = { uMap: `data:;base64,${base64}` };
  await view.setState({
    files: { "a.geom": geometry },
    mesh: "triangle",
    path: "instanced",
    images,
  });
  const { columns, data } = await view.expand();
  return { columns, data: [...data] };
}

function shadersIn(folder) {
  const read = (name) => [stageOf(name), readFileSync(join(folder, name), "utf8")];
  return Object.fromEntries(readdirSync(folder).map(read));
}

/** Runs in the page. Gives the text of each kind of embed, for a plain program with an include. */
async function makeEmbeds({ module, files }) {
  const view = document.querySelector("hedgehog-view");
  await view.setState({ effect: "none", files, mesh: "teapot", params: { uShade: "0.5" } });
  const makers = await import(module);
  const made = {};
  for (const kind of ["iframeEmbed", "elementEmbed", "fileEmbed"]) {
    made[kind] = await new Response(await makers[kind](view, { controls: ["params"] })).text();
  }
  return made;
}

async function testLinksAndEmbeds(test, browser) {
  let page = "";
  const intercept = (request, response) => {
    if (!request.url.startsWith("/page")) return serveGenerators(request, response);
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(page);
    return true;
  };
  const host = await startHost({ intercept });
  test.after(host.close);
  let pages = 0;
  const show = (html) => {
    page = html.replace('loading="lazy"', "");
    return browser.goto(`${host.url}page-${pages++}`);
  };

  for (const [kind, { link, page, picture }] of Object.entries(storedEmbeds(host.site))) {
    await test.test(`a stored ${kind}`, async () => {
      await (link ? browser.goto(link) : show(page));
      const { png, state } = await browser.evaluate(openedStored, STORED_SIZE);
      assert.deepEqual(state, STORED_STATE);
      assertSamePicture(Buffer.from(png), picture);
    });
  }

  await test.test("embeds that this browser writes", async () => {
    const files = {
      "flat.frag":
        '#version 330\n#include "shade.glsl"\nout vec4 color;\nvoid main() { color = shade(); }\n',
      "shade.glsl": "uniform float uShade = 1.0;\nvec4 shade() { return vec4(1, uShade, 0, 1); }\n",
    };
    const look = async (size) => {
      const { document: inner } = document.querySelector("iframe")?.contentWindow ?? window;
      const view = inner.querySelector("hedgehog-view");
      const png = new Uint8Array(await (await view.snapshot(size)).arrayBuffer());
      return { png: [...png], files: view.files, params: view.state.params };
    };
    await browser.goto(`${host.site}embed.html?mesh=triangle`);
    const made = await browser.evaluate(makeEmbeds, { module: `${host.site}embeds.js`, files });
    const expected = await browser.evaluate(look, STORED_SIZE);
    assertNotBlank(Buffer.from(expected.png));
    for (const [kind, html] of Object.entries(made)) {
      await show(html);
      assert.deepEqual(await browser.evaluate(look, STORED_SIZE), expected, kind);
    }
  });
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
for (const name of names) {
  it(name, async (test) => {
    const server = await listen(staticFiles(SITE));
    test.after(server.close);
    const browser = await BROWSERS[name](`${server.url}embed.html?mesh=triangle`);
    test.after(browser.close);
    test.diagnostic(browser.version);

    for (const effect of LECTURE) {
      const settings = { camera: "25,15,3", time: 0.5 };
      const size = `${SIZE.width}x${SIZE.height}`;
      const picture = nativePicture(effect, { ...settings, mesh: "bunny" });
      const expected = table(effect, { ...settings, mesh: "cube", path: "stage", size });
      for (const path of ["instanced", "cpu"]) {
        await test.test(`${effect} on ${path}`, async () => {
          const state = { effect, path, ...settings, mesh: "bunny" };
          const got = await browser.evaluate(drawAndExpand, {
            state,
            size: SIZE,
            tableMesh: "cube",
          });
          assert.equal(got.path, path);
          assert.deepEqual(got.columns, expected.columns);
          assertRowsClose(inGroupsOf(got.columns.length, got.data), expected.rows);
          assertSamePicture(Buffer.from(got.picture, "base64"), picture);
        });
      }
    }
    for (const effect of EFFECTS.filter(isTessellated)) {
      for (const path of ["instanced", "cpu"]) {
        await test.test(`tessellation in ${effect} on ${path}`, async () => {
          const [, mesh] = wholeText(effect).match(/#pragma hedgehog mesh (\S+)/);
          const settings = { mesh, camera: "25,35,3", time: 0.5 };
          const state = { effect, path, ...settings };
          const got = await browser.evaluate(drawAndExpand, { state, size: SIZE });
          assert.equal(got.path, path);
          assertSamePicture(Buffer.from(got.picture, "base64"), nativePicture(effect, settings));
        });
      }
    }
    for (const effect of EFFECTS.filter(isScene)) {
      await test.test(`the passes of ${effect}`, async () => {
        const state = { effect, path: "instanced", mesh: "bunny", time: 2 };
        const got = await browser.evaluate(drawAndExpand, { state, size: SIZE });
        assert.equal(got.path, "instanced");
        assertSamePicture(Buffer.from(got.picture, "base64"), nativePicture(effect, { time: 2 }));
      });
    }
    for (const [file, { make }] of Object.entries(IMAGE_CASES)) {
      const skip = name === "webkit" && file === "clear.webp" && "it premultiplies a WebP's alpha";
      await test.test(`the texels of ${file}`, { skip }, async () => {
        const bytes = make();
        const request = { geometry: SHOW_TEXELS, base64: bytes.toString("base64") };
        const { columns, data } = await browser.evaluate(expandTexels, request);
        const rows = inGroupsOf(columns.length, data);
        assert.deepEqual(texelsOf({ columns, rows }), nativeTexels(file, bytes));
      });
    }
    for (const effect of ["early-exit", "segments", "heavy"]) {
      await test.test(`the count pass and the cache, by the effect ${effect}`, async () => {
        const folder = join(ROOT, "tests/differential/frames", effect);
        const draw = async (path) => {
          const state = {
            shaders: shadersIn(folder),
            mesh: "bunny",
            path,
            camera: "25,15,3",
            time: 0.5,
          };
          const got = await browser.evaluate(drawAndExpand, { state, size: SIZE });
          assert.equal(got.path, path);
          return Buffer.from(got.picture, "base64");
        };
        // Their primitives are smaller than a pixel, and each rasteriser covers those its own way.
        assertSamePicture(await draw("instanced"), await draw("cpu"));
      });
    }
    await test.test("a mesh file, the panels and a lost context", async () => {
      const got = await browser.evaluate(useTheRest, [...GLB]);
      assert.deepEqual(got, { emitted: 8, hasPanels: true, cameBack: true });
    });
    await testLinksAndEmbeds(test, browser);
  });
}
