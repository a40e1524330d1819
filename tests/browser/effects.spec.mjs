// Every effect and lecture preset, drawn in the browser, looks like its golden picture and like the
// driver's real geometry stage.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { LECTURE } from "../effects/catalogue.mjs";
import { VASE } from "../effects/meshes.mjs";
import { golden, nativePicture, SCENES, SIZE } from "../effects/scenes.mjs";
import { assertSamePicture } from "../support/pictures.mjs";

// With reduced motion an effect rests at its still time, which the command line uses too.
const STILL = { viewport: SIZE, reducedMotion: "reduce" };

// One page shows all the scenes in turn, because starting WebGL costs more than drawing one.
const test = base.extend({
  view: [
    async ({ browser }, use, { project }) => {
      const page = await browser.newPage({ ...STILL, baseURL: project.use.baseURL });
      await page.goto("embed.html?effect=shrink&mesh=triangle");
      const view = page.locator("hedgehog-view");
      await view.evaluate((view) => view.ready);
      await use(view);
      await page.close();
    },
    { scope: "worker" },
  ],
});
test.use({ contextOptions: STILL, viewport: SIZE });

async function dropFile(view, path) {
  const canvas = view.locator("canvas");
  await canvas.evaluate(
    (target, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "vase.obj"));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true }));
    },
    readFileSync(path, "utf8"),
  );
  await expect.poll(() => view.evaluate((view) => view.loadedMesh.name)).toBe("vase.obj");
}

async function show(view, { effect, settings: { mesh, camera, ...params } }) {
  const state = { effect, mesh: mesh === VASE ? "triangle" : mesh, camera, params };
  await view.evaluate((view, state) => view.setState(state), state);
  if (mesh === VASE) await dropFile(view, mesh);
}

for (const scene of SCENES) {
  test(`${scene.name} looks right on both paths`, async ({ view }) => {
    await show(view, scene);
    const stage = nativePicture(scene.effect, scene.settings);

    for (const path of ["instanced", "cpu"]) {
      const stats = await view.evaluate(async (view, path) => {
        await view.setState({ path });
        await view.render();
        return view.stats;
      }, path);
      expect(stats.path).toBe(path);

      const picture = await view.page().screenshot({
        path: test.info().outputPath(`${path}.png`),
        style: "#notes, #toolbar, progress { display: none !important }",
      });
      assertSamePicture(picture, golden(scene.name), `${path} against the golden picture`);
      assertSamePicture(picture, stage, `${path} against the geometry stage`);
    }
  });
}

test("the sample lecture draws the five main effects, with no accessibility fault", async ({
  page,
}) => {
  await page.goto("course.html");
  const views = await page.locator("hedgehog-view").all();
  const drawn = [];
  for (const view of views) {
    await view.scrollIntoViewIfNeeded();
    await view.evaluate((view) => view.ready.then(() => view.render()));
    expect(await view.evaluate((view) => view.stats.emittedVertices)).toBeGreaterThan(0);
    drawn.push(await view.getAttribute("effect"));
  }
  expect(drawn).toEqual(LECTURE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SIZE.width);

  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations } = await page.evaluate(() => axe.run());
  expect(violations.map(({ id }) => id)).toEqual([]);
});
