// An effect as named files: any set of stages, by URL, inline and in links and embeds.
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { openForEmbedding, SIZED } from "../support/embeds.mjs";
import {
  editorOf,
  messageOf,
  rendered,
  renderFault,
  SHRINK,
  shown,
  stateOf,
  statsOf,
  tag,
  test,
} from "../support/host.mjs";

const CUBE = 'mesh="cube" camera="30,20,4"';

const VERTEX = `uniform mat4 uModelViewProjectionMatrix;
in vec3 aPosition;
out vec3 vPlace;
void main() { vPlace = aPosition; gl_Position = uModelViewProjectionMatrix * vec4(aPosition, 1); }
`;
const TINT = "vec4 tint(vec3 place) { return vec4(0.5 + 0.5 * place, 1); }\n";
const FRAGMENT = "in vec3 vPlace;\nout vec4 color;\nvoid main() { color = tint(vPlace); }\n";

const glsl = (...parts) => `#version 330 core\n${parts.join("")}`;
const script = (stage, text) => `<script type="x-shader/x-${stage}">\n${text}</script>`;

const PAIR = script("vertex", glsl(VERTEX)) + script("fragment", glsl(TINT, FRAGMENT));
const INCLUDING = {
  "toon_vs.glsl": glsl(VERTEX),
  "toon_fs.glsl": glsl('#include "lib/my tint.glsl"\n', FRAGMENT),
  "lib/my tint.glsl": TINT,
};
const ALL_IN_ONE = glsl(
  `#ifdef VERTEX_SHADER\n${VERTEX}#endif\n#ifdef FRAGMENT_SHADER\n${TINT}${FRAGMENT}#endif\n`,
);

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));

test("one program draws the same inline, from files with an include, and from one file", async ({
  open,
  page,
}) => {
  const inline = await open(
    tag(`effect="none" ${CUBE}`, PAIR) +
      tag(`effect="week 1/toon_vs.glsl" ${CUBE}`) +
      tag(`effect="all.glsl" ${CUBE}`),
    { files: { ...under("week 1/", INCLUDING), "all.glsl": ALL_IN_ONE } },
  );
  const picture = await rendered(inline);
  expect(await inline.evaluate((view) => view.description.maxVertices)).toBeNull();
  const views = page.locator("hedgehog-view");
  for (const at of [1, 2]) expect(await rendered(views.nth(at))).toBe(picture);
  expect(await views.nth(1).evaluate((view) => view.files)).toEqual(INCLUDING);

  // Each can be edited by stage, whatever its files are.
  const fragment = glsl(TINT, FRAGMENT.replace("vPlace);", "-vPlace);"));
  const edited = [];
  for (const view of await views.all()) {
    await view.evaluate(
      (view, fragment) => view.setShaders({ ...view.shaders, fragment }),
      fragment,
    );
    edited.push(await rendered(view));
  }
  expect(edited).toEqual(Array(3).fill(edited[0]));
  expect(edited[0]).not.toBe(picture);
});

test("inner scripts replace stages of `effect`, unless one is a geometry shader", async ({
  open,
  page,
}) => {
  const red = glsl("out vec4 color;\nvoid main() { color = vec4(1, 0, 0, 1); }");
  await open(
    tag(`effect="normals" ${CUBE}`, script("fragment", red)) +
      tag(`effect="normals" ${CUBE}`, script("geometry", SHRINK)) +
      tag(`effect="none" ${CUBE}`, script("fragment", red)),
  );
  const stages = [];
  for (const view of await page.locator("hedgehog-view").all()) {
    await rendered(view);
    stages.push(Object.keys((await stateOf(view)).shaders).sort());
  }
  expect(stages).toEqual([["fragment", "geometry", "vertex"], ["geometry"], ["fragment"]]);
});

test("an error names its file and line, and the last good picture stays", async ({ open }) => {
  const view = await open(tag(CUBE));
  await view.evaluate((view, files) => view.setFiles(files), INCLUDING);
  const picture = await rendered(view);
  const broken = { ...INCLUDING, "lib/my tint.glsl": `\n${TINT.replace("* place", "* plaec")}` };
  await expect(view.evaluate((view, files) => view.setFiles(files), broken)).rejects.toThrow(
    /lib\/my tint\.glsl, line 2: .*plaec/,
  );
  expect(await rendered(view)).toBe(picture);
  expect((await stateOf(view)).files).toEqual(INCLUDING);
});

test("what cannot be an effect is named", async ({ open, page }) => {
  const cases = [
    ['effect="toon_fs.glsl"', "", /my%20tint\.glsl.*404/],
    ['effect="patch.tcs"', "", /patch\.tcs/],
    ['effect="none"', "", /no shader/],
    ["", script("compute", "void main() {}"), /x-shader\/x-compute/],
  ];
  const files = { "toon_fs.glsl": INCLUDING["toon_fs.glsl"], "patch.tcs": "void main() {}" };
  await open(cases.map(([attributes, inside]) => tag(attributes, inside)).join(""), { files });
  for (const [at, [, , message]] of cases.entries()) {
    expect(await renderFault(page.locator("hedgehog-view").nth(at))).toMatch(message);
  }
});

test("a script may spread the state, and change the files or the shaders", async ({ open }) => {
  const view = await open(tag(CUBE, script("geometry", SHRINK)));
  const texts = await view.evaluate(async (view, text) => {
    await view.ready;
    await view.setState({ ...view.state, shaders: { geometry: `${text}// one` } });
    const first = view.shaders.geometry;
    await view.setState({ ...view.state, files: { "mine.gs": `${text}// two` } });
    return [first, view.shaders.geometry];
  }, SHRINK);
  expect(texts).toEqual([`${SHRINK}// one`, `${SHRINK}// two`]);
});

test("all three embeds carry a plain program with its includes", async ({ open, host, page }) => {
  const { view, generate } = await openForEmbedding(open, tag(CUBE));
  await view.evaluate((view, files) => view.setFiles(files), INCLUDING);
  const picture = await rendered(view);
  const files = {};
  for (const kind of ["iframeEmbed", "elementEmbed", "fileEmbed"]) {
    files[`${kind}.html`] = (await generate(kind)) + SIZED;
  }
  const { url } = await host({ files });
  for (const name of Object.keys(files)) {
    await page.goto(url + name);
    const frame = name.startsWith("iframe") ? page.frameLocator("iframe") : page;
    const embedded = frame.locator("hedgehog-view");
    expect(await rendered(embedded), name).toBe(picture);
    expect((await stateOf(embedded)).files, name).toEqual(INCLUDING);
  }
});

test.describe("a link whose shader has a typo", () => {
  const geometry = SHRINK.replace("mix(centre", "mix(center");
  const fragment = `#shaders=1.${deflateSync(JSON.stringify({ geometry })).toString("base64url")}`;

  test("keeps its text and values, and opens with them once mended", async ({ page }) => {
    await page.goto(`embed.html?mesh=cube&uShrink=0.3&camera=10,20,3&editor${fragment}`);
    const view = page.locator("hedgehog-view");
    await expect(messageOf(view)).toContainText(/line 11.*center/);
    const asked = { mesh: "cube", params: { uShrink: "0.3" }, camera: "10,20,3" };
    expect(await stateOf(view)).toMatchObject({ ...asked, shaders: { geometry } });
    await expect(editorOf(view)).toContainText("mix(center");

    const edit = (geometry) =>
      view.evaluate((view, geometry) => view.setShaders({ geometry }), geometry);
    await expect(edit(`\n${geometry}`)).rejects.toThrow("line 12");
    await expect(messageOf(view)).toContainText("line 12");
    await edit(SHRINK);
    await rendered(view);
    expect(await stateOf(view)).toMatchObject(asked);
    await expect(messageOf(view)).toBeHidden();
  });

  test("is not passed off as the effect that was open before", async ({ page }) => {
    await page.goto("embed.html?mesh=cube");
    const view = page.locator("hedgehog-view");
    const before = await rendered(view);
    await page.evaluate((hash) => location.assign(hash), fragment);
    await expect(messageOf(view)).toContainText("center");
    expect((await stateOf(view)).shaders).toEqual({ geometry });
    expect(await view.evaluate((view) => view.description)).toBeNull();
    expect(await shown(view)).toBe(before);
    await expect(view.locator("canvas")).toHaveCSS("opacity", "0.25");
  });
});

test("a built-in effect needs no geometry shader", async ({ page }) => {
  await page.goto("embed/phong.html?mesh=cube");
  const view = page.locator("hedgehog-view");
  await rendered(view);
  expect(await view.evaluate((view) => Object.keys(view.files).sort())).toEqual([
    "phong.frag",
    "phong.vert",
  ]);
  expect((await statsOf(view)).inputPrimitives).toBe(12);
});
