// A course site for the element's tests to be a guest in, and ways to look at a view there.
import { createHash } from "node:crypto";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { listen, staticFiles } from "../../tools/serve.mjs";
import { SITE, tempFolder } from "./paths.mjs";

/** The site is always served under this sub-path. */
export const SUB_PATH = "course/week-3/hedgehog/";

export const SHRINK = `#version 330 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float uShrink = 0.8; // [0, 1] Size of a face
in vec4 vColor[];
out vec4 gColor;
void main() {
    vec4 centre = (gl_in[0].gl_Position + gl_in[1].gl_Position + gl_in[2].gl_Position) / 3.0;
    for (int i = 0; i < 3; i++) {
        gColor = vColor[i];
        gl_Position = mix(centre, gl_in[i].gl_Position, uShrink);
        EmitVertex();
    }
}
`;

export const TETRAHEDRON =
  "v 1 1 1\nv 1 -1 -1\nv -1 1 -1\nv -1 -1 1\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n";

/** A PNG of one pixel. */
export function plainImage(...color) {
  const data = Buffer.from([...color, 255]);
  return PNG.sync.write(Object.assign(new PNG({ width: 1, height: 1 }), { data }));
}

/** A small view, which keeps software GL quick. */
export const tag = (attributes = "", inside = "") =>
  `<hedgehog-view style="width:320px;height:200px" ${attributes}>${inside}</hedgehog-view>`;

export const pageWith = (body, site = `/${SUB_PATH}`) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title>
  <link rel="icon" href="data:,"><script type="module" src="${site}hedgehog.js"></script>
  <main>${body}</main></html>`;

/**
 * Serves `files` from the root and the site under SUB_PATH, adding `headers` to every answer.
 * `intercept(request, response)` returns true for a request that it has taken.
 */
export async function startHost({ files = {}, headers = {}, intercept } = {}) {
  const [own, site] = [staticFiles(tempFolder(files)), staticFiles(SITE)];
  const requests = [];
  const server = await listen((request, response) => {
    requests.push(request.url.replace(`/${SUB_PATH}`, ""));
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (intercept?.(request, response)) return;
    if (!request.url.startsWith(`/${SUB_PATH}`)) return own(request, response);
    request.url = request.url.slice(SUB_PATH.length);
    site(request, response);
  });
  return { ...server, site: server.url + SUB_PATH, requests };
}

/** Runs in the page before its scripts, and counts what they take from the browser. */
function spy() {
  const seen = { contexts: [], instances: [], draws: 0, objects: new Set() };
  window.seen = seen;
  const after = (owner, name, then) => {
    const real = owner[name];
    owner[name] = function (...values) {
      const result = real.apply(this, values);
      then(result, values[0]);
      return result;
    };
  };
  after(HTMLCanvasElement.prototype, "getContext", (gl, kind) => {
    if (kind !== "webgl2") return;
    seen.contexts.push(gl);
    // The objects of the context before went with it.
    seen.objects.clear();
  });
  after(WebAssembly, "instantiate", (made) => made.then((each) => seen.instances.push(each)));
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.getOwnPropertyNames(gl)) {
    if (/^create|^fenceSync/.test(name)) after(gl, name, (made) => seen.objects.add(made));
    if (/^delete/.test(name)) after(gl, name, (_, object) => seen.objects.delete(object));
    if (/^draw(Arrays|Elements)/.test(name)) after(gl, name, () => seen.draws++);
  }
}

export const test = base.extend({
  page: async ({ page }, use) => {
    const uncaught = [];
    page.on("pageerror", (error) => uncaught.push(error.message));
    await page.addInitScript(spy);
    await use(page);
    expect(uncaught).toEqual([]);
  },
  /** `startHost`, with the servers closed after the test. */
  host: async ({ page: _ }, use) => {
    const started = [];
    await use(async (options) => started[started.push(await startHost(options)) - 1]);
    for (const server of started) server.close();
  },
  /** Opens a page with that body, and gives its first view. */
  open: async ({ page, host }, use) => {
    await use(async (body, { files, ...options } = {}) => {
      const server = await host({ files: { "index.html": pageWith(body), ...files }, ...options });
      await page.goto(server.url);
      return Object.assign(page.locator("hedgehog-view").first(), { server });
    });
  },
});

/** A digest of the view's canvas as it stands. It fails if that shows only the background. */
export async function shown(view) {
  const url = await view.evaluate((view) => view.shadowRoot.querySelector("canvas").toDataURL());
  const { data } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  const covered = pixels.filter((pixel) => pixel !== pixels[0]).length;
  expect(covered, "pixels that are not background").toBeGreaterThan(100);
  return createHash("sha256").update(data).digest("hex");
}

/** The same, once the view is fully drawn. */
export async function rendered(view) {
  // A page does not wait for an iframe that loads lazily.
  await view.evaluate((view) =>
    customElements.whenDefined(view.localName).then(() => view.render()),
  );
  return shown(view);
}

/** Why `render()` rejects. It fails if that resolves. */
export const renderFault = (view) =>
  view.evaluate((view) =>
    view.render().then(
      () => Promise.reject(new Error("render() resolved")),
      (error) => error.message,
    ),
  );

export const stateOf = (view) => view.evaluate((view) => view.state);
export const statsOf = (view) => view.evaluate((view) => view.stats);
export const messageOf = (view) => view.locator("#fault [role=alert]");
export const editorOf = (view) => view.getByRole("textbox", { name: "Geometry shader" });

/** How many draw calls the page makes in the next twenty frames. */
export const drawsInAWhile = (page) =>
  page.evaluate(async () => {
    const before = seen.draws;
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return seen.draws - before;
  });

export async function drag(page, view, right, down) {
  const box = await view.locator("canvas").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
}
