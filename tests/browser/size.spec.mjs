import { expect, test } from "@playwright/test";
import { CEILING, embedSizes, MEASURED, summary, total } from "../../tools/embed-size.mjs";
import { SITE } from "../support/paths.mjs";

test("an embed's first frame takes just the files that the build counts, and no more bytes", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname.slice(1)));
  await page.setViewportSize({ width: 200, height: 150 });
  await page.goto(`embed.html?${MEASURED}`);
  await page.locator("hedgehog-view").evaluate((view) => view.ready);

  const sizes = embedSizes(SITE);
  // The tab's icon comes when the browser likes, and never in an iframe.
  expect(asked.filter((name) => name !== "icon.svg").sort()).toEqual(Object.keys(sizes).sort());
  expect(total(sizes), summary(sizes)).toBeLessThanOrEqual(CEILING);
});
