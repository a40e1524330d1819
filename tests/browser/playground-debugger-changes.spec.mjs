// The debugger while the text, the effect, the clock or the window changes under it.
import { expect } from "@playwright/test";
import { clickPicture } from "../support/debugger.mjs";
import {
  buttonOf,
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
