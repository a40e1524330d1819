// Links and embeds that were saved in format 1 open whole.
import { expect } from "@playwright/test";
import { SUB_PATH, test } from "../support/host.mjs";
import { assertSamePicture } from "../support/pictures.mjs";
import { openedStored, SIZE, STORED_STATE, storedEmbeds } from "../support/stored-embeds.mjs";

for (const kind of ["link", "iframe", "element", "single file"]) {
  test(`a stored ${kind} opens with its shaders, values, image and mesh`, async ({
    host,
    page,
  }) => {
    const { link, page: html = "", picture } = storedEmbeds(`/${SUB_PATH}`)[kind];
    const { url } = await host({ files: { "index.html": html } });
    await page.goto(new URL(link ?? "", url).href);
    await (kind === "iframe" ? page.frameLocator("iframe") : page).getByRole("img").waitFor();
    const { png, state } = await page.evaluate(openedStored, SIZE);
    expect(state).toEqual(STORED_STATE);
    assertSamePicture(Buffer.from(png), picture);
  });
}
