// Links, drafts, exports and embeds: nothing that the user made is lost.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { drag, SHRINK, stateOf } from "../support/host.mjs";
import { HEDGEHOG, tempFolder } from "../support/paths.mjs";
import { assertSamePicture } from "../support/pictures.mjs";
import {
  buttonOf,
  codeOf,
  countsOf,
  drop,
  GREEN,
  notesOf,
  openCode,
  PAINT,
  paste,
  pickerOf,
  pictureOf,
  problemsOf,
  ROOF,
  reloadOnceStored,
  runs,
  saved,
  sharedLink,
  sliderOf,
  storedDrafts,
  tabOf,
  test,
  typeLine,
  viewOf,
  visit,
} from "../support/playground.mjs";

const packShaders = (geometry) =>
  `#shaders=1.${deflateSync(JSON.stringify({ geometry })).toString("base64url")}`;

/** The second line of each stored draft's geometry shader, where `typeLine` writes. */
const storedLines = async (page) =>
  Object.values(await storedDrafts(page))
    .map(({ work }) => Object.entries(work.files).find(([name]) => name.endsWith(".geom")))
    .map(([, text]) => text.split("\n")[1])
    .sort();

test("a shared link gives the same picture in a clean profile", async ({ page, browser }) => {
  await visit(page, "index.html?effect=explosion&mesh=cube&uVelScale=1");
  await openCode(page);
  await typeLine(page, "// my edit");
  await paste(
    page,
    "Fragment",
    "#version 330 core\nout vec4 c;\nvoid main() { c = vec4(0, 1, 1, 1); }",
  );
  await runs(page, "my edit");
  await page.getByRole("slider", { name: "Time", exact: true }).fill("0.4");
  await sliderOf(page, "uLevel").press("ArrowRight");
  await drag(page, viewOf(page), 40, 25);
  await buttonOf(page, "Code").click();
  const link = await sharedLink(page);

  const clean = await browser.newPage({ viewport: page.viewportSize() });
  await visit(clean, link);
  expect(await stateOf(viewOf(clean))).toEqual(await stateOf(viewOf(page)));
  assertSamePicture(await pictureOf(clean), await pictureOf(page));
  await clean.close();
});

test("a draft outlasts a reload, a switch of effect, a link and a closed tab", async ({
  page,
  context,
}) => {
  await visit(page);
  await openCode(page);
  await typeLine(page, "half written");
  await page.reload();
  await expect(codeOf(page)).toContainText("half written");
  await expect(problemsOf(page)).toContainText("line 2");
  await expect(countsOf(page)).toContainText("12 triangles in");

  await pickerOf(page, "Effect").selectOption("bezier");
  await expect(codeOf(page)).toContainText("lines_adjacency");
  await visit(page, `index.html?effect=hedgehog&mesh=cube${packShaders(SHRINK)}`);
  await expect(codeOf(page)).toContainText("uShrink");
  await typeLine(page, "// from the link");
  await page.close();

  const later = await context.newPage();
  await visit(later);
  expect(await storedLines(later)).toEqual(["// from the link", "half written"]);
  await buttonOf(later, "Continue it").click();
  await expect(codeOf(later)).toContainText("// from the link");
  await buttonOf(later, "Gallery").click();
  await later
    .locator("#drafts")
    .getByRole("button", { name: /Hedgehog hair/ })
    .click();
  await expect(codeOf(later)).toContainText("half written");

  await buttonOf(later, "Gallery").click();
  await buttonOf(later, "Delete").first().click();
  expect(await storedLines(later)).toHaveLength(1);
  await buttonOf(later, "Undo").click();
  expect(await storedLines(later)).toHaveLength(2);
});

test("a reload and a draft bring back the user's model, its options and their image", async ({
  page,
  context,
}) => {
  await visit(page);
  await drop(page, { "roof.obj": ROOF });
  await expect(countsOf(page)).toContainText("3 triangles in");
  await tabOf(page, "Mesh").click();
  await page.getByLabel("Up axis").selectOption("z");
  await expect.poll(() => page.evaluate(() => history.state.files.model?.options.up)).toBe("z");
  await reloadOnceStored(page);
  await expect(countsOf(page)).toContainText("3 triangles in");
  await expect(page.getByLabel("Up axis")).toHaveValue("z");

  await drop(page, { "paint.geom": SHRINK, "paint.frag": PAINT, "green.png": GREEN });
  await expect(page.locator("#images")).toContainText("green.png");
  const picture = await pictureOf(page);
  await reloadOnceStored(page);
  await expect(page.locator("#images")).toContainText("green.png");
  await expect(countsOf(page)).toContainText("3 triangles in");
  assertSamePicture(await pictureOf(page), picture);
  await page.close();

  const later = await context.newPage();
  await visit(later, "index.html?mesh=cube");
  await buttonOf(later, "Continue it").click();
  await expect(later.locator("#images")).toContainText("green.png");
  await expect(pickerOf(later, "Mesh")).toHaveValue("own");
  assertSamePicture(await pictureOf(later), picture);

  await later.evaluate(() => void indexedDB.deleteDatabase("hedgehog"));
  await later.reload();
  await expect(notesOf(later)).toContainText(/no longer holds (roof.obj|green.png)/);
  await expect(codeOf(later)).toContainText("uShrink");
});

test("two tabs that edit one draft each keep their own", async ({ page, context }) => {
  await visit(page);
  await openCode(page);
  await typeLine(page, "// both");
  const other = await context.newPage();
  await visit(other);
  await buttonOf(other, "Continue it").click();
  await expect(codeOf(other)).toContainText("// both");
  await typeLine(other, "// second tab");
  await typeLine(page, "// first tab");
  expect(await storedLines(page)).toEqual(["// first tab", "// second tab"]);
});

test("keys typed while a draft is opening do not overwrite it", async ({ page }) => {
  await visit(page, "index.html?effect=shrink&mesh=teapot");
  await openCode(page);
  await typeLine(page, "// kept");
  await visit(page, "index.html?effect=bezier");
  const held = [];
  await page.route("**/teapot.mesh", (route) => held.push(route));
  await buttonOf(page, "Gallery").click();
  await page.locator("#drafts .draft").click();
  await typeLine(page, "// stray");
  await held[0].continue();
  await expect(codeOf(page)).toContainText("// kept");
  expect(await storedLines(page)).toEqual(["// kept", "// stray"]);
});

for (const [fault, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
})) {
  test(`with ${fault} storage the page works, and says that drafts are not kept`, async ({
    page,
  }) => {
    await page.addInitScript(sabotage);
    page.on("dialog", (dialog) => dialog.accept());
    await visit(page);
    await openCode(page);
    await typeLine(page, "// only here");
    await expect(notesOf(page)).toContainText("Drafts are not being kept");
    await runs(page, "// only here");
    await expect(page).toHaveURL(await sharedLink(page));
    await page.reload();
    await runs(page, "// only here");
  });
}

test("a bad link gets a message and a picture", async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  const links = [
    ["?effect=<b>nope", /no effect called "<b>nope"/],
    [packShaders(SHRINK).slice(0, -9), /damaged/],
    [packShaders(" ".repeat(2 ** 21)), /too large/],
    ["#shaders=4.abc", /newer Hedgehog/],
  ];
  for (const [link, message] of links) {
    await page.goto(`index.html${link}`);
    await expect(notesOf(page).getByRole("alert")).toContainText(message);
    await expect(pickerOf(page, "Effect")).toHaveValue("hedgehog");
    await expect(pickerOf(page, "Mesh")).toHaveValue("bunny");
  }

  await page.goto(`index.html?mesh=cube${packShaders(SHRINK.replace("mix(", "mux("))}`);
  await buttonOf(page, "Show the code").click();
  await expect(problemsOf(page)).toContainText("mux");
});

test("an exported effect renders natively as the page showed it", async ({ page }) => {
  await visit(page);
  await openCode(page);
  await paste(page, "Geometry", SHRINK);
  await paste(page, "Vertex", "");
  await paste(page, "Fragment", PAINT);
  await expect(buttonOf(page, "Choose an image for uPaint")).toBeVisible();
  await drop(page, { "Jo's roof.obj": ROOF, "green.png": GREEN });
  await expect(page.locator("#images")).toContainText("green.png");
  await sliderOf(page, "uShrink").press("PageDown");
  await tabOf(page, "Mesh").click();
  await page.getByLabel("Up axis").selectOption("x");
  await expect.poll(() => page.evaluate(() => history.state.files.model.options.up)).toBe("x");
  await drag(page, viewOf(page), 40, 25);
  await buttonOf(page, "Export").click();
  await page.getByLabel("Width", { exact: true }).fill("400");
  await page.getByLabel("Height").fill("300");
  const picture = await saved(page, "Save PNG");

  const files = Object.entries(unzipSync((await saved(page, "Save effect folder")).bytes));
  const cwd = tempFolder(Object.fromEntries(files.filter(([name]) => !name.endsWith("/"))));
  const [, readme] = files.find(([name]) => name.endsWith("README.txt"));
  const [command, png] = /^hedgehog render .* -o (.*)$/m.exec(Buffer.from(readme).toString());
  const env = { ...process.env, PATH: `${dirname(HEDGEHOG)}:${process.env.PATH}` };
  execFileSync("sh", ["-c", `${command} --size 400x300`], { cwd, env });
  assertSamePicture(readFileSync(join(cwd, png)), picture.bytes);

  expect((await saved(page, "Save OBJ")).bytes.toString().match(/^f /gm)).toHaveLength(3);
  expect((await saved(page, "Save PLY")).bytes.toString()).toContain("element face 3");
});

test("the Embed dialog gives three embeds with the edits and the chosen controls", async ({
  page,
}) => {
  await visit(page);
  await openCode(page);
  await typeLine(page, "// my edit");
  await runs(page, "// my edit");
  await buttonOf(page, "Embed").click();
  await page.getByRole("checkbox", { name: "uStep" }).uncheck();
  await page.getByLabel("Description").fill('A "hairy" <cube>');
  const snippet = page.getByRole("textbox", { name: "HTML" });
  await expect(snippet).toHaveValue(/hairy.*cube/);
  const iframe = await snippet.inputValue();
  await page.getByRole("radio", { name: /^Element/ }).check();
  await expect(snippet).toHaveValue(/<hedgehog-view .*my edit/s);
  const element = await snippet.inputValue();
  await page.getByRole("radio", { name: /^Single file/ }).check();
  const { name, bytes } = await saved(page, "Download the file");

  const isAsChosen = async (figure) => {
    await expect(figure.getByRole("img", { name: 'A "hairy" <cube>' })).toBeVisible();
    await expect(sliderOf(figure, "uDetail")).toBeVisible();
    await expect(sliderOf(figure, "uStep")).toHaveCount(0);
    expect((await stateOf(viewOf(figure))).shaders.geometry).toContain("// my edit");
  };
  const body = `<!doctype html><meta charset="utf-8">${iframe}${element}`;
  await page.route("**/mine.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("mine.html");
  await isAsChosen(page.frameLocator("iframe"));
  await isAsChosen(page);
  await page.goto(pathToFileURL(join(tempFolder({ [name]: bytes }), name)).href);
  await isAsChosen(page);
});
