// The inspector and the notes say what the picture shows.
import { expect } from "@playwright/test";
import { rendered, statsOf } from "../support/host.mjs";
import { PLAIN_GLTF, toGlb } from "../support/mesh-gltf.mjs";
import { assertSamePicture } from "../support/pictures.mjs";
import {
  buttonOf,
  countsOf,
  drop,
  notesOf,
  pickerOf,
  pictureOf,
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

test("a triangle emits the same when it is shown alone", async ({ page }) => {
  await visit(page, "index.html?effect=silhouette&mesh=bunny");
  await tabOf(page, "Inspector").click();
  const alone = page.getByRole("switch", { name: "Show it alone" });
  const emitting = await viewOf(page).evaluate(async (view) => {
    const found = [];
    for (let at = 52; found.length < 2; at++)
      if ((await view.trace(at)).steps.length) found.push(at);
    return found;
  });
  for (const triangle of emitting) {
    await numberOf(page).fill(`${triangle}`);
    await alone.uncheck();
    await expect(countsOf(page)).toContainText("3,674 triangles in");
    const traced = () => viewOf(page).evaluate((view, at) => view.trace(at), triangle);
    const far = await traced();
    await alone.check();
    await expect(countsOf(page)).toHaveText(/1 triangle in\s+[246] vertices out/);
    const near = await traced();
    expect(near.steps.map(({ outputs }) => outputs)).toEqual(
      far.steps.map(({ outputs }) => outputs),
    );
    const span = ({ corners }) =>
      Math.max(...corners.map(([x, y]) => Math.hypot(x - corners[0][0], y - corners[0][1])));
    expect(span(near)).toBeGreaterThan(3 * span(far));
  }
});

test("during Play the marked shape moves with its vertices", async ({ page }) => {
  await visit(page, "index.html?effect=shatter&mesh=cube&uSpeed=0.2&uSpin=1&time=0");
  await tabOf(page, "Inspector").click();
  // The shape is drawn only part of the way through the steps.
  const stepBack = async () => {
    await numberOf(page).fill("0");
    await expect(stepOf(page)).toBeVisible();
    await buttonOf(page, "Previous step").click();
  };
  await stepBack();
  await buttonOf(page, "Play").click();
  // Pausing would make the mark anew, so the picture is taken in flight.
  const { time, url } = await viewOf(page).evaluate(
    (view) =>
      new Promise((resolve) =>
        view.addEventListener("frame", () => {
          const time = view.currentTime;
          if (time > 1) resolve({ time, url: view.shadowRoot.querySelector("canvas").toDataURL() });
        }),
      ),
  );
  await viewOf(page).evaluate((view, time) => view.setState({ time }), time);
  await buttonOf(page, "Clear").click();
  await stepBack();
  assertSamePicture(Buffer.from(url.split(",")[1], "base64"), await pictureOf(page));
});

test("Show gives a flipped face's number, and turns it into view", async ({ page }) => {
  await visit(page, "index.html?effect=shrink&mesh=cube&camera=0,0,3");
  const corners = "v 1 0 0\nv 0 1 0\nv 0 0 1\nv -1 0 0\nv 0 -1 0\nv 0 0 -1\n";
  // An octahedron, with one of the faces that the camera cannot see wound the other way.
  const faces = ["1 2 3", "2 4 3", "4 5 3", "5 1 3", "2 1 6", "2 4 6", "5 4 6", "1 5 6"];
  await drop(page, { "flipped.obj": corners + faces.map((face) => `f ${face}\n`).join("") });
  await expect(countsOf(page)).toContainText("8 triangles in");
  await tabOf(page, "Mesh").click();
  await page.getByRole("button", { name: /^Show .*(flipped|wound)/ }).click();
  await expect(page.locator("#finding-places")).toHaveText(/At triangle\s*5$/);
  const seenAtItsMiddle = async (view) => {
    const { corners } = await view.trace(5);
    const middle = [0, 1].map((axis) => corners.reduce((sum, each) => sum + each[axis] / 3, 0));
    return (await view.inspect()).pick(...middle);
  };
  await expect.poll(() => viewOf(page).evaluate(seenAtItsMiddle)).toBe(5);
  await buttonOf(page, "Inspect triangle 5").click();
  await expect(numberOf(page)).toHaveValue("5");
});

test("messages about values, files and limits are in a beginner's words", async ({ page }) => {
  await visit(page, "index.html?effect=tubes&mesh=cube");
  const sides = page.getByRole("spinbutton", { name: "uSides" });
  await sides.fill("");
  await sides.press("Enter");
  await expect(sides).toHaveValue("6");
  await expect(page.getByText(/takes 1 value/)).toHaveCount(0);

  await drop(page, { "short.glb": toGlb(PLAIN_GLTF).subarray(0, -20) });
  await expect(viewOf(page).getByRole("alert")).toHaveText(/short.glb: the file is cut off; /);

  await visit(page, "index.html?effect=hedgehog&mesh=cube&uDetail=4");
  await expect(notesOf(page)).toContainText("max_vertices is 128");
  await expect(notesOf(page)).not.toContainText("promises no room");
});
