// Tessellation programs are edited, kept, embedded and exported like any other.
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { shaderText } from "../effects/catalogue.mjs";
import { nativePicture } from "../effects/scenes.mjs";
import { openForEmbedding, SIZED } from "../support/embeds.mjs";
import { pageWith, rendered, stateOf, statsOf, tag } from "../support/host.mjs";
import { tempFolder } from "../support/paths.mjs";
import { assertSamePicture } from "../support/pictures.mjs";
import {
  buttonOf,
  codeOf,
  countsOf,
  drop,
  openDraft,
  PLAIN,
  pickerOf,
  pictureOf,
  runs,
  saved,
  setNumber,
  sharedLink,
  tabOf,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

const [CONTROL, EVALUATION] = ["Tessellation control", "Tessellation evaluation"];
const SIZE = { width: 320, height: 240 };
const [tessControl, tessEvaluation] = ["tesc", "tese"].map((stage) => shaderText("patches", stage));

const expectTabs = (page, ...files) =>
  expect(page.getByRole("tablist", { name: "Shader code" }).getByRole("tab")).toHaveText([
    ...files,
    "+",
    "Bindings",
    "Settings",
    "Generated",
  ]);
const edgesOf = (page) => page.getByRole("switch", { name: "Show the edges" });

async function startPatches(page) {
  await visit(page);
  await buttonOf(page, "Gallery").click();
  await buttonOf(page, "New shaders for patches").click();
  await expect(codeOf(page, EVALUATION)).toBeFocused();
  await expect(countsOf(page)).toContainText("20 patches in");
}

test("the starter completes the new names, and lasts as a draft, a link and a zip", async ({
  page,
}) => {
  await startPatches(page);
  await expectTabs(page, "Vertex", CONTROL, EVALUATION, "Fragment");
  for (const key of ["Control+End", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("vec3 weights() { return gl_TessC");
  await expect(page.getByRole("option", { name: "gl_TessCoord" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.type("oord; }");
  await runs(page, "return gl_TessCoord;");
  await setNumber(page, "uOuter", 2);
  const picture = await pictureOf(page, SIZE);

  await buttonOf(page, "Export").click();
  const zip = unzipSync((await saved(page, "Save effect folder")).bytes);
  const shaders = Object.entries(zip).filter(([name]) => /\.tes.$/.test(name));
  const folder = tempFolder(
    Object.fromEntries(
      shaders.map(([name, bytes]) => [name.replace(/.*\//, ""), strFromU8(bytes)]),
    ),
  );
  assertSamePicture(nativePicture(folder, { uOuter: 2 }), picture);
  await page.keyboard.press("Escape");

  const link = await sharedLink(page);
  await visit(page);
  await openDraft(page, "My patches");
  await expect(countsOf(page)).toContainText("20 patches in");
  assertSamePicture(await pictureOf(page, SIZE), picture);
  await page.goto("about:blank");
  await visit(page, link);
  assertSamePicture(await pictureOf(page, SIZE), picture);
});

test("one click draws the edges, and another takes them away", async ({ page }) => {
  await visit(page, "index.html?effect=patches&mesh=net");
  await expect(countsOf(page)).toContainText("1 patch in");
  const plain = await pictureOf(page, SIZE);
  const { emittedVertices } = await statsOf(viewOf(page));
  await edgesOf(page).click();
  await runs(page, "hedgehog edges on");
  const edged = await pictureOf(page, SIZE);
  expect(() => assertSamePicture(edged, plain)).toThrow(/pixels differ/);
  expect(await statsOf(viewOf(page))).toMatchObject({ emittedVertices });
  await expect(page.locator("#lesson")).toContainText("Things to try");
  await edgesOf(page).click();
  await expect
    .poll(() => viewOf(page).evaluate((view) => JSON.stringify(view.files)))
    .not.toContain("edges on");
  assertSamePicture(await pictureOf(page, SIZE), plain);
});

test("both stages are added to a plain program, and one is removed", async ({ page }) => {
  await visit(page);
  await drop(page, { "glow.vert": PLAIN.vertex, "glow.frag": PLAIN.fragment });
  await expectTabs(page, "Vertex", "Fragment");
  await pickerOf(page, "Mesh").selectOption("cube");
  await expect(countsOf(page)).toContainText("12 triangles in");
  const plain = await pictureOf(page, SIZE);

  await tabOf(page, "Add a file").click();
  await buttonOf(page, "Add a tessellation evaluation shader").click();
  await expect(countsOf(page)).toContainText("12 patches in");
  await tabOf(page, CONTROL).click();
  await buttonOf(page, "Edit a copy").click();
  await runs(page, "gl_TessLevelOuter");
  await expect(codeOf(page, CONTROL)).toContainText("layout(vertices = 3) out;");
  assertSamePicture(await pictureOf(page, SIZE), plain);

  await tabOf(page, EVALUATION).click();
  await buttonOf(page, "Remove").click();
  await expect
    .poll(() => viewOf(page).evaluate((view) => Object.keys(view.shaders).sort()))
    .toEqual(["fragment", "tessControl", "vertex"]);
  assertSamePicture(await pictureOf(page, SIZE), plain);
});

test("scripts, setShaders, a URL and all three embeds give one picture", async ({
  open,
  host,
  page,
}) => {
  const { view, generate } = await openForEmbedding(open, tag('mesh="net" camera="25,30,3"'));
  await view.evaluate((view, shaders) => view.setShaders(shaders), { tessControl, tessEvaluation });
  const picture = await rendered(view);
  expect((await stateOf(view)).shaders).toEqual({ tessControl, tessEvaluation });
  expect(await view.evaluate((view) => view.description.tessellation)).toEqual({
    domain: "quads",
    spacing: "equal_spacing",
    winding: "ccw",
    isPointMode: false,
    patchSize: 16,
    outputVertices: 16,
  });

  const scripts = `<script type="x-shader/x-tess-control">${tessControl}</script>
    <script type="x-shader/x-tess-evaluation">${tessEvaluation}</script>`;
  const files = {
    "scripts.html": pageWith(tag('mesh="net" camera="25,30,3"', scripts)),
    "url.html": pageWith(tag('effect="a.tes" mesh="net" camera="25,30,3"')),
  };
  for (const kind of ["iframeEmbed", "elementEmbed", "fileEmbed"]) {
    files[`${kind}.html`] = (await generate(kind)) + SIZED;
  }
  const { url } = await host({
    files: { ...files, "a.tcs": tessControl, "a.tes": tessEvaluation },
  });
  for (const name of Object.keys(files)) {
    await page.goto(url + name);
    const frame = name.startsWith("iframe") ? page.frameLocator("iframe") : page;
    expect(await rendered(frame.locator("hedgehog-view")), name).toBe(picture);
  }
});
