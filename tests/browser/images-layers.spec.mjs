// The user's cube maps and volumes, and the built-in pictures, wherever an effect goes.
import { join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { expand, hedgehog } from "../support/cli.mjs";
import { messageOf, plainImage, rendered, tag } from "../support/host.mjs";
import { pageTable } from "../support/images.mjs";
import {
  CROSS,
  FACES,
  LAYER_ROWS,
  layerRows,
  rawVolume,
  SHOW_LAYERS,
  SLICES,
  STRIP,
} from "../support/layers.mjs";
import { tempFolder } from "../support/paths.mjs";
import {
  buttonOf,
  drop,
  pickerOf,
  reloadOnceStored,
  saved,
  sharedLink,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

const script = (stage, text) => `<script type="x-shader/x-${stage}">${text}</script>`;
const embed = (images) =>
  tag(`effect="none" mesh="triangle" images="${images}"`, script("geometry", SHOW_LAYERS));
const rowsOf = async (view) => layerRows(await pageTable(view));
const numbered = (sampler, files) =>
  Object.keys(files).map((name, at) => `${sampler}.${at}=${name}`);

const WHOLE = { "cross.png": CROSS, "strip.png": STRIP, "solid.tex": rawVolume() };

test("the command line takes a folder of faces or slices, a cross, a strip and a raw volume", () => {
  const inside = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));
  const room = inside("room", { ...FACES, "preview.png": CROSS });
  const cwd = tempFolder({ "a.geom": SHOW_LAYERS, ...WHOLE, ...room, ...inside("solid", SLICES) });
  const options = (room, solid) => [
    ...[join(cwd, "a.geom"), "--mesh", "triangle"],
    ...["--texture", `uRoom=${join(cwd, room)}`, "--texture", `uSolid=${join(cwd, solid)}`],
  ];
  for (const files of [
    ["room", "solid"],
    ["cross.png", "strip.png"],
    ["cross.png", "solid.tex"],
  ]) {
    expect(layerRows(expand(...options(...files)))).toEqual(LAYER_ROWS);
  }
  expect(hedgehog(["check", ...options("solid.tex", "solid")]).stderr).toContain("six faces");
});

for (const [form, images] of Object.entries({
  "layer by layer": [...numbered("uRoom", FACES), ...numbered("uSolid", SLICES)].join(" "),
  "as a cross and a raw file": "uRoom=cross.png uSolid=solid.tex",
})) {
  test(`an embed takes a cube map and a volume ${form}`, async ({ open }) => {
    const view = await open(embed(images), { files: { ...FACES, ...SLICES, ...WHOLE } });
    expect(await rowsOf(view)).toEqual(LAYER_ROWS);
  });
}

test("an image that makes no cube is refused with the forms that would", async ({ open }) => {
  const view = await open(embed("uRoom=strip.png"), { files: WHOLE });
  await expect(messageOf(view)).toContainText("uRoom is given 1x3x1 pixels, and takes six faces");
});

test("an embed loads the full module only for a picture that the first lacks", async ({ open }) => {
  const fragment = `#version 330 core
    uniform sampler3D Noise3; in vec3 vPosition; out vec4 color;
    void main() { color = texture(Noise3, vPosition); }`;
  const view = await open(tag('effect="none" mesh="cube"', script("fragment", fragment)));
  const squares = await rendered(view);
  expect(view.server.requests).not.toContain("inspect.wasm");
  await view.evaluate((view) => view.setParams({ Noise3: "noise" }));
  await expect.poll(() => rendered(view)).not.toBe(squares);
  const noise = await rendered(view);

  const named = await open(
    tag('effect="none" mesh="cube" params="Noise3=noise"', script("fragment", fragment)),
  );
  expect(await rendered(named)).toBe(noise);
});

test("dropped faces and slices outlast a reload, and travel in a link and a folder", async ({
  page,
}) => {
  await visit(page);
  await drop(page, { "layers.geom": SHOW_LAYERS, ...SLICES, ...FACES });
  await expect(page.locator("#images")).toContainText("slice8.png and 2 more");
  await viewOf(page).evaluate((view) => view.loadMesh("triangle"));
  expect(await rowsOf(viewOf(page))).toEqual(LAYER_ROWS);

  const link = await sharedLink(page);

  await buttonOf(page, "Export").click();
  const folder = await saved(page, "Save effect folder");
  const files = unzipSync(folder.bytes);
  const readme = Object.keys(files).find((path) => path.endsWith("README.txt"));
  const words = /^hedgehog view (.*)/m.exec(Buffer.from(files[readme]))[1].split(" ");
  const { stdout } = hedgehog(["expand", ...words], { cwd: tempFolder(files) });
  expect(stdout).toContain("60,103,3");

  await reloadOnceStored(page);
  await expect(page.locator("#images")).toContainText("right.png and 5 more");
  await expect.poll(() => rowsOf(viewOf(page))).toEqual(LAYER_ROWS);

  await page.goto("about:blank");
  await visit(page, link);
  expect(await rowsOf(viewOf(page))).toEqual(LAYER_ROWS);
  await buttonOf(page, "Remove the image for uRoom").click();
  await pickerOf(page, "Built-in picture for uRoom").selectOption("Sky");
  expect((await rowsOf(viewOf(page)))[2][0]).toBe(38);

  await drop(page, { [folder.name]: folder.bytes });
  await expect.poll(() => rowsOf(viewOf(page))).toEqual(LAYER_ROWS);
});

test("a dropped image goes to the sampler that it is named for", async ({ page }) => {
  await visit(page);
  await drop(page, {
    "two.frag": `#version 330 core
      uniform sampler2D uBark, uMoss;
      out vec4 color;
      void main() { color = texture(uBark, vec2(0)) + 0.5 * texture(uMoss, vec2(0)); }`,
    "a.png": plainImage(0, 200, 0),
    "uBark.png": plainImage(200, 0, 0),
  });
  await expect(page.locator("#images")).toHaveText(/^uBark\.pnguBark.*a\.pnguMoss/);
});

test("a large volume travels in a link as a smaller one", async ({ page }) => {
  await visit(page);
  await drop(page, { "layers.geom": SHOW_LAYERS });
  const buffer = rawVolume(32, 32, (slice) => 4 * slice);
  const input = page.locator("#images input").last();
  await input.setInputFiles({ name: "a.tex", mimeType: "application/octet-stream", buffer });
  await expect(page.locator("#images")).toContainText("a.tex");
  await viewOf(page).evaluate((view) => view.loadMesh("triangle"));
  const link = await sharedLink(page);
  await page.goto("about:blank");
  await visit(page, link);
  expect((await rowsOf(viewOf(page)))[1].slice(1)).toEqual([10, 16]);
});
