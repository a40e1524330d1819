// Using the playground's debugger as a person would.
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { drop, pictureOf, runs, tabOf, viewOf, visit } from "./playground.mjs";

export const statusOf = (page) => page.locator("#debug-status");
export const markedLine = (page) => page.locator(".marked-line:visible");
export const lineWith = (page, text) => page.locator(".cm-line:visible", { hasText: text });
export const noteOn = (page, text) => lineWith(page, text).locator(".line-note");
export const rowOf = (page, name) =>
  page.locator("#debug-variables tr", { has: page.getByRole("rowheader", { name, exact: true }) });

export async function openDebugger(page, files) {
  await visit(page, "index.html?effect=phong&mesh=triangle");
  await drop(page, files);
  await runs(page, "gShade");
  await viewOf(page).evaluate((view) => view.setState({ mesh: "triangle", camera: "0,0,3" }));
  await tabOf(page, "Debugger").click();
  await expect(page.getByText("Click a pixel of the picture")).toBeVisible();
}

export async function clickPicture(page, x = 0.49, y = 0.5) {
  await viewOf(page).evaluate((view) => view.render());
  const box = await viewOf(page).boundingBox();
  await page.mouse.click(box.x + box.width * x, box.y + box.height * y);
}

export async function middleColor(page) {
  const { data } = PNG.sync.read(await pictureOf(page, { width: 32, height: 32 }));
  return [...data.subarray((17 * 32 + 16) * 4).subarray(0, 3)].join();
}

export async function typeOver(page, line, text) {
  await line.click({ position: { x: 20, y: 5 } });
  for (const key of ["End", "Shift+Home"]) await page.keyboard.press(key);
  await page.keyboard.insertText(text);
}
