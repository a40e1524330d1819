// The page on a projector, and a trace as a figure.
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { tag } from "../support/host.mjs";
import { coveredPixels } from "../support/pictures.mjs";
import {
  buttonOf,
  openCode,
  pictureOf,
  sliderOf,
  tabOf,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

const covered = async (page) =>
  coveredPixels(PNG.sync.read(await pictureOf(page))).filter(Boolean).length;

test("a lecturer keeps the controls in full screen, and gets large code and wide lines", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 680 });
  await visit(page, "index.html?effect=silhouette&mesh=cube");
  await openCode(page);
  await expect(page.locator("#budget")).toBeVisible();
  const heights = await page
    .locator(".cm-line:visible")
    .evaluateAll((lines) =>
      lines
        .filter(({ textContent }) => textContent.length <= 90)
        .map(({ offsetHeight }) => offsetHeight),
    );
  expect(Math.max(...heights)).toBeLessThan(1.5 * Math.min(...heights));

  const shown = () =>
    viewOf(page).evaluate(async (view) => {
      await view.render();
      return [view.stats.emittedVertices, [...(await view.expand()).data]];
    });
  await viewOf(page).evaluate((view) =>
    view.setFiles(
      Object.fromEntries(
        Object.entries(view.files).map(([name, text]) => [
          name,
          text.replace(/#pragma hedgehog surface.*/, ""),
        ]),
      ),
    ),
  );
  const [output, thin] = [await shown(), await covered(page)];
  await buttonOf(page, "Display").click();
  await page.getByRole("slider", { name: "Line width" }).fill("3");
  await page.getByRole("slider", { name: "Code size" }).fill("1.5");
  await expect.poll(() => covered(page)).toBeGreaterThan(1.8 * thin);
  expect(await shown()).toEqual(output);
  expect((await page.locator(".cm-line:visible").first().boundingBox()).height).toBeGreaterThan(
    1.4 * heights[0],
  );
  await page.getByRole("switch", { name: "Light picture" }).check();
  const { x, y } = await viewOf(page).boundingBox();
  expect(
    PNG.sync.read(await page.screenshot({ clip: { x: x + 20, y: y + 5, width: 1, height: 1 } }))
      .data[0],
  ).toBeGreaterThan(240);

  await visit(page);
  await expect(viewOf(page)).toHaveAttribute("line-width", "3");
  await buttonOf(page, "Full screen").click();
  await expect(page.locator("#lesson")).toBeHidden();
  for (const kept of [
    sliderOf(page, "uDetail"),
    buttonOf(page, "Droopy"),
    page.locator("#budget"),
  ]) {
    await expect(kept).toBeVisible();
  }
  await tabOf(page, "Inspector").click();
  await page.getByRole("spinbutton", { name: "Triangle number" }).fill("2");
  await buttonOf(page, "First step").click();
  await buttonOf(page, "Next step").click();
  const fontSize = (text) => text.evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
  // A step makes the tables anew, and a cell that has just gone has no size.
  await expect
    .poll(() => fontSize(page.locator(".values td:visible").first()))
    .toBeGreaterThan(1.2 * (await fontSize(page.locator("html"))));
  await page.evaluate(() => document.exitFullscreen());
  await buttonOf(page, "Embed").click();
  await expect(page.locator("#embed-snippet")).toHaveValue(/step-through=2,1&#38;line-width=3/);
});

test("the gallery is sorted by topic, with the lecture first", async ({ page }) => {
  await visit(page);
  await buttonOf(page, "Gallery").click();
  await expect(page.locator("#effects h3").first()).toHaveText("The lecture");
  await expect(page.locator("#effects ul").first().getByRole("button")).toHaveCount(5);
  await expect(page.locator("#effect-picker optgroup").first()).toHaveAttribute(
    "label",
    "The lecture",
  );
});

test("an embed opens on a primitive and a step", async ({ open, page }) => {
  const view = await open(tag('effect="shrink" mesh="cube" step-through="4,2"'));
  await expect(page.getByText("Vertex 2 of 3 is emitted.")).toBeVisible();
  await expect(page.locator(".overlay text.current")).toHaveText("2");
  await page.getByRole("button", { name: "Next step" }).press("Enter");
  await expect(page.getByText("Vertex 3 of 3 is emitted.")).toBeVisible();
  const inputs = () =>
    view.evaluate((view) => view.render().then(() => view.stats.inputPrimitives));
  expect(await inputs()).toBe(1);

  await view.evaluate((view) => view.setAttribute("step-through", "12"));
  await expect(inputs()).rejects.toThrow("There is no triangle 12");
  await view.evaluate((view) => view.removeAttribute("step-through"));
  await expect.poll(inputs).toBe(12);
  await expect(page.locator(".overlay")).toHaveCount(0);
});
