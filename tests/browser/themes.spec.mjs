// The build lowers light-dark() for old browsers, after which it follows only style sheets.
import { expect } from "@playwright/test";
import { notesOf, openCode, test, visit } from "../support/playground.mjs";

/** Whether the text colour that the element's theme gives is a light one. */
const hasLightInk = (locator) =>
  locator.evaluate((each) => Number(/\d+/.exec(getComputedStyle(each).color)[0]) > 128);

for (const colorScheme of ["light", "dark"]) {
  test(`lowered colours follow a ${colorScheme} system, and the switch`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await visit(page);
    await openCode(page);
    const parts = [page.locator("body"), page.locator(".cm-content:visible"), notesOf(page)];
    const inks = () => Promise.all(parts.map(hasLightInk));
    const isDark = colorScheme === "dark";
    // What lies over the picture is dark in both themes.
    expect(await inks()).toEqual([isDark, isDark, true]);
    await page.locator("#theme").click();
    expect(await inks()).toEqual([!isDark, !isDark, true]);
  });
}
