// What the reader of an embed meets: its pickers, a phone, a slow network and a printer.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { openForEmbedding } from "../support/embeds.mjs";
import {
  messageOf,
  rendered,
  SHRINK,
  stateOf,
  statsOf,
  TETRAHEDRON,
  tag,
  test,
} from "../support/host.mjs";
import { tempFolder } from "../support/paths.mjs";

const TALL = '<div style="height:3000px"></div>';

const wide = (attributes, inside = "") =>
  `<hedgehog-view style="width:340px" ${attributes}>${inside}</hedgehog-view>`;

const meshOf = (view) => view.evaluate((view) => view.render().then(() => view.loadedMesh.name));

test("the effect picker gives others their sliders, and keeps the author's", async ({ open }) => {
  const view = await open(
    wide(
      'mesh="cube" params="uShrink=0.4" controls="effect uShrink"',
      `<script type="x-shader/x-geometry">${SHRINK}#pragma hedgehog title Shrunk</script>`,
    ),
  );
  const own = await rendered(view);
  await view.getByLabel("Effect").selectOption("normals");
  await expect(view.getByRole("slider", { name: "uNormalLength" })).toBeVisible();
  await view.getByLabel("Effect").selectOption("Shrunk");
  await expect(view.getByRole("slider")).toHaveValue("0.4");
  expect(await rendered(view)).toBe(own);
});

test("the mesh picker keeps the author's model among its choices", async ({ open }) => {
  const view = await open(wide('effect="normals" mesh="tet.obj" up="z" controls="mesh"'), {
    files: { "tet.obj": TETRAHEDRON },
  });
  const own = await rendered(view);
  await view.getByRole("combobox").selectOption("cube");
  expect(await meshOf(view)).toBe("cube");
  await view.getByRole("combobox").selectOption("tet.obj");
  expect(await rendered(view)).toBe(own);
});

test.describe("a single file with presets", () => {
  async function openFile({ open, page }, attributes, files) {
    const { view, generate } = await openForEmbedding(open, tag(attributes), files);
    await rendered(view);
    const folder = tempFolder({
      "one.html": await generate("fileEmbed", { controls: ["presets"] }),
    });
    await page.setViewportSize({ width: 320, height: 240 });
    await page.goto(pathToFileURL(join(folder, "one.html")).href);
    return view;
  }

  test("holds the presets' meshes, and can go back to its own", async ({ open, page }) => {
    const view = await openFile({ open, page }, 'mesh="cube" params="uDetail=1"');
    const own = await rendered(view);
    await view.getByLabel("Preset").selectOption("Detail 0");
    expect(await meshOf(view)).toBe("teapot");
    await expect(messageOf(view)).toBeHidden();
    await view.getByLabel("Preset").selectOption("");
    expect(await rendered(view)).toBe(own);
  });

  test("keeps the model that it encloses", async ({ open, page }) => {
    const view = await openFile({ open, page }, 'effect="outline" mesh="tet.obj"', {
      "tet.obj": TETRAHEDRON,
    });
    await view.getByLabel("Preset").selectOption("Creases");
    await rendered(view);
    expect((await stateOf(view)).params.uCreases).toBe("true");
    expect((await statsOf(view)).inputPrimitives).toBe(4);
  });

  test("holds the model files that the shader names", async ({ open, page }) => {
    const pragmas = '#pragma hedgehog mesh tet.obj\n#pragma hedgehog preset "One" mesh=one.obj\n';
    const view = await openFile({ open, page }, 'effect="mine/own.geom"', {
      "mine/own.geom": SHRINK + pragmas,
      "mine/tet.obj": TETRAHEDRON,
      "mine/one.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
    });
    expect(await meshOf(view)).toBe("tet.obj");
    await view.getByLabel("Preset").selectOption("One");
    await rendered(view);
    expect((await statsOf(view)).inputPrimitives).toBe(1);
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  const PHONE = '<meta name="viewport" content="width=device-width">';

  test("a swipe from a slider scrolls, and a drag or a tap sets it", async ({ open, page }) => {
    const view = await open(
      PHONE + wide('effect="normals" mesh="cube" controls="uNormalLength"') + TALL,
    );
    await rendered(view);
    const slider = view.getByRole("slider");
    const browser = await page.context().newCDPSession(page);
    const swipe = async (across, right, down) => {
      const { x, y, width, height } = await slider.boundingBox();
      for (let step = 0; step <= 5; step++) {
        const touchPoints = [
          { x: x + width * across + step * right, y: y + height / 2 + step * down },
        ];
        const type = step ? "touchMove" : "touchStart";
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const value = async () => Number((await stateOf(view)).params.uNormalLength);

    await swipe(0.2, 20, 0);
    await expect.poll(value).toBeGreaterThan(0.5);
    await swipe(0.3, 0, 0);
    await expect.poll(value).toBeLessThan(0.4);

    const before = await value();
    await swipe(0.9, 0, -12);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await value()).toBe(before);
    await expect(slider).toHaveValue(`${before}`);
  });

  test("fields are too large for iOS to zoom in on", async ({ open }) => {
    const view = await open(PHONE + wide('mesh="cube" controls="presets uDroop"'));
    for (const role of ["spinbutton", "combobox"]) {
      await expect(view.getByRole(role)).toHaveCSS("font-size", "16px");
    }
  });

  test("a notice leaves most of the figure free, and can be closed", async ({ open }) => {
    const view = await open(PHONE + wide('mesh="cube" params="uDetail=4 uLength=1"'));
    const notice = view.locator("[part=notice]");
    await expect(notice).toContainText("128");
    const heightOf = async (part) => (await part.boundingBox()).height;
    expect((await heightOf(notice)) / (await heightOf(view))).toBeLessThan(0.3);
    const text = view.getByRole("status");
    await text.tap();
    await expect.poll(() => text.evaluate((p) => p.scrollHeight - p.clientHeight)).toBe(0);

    await view.getByRole("button", { name: "Close the notice" }).tap();
    await view.evaluate((view) => view.setParams({ uLength: 2 }));
    await rendered(view);
    await expect(notice).toBeHidden();
    // It is news again once the fault has been away.
    for (const uDetail of [0, 4]) {
      await view.evaluate((view, uDetail) => view.setParams({ uDetail }), uDetail);
      await rendered(view);
    }
    await expect(notice).toContainText("128");
  });
});

test("a shader's download that hangs shows, and can be cancelled or overtaken", async ({
  open,
}) => {
  const intercept = ({ url }) => url.includes("hangs.geom");
  const view = await open(tag('effect="hangs.geom" mesh="cube"'), { intercept });
  await expect(view.getByText("Loading the shaders")).toBeVisible();
  await view.getByRole("button", { name: "Cancel" }).click();
  await expect(messageOf(view)).toContainText("not loaded");
  await view.getByRole("button", { name: "Retry" }).click();
  await expect(view.getByText("Loading the shaders")).toBeVisible();

  await view.evaluate((view) => view.setAttribute("effect", "normals"));
  expect(await meshOf(view)).toBe("cube");
  await expect(messageOf(view)).toBeHidden();
  await expect(view.getByText("Loading the shaders")).toBeHidden();
});

test("printing a page draws the figures that were never in sight", async ({ open, page }) => {
  const figure = (camera) => tag(`effect="normals" mesh="cube" camera="${camera}"`);
  const first = await open(figure("10,10,3") + TALL + figure("40,40,3"));
  await rendered(first);
  // Chromium gives up after two seconds, which on a busy machine may not be enough. What counts is
  // that it printed no sooner than that, or with the picture.
  const started = Date.now();
  const pictures = async () => `${await page.pdf()}`.match(/\/Subtype \/Image/g).length;
  if ((await pictures()) < 2) expect(Date.now() - started).toBeGreaterThan(2000);
  await page
    .locator("hedgehog-view")
    .last()
    .evaluate((view) => view.ready);
  expect(await pictures()).toBe(2);
});
