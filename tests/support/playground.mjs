// Using the playground as a person would: by roles and labels, with the mouse and the keyboard.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";

export { test } from "./host.mjs";

export const viewOf = (page) => page.locator("hedgehog-view");
export const buttonOf = (page, name) => page.getByRole("button", { name, exact: true });
export const tabOf = (page, name) => page.getByRole("tab", { name, exact: true });
/** The text of a stage, or of a file that is only included. */
export const codeOf = (page, tab = "Geometry") =>
  page.getByRole("textbox", { name: tab.includes(".") ? tab : `${tab} shader`, exact: true });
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

/** The page asks before it is left while files are still being stored, so a person would wait. */
export async function reloadOnceStored(page) {
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(mayLeave)).toBe(true);
  await page.reload();
}

export const numberOf = (page, uniform) => page.getByRole("spinbutton", { name: uniform });

export async function setNumber(page, uniform, value) {
  await numberOf(page, uniform).fill(`${value}`);
  await numberOf(page, uniform).press("Enter");
}

/** Waits until the picture comes from text that holds `text`. */
export const runs = (page, text) =>
  expect.poll(() => viewOf(page).evaluate((view) => JSON.stringify(view.shaders))).toContain(text);

/** The stored drafts' records, by id. */
export const storedDrafts = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("hedgehog.draft."))
        .map(([key, record]) => [key.split(".")[2], JSON.parse(record)]),
    ),
  );

/** Opens a draft from the gallery: the newest, or the one with that name. */
export async function openDraft(page, name) {
  await buttonOf(page, "Gallery").click();
  await page.locator("#drafts .draft", { hasText: name }).first().click();
  await expect(page.locator(".cm-content:focus")).toBeVisible();
}

export const ROOF = "v 0 0 0\nv 2 0 0\nv 2 1 1\nv 0 1 1\nv 1 3 0\nf 1 2 3 4\nf 4 3 5\n";

export const PAINT = `#version 330 core
  uniform sampler2D uPaint;
  out vec4 fColor;
  void main() { fColor = texture(uPaint, gl_FragCoord.xy / 100.0); }`;

export const GREEN = PNG.sync.write(
  Object.assign(new PNG({ width: 1, height: 1 }), { data: Buffer.of(0, 255, 0, 255) }),
);

/** A program with no geometry shader. */
export const PLAIN = {
  vertex: `#version 330 core
in vec3 aPosition;
in vec3 aNormal;
uniform mat4 uModelViewProjectionMatrix;
out vec3 vNormal;
void main() {
    vNormal = aNormal;
    gl_Position = uModelViewProjectionMatrix * vec4(aPosition, 1.0);
}
`,
  fragment: `#version 330 core
uniform float uGlow = 0.5; // [0, 1] Glow
in vec3 vNormal;
out vec4 fColor;
void main() { fColor = vec4(uGlow + 0.5 * vNormal, 1.0); }
`,
};

export async function openCode(page) {
  await buttonOf(page, "Code").click();
  await expect(page.locator(".cm-content:visible").first()).toContainText(/#version|^Title/);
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

/** Drops a folder from the disk, which only the browser itself can do. */
export async function dropFolder(page, folder) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}
