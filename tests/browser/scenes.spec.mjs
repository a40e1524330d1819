// Scene files in the element and in the playground.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { output } from "../support/cli.mjs";
import { pageWith, tag } from "../support/host.mjs";
import { tempFolder } from "../support/paths.mjs";
import { assertSamePicture, difference } from "../support/pictures.mjs";
import {
  buttonOf,
  drop,
  dropFolder,
  notesOf,
  numberOf,
  pictureOf,
  problemsOf,
  reloadOnceStored,
  saved,
  setNumber,
  sharedLink,
  tabOf,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";
import { COURSE_SCENES, courseFiles, POINT, probe } from "../support/scenes.mjs";

const SIZE = { width: 320, height: 240 };
const COURSE = courseFiles();
const FOLDER = tempFolder(COURSE);
const isOfRoom = (name) => /^(room|lit|wall|mirror|gem)\.|\.bmp$/.test(name);
const ROOM = Object.fromEntries(Object.entries(COURSE).filter(([name]) => isOfRoom(name)));

function native(scene, ...options) {
  const file = join(tempFolder(), "out.png");
  output(["render", scene, "--size", "320x240", "-o", file, ...options]);
  return readFileSync(file);
}

async function expectRoom(page, ...options) {
  await expect
    .poll(() => viewOf(page).evaluate((view) => view.description?.scene?.file))
    .toBe("room.glib");
  assertSamePicture(await pictureOf(page, SIZE), native(join(FOLDER, "room.glib"), ...options));
}

async function openRoom(page, files = ROOM) {
  await visit(page);
  await drop(page, files);
  await expect(numberOf(page, "uGlass")).toBeVisible();
}

test("scenes by URL are drawn as the real stages draw them", async ({ page, open }) => {
  test.slow();
  const view = await open(tag('effect="dots.glib"'), { files: COURSE });
  for (const effect of COURSE_SCENES) {
    const judge = native(join(FOLDER, effect), "--time", 1);
    for (const path of ["instanced", "cpu"]) {
      await view.evaluate((view, state) => view.setState(state), { effect, path, time: 1 });
      assertSamePicture(await pictureOf(page, SIZE), judge, `${effect} on ${path}`);
    }
    expect(await view.evaluate((view) => view.notice)).toBe("");
  }
});

test("a raw texture of floats keeps its values", async ({ open }) => {
  const texels = [new Int32Array([1, 1]), new Float32Array([2888, -8, 0.5, 1])];
  const files = {
    "a.glib": `Texture2D 0 h.tex\nVertex p.vert\nProgram P\n${POINT}`,
    "p.vert": probe("uniform sampler2D uMap;", "textureLod(uMap, vec2(.5), 0.)"),
    "h.tex": Buffer.concat(texels.map(({ buffer }) => Buffer.from(buffer))),
  };
  const view = await open(tag('effect="a.glib"'), { files });
  const row = await view.evaluate(async (view) => [...(await view.expand()).data]);
  expect(row).toEqual([2888, -8, 0.5, 1]);
});

test("a dropped scene fetches nothing, names what it lacks, and takes it when it comes", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const { "gem.obj": gem, "top.bmp": top, "wall.frag": wall, ...rest } = ROOM;
  await visit(page);
  await drop(page, rest);
  await expect(problemsOf(page)).toContainText("room.glib, line 6 there is no shader 'wall.frag'");
  await drop(page, { "wall.frag": wall });
  await expect(notesOf(page)).toContainText("top.bmp and gem.obj are missing");
  await drop(page, { "GEM.obj": gem, "top.bmp": top });
  await expect(notesOf(page).getByText("missing")).toBeHidden();
  await drop(page, { "cow.obj": gem });
  await expect(notesOf(page)).toContainText("Not used until room.glib names them: cow.obj");
  await expectRoom(page);
  expect(asked.filter((url) => /\.(bmp|obj|frag|glib)/i.test(new URL(url).pathname))).toEqual([]);
});

test("a folder or a zip with several scenes offers a choice", async ({ page }) => {
  await visit(page);
  await dropFolder(page, FOLDER);
  await expect(notesOf(page)).toContainText("7 scenes");
  await buttonOf(page, "room.glib").click();
  await expectRoom(page);
  await visit(page);
  await drop(page, { "week4.zip": zipSync({ week4: ROOM }) });
  await expectRoom(page);
});

test("the editor has a tab for each file, and places a fault in the scene", async ({ page }) => {
  await openRoom(page);
  await setNumber(page, "uGlass", 0.9);
  for (const name of ["lit.vert", "wall.frag", "mirror.vert", "mirror.frag", "room.glib"]) {
    await tabOf(page, name).click();
  }
  await page.getByRole("textbox", { name: "room.glib" }).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("Spher");
  await expect(problemsOf(page)).toContainText("room.glib, line 29 'Spher' is not a command");
  await expectRoom(page, "--set", "uGlass=0.9");
  await page.keyboard.insertText("e 1.2");
  await expect
    .poll(() => viewOf(page).evaluate((view) => view.description.scene.objects.length))
    .toBe(8);
  const edited = tempFolder({ ...ROOM, "room.glib": `${ROOM["room.glib"]}Sphere 1.2` });
  assertSamePicture(await pictureOf(page, SIZE), native(edited, "--set", "uGlass=0.9"));
});

test("the inspector picks any object, and the choice outlasts a lost context", async ({ page }) => {
  await openRoom(page);
  const picker = page.getByRole("combobox", { name: "Object" });
  const { width, height } = await viewOf(page).boundingBox();
  for (const [x, y, name] of [
    [0.5, 0.48, "Obj with Mirror, line 28"],
    [0.1, 0.3, "QuadYZ with Wall, line 12"],
  ]) {
    await viewOf(page).click({ position: { x: x * width, y: y * height } });
    await expect(picker.locator("option:checked")).toHaveText(name);
    await expect(page.locator("#primitive")).not.toHaveValue("");
  }
  await picker.selectOption({ index: 3 });
  const floorHeights = () =>
    viewOf(page).evaluate(async (view) => {
      const { columns, data } = await view.expand();
      return [
        ...new Set(data.filter((_, at) => columns[at % columns.length] === "vModelPosition.1")),
      ];
    });
  await expect.poll(floorHeights).toEqual([-5]);
  await page.evaluate(() => seen.contexts.at(-1).getExtension("WEBGL_lose_context").loseContext());
  await expect.poll(() => floorHeights().catch(() => {})).toEqual([-5]);
});

test("a draft, a link, an embed, a single file and a folder each carry it all", async ({
  page,
  browser,
  host,
}) => {
  test.slow();
  await openRoom(page);
  await setNumber(page, "uGlass", 0.9);
  // It waits its turn behind the drop's images and the search for a first picture.
  await expect.poll(() => viewOf(page).evaluate(({ state }) => state.params.uGlass)).toBe("0.9");
  const options = ["--set", "uGlass=0.9"];
  await reloadOnceStored(page);
  await expectRoom(page, ...options);

  const link = await sharedLink(page);
  expect(link).toContain("#shaders=3.");
  await buttonOf(page, "Embed").click();
  await page.locator("#embed-form [value=element]").check();
  await expect(page.locator("#embed-snippet")).toHaveValue(/x-asset/);
  const snippet = await page.locator("#embed-snippet").inputValue();
  await page.locator("#embed-form [value=file]").check();
  const single = await saved(page, await page.locator("#embed-download").innerText());
  await page.keyboard.press("Escape");
  await buttonOf(page, "Export").click();
  const zip = await saved(page, await page.locator("#export-folder").innerText());

  const other = await (await browser.newContext()).newPage();
  await other.goto(link);
  await expectRoom(other, ...options);
  await other.goto(
    (await host({ files: { "index.html": pageWith(snippet.replace(/.*/, "")) } })).url,
  );
  await expectRoom(other, ...options);
  await other.goto(pathToFileURL(join(tempFolder({ "a.html": single.bytes }), "a.html")).href);
  await expectRoom(other, ...options);
  const unpacked = join(tempFolder(unzipSync(zip.bytes)), "room-effect");
  assertSamePicture(native(unpacked), native(join(FOLDER, "room.glib")));
  await visit(other, new URL("index.html", link).href);
  await drop(other, { [zip.name]: zip.bytes });
  await expectRoom(other, ...options);
  await other.context().close();

  // Another effect has none of it, and Back brings all of it again.
  await page.keyboard.press("Escape");
  await page.locator("#effect-picker").selectOption("normals");
  await expect
    .poll(() => viewOf(page).evaluate(({ state }) => [state.effect, state.assets]))
    .toEqual(["normals", undefined]);
  await page.goBack();
  await expectRoom(page, ...options);
});

test("a thousand objects compile each program once, and a slider compiles none", async ({
  page,
}) => {
  await visit(page);
  const objects = Array.from(
    { length: 1000 },
    (_, at) =>
      `PushMatrix\nTranslate ${(at % 40) / 10 - 2} ${Math.floor(at / 40) / 10 - 1.2} 0\nColor ${at % 2} .8 .3
    Fragment ${at % 3 ? "dots" : "marble"}.frag\nProgram P${at % 3 ? " uWidth <.1 .2 .9> uHeight .2" : ""}\nSphere .05 6 4\nPopMatrix`,
  );
  const { "lit.vert": vertex, "dots.frag": dots, "marble.frag": marble } = COURSE;
  const files = {
    "lit.vert": `${vertex}`,
    "dots.frag": `${dots}`,
    "marble.frag": `${marble}`,
    "many.glib": `Vertex lit.vert\n${objects.join("\n")}`,
  };
  await viewOf(page).evaluate((view) => view.inspect().then(() => view.render()));
  await page.evaluate(() => {
    const { linkProgram } = WebGL2RenderingContext.prototype;
    window.links = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      window.links++;
      linkProgram.call(this, program);
    };
  });
  await viewOf(page).evaluate(
    (view, files) => view.setState({ effect: "none", files, time: 0 }),
    files,
  );
  const before = await pictureOf(page, SIZE);
  await setNumber(page, "uWidth", 0.9);
  expect(difference(await pictureOf(page, SIZE), before)).toBeGreaterThan(0.01);
  expect(await page.evaluate(() => window.links)).toBe(2);
});
