// Exercises with a scene or with images, one after the other as in a term.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { zip } from "../exercises/class.mjs";
import { MIRROR, SHADOW } from "../exercises/textured.mjs";
import { output } from "../support/cli.mjs";
import { tempFolder } from "../support/paths.mjs";
import {
  buttonOf,
  drop,
  notesOf,
  paste,
  pickerOf,
  pictureOf,
  saved,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

const scoreOf = (page) => page.locator("#exercise-score");
const marksOf = (page) => page.getByRole("list", { name: "Marks" }).getByRole("button");

async function makeExercise(page, title, file, starter) {
  for (const name of ["Gallery", "Exercises", "Make an exercise of the open effect"]) {
    await buttonOf(page, name).click();
  }
  await page.getByLabel("The task").fill(`# ${title}`);
  await page.locator("#making").getByLabel(file).fill(starter[file]);
  await buttonOf(page, "Make it").click();
  const published = await saved(page, "Save the file to publish");
  const source = await saved(page, "Save the source");
  await page.keyboard.press("Escape");
  return { published, source };
}

test("a scene goes to the student with its image and model, and is marked by itself", async ({
  page,
}) => {
  await visit(page, "index.html?effect=normals&mesh=cube");
  await drop(page, { ...SHADOW.files, ...SHADOW.assets });
  const loaded = () =>
    viewOf(page).evaluate((view) => view.loadedAssets.map((each) => !!each.file));
  await expect.poll(loaded).toEqual([true, true]);
  const { published, source } = await makeExercise(page, "Shadow", "lit.frag", SHADOW.starter);

  await drop(page, { [published.name]: published.bytes });
  await expect(notesOf(page)).toContainText("too bright");
  await paste(page, "lit.frag", SHADOW.files["lit.frag"]);
  await expect(scoreOf(page)).toHaveText(/^All/);
  await expect(pickerOf(page, "Effect")).toContainText("Shadow (draft)");
  expect(await loaded()).toEqual([true, true]);

  await paste(page, "place.vert", `${SHADOW.files["place.vert"]}// mine`);
  await drop(page, { "lit (1).frag": SHADOW.answer("0.25") });
  await buttonOf(page, "Put it into Shadow instead").click();
  await expect(scoreOf(page)).toHaveText(/^\d+ of/);
  await expect.poll(loaded).toEqual([true, true]);
  expect(await viewOf(page).evaluate((view) => view.files)).toMatchObject({
    "lit.frag": expect.stringContaining("0.25"),
    "place.vert": expect.stringContaining("// mine"),
  });

  await drop(page, { "mirror.zip": zip(MIRROR.source), "Ann.zip": zip(MIRROR.files) });
  await expect(marksOf(page)).toHaveText([/^Annright/]);
  await drop(page, {
    [source.name]: source.bytes,
    "Bo.zip": zip({ "lit.frag": SHADOW.files["lit.frag"] }),
  });
  await expect(marksOf(page)).toHaveText([/^Boright/]);
  await marksOf(page).click();
  await expect(notesOf(page)).toContainText("answer of Bo");
  await expect(scoreOf(page)).toBeVisible();
  await expect.poll(loaded).toEqual([true, true]);
});

test("a student sees the instructor's cube map, noise and mesh", async ({ page }) => {
  await visit(page, "index.html?effect=normals&mesh=cube");
  const faces = Object.entries(MIRROR.assets).map(([path, data]) => [path.split("/")[1], data]);
  await drop(page, { ...MIRROR.files, ...Object.fromEntries(faces) });
  await expect(notesOf(page)).toContainText("Noise3=noise");
  await pickerOf(page, "Mesh").selectOption("octahedron");
  await expect(page.locator("#count-in")).toHaveText("8");
  const picture = async () => PNG.sync.read(await pictureOf(page, { width: 48, height: 48 })).data;
  const instructors = await picture();
  const { published } = await makeExercise(page, "Mirror", "mirror.frag", MIRROR.starter);

  await visit(page, "index.html?effect=normals&mesh=cube");
  await drop(page, { [published.name]: published.bytes });
  await expect(scoreOf(page)).toHaveText(/ of /);
  await paste(page, "Fragment", MIRROR.files["mirror.frag"]);
  await expect(scoreOf(page)).toHaveText(/^All/);
  expect((await picture()).equals(instructors)).toBe(true);
});

test("an answer in a sheet of marks opens with its checks, its scene and its images", async ({
  page,
  baseURL,
}) => {
  const cwd = tempFolder({
    "week.zip": zip(SHADOW.source),
    "class/Ann/lit.frag": SHADOW.files["lit.frag"],
    "class/Bo/lit.frag": SHADOW.starter["lit.frag"],
  });
  output(["grade", "week.zip", "class", "--sheet", "marks.html", "--site", baseURL], { cwd });
  await page.goto(pathToFileURL(join(cwd, "marks.html")).href);
  for (const [name, button, score] of [
    ["Ann", "left", /^All/],
    ["Bo", "middle", / of /],
  ]) {
    const [tab] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name }).click({ button }),
    ]);
    await tab.bringToFront();
    await expect(scoreOf(tab)).toHaveText(score);
    const loaded = () =>
      viewOf(tab).evaluate((view) => view.loadedAssets.map((each) => !!each.file));
    await expect.poll(loaded).toEqual([true, true]);
    await expect(tab.locator("#lesson")).toContainText(`This is the answer of ${name}.`);
    await expect(notesOf(tab)).not.toContainText("missing");
    await tab.close();
  }

  await page.goto(await page.getByRole("link", { name: "Ann" }).getAttribute("href"));
  await expect(notesOf(page)).toContainText("open it with a click in its sheet");
});
