// Making, doing and marking exercises, with only the page.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import axe from "axe-core";
import {
  CANVAS,
  inFolder,
  LESSON,
  largeClass,
  RIGHT,
  STARTER,
  startingWith,
  zip,
} from "../exercises/class.mjs";
import { output } from "../support/cli.mjs";
import { SUB_PATH } from "../support/host.mjs";
import { SITE, tempFolder } from "../support/paths.mjs";
import {
  buttonOf,
  codeOf,
  drop,
  dropFolder,
  notesOf,
  paste,
  saved,
  setNumber,
  sharedLink,
  tabOf,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

const SOURCE = zip({
  "lesson.md": LESSON,
  "starter/shrink.geom": STARTER,
  "solution/shrink.geom": RIGHT,
});
const scoreOf = (page) => page.locator("#exercise-score");
const marksOf = (page) => page.getByRole("list", { name: "Marks" }).getByRole("button");
const ALL_PASS = /^All \d+ checks pass/;

async function openExercises(page) {
  await buttonOf(page, "Gallery").click();
  await buttonOf(page, "Exercises").click();
}

async function expectAccessible(page, part) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((part) => axe.run(part), part);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
}

test("an exercise is made, published under a sub-path, solved, handed in and marked", async ({
  page,
  browser,
  host,
}) => {
  test.slow();
  let published;
  const intercept = (request, response) =>
    request.url === `/${SUB_PATH}week/1.json` && response.end(published.bytes);
  const { site } = await host({ intercept });
  await visit(page, `${site}?effect=normals&mesh=cube`);
  await drop(page, { "shrink.geom": RIGHT });
  await expect(codeOf(page)).toContainText("middle");
  await openExercises(page);
  await buttonOf(page, "Make an exercise of the open effect").click();
  await page.getByLabel("The task").fill("# Week <b>1</b>\n\nShrink them by `uScale`.");
  await buttonOf(page, "Make it").click();
  await expect(page.locator("#making [role=status]")).toContainText("starter passes every check");
  await page.locator("#making").getByLabel("shrink.geom").fill(STARTER);
  await buttonOf(page, "Make it").click();
  published = await saved(page, "Save the file to publish");
  const source = await saved(page, "Save the source");
  await expect(page.locator("#making").getByLabel("Link")).toHaveValue(/#exercise=1\./);
  const exerciseLink = await page.locator("#making").getByLabel("Link").inputValue();
  expect(`${published.bytes}`).not.toContain("middle");
  await expectAccessible(page, "#making");
  await page.keyboard.press("Escape");

  const student = await (await browser.newContext()).newPage();
  await student.goto(`${site}#exercise-file=week/1.json`);
  await expect(student.locator("#effect-title")).toHaveText("Week <b>1</b>");
  await expect(student.locator("#lesson")).toHaveText("Shrink them by uScale.");
  await expect(notesOf(student)).toContainText("43% too large");
  await paste(student, "Geometry", RIGHT);
  await expect(scoreOf(student)).toHaveText(ALL_PASS);
  await notesOf(student).getByRole("button", { name: "Hand in" }).click();
  await student.getByLabel("Your name").fill("Ann Lée");
  const answer = await saved(student, "Save the file");

  await student.goto("about:blank");
  published = { bytes: `${published.bytes}`.replace("Shrink them", "Scale them") };
  await student.goto(`${site}#exercise-file=week/1.json`);
  await buttonOf(student, "Take the new task").click();
  await expect(student.locator("#lesson")).toHaveText("Scale them by uScale.");
  await expect(scoreOf(student)).toHaveText(ALL_PASS);
  await student.goBack();
  expect(student.url()).toBe("about:blank");

  await student.goto(exerciseLink);
  await expect(scoreOf(student)).toHaveText(/^1 of/);
  await buttonOf(student, "Hand in").click();
  await expect(student.locator("#hand-in").getByLabel("Link")).toHaveValue(/#shaders=/);
  const answerLink = await student.locator("#hand-in").getByLabel("Link").inputValue();
  await student.context().close();

  await drop(page, { [source.name]: source.bytes, [answer.name]: answer.bytes });
  await expect(marksOf(page)).toHaveText([/^Ann Léeright/]);
  await page.getByLabel("Or links").fill(`Bo, ${answerLink}`);
  await buttonOf(page, "Mark the links").click();
  await expect(marksOf(page)).toHaveCount(2);
  expect(`${(await saved(page, "Save CSV")).bytes}`).toMatch(
    /"Ann Lée",right,.*\r\n"Bo",wrong,1,.*43% too large/,
  );
  await marksOf(page).last().click();
  await expect(scoreOf(page)).toHaveText(/^1 of/);
  await buttonOf(page, "Back to the marks").click();
  await expect(marksOf(page).first()).toBeVisible();
});

test("an answer finds its exercise from a disk, in another browser and in a new version", async ({
  page,
}) => {
  const cwd = tempFolder({ "source.zip": SOURCE });
  output(["exercise", "source.zip", "-o", "week.json", "--starter", "mine"], { cwd });
  const published = readFileSync(join(cwd, "week.json"), "utf8");
  writeFileSync(join(cwd, "mine/shrink.geom"), RIGHT);
  await visit(page, "index.html?effect=normals&mesh=cube");
  await dropFolder(page, join(cwd, "mine"));
  await expect(notesOf(page)).toContainText("drop its exercise's file here");
  await drop(page, { "week.json": published });
  await expect(scoreOf(page)).toHaveText(ALL_PASS);

  await drop(page, { "other.geom": STARTER });
  await buttonOf(page, "Put it into Shrinking triangles instead").click();
  await expect(scoreOf(page)).toHaveText(/^1 of/);
  await paste(page, "Geometry", RIGHT);
  await expect(scoreOf(page)).toHaveText(ALL_PASS);

  const link = await sharedLink(page);
  const other = await (await page.context().browser().newContext()).newPage();
  await other.goto(link);
  await expect(notesOf(other)).toContainText("drop its exercise's file here");
  await drop(other, { "week.json": published });
  await expect(scoreOf(other)).toHaveText(ALL_PASS);

  await drop(other, { "week.json": published.replace("Keep the corners", "By Friday: keep them") });
  await expect(scoreOf(other)).toHaveText(/^1 of/);
  await buttonOf(other, "Go on with it").click();
  await expect(scoreOf(other)).toHaveText(ALL_PASS);
  await expect(other.locator("#lesson")).toContainText("By Friday");
  await other.context().close();
});

test("a dropped stage or include joins the answer in hand", async ({ page }) => {
  const vertex = `#version 330 core
#include "lib/size.glsl"
in vec3 aPosition;
void main() { gl_Position = vec4(SIZE * aPosition, 1.0); }`;
  const size = (value) => `const float SIZE = ${value};`;
  const cwd = tempFolder({
    "lesson.md": "# Size",
    ...inFolder("starter", { "a.vert": vertex, "a.geom": STARTER, "lib/size.glsl": size("0.5") }),
    ...inFolder("solution", { "a.vert": vertex, "a.geom": RIGHT, "lib/size.glsl": size("0.9") }),
  });
  await visit(page, "index.html?effect=normals&mesh=cube");
  await drop(page, { "week.json": output(["exercise", cwd]) });
  await expect(scoreOf(page)).toHaveText(/^0 of/);
  await drop(page, { "size.glsl": size("0.9") });
  await expect
    .poll(() => viewOf(page).evaluate((view) => view.files["lib/size.glsl"]))
    .toBe(size("0.9"));
  await drop(page, { "a.geom": RIGHT });
  await expect(scoreOf(page)).toHaveText(ALL_PASS);
  await drop(page, { "a.geom": STARTER });
  await expect(scoreOf(page)).toHaveText(/^\d+ of/);
  await drop(page, { "mine.geom": RIGHT });
  await buttonOf(page, "Put it into Size instead").click();
  await expect(scoreOf(page)).toHaveText(ALL_PASS);
  await drop(page, { "a (1).vert": `${vertex}\n// again`, "a (2).geom": `${RIGHT}\n// again` });
  await buttonOf(page, "Put it into Size instead").click();
  await expect(scoreOf(page)).toHaveText(ALL_PASS);
  const texts = await viewOf(page).evaluate((view) => Object.values(view.files));
  expect(texts.filter((text) => text.endsWith("// again"))).toHaveLength(2);
});

test("an exercise that is dropped while the page starts stays open", async ({ page }) => {
  const cwd = tempFolder({ "source.zip": SOURCE });
  let stalled;
  await page.route("**/hedgehog.json", (route) => {
    stalled = route;
  });
  await page.goto("index.html");
  await expect.poll(() => stalled).toBeTruthy();
  await drop(page, { "week.json": output(["exercise", "source.zip"], { cwd }) });
  await expect(scoreOf(page)).toBeVisible();
  await stalled.continue().catch(() => {});
  await viewOf(page).evaluate((view) => view.render());
  expect(await viewOf(page).evaluate((view) => Object.keys(view.files))).toContain("shrink.geom");
});

test("the ghost's marks leave a click to the debugger", async ({ page }) => {
  await page.goto("index.html#exercise-file=exercises/05-shrink.json");
  const mark = page.locator("#ghost path.extra").first();
  await expect(mark).toHaveCSS("pointer-events", "stroke");
  await tabOf(page, "Debugger").click();
  await expect(mark).toHaveCSS("pointer-events", "none");
});

test("a newcomer downloads nothing of the exercises, and the site holds no solution", async ({
  page,
  host,
}) => {
  const { site, requests } = await host();
  await visit(page, `${site}?effect=normals&mesh=cube`);
  await expect(page.locator("#lesson")).not.toBeEmpty();
  expect(requests.filter((path) => /exercise|tools/.test(path))).toEqual([]);
  expect(readdirSync(join(SITE, "exercises"))).toHaveLength(25);
  expect(readFileSync(join(SITE, "exercises/05-shrink.json"), "utf8")).not.toContain("vec3 middle");
});

test("the course marks what is wrong, keeps progress, and leads on", async ({ page }) => {
  test.slow();
  await visit(page, "index.html?effect=normals&mesh=cube");
  await openExercises(page);
  await expect(page.locator("#course li")).toHaveCount(12);
  await expectAccessible(page, "#course");
  await page.getByRole("button", { name: "5. Shrinking" }).click();
  await expect(scoreOf(page)).toHaveText(/^1 of/);
  await paste(page, "Geometry", startingWith("if (gl_PrimitiveIDIn == 7) return;"));
  await expect(page.locator("#exercise-advice")).toContainText(
    "Triangle 7 should give 1 triangle, and gives nothing",
  );
  await expectAccessible(page, "#exercise");
  await expect(page.locator("#ghost .extra")).toHaveCount(0);
  const corner = await page.locator("#ghost .missing").evaluate((path) => {
    const { x, y } = path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
    return { x, y };
  });
  await page.mouse.click(corner.x, corner.y);
  await expect(page.getByLabel("Triangle number")).toHaveValue("7");

  await tabOf(page, "Effect").click();
  await setNumber(page, "uScale", 0.3);
  await expect(page.getByLabel("Show the target as a ghost")).not.toBeChecked();
  await expect(page.locator("#ghost path")).toHaveCount(0);
  await page.getByRole("button", { name: /^On .*the torus/ }).click();
  await expect.poll(() => viewOf(page).evaluate((view) => view.loadedMesh.name)).toBe("torus");
  await expect(page.locator("#ghost path").first()).toBeAttached();

  await paste(page, "Geometry", RIGHT);
  await expect(scoreOf(page)).toHaveText(ALL_PASS);
  await page.reload();
  await expect(scoreOf(page)).toHaveText(ALL_PASS);
  await buttonOf(page, "Next exercise").click();
  await expect(page.locator("#effect-title")).toHaveText("Rounding a ball");
  await expect(scoreOf(page)).toHaveText(/^0 of/);
  await openExercises(page);
  await page.getByRole("button", { name: /5\. Shrinking.*Solved/ }).click();
  await expect(scoreOf(page)).toHaveText(ALL_PASS);
  await buttonOf(page, "Start again").click();
  await expect(scoreOf(page)).toHaveText(/^1 of/);
  await page.getByRole("combobox", { name: "Effect" }).selectOption("normals");
  await expect(page.locator("#exercise")).toBeHidden();
  await expect(page.locator("#ghost path")).toHaveCount(0);
});

test("an exercise that is judged by its picture shows both, and opens from its file", async ({
  page,
}) => {
  await visit(page, "index.html?effect=normals&mesh=cube");
  await drop(page, { "week3.json": readFileSync(join(SITE, "exercises/03-daylight.json")) });
  await expect(page.locator("#exercise-advice")).toContainText("The shape is right, but");
  await expect(page.locator("#count-in")).toHaveText("1,024");
  await expect(page.locator("#exercise figure image")).toHaveCount(2);
  await expect(page.locator("#ghost image")).toHaveCount(0);
  await page.getByLabel("Show the target as a ghost").check();
  await expect(page.locator("#ghost image")).toHaveCount(1);
  await page.reload();
  await expect(scoreOf(page)).toHaveText(/^0 of/);
});

test("a platform's zip is marked as it comes, and names stay text", async ({ page }) => {
  await visit(page, "index.html?effect=normals&mesh=cube");
  await openExercises(page);
  await buttonOf(page, "Mark answers").click();
  await drop(page, { "submissions.zip": CANVAS.zip });
  await expect(page.locator("#marking [role=status]")).toContainText("once the exercise is here");
  await drop(page, { "source.zip": SOURCE });
  const rows = Object.entries(CANVAS.results);
  await expect(marksOf(page).locator("b")).toHaveText(rows.map(([name]) => name));
  await expect(marksOf(page).locator("i")).toHaveText(
    rows.map(([, result]) => new RegExp(`^${result}`)),
  );
  await expectAccessible(page, "#marking");
  await buttonOf(page, "Clear").click();
  await drop(page, { "class.zip": largeClass(20) });
  await expect(page.locator("#marking [role=status]")).toHaveText(
    "15 of 20 answers pass every check.",
  );
});

test("a student who left the code open gets the exercise, and no other effect first", async ({
  page,
  host,
}) => {
  const { site, requests } = await host();
  await page.addInitScript(() => localStorage.setItem("hedgehog.code", "open"));
  await page.goto(`${site}#exercise-file=exercises/01-lift.json`);
  await expect(scoreOf(page)).toHaveText(/^1 of/);
  expect(requests).not.toContain("effects/hedgehog.json");
});

test("an exercise that cannot be had says why, and the page still works", async ({ page }) => {
  for (const [hash, message] of [
    ["#exercise-file=none.json", /404/],
    ["#exercise=1.AAAA", /damaged/],
  ]) {
    await page.goto("about:blank");
    await visit(page, `index.html?effect=normals&mesh=cube${hash}`);
    await expect(notesOf(page)).toContainText(message);
  }
});

test("an effect's own lesson shows, whether dropped or hosted", async ({ page, host }) => {
  const files = {
    "fx/a.geom": RIGHT,
    "fx/lesson.md": "# Mine\n\nTry [less](?uScale=0.2), <i>now</i>.",
  };
  const { site } = await host({ files });
  await visit(page, `${site}?effect=/fx/a.geom`);
  await expect(page.locator("#lesson")).toHaveText("Try less, <i>now</i>.");
  await page.getByRole("link", { name: "less" }).click();
  await expect(page.getByRole("spinbutton", { name: "uScale" })).toHaveValue("0.2");

  await drop(page, { "b.geom": STARTER, "lesson.md": "# Dropped\n\nWith [more](?uScale=0.9)." });
  await expect(page.locator("#effect-title")).toHaveText("Dropped");
  await page.getByRole("link", { name: "more" }).click();
  await expect(page.getByRole("spinbutton", { name: "uScale" })).toHaveValue("0.9");
  await page.reload();
  await expect(page.locator("#lesson")).toHaveText("With more.");
  await expect(notesOf(page)).not.toContainText("lesson.md");
});
