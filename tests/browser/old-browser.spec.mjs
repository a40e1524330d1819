// The page works in a Chromium that has lost every API which a supported browser lacks. Unlike the
// check of our own sources, this reaches the packages that we bundle.
import { expect } from "@playwright/test";
import { data, lacking } from "../compatibility/support.mjs";
import {
  buttonOf,
  drop,
  openCode,
  problemsOf,
  test,
  typeLine,
  visit,
} from "../support/playground.mjs";

/** Such as ["AbortSignal", "any"], or ["URLPattern"] for a whole interface. */
const NEWER = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
  ([name, owner]) =>
    lacking(owner).length
      ? [[name]]
      : Object.keys(owner)
          .filter((member) => lacking(owner[member]).length)
          .map((member) => [name, member.replace(/_static$/, "")]),
);

function remove(newer) {
  for (const [name, member] of newer) {
    const owner = window[name];
    if (!member) delete window[name];
    else if (name === "Window") delete window[member];
    else
      for (const holder of [owner, owner?.prototype])
        if (holder) Reflect.deleteProperty(holder, member);
  }
}

test("the playground edits, opens a mesh and shares without the newer APIs", async ({ page }) => {
  await page.addInitScript(remove, NEWER);
  await visit(page);
  expect(
    await page.evaluate(() => [AbortSignal.any, window.EditContext, Object.groupBy].some(Boolean)),
  ).toBe(false);

  await drop(page, { "one.obj": "v 0 0 0\nv 3 0 0\nv 0 3 0\nf 1 2 3\n" });
  await expect(page.locator("#count-in")).toHaveText("1");
  await openCode(page);
  await typeLine(page, "float x = lost;");
  await expect(problemsOf(page)).toContainText("'lost' is not declared");
  await buttonOf(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^http/);
});
