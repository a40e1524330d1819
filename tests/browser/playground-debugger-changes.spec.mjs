// The debugger while the text, the effect, the clock or the window changes under it.
import { expect } from "@playwright/test";
import {
  clickPicture,
  markedLine,
  middleColor,
  openDebugger,
  statusOf,
} from "../support/debugger.mjs";
import { fiveStages } from "../support/five-stages.mjs";
import {
  buttonOf,
  codeOf,
  pickerOf,
  pictureOf,
  runs,
  tabOf,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

test.use({ viewport: { width: 1200, height: 640 } });

const legendOf = (page) => page.getByRole("group", { name: "Variable as colour" });

async function debugEffect(page, query) {
  await visit(page, `index.html?${query}`);
  await tabOf(page, "Debugger").click();
  await expect(page.getByText("Click a pixel of the picture")).toBeVisible();
  await clickPicture(page);
  await expect(buttonOf(page, "Step over")).toBeVisible();
}

test("another effect opens in its own colours", async ({ page }) => {
  await debugEffect(page, "effect=phong&mesh=cube");
  await buttonOf(page, "Show diffuse as colour").click();
  await expect(legendOf(page)).toBeVisible();
  await pickerOf(page, "Effect").selectOption({ label: "Bezier patches" });
  await runs(page, "gl_TessCoord");
  await expect(legendOf(page)).toBeHidden();
  const size = { width: 32, height: 32 };
  const opened = await pictureOf(page, size);
  await viewOf(page).evaluate(async (view) => (await view.inspect()).showVariable(null));
  expect(opened.equals(await pictureOf(page, size))).toBe(true);
});

test("a variable as colour follows its line through edits", async ({ page }) => {
  const files = fiveStages("frag", "1.0;\n    weight = 0.25;\n    weight = 0.75");
  await openDebugger(page, files);
  await clickPicture(page);
  await buttonOf(page, "Show weight as colour").click();
  await expect(legendOf(page)).toContainText("weight, line 8");
  const color = await middleColor(page);
  const setText = (text) =>
    viewOf(page).evaluate((view, files) => view.setFiles(files), { ...files, "five.frag": text });

  const lower = files["five.frag"].replace("in float", "\nin float");
  await setText(lower);
  await expect(legendOf(page)).toContainText("weight, line 9");
  expect(await middleColor(page)).toBe(color);
  // Above it, below it and in it at once.
  await setText(`${lower.replace("in float", "\nin float").replace("0.75", "0.7")}// End`);
  await expect(legendOf(page)).toContainText("weight, line 10");
  await setText(
    `${lower.replace("in float", "\nin float").replace("    weight = 0.75;\n", "")}// End`,
  );
  await expect(legendOf(page)).toBeHidden();
});

test("a text that does not compile gets no marks from the one that runs", async ({ page }) => {
  await openDebugger(page, fiveStages());
  await clickPicture(page);
  await buttonOf(page, "weight").click();
  await expect(markedLine(page)).toContainText("float weight");
  await codeOf(page, "Fragment").press("Control+Home");
  await page.keyboard.insertText("float f( {\n\n");
  await expect(page.getByText("the last text that ran")).toBeVisible();
  await page.keyboard.press("F10");
  await expect(statusOf(page)).toContainText("Line 7");
  await expect(page.locator(".marked-line, .line-note")).toHaveCount(0);

  await page.keyboard.press("Control+z");
  await expect(markedLine(page)).toContainText("color = vec4");
  await expect(page.getByText("the last text that ran")).toBeHidden();
});

test("the pixel follows a resize, though no frame comes after it", async ({ page }) => {
  await openDebugger(page, fiveStages());
  await clickPicture(page, 0.5, 0.5);
  await expect(statusOf(page)).toContainText("finished");
  await viewOf(page).evaluate((view) =>
    view.addEventListener("frame", (event) => event.stopImmediatePropagation(), { capture: true }),
  );
  await page.setViewportSize({ width: 1500, height: 800 });
  const offCentre = async () => {
    const { width } = await viewOf(page).boundingBox();
    return Math.abs(Number(await page.getByLabel("Pixel x").inputValue()) - width / 2);
  };
  await expect.poll(offCentre).toBeLessThan(3);
});

test("values look old while the clock runs, and a step stops it and looks again", async ({
  page,
}) => {
  const files = fiveStages("frag", "1.0 + uTime");
  files["five.frag"] = files["five.frag"].replace("in float", "uniform float uTime; in float");
  await openDebugger(page, files);
  await clickPicture(page);
  await buttonOf(page, "weight").click();
  await expect(markedLine(page)).toContainText("float weight");
  await buttonOf(page, "Play").click();
  await expect(page.getByText("these values are old")).toBeVisible();
  await expect(page.locator(".debug-body")).toHaveCSS("opacity", "0.5");
  await expect(page.locator(".line-note")).toHaveCount(0);
  await page.keyboard.press("F10");
  await expect(viewOf(page)).toHaveJSProperty("paused", true);
  await expect(markedLine(page)).toContainText("color = vec4");
  await expect(page.getByText("these values are old")).toBeHidden();

  // The model leaves the pixel while the clock runs.
  await viewOf(page).evaluate(async (view, files) => {
    view.play();
    await view.setFiles({ ...files, "five.geom": files["five.geom"].replace("EmitVertex();", "") });
  }, files);
  await page.keyboard.press("F10");
  await expect(page.getByText("None of the effect's fragments")).toBeVisible();
  await expect(page.locator("#debugger-panel .fault")).toBeEmpty();
});

test("a note covers neither the legend nor, on a phone, the room to debug", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await debugEffect(page, "effect=hedgehog&mesh=cube&params=uDetail%3D3");
  await expect(buttonOf(page, "Step through it")).toBeVisible();
  await page
    .getByRole("button", { name: /as colour$/ })
    .first()
    .click();
  await page.getByLabel("Lowest value").click({ trial: true });
  await buttonOf(page, "Show the shader's own colours").click();
  await expect(legendOf(page)).toBeHidden();

  await page.setViewportSize({ width: 390, height: 750 });
  await expect(buttonOf(page, "Step through it")).toBeInViewport({ ratio: 1 });
  const picture = await viewOf(page).boundingBox();
  expect(picture.height).toBeGreaterThan(160);
  const camera = await viewOf(page).locator("#toolbar").boundingBox();
  expect(camera.x).toBeGreaterThan((picture.width + picture.height) / 2);
  await page.locator("#panes").evaluate((panes) => panes.scrollTo(0, panes.scrollHeight));
  const tabs = await tabOf(page, "Debugger").boundingBox();
  expect((await buttonOf(page, "Step over").boundingBox()).y).toBeGreaterThan(tabs.y + tabs.height);
});
