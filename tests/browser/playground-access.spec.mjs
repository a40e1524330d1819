// Everyone can use the playground: by keyboard, with a screen reader, on a small screen.
import { expect } from "@playwright/test";
import axe from "axe-core";
import {
  buttonOf,
  notesOf,
  openCode,
  paste,
  problemsOf,
  tabOf,
  test,
  typeLine,
  visit,
} from "../support/playground.mjs";

async function expectSound(page, state) {
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  expect.soft(found, state).toEqual([]);
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(spill, `${state}: pixels beyond the right edge`).toBe(0);
}

for (const [colorScheme, width, height] of [
  ["light", 1200, 700],
  ["dark", 360, 700],
]) {
  test(`axe finds nothing in ${colorScheme} at ${width} pixels`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await visit(page, "index.html?effect=hedgehog&mesh=triangle&uDetail=4&uLength=1");
    await page.evaluate(axe.source);
    await expect(buttonOf(page, "Step through it")).toBeVisible();
    await expectSound(page, "the first screen");

    await buttonOf(page, "Step through it").click();
    await buttonOf(page, "First dropped").click();
    await openCode(page);
    await typeLine(page, "oops;");
    await expect(problemsOf(page)).toContainText("oops");
    await expectSound(page, "the editor and the inspector");

    await tabOf(page, "Bindings").click();
    await tabOf(page, "Mesh").click();
    await expect(buttonOf(page, "Show border edges")).toBeVisible();
    await expectSound(page, "the bindings and the mesh");

    for (const tab of ["Settings", "Add a file"]) {
      await tabOf(page, tab).click();
      await expectSound(page, tab);
    }
    await paste(page, "Vertex", "");
    await expectSound(page, "a stage with no text");

    for (const dialog of ["Gallery", "Share", "Embed", "Export"]) {
      await buttonOf(page, dialog).press("Enter");
      await expectSound(page, dialog);
      await page.keyboard.press("Escape");
      await expect(buttonOf(page, dialog)).toBeFocused();
    }
  });
}

test("the theme follows the system until it is switched, and is then remembered", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page);
  await expect(buttonOf(page, "Dark theme")).toHaveAttribute("aria-pressed", "true");
  await buttonOf(page, "Dark theme").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(notesOf(page)).toHaveCSS("color-scheme", "dark");
});

test("above a phone's keyboard there is room for the code", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await visit(page);
  await openCode(page);
  await typeLine(page, "// typing");
  await page.setViewportSize({ width: 390, height: 400 });
  const { height } = await page.getByRole("tabpanel", { name: "Geometry" }).boundingBox();
  expect(height).toBeGreaterThan(180);
  await expect(page.locator("#stage > #picture")).toBeInViewport();

  await page.keyboard.press("Control+End");
  await page.keyboard.type("oops");
  await expect(problemsOf(page)).toContainText("oops");
  await expect(page.locator(".cm-line", { hasText: "oops" })).toBeInViewport();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("no field is so small that iOS zooms, and no file is greyed out", async ({ page }) => {
    await visit(page);
    await openCode(page);
    const sizes = await page
      .locator("[type=text], [type=number], select, textarea, .cm-content")
      .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
    expect(sizes.length).toBeGreaterThan(10);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    await expect(page.locator('input[accept*="."]')).toHaveCount(0);
  });
});
