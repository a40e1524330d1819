// Image files in the page: each gives the very texels that it gives natively.
import { expect } from "@playwright/test";
import { messageOf, test } from "../support/host.mjs";
import {
  CUT_IMAGES,
  IMAGE_CASES,
  nativeTexels,
  pageTexels,
  SHOW_TEXELS,
  texelMismatches,
} from "../support/images.mjs";

const viewOf = (image) =>
  `<hedgehog-view hidden loading="eager" mesh="triangle" images="uMap=${image}">
  <script type="x-shader/x-geometry">${SHOW_TEXELS}</script></hedgehog-view>`;

for (const [name, expected] of Object.entries(IMAGE_CASES)) {
  test(`${name} gives the same texels as natively`, async ({ open }) => {
    const bytes = expected.make();
    const got = await pageTexels(await open(viewOf(name), { files: { [name]: bytes } }));
    expect(texelMismatches(expected, got)).toEqual([]);
    expect(got).toEqual(nativeTexels(name, bytes));
  });
}

test("an image is decoded where the CSP forbids workers", async ({ open }) => {
  const expected = IMAGE_CASES["turned.webp"];
  const view = await open(viewOf("a.webp"), {
    files: { "a.webp": expected.make() },
    headers: { "Content-Security-Policy": "worker-src 'none'" },
  });
  expect(texelMismatches(expected, await pageTexels(view))).toEqual([]);
});

for (const [name, bytes] of Object.entries(CUT_IMAGES)) {
  test(`${name} is refused`, async ({ open }) => {
    const view = await open(viewOf(name), { files: { [name]: bytes } });
    await expect(messageOf(view)).toContainText(/uMap .*damaged/);
  });
}
