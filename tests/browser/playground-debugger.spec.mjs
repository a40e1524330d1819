// The debugger, used as a person would use it.
import { expect } from "@playwright/test";
import axe from "axe-core";
import { output } from "../support/cli.mjs";
import {
  clickPicture,
  lineWith,
  markedLine,
  middleColor,
  noteOn,
  openDebugger,
  rowOf,
  statusOf,
  typeOver,
} from "../support/debugger.mjs";
import { fiveStages, lineOf } from "../support/five-stages.mjs";
import { tempFolder } from "../support/paths.mjs";
import { buttonOf, tabOf, test, viewOf, visit } from "../support/playground.mjs";

test.use({ viewport: { width: 1200, height: 640 } });

test("a fault in each of the five stages is found from a pixel, and mended", async ({ page }) => {
  await openDebugger(page, fiveStages());
  const sound = await middleColor(page);
  for (const stage of ["vert", "tesc", "tese", "geom", "frag"]) {
    await viewOf(page).evaluate((view, files) => view.setFiles(files), fiveStages(stage));
    await clickPicture(page);
    const link = rowOf(page, "color").getByRole("button", { name: /The NaN arose/ });
    await expect(link).toHaveText(
      `The NaN arose on line ${lineOf(stage, "float weight")} of five.${stage}`,
    );
    await link.click();
    await expect(markedLine(page)).toContainText("normalize(mark - mark)");
    await expect(noteOn(page, "float weight")).toHaveAttribute("data-text", "weight = NaN");
    await typeOver(page, markedLine(page), "float weight = 1.0;");
    await expect(noteOn(page, "float weight")).toHaveAttribute("data-text", "weight = 1");
    expect(await middleColor(page)).toBe(sound);
  }
});

test("a click is answered even if the picture changes during its search", async ({ page }) => {
  await openDebugger(page, fiveStages());
  await clickPicture(page);
  await buttonOf(page, "Vertex: vertex 0").click();
  await expect(rowOf(page, "vShade")).toBeVisible();
  // The next search lasts until the change has cancelled it.
  await viewOf(page).evaluate(async (view) => {
    const inspector = await view.inspect();
    view.inspect = async () => ({ ...inspector, pixel });
    async function pixel(_x, _y, { signal }) {
      delete view.inspect;
      view.setState({ camera: "0,0,3.1" });
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
      throw signal.reason;
    }
  });
  await clickPicture(page, 0.5, 0.55);
  await expect(rowOf(page, "color")).toBeVisible();
  expect(await viewOf(page).evaluate((view) => view.state.camera)).toContain("3.1");
});

test("an open debugger gets ready for a click, which fills the magnifier", async ({ page }) => {
  await openDebugger(page, fiveStages());
  await viewOf(page).evaluate(async (view) => {
    const inspector = await view.inspect();
    await new Promise((resolve) => {
      const prepareSearch = (options) => inspector.prepareSearch(options).then(resolve);
      view.inspect = async () => ({ ...inspector, prepareSearch });
      view.setState({ camera: "0,0,3.1" });
    });
  });
  await clickPicture(page);
  const magnifier = page.locator(".magnifier canvas");
  await expect(magnifier).toHaveAttribute("width", "15");
  const x = Number(await page.getByLabel("Pixel x").inputValue());
  await magnifier.click({ position: { x: 2, y: 30 } });
  await expect(page.getByLabel("Pixel x")).toHaveValue(`${x - 7}`);
  await expect(page.getByRole("progressbar", { name: "Searching the picture" })).toBeHidden();
});

test("opening the debugger stops the clock, and a change starts its preparing again", async ({
  page,
}) => {
  await visit(page, "index.html?effect=explosion&mesh=cube");
  await viewOf(page).evaluate(async (view) => {
    view.play();
    const inspector = await view.inspect();
    window.signals = [];
    const prepareSearch = async ({ signal }) => signals.push(signal);
    view.inspect = async () => ({ ...inspector, prepareSearch });
  });
  await expect(viewOf(page)).toHaveJSProperty("paused", false);
  await tabOf(page, "Debugger").click();
  await expect(viewOf(page)).toHaveJSProperty("paused", true);
  const isPreparing = () => page.evaluate(() => signals.at(-1)?.aborted === false);
  await expect.poll(isPreparing).toBe(true);
  const first = await page.evaluateHandle(() => signals.at(-1));
  await viewOf(page).evaluate((view) => view.orbit(0.1, 0));
  await expect.poll(() => first.evaluate(({ aborted }) => aborted)).toBe(true);
  await expect.poll(isPreparing).toBe(true);
});

test("a wrong number is followed back, a click for each stage", async ({ page }) => {
  await openDebugger(page, fiveStages("vert", "0.0"));
  await clickPicture(page);
  await expect(rowOf(page, "gShade")).toContainText("0dFdx 0dFdy 0");
  for (const [cause, name] of [
    [/^Geometry: emit/, "gShade"],
    [/evaluation: vertex/, "eShade"],
    [/control: invocation/, "cShade"],
    [/^Vertex: vertex/, "vShade"],
  ]) {
    await page.getByRole("button", { name: cause }).last().click();
    await expect(rowOf(page, name).getByRole("cell").first()).toHaveText(/^\(?0[, 0)]*$/);
  }
  await buttonOf(page, "weight").click();
  await expect(markedLine(page)).toContainText("float weight = 0.0;");

  // The command line gives the same run.
  const [x, y] = await Promise.all(
    ["x", "y"].map((axis) => page.getByLabel(`Pixel ${axis}`).inputValue()),
  );
  const { state, size } = await viewOf(page).evaluate(
    async (view, [x, y]) => {
      const inspector = await view.inspect();
      const size = await inspector.size();
      const { fragments, chosen } = await inspector.pixel(
        (x + 0.5) / size.width,
        (y + 0.5) / size.height,
      );
      return {
        size,
        state: await inspector.debug({
          ...fragments[chosen],
          pixel: { x, y },
          stage: "geometry",
          step: 5,
        }),
      };
    },
    [Number(x), Number(y)],
  );
  const scene = `--mesh triangle --camera 0,0,3 --size ${size.width}x${size.height} --pixel ${x},${y}`;
  const args = [
    "trace",
    tempFolder(fiveStages("vert", "0.0")),
    ...`${scene} --stage geom --step 5`.split(" "),
  ];
  expect(JSON.parse(output(args)).run).toEqual(state);
});

test("it steps in, over, out, backwards and to breakpoints, from the keyboard", async ({
  page,
}) => {
  await openDebugger(page, fiveStages());
  const { width, height } = await viewOf(page).evaluate(async (view) =>
    (await view.inspect()).size(),
  );
  await tabOf(page, "Debugger").focus();
  for (const number of [width / 2, height / 2]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(`${Math.floor(number)}`);
  }
  await expect(statusOf(page)).toHaveText("The fragment shader has finished.");
  await page.getByRole("application", { name: /Magnifier/ }).press("ArrowLeft");
  await expect(page.getByLabel("Pixel x")).toHaveValue(`${Math.floor(width / 2) - 1}`);
  await page
    .getByRole("button", { name: /^Geometry: emit/ })
    .first()
    .press("Enter");

  const press = async (keys, line) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(markedLine(page)).toContainText(line);
  };
  await expect(markedLine(page)).toContainText("EmitVertex");
  await press("Control+F5", "vec3 mark");
  await press("F10 F10 F10 F10", "put(i, shade)");
  await press("F10", "for (int i");
  await press("Control+F11", "EmitVertex");
  await press("Shift+F11", "for (int i");
  await press("Control+F10", "put(i, shade)");
  await press("F11", "gShade = shade");
  await expect(statusOf(page)).toContainText("in put ← main");

  await lineWith(page, "float shade = weight").click();
  await press("F9 F5", "float shade = weight");
  await expect(rowOf(page, "i")).toContainText("1");
  await press("F5", "float shade = weight");
  await expect(rowOf(page, "i")).toContainText("2");
  await press("Control+F5", "float shade = weight");
  await expect(rowOf(page, "i")).toContainText("1");

  // A click in the gutter takes the breakpoint away.
  const dot = page.locator(".breakpoints .is-set:visible");
  const gutter = await page.locator(".breakpoints:visible").boundingBox();
  expect(gutter.width).toBeGreaterThanOrEqual(Math.max((await dot.boundingBox()).width, 16));
  await dot.click();
  await page.keyboard.press("F5");
  await expect(statusOf(page)).toHaveText("The geometry shader has finished.");
});

test("a variable is shown under the pointer, as an arrow and as colour, and axe finds nothing", async ({
  page,
}) => {
  await openDebugger(page, fiveStages());
  const own = await middleColor(page);
  await clickPicture(page);
  await page
    .getByRole("button", { name: /control: invocation/ })
    .first()
    .click();
  await buttonOf(page, "Draw mark").click();
  await page.getByLabel("Draw mark as").selectOption("model direction");
  await expect(page.locator("#debug-overlay text")).toHaveText("mark");
  await expect(page.locator("#debug-overlay path.vector")).toHaveAttribute(
    "d",
    /^M([\d.]+) [\d.]+L\1,/,
  );

  await buttonOf(page, "Show mark as colour").click();
  await expect.poll(() => middleColor(page)).toBe("0,255,0");
  await page.getByLabel("Highest value").fill("5");
  await page.keyboard.press("Enter");
  await expect.poll(() => middleColor(page)).toBe("0,51,0");
  expect(await viewOf(page).evaluate((view) => view.files)).toEqual(fiveStages());

  const word = await lineWith(page, "float weight").boundingBox();
  await page.mouse.move(word.x + 100, word.y + word.height / 2);
  await expect(page.locator(".hovered-values")).toHaveText("float weight1");

  await page.locator("#debugger-panel summary").click();
  await buttonOf(page, "Display").click();
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ["light", 1200],
    ["dark", 360],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    expect
      .soft(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`))
      .toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }

  await tabOf(page, "Inspector").click();
  await expect.poll(() => middleColor(page)).toBe(own);
  await expect(page.locator(".line-note, .breakpoints")).toHaveCount(0);
});

test("the inspector's step opens in the debugger, which is downloaded only then", async ({
  page,
}) => {
  const holdsDebugger = [];
  page.on(
    "response",
    async (each) =>
      each.url().endsWith(".js") &&
      holdsDebugger.push((await each.text()).includes("debug-toolbar")),
  );
  await visit(page, "index.html?effect=shrink&mesh=cube");
  await tabOf(page, "Inspector").click();
  await page.getByRole("spinbutton", { name: "Triangle number" }).fill("3");
  await page.getByRole("slider", { name: "Step" }).fill("3");
  expect(holdsDebugger).not.toContain(true);
  await buttonOf(page, "Debug it line by line").click();
  await expect(markedLine(page)).toContainText("EmitVertex");
  await expect(buttonOf(page, "Geometry: emit 3")).toHaveAttribute("aria-pressed", "true");
  expect(holdsDebugger).toContain(true);
  await buttonOf(page, "Input triangle 3").click();
  await expect(page.getByRole("spinbutton", { name: "Triangle number" })).toHaveValue("3");
});

test("the keyboard reaches the input primitive under the bare surface", async ({ page }) => {
  await visit(page, "index.html?effect=silhouette&mesh=cube");
  await tabOf(page, "Debugger").click();
  await expect(page.getByText("Click a pixel of the picture")).toBeVisible();
  await viewOf(page).evaluate((view) => view.render());
  const { width, height } = await viewOf(page).boundingBox();
  const [x, y] = [0.47 * width, 0.6 * height].map(Math.floor);
  await page.getByLabel("Pixel x").fill(`${x}`);
  await page.getByLabel("Pixel y").fill(`${y}`);
  await buttonOf(page, "Debug the input primitive here").press("Enter");
  const input = page.getByRole("button", { name: /^Input triangle/ });
  const typed = await input.textContent();

  await viewOf(page).locator("canvas").press("Escape");
  await expect(input).toBeHidden();
  await clickPicture(page, (x + 0.5) / width, (y + 0.5) / height);
  await expect(input).toHaveText(typed);
});
