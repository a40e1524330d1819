// What a view does when its input, the network or the device lets it down.
import { expect } from "@playwright/test";
import {
  drawsInAWhile,
  messageOf,
  rendered,
  renderFault,
  SHRINK,
  shown,
  stateOf,
  statsOf,
  TETRAHEDRON,
  tag,
  test,
} from "../support/host.mjs";

const readiness = (view) => view.evaluate((view) => view.ready.catch((error) => error.message));

/** Waits for the view to draw again of its own accord, and to finish. */
async function loseContext(view) {
  const { framesDrawn } = await statsOf(view);
  await view.evaluate(() => seen.contexts.at(-1).getExtension("WEBGL_lose_context").loseContext());
  await view
    .page()
    .waitForFunction(
      ([view, before]) => view.stats.framesDrawn > before,
      [await view.elementHandle(), framesDrawn],
    );
}

test("each bad attribute is named, and the last good picture stays", async ({ open }) => {
  const view = await open(tag('effect="normals" mesh="cube"'));
  const before = await rendered(view);
  const cases = [
    ["mesh", "dodo", /"dodo".*cube.*bunny/],
    ["params", "uNormalLenght=1", /uNormalLenght/],
    ["params", "uNormalLength=2", /uNormalLength.*0.*1/],
    ["camera", "1,2", /camera/],
    ["time", "noon", /time/],
    ["normals", "flat", /model file/],
    ["images", "uFur=gone.png", /gone\.png.*404/],
    ["path", "stage", /"stage".*instanced and cpu/],
    ["effect", "<b>fur", /"<b>fur".*hedgehog/],
  ];
  const set = (name, value) =>
    view.evaluate(
      (view, [name, value]) => void Object.assign(view, { [name]: value }),
      [name, value],
    );
  for (const [name, value, message] of cases) {
    const good = await view.getAttribute(name);
    await set(name, value);
    await expect(messageOf(view)).toHaveText(message);
    expect(await renderFault(view), name).toMatch(message);
    expect(await shown(view), name).toBe(before);
    await set(name, good);
    expect(await rendered(view), name).toBe(before);
    await expect(messageOf(view)).toBeHidden();
  }
});

test("a fault in the markup outlasts changes to other settings", async ({ open, page }) => {
  const cases = [
    ['effect="normals" mesh="gone.obj"', /gone\.obj.*404/],
    ['effect="normals" params="uLenght=1"', /uLenght/],
    ['effect="gone.geom" mesh="cube"', /gone\.geom.*404/],
  ];
  await open(cases.map(([attributes]) => tag(attributes)).join(""));
  for (const [at, [, message]] of cases.entries()) {
    const view = page.locator("hedgehog-view").nth(at);
    expect(await renderFault(view)).toMatch(message);
    await view.evaluate((view) => view.setAttribute("time", 1));
    expect(await renderFault(view)).toMatch(message);
    await expect(view.evaluate((view) => view.snapshot())).rejects.toThrow(message);
    await expect(messageOf(view)).toHaveText(message);
  }
});

test("one broken view does not harm the others, and can be mended", async ({ open, page }) => {
  const broken = await open(
    tag('effect="nothing" mesh="cube"') +
      tag("", '<script type="x-shader/x-geometry">\nvoid main() { oops }</script>') +
      tag('effect="normals" mesh="cube" loading="eager"'),
  );
  const views = page.locator("hedgehog-view");
  expect(await readiness(broken)).toContain('no effect called "nothing"');
  expect(await readiness(views.nth(1))).toContain("line 1");
  const good = await rendered(views.nth(2));

  await broken.evaluate((view) => Object.assign(view, { effect: "normals" }).ready);
  expect(await shown(broken)).toBe(good);
});

test("a browser without WebGL2 is told so", async ({ open, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "webgl2" ? null : getContext.call(this, kind);
    };
  });
  const view = await open(tag());
  expect(await readiness(view)).toContain("needs WebGL2");
  await expect(messageOf(view)).toContainText("needs WebGL2");
});

test("each failed download shows its cause and can be retried", async ({ open }) => {
  const failing = ["draw.wasm", "effects/silhouette.json", "meshes/bunny.mesh", "control-panel"];
  let broken;
  const intercept = (request, response) => {
    if (!request.url.includes(broken)) return false;
    response.writeHead(503).end();
    return true;
  };
  for (broken of failing) {
    const view = await open(tag('effect="silhouette" controls="stats"'), { intercept });
    await expect(messageOf(view)).toHaveText(new RegExp(`${broken}(.*503|-\\w+\\.js)`));
    broken = "nothing";
    await view.getByRole("button", { name: "Retry" }).click();
    await expect(view).toContainText("primitives in");
    await shown(view);
    await expect(messageOf(view)).toBeHidden();
  }
});

test("a core whose download breaks off can be retried", async ({ open }) => {
  let isBroken = true;
  const intercept = ({ url }, response) => {
    if (!isBroken || !url.endsWith("draw.wasm")) return false;
    response.writeHead(200, { "Content-Length": 1000 }).write("\0asm", () => response.destroy());
    return true;
  };
  const view = await open(tag('mesh="cube"'), { intercept });
  await expect(messageOf(view)).toHaveText(/Could not download.*draw\.wasm/);
  isBroken = false;
  await view.getByRole("button", { name: "Retry" }).click();
  await rendered(view);
});

test("a device that cannot compile the instanced shader falls back to cpu", async ({
  open,
  page,
}) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
      // Only the instanced path pulls vertices from textures by instance.
      shaderSource.call(this, shader, text.includes("gl_InstanceID") ? "refused" : text);
    };
  });
  const script = `<script type="x-shader/x-geometry">${SHRINK}</script>`;
  const view = await open(tag('mesh="cube"', script) + tag('mesh="cube" path="cpu"', script));
  expect(await rendered(view)).toBe(await rendered(page.locator("hedgehog-view").last()));
  expect(await statsOf(view)).toMatchObject({ path: "cpu", emittedVertices: 36 });
  await expect(view.getByRole("status")).toContainText("runs on the CPU");
});

test("a program that links although Direct3D refused it falls back to cpu", async ({
  open,
  page,
}) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { linkProgram, getProgramInfoLog } = prototype;
    const refused = new WeakSet();
    prototype.linkProgram = function (program) {
      const texts = this.getAttachedShaders(program).map((shader) => this.getShaderSource(shader));
      if (texts.some((text) => text.includes("hh_emit"))) refused.add(program);
      linkProgram.call(this, program);
    };
    // ANGLE gives the verdict last, after pages of HLSL.
    const log = `${"// HLSL\n".repeat(5000)}Warning: D3D shader compilation failed with skip optimization flags.`;
    prototype.getProgramInfoLog = function (program) {
      return refused.has(program) ? log : getProgramInfoLog.call(this, program);
    };
  });
  const view = await open(
    tag('mesh="cube"', `<script type="x-shader/x-geometry">${SHRINK}</script>`),
  );
  await rendered(view);
  expect(await statsOf(view)).toMatchObject({ path: "cpu", emittedVertices: 36 });
});

test("after 20 lost contexts in a row the view has the same state", async ({ open, page }) => {
  const view = await open(tag('mesh="cube"'));
  await view.evaluate(
    async (view, [geometry, obj]) => {
      await view.setShaders({ geometry });
      await view.loadMesh(new File([obj], "mine.obj"));
      view.setParams({ uShrink: 0.6 });
      view.orbit(0.13, 0.07, 1.1);
      await (await view.inspect()).select({ primitive: 1 });
    },
    [SHRINK, TETRAHEDRON],
  );
  const [picture, state] = [await rendered(view), await stateOf(view)];
  for (let loss = 0; loss < 20; loss++) {
    await loseContext(view);
    expect(await rendered(view)).toBe(picture);
  }
  expect(await stateOf(view)).toEqual(state);
  expect(await page.evaluate(() => seen.contexts.filter((gl) => !gl.isContextLost()).length)).toBe(
    1,
  );
});

test("a shader that was running at a loss waits for a click", async ({ open, page }) => {
  const view = await open(
    tag('mesh="cube"', `<script type="x-shader/x-geometry">${SHRINK}</script>`) +
      tag('effect="normals" mesh="cube"'),
  );
  const bystander = page.locator("hedgehog-view").last();
  const before = [await rendered(view), await rendered(bystander)];
  await view.evaluate((view) => {
    const gl = seen.contexts.at(-1);
    gl.flush = () => gl.getExtension("WEBGL_lose_context").loseContext();
    view.setParams({ uShrink: 0.8 });
  });
  await expect(messageOf(view)).toContainText("reset while this shader was running");
  expect(await rendered(bystander)).toBe(before[1]);
  await view.evaluate((view) => view.orbit(0, 0));
  expect(await drawsInAWhile(page)).toBe(0);

  const { framesDrawn } = await statsOf(view);
  await view.getByRole("button", { name: "Run it again" }).click();
  await expect.poll(async () => (await statsOf(view)).framesDrawn).toBeGreaterThan(framesDrawn);
  expect(await rendered(view)).toBe(before[0]);
});

test("a core that stops in one view's frame is started again for all", async ({ open, page }) => {
  const view = await open(tag('mesh="cube"') + tag('effect="normals" mesh="cube"'));
  const bystander = page.locator("hedgehog-view").last();
  const before = [await rendered(view), await rendered(bystander)];
  await view.evaluate((view) => {
    const { parse } = JSON;
    view.setParams({ uDetail: "default" });
    // The core's next reply throws, which unwinds it as a trap would.
    JSON.parse = () => {
      JSON.parse = parse;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await expect(messageOf(view)).toContainText("unreachable");
  expect(await rendered(bystander)).toBe(before[1]);
  await view.getByRole("button", { name: "Run it again" }).click();
  expect(await rendered(view)).toBe(before[0]);
  expect(await page.evaluate(() => seen.instances.length)).toBe(2);
});
