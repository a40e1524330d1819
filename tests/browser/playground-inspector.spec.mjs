// The inspector and the notes say what the picture shows.
import { expect } from "@playwright/test";
import { rendered, statsOf } from "../support/host.mjs";
import {
  buttonOf,
  countsOf,
  notesOf,
  pickerOf,
  tabOf,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

const numberOf = (page) => page.getByLabel("Triangle number");
const stepOf = (page) => page.locator("#step-text");

test("a number past the last triangle is refused, and no other is shown", async ({ page }) => {
  await visit(page, "index.html?effect=shrink&mesh=bunny");
  const plain = await rendered(viewOf(page));
  await tabOf(page, "Inspector").click();
  await numberOf(page).pressSequentially("5000");
  await expect(page.locator("#inspector-fault")).toContainText(/5,?000.*3,?67[34]/);
  await expect(stepOf(page)).toBeHidden();
  await expect.poll(() => rendered(viewOf(page))).toBe(plain);

  await numberOf(page).press("Backspace");
  await expect(stepOf(page)).toBeVisible();
  await expect(page.locator("#inspector-fault")).toBeEmpty();
  await numberOf(page).fill("1.5");
  await expect(page.locator("#inspector-fault")).toContainText("whole number");
  await expect(stepOf(page)).toBeHidden();
});

test("Step through it keeps the chosen triangle, at its first dropped vertex", async ({ page }) => {
  await visit(page, "index.html?effect=hedgehog&mesh=icosahedron&uDetail=4&uLength=1");
  await buttonOf(page, "Step through it").click();
  await expect(stepOf(page)).toHaveText(/^Vertex 129 of 306 is dropped/);
  await expect(countsOf(page)).toContainText("1 triangle in");

  await numberOf(page).fill("17");
  await expect(stepOf(page)).toHaveText(/^The strip ends/);
  await expect(page.locator("#inspector-fault")).toBeEmpty();
  await buttonOf(page, "Step through it").click();
  await expect(stepOf(page)).toHaveText(/^Vertex 129 of 306 is dropped/);
  await expect(numberOf(page)).toHaveValue("17");
});

test("a built-in effect that has left the view says so, with Code closed", async ({ page }) => {
  await visit(page, "index.html?effect=explosion&mesh=cube&uVelScale=1&uGravity=-9.8&time=2");
  await expect(notesOf(page)).toContainText(/outside/);
});

test("a failed download moves no switch, and its error goes after a success", async ({ page }) => {
  await page.route("**/inspect.wasm", (route) => route.abort());
  await visit(page);
  await page.getByRole("radio", { name: "CPU" }).click();
  await tabOf(page, "Mesh").click();
  await expect(notesOf(page).getByRole("alert")).toContainText("inspect.wasm");
  const { path } = await statsOf(viewOf(page));
  await expect(page.locator("#path :checked")).toHaveValue(path);

  await page.unroute("**/inspect.wasm");
  await pickerOf(page, "Mesh").selectOption("triangle");
  await expect(buttonOf(page, "Show border edges")).toBeVisible();
  await expect(page.getByText("Could not download")).toHaveCount(0);
});

test("Reset brings back the whole of the effect's own mesh", async ({ page }) => {
  await visit(page, "index.html?effect=outline");
  const opening = await rendered(viewOf(page));
  await buttonOf(page, "Creases").click();
  await expect(pickerOf(page, "Mesh")).toHaveValue("cube");
  await buttonOf(page, "Reset").click();
  await expect(pickerOf(page, "Mesh")).toHaveValue("knot");

  await tabOf(page, "Inspector").click();
  await numberOf(page).fill("3");
  await page.getByRole("switch", { name: "Show it alone" }).check();
  await expect(countsOf(page)).toContainText("1 triangle in");
  await tabOf(page, "Effect").click();
  await buttonOf(page, "Reset").click();
  await expect.poll(() => rendered(viewOf(page))).toBe(opening);
});
