// Using the playground as a person would: by roles and labels, with the mouse and the keyboard.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export { test } from "./host.mjs";

export const viewOf = (page) => page.locator("hedgehog-view");
export const buttonOf = (page, name) => page.getByRole("button", { name, exact: true });
export const tabOf = (page, name) => page.getByRole("tab", { name, exact: true });
export const codeOf = (page, stage = "Geometry") =>
  page.getByRole("textbox", { name: `${stage} shader` });
export const sliderOf = (page, uniform) => page.getByRole("slider", { name: uniform });
export const pickerOf = (page, name) => page.getByRole("combobox", { name, exact: true });
export const problemsOf = (page) => page.getByRole("list", { name: "Problems" });
export const notesOf = (page) => page.locator("#stage > #notes");
export const countsOf = (page) => page.locator("#counts");

/** Waits for the first picture. The default mesh is small, to keep software GL quick. */
export async function visit(page, address = "index.html?effect=hedgehog&mesh=cube") {
  await page.goto(address);
  await expect(page.locator("#count-in")).not.toHaveText("0");
}

export async function openCode(page) {
  await buttonOf(page, "Code").click();
  await expect(codeOf(page)).toContainText("#version");
}

export async function startBlank(page, input = "triangles") {
  await buttonOf(page, "Gallery").click();
  await buttonOf(page, `New shader for ${input}`).click();
  await expect(codeOf(page)).toContainText(`layout(${input}) in;`);
}

/** Types a new line below the first, which is the #version line. */
export async function typeLine(page, text) {
  await codeOf(page).focus();
  for (const key of ["Control+Home", "End", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type(text);
}

export async function paste(page, stage, text) {
  await tabOf(page, stage).click();
  await codeOf(page, stage).focus();
  await page.keyboard.press("Control+a");
  await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
}

/** Drags a slider's thumb from one fraction of its length to another. */
export async function dragSlider(page, slider, from, to) {
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  const at = (fraction) => [x + height / 3 + fraction * (width - (2 * height) / 3), y + height / 2];
  await page.mouse.move(...at(from));
  await page.mouse.down();
  await page.mouse.move(...at(to), { steps: 3 });
  await page.mouse.up();
}

/** Drops {"name": text or Buffer} on the page. */
export async function drop(page, files) {
  const bytes = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]);
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    for (const [name, data] of bytes) {
      const type = name.endsWith(".png") ? "image/png" : "";
      transfer.items.add(new File([new Uint8Array(data)], name, { type }));
    }
    return transfer;
  }, bytes);
  await page.locator("#side").dispatchEvent("drop", { dataTransfer });
}

/** Clicks a button, and gives the file that the browser then saves. */
export async function saved(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), buttonOf(page, label).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function sharedLink(page) {
  await buttonOf(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/^http/);
  const link = await field.inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/** The view's picture as a PNG. */
export async function pictureOf(page, size) {
  const bytes = await viewOf(page).evaluate(
    async (view, size) => [...(await (await view.snapshot(size)).bytes())],
    size,
  );
  return Buffer.from(bytes);
}
