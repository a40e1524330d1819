// A view as a guest in someone else's page: what it takes, and what it leaves alone.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import {
  drag,
  drawsInAWhile,
  editorOf,
  pageWith,
  rendered,
  SHRINK,
  SUB_PATH,
  shown,
  stateOf,
  statsOf,
  tag,
  test,
} from "../support/host.mjs";

const packageFile = (name) => readFileSync(createRequire(import.meta.url).resolve(name), "utf8");

const CUBE = 'effect="normals" mesh="cube" camera="30,20,3"';
const MOVING = 'effect="explosion" mesh="cube"';
const TALL = '<div style="height:3000px"></div>';

const cameraOf = async (view) => (await stateOf(view)).camera.split(",").map(Number);

test("fifty views share one context and one core, and load in sight", async ({ open, page }) => {
  const first = await open(tag(CUBE).repeat(50));
  const views = page.locator("hedgehog-view");
  const loaded = () => views.evaluateAll((all) => all.filter((view) => view.description).length);
  const picture = await rendered(first);
  await expect.poll(loaded).toBe(3);

  await views.evaluateAll(async (all) => {
    for (const view of all) {
      view.scrollIntoView();
      await view.ready;
    }
  });
  expect(await loaded()).toBe(50);
  expect(await shown(views.nth(25))).toBe(picture);
  expect(await shown(views.last())).toBe(picture);
  expect(await page.evaluate(() => [seen.contexts.length, seen.instances.length])).toEqual([1, 1]);
  expect(first.server.requests.sort()).toEqual([
    "/",
    "draw.wasm",
    "effects/normals.json",
    "hedgehog.js",
  ]);
  expect(await drawsInAWhile(page)).toBe(0);
});

test("a view out of sight downloads nothing", async ({ open, page }) => {
  const view = await open(TALL + tag(`${CUBE} controls editor`));
  expect(await drawsInAWhile(page)).toBe(0);
  expect(view.server.requests).toEqual(["/", "hedgehog.js"]);
});

test("motion stops off screen and at the pause button", async ({ open, page }) => {
  const view = await open(tag(MOVING) + TALL);
  await expect.poll(() => drawsInAWhile(page)).toBeGreaterThan(2);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => drawsInAWhile(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => drawsInAWhile(page)).toBeGreaterThan(2);

  const pause = view.getByRole("button", { name: "Pause" });
  await expect(pause).toHaveCSS("opacity", "1");
  await pause.click();
  await expect.poll(() => drawsInAWhile(page)).toBe(0);
  expect((await stateOf(view)).time).toBe(await view.evaluate((view) => view.currentTime));
});

test("with reduced motion a view stands still until it is played", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const view = await open(tag(MOVING));
  await rendered(view);
  expect(await drawsInAWhile(page)).toBe(0);
  await view.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => drawsInAWhile(page)).toBeGreaterThan(2);
});

test("the wheel scrolls the page, and zooms only with Ctrl", async ({ open, page }) => {
  const view = await open(tag(CUBE) + TALL);
  await rendered(view);
  await view.hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 60);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await cameraOf(view))[2]).toBeGreaterThan(3);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const zoomed = await cameraOf(view);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await cameraOf(view)).toEqual(zoomed);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a swipe up scrolls, a swipe across orbits and a pinch zooms", async ({ open, page }) => {
    const view = await open(tag(CUBE) + TALL);
    await rendered(view);
    const browser = await page.context().newCDPSession(page);
    const touch = async (fingersAt) => {
      for (let step = 0; step <= 6; step++) {
        const touchPoints = fingersAt(step * 15).map(([x, y], id) => ({ x, y, id }));
        const type = step ? "touchMove" : "touchStart";
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };

    await touch((moved) => [[100 + moved, 120]]);
    await expect.poll(async () => (await cameraOf(view))[0]).not.toBe(30);
    await touch((moved) => [
      [140 - moved, 120],
      [180 + moved, 120],
    ]);
    await expect.poll(async () => (await cameraOf(view))[2]).toBeLessThan(2);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    const before = await cameraOf(view);
    await touch((moved) => [[150, 180 - moved]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await cameraOf(view)).toEqual(before);
  });
});

test("a drag, the buttons and the keys all orbit, and Tab passes through", async ({
  open,
  page,
}) => {
  const view = await open(`${tag(CUBE)}<a href="#next">Next</a>`);
  const start = await rendered(view);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  const turned = await rendered(view);
  expect(turned).not.toBe(start);
  await page.keyboard.press("0");
  expect(await rendered(view)).toBe(start);
  for (let stop = 0; stop < 8; stop++) await page.keyboard.press("Tab");
  await expect(page.getByRole("link")).toBeFocused();

  await view.getByRole("button", { name: "Turn left" }).click();
  expect(await rendered(view)).toBe(turned);
  await view.getByRole("button", { name: "Zoom in" }).click();
  expect((await cameraOf(view))[2]).toBeCloseTo(2.4);

  await view.getByRole("button", { name: "Reset the camera" }).click();
  await drag(page, view, 0, 40);
  const [yaw, pitch] = await cameraOf(view);
  expect(yaw).toBe(30);
  expect(pitch).toBeGreaterThan(25);
  await page.keyboard.press("ArrowLeft");
  expect((await cameraOf(view))[0]).not.toBe(30);
});

test("in a reveal.js deck the keys turn slides, except while typing", async ({ open, page }) => {
  const big = 'style="width:800px;height:600px"';
  const view = await open(
    `<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
     <div class="reveal" style="height:580px"><div class="slides">
       <section><hedgehog-view ${CUBE} controls editor ${big}></hedgehog-view></section>
       <section><iframe data-src="/${SUB_PATH}embed.html?effect=normals&mesh=cube" ${big}></iframe></section>
       <section>Between</section>
       <section>${tag(MOVING)}</section>
     </div></div>
     <script>Reveal.initialize({ transition: "none" })</script>`,
    {
      files: {
        "reveal.js": packageFile("reveal.js"),
        "reveal.css": packageFile("reveal.js/reveal.css"),
      },
    },
  );
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await expect(editorOf(view)).toBeVisible();
  await rendered(view);
  const [pixels, onScreen] = await view
    .locator("canvas")
    .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
  expect(onScreen).toBeLessThan(780);
  expect(pixels).toBe(Math.round(onScreen));

  await view.getByRole("slider").first().press("ArrowRight");
  await editorOf(view).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" // n l");
  expect(await slide()).toBe(0);

  await drag(page, view, 60, 0);
  const dragged = await cameraOf(view);
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(1);
  expect(await cameraOf(view)).toEqual(dragged);

  const framed = page.frameLocator("iframe").locator("hedgehog-view");
  await rendered(framed);
  await drag(page, framed, 60, 0);
  expect((await stateOf(framed)).camera).toBeDefined();
  await page.keyboard.press("Space");
  expect(await slide()).toBe(2);

  const last = page.locator("hedgehog-view").last();
  await expect.poll(() => drawsInAWhile(page)).toBe(0);
  const { framesDrawn } = await statsOf(last);
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await statsOf(last)).framesDrawn).toBeGreaterThan(framesDrawn + 2);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => drawsInAWhile(page)).toBe(0);
});

test("no style or global leaks out, and no style leaks in", async ({ host, page }) => {
  const body = `<hedgehog-view ${CUBE} controls editor style="width:500px"></hedgehog-view>`;
  const loud =
    "<style>body{color:red;font:40px/3 serif;letter-spacing:9px}button{width:99px}</style>";
  const { url } = await host({
    files: { "bare.html": "<p>", "plain.html": pageWith(body), "loud.html": pageWith(loud + body) },
  });
  const surroundings = () => ({
    globals: Object.keys(window),
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
  });
  const view = page.locator("hedgehog-view");
  const look = async (name) => {
    await page.goto(url + name);
    await expect(editorOf(view)).toBeVisible();
    await expect(view).toContainText("primitives in");
    await rendered(view);
    // The editor's line numbers move by a pixel between loads of one and the same page.
    return view.screenshot({ mask: [view.locator(".cm-gutters")] });
  };
  await page.goto(`${url}bare.html`);
  const bare = await page.evaluate(surroundings);
  const plain = await look("plain.html");
  expect(await page.evaluate(surroundings)).toEqual(bare);
  expect((await look("loud.html")).equals(plain)).toBe(true);
});

test("a view has a text alternative, and axe finds no fault", async ({ open, page }) => {
  await open(
    `<h1>Hair</h1><hedgehog-view ${MOVING} time="1" alt="A cube blown apart" style="width:400px"
       params="uNothing=1" controls="effect mesh path presets params time stats"></hedgehog-view>`,
  );
  await expect(page.getByRole("img", { name: "A cube blown apart" })).toBeVisible();
  await expect(page.getByRole("slider", { name: "Time" })).toHaveValue("1");
  await page.getByRole("img").hover();
  await page.evaluate(packageFile("axe-core"));
  expect((await page.evaluate(() => axe.run())).violations).toEqual([]);
});

test("1,000 rounds of changes leave the heap and the GL objects flat", async ({ open, page }) => {
  test.slow();
  const view = await open(
    '<hedgehog-view style="width:32px;height:32px" time="1"></hedgehog-view>',
  );
  const { usage, isSameCore } = await view.evaluate(async (kept, geometry) => {
    // Software GL would spend minutes on turning each new program into machine code at its first
    // draw. Compiling, linking and every upload stay real.
    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.getOwnPropertyNames(gl)) {
      if (/^draw(Arrays|Elements)/.test(name)) gl[name] = () => {};
    }
    await kept.inspect();
    const core = seen.instances.at(-1);
    const effects = ["normals", "silhouette", "explosion", "hedgehog"];
    const meshes = ["triangle", "cube", "teapot", "triangle", "cube"];
    const usage = [];
    for (let round = 1; round <= 1000; round++) {
      const mesh = meshes[round % meshes.length];
      const guest = document.body.appendChild(kept.cloneNode());
      const path = round % 20 < 10 ? "instanced" : "cpu";
      await Promise.all([
        guest.setState({ shaders: { geometry: `${geometry}// ${round}` }, mesh }),
        kept.setState({ effect: effects[round % effects.length], mesh, path, time: 1 }),
      ]);
      await guest.ready;
      guest.remove();
      if (round % 200) continue;
      // A view gives up its framebuffer after a snapshot, and otherwise only after a while.
      await kept.render();
      await kept.snapshot();
      usage.push([core.exports.memory.buffer.byteLength, seen.objects.size]);
    }
    return { usage, isSameCore: core === seen.instances.at(-1) };
  }, SHRINK);
  expect(isSameCore).toBe(true);
  expect(usage).toEqual(Array(5).fill(usage[0]));

  await view.evaluate((view) => view.remove());
  await expect.poll(() => page.evaluate(() => seen.objects.size)).toBe(0);
});
