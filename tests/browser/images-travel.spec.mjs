// The user's image gives the same texels from an exported folder, and from a link.
import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import {
  CLEAR_PNG,
  IMAGE_CASES,
  nativeTexels,
  pageTexels,
  SHOW_TEXELS,
  texelMismatches,
} from "../support/images.mjs";
import { buttonOf, drop, saved, sharedLink, test, viewOf, visit } from "../support/playground.mjs";

async function openWith(page, name, buffer) {
  await visit(page);
  await drop(page, { "texels.geom": SHOW_TEXELS });
  await expect(buttonOf(page, "Choose an image for uMap")).toBeVisible();
  await page.locator("#images input").setInputFiles({ name, mimeType: "image/png", buffer });
  await expect(page.locator("#images")).toContainText(name);
  await viewOf(page).evaluate((view) => view.loadMesh("triangle"));
}

/** Browsers read icons, and the native program does not. */
function icon() {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, 2, 1, 0, 0, 1, 0, 32, 0]);
  const place = Uint32Array.of(CLEAR_PNG.length, header.length + 8);
  return Buffer.concat([header, Buffer.from(place.buffer), CLEAR_PNG]);
}

const EXPORTED = {
  "turned.webp": IMAGE_CASES["turned.webp"],
  "clear.ico": { ...IMAGE_CASES["clear.png"], make: icon },
};

for (const [name, expected] of Object.entries(EXPORTED)) {
  test(`${name} gives the same texels from an exported folder`, async ({ page }) => {
    await openWith(page, name, expected.make());
    const shown = await pageTexels(viewOf(page));
    expect(texelMismatches(expected, shown)).toEqual([]);
    await buttonOf(page, "Export").click();
    const files = unzipSync((await saved(page, "Save effect folder")).bytes);
    const path = Object.keys(files).find((path) => path.includes(name));
    expect(nativeTexels("image", files[path])).toEqual(shown);
  });
}

test("the smaller copy in a link keeps the colours under transparent texels", async ({ page }) => {
  const image = new PNG({ width: 400, height: 400 });
  image.data = createHash("shake128", { outputLength: image.data.length }).digest();
  image.data.fill(Buffer.of(200, 100, 50, 0), 0, image.data.length / 4);
  await openWith(page, "large.png", PNG.sync.write(image));
  const link = await sharedLink(page);
  await page.goto("about:blank");
  await visit(page, link);
  await expect(page.locator("#images")).toContainText("From the link");
  const { size, texels } = await pageTexels(viewOf(page));
  expect(size[0]).toBeLessThan(400);
  expect(texels[0]).toEqual([200, 100, 50, 0]);
});
