// embed.html, the three kinds of embed, and the documented screenshot test.
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { launchOptions } from "../support/chromium.mjs";
import {
  editorOf,
  messageOf,
  pageWith,
  rendered,
  SHRINK,
  SUB_PATH,
  stateOf,
  statsOf,
  TETRAHEDRON,
  tag,
  test,
} from "../support/host.mjs";
import { ROOT, tempFolder } from "../support/paths.mjs";

test.use({ viewport: { width: 320, height: 200 } });

/** Its comment would end a script element, and its uniform has the name of a setting. */
const AWKWARD = SHRINK.replaceAll("uShrink", "path").replace(
  "void main",
  "// </script><!-- <script> & é\nvoid main",
);
const ALT = '"><img src=x onerror=alert(1)> & co';

/** Serves the generators, which are otherwise only part of the playground, beside the site. */
function serveGenerators({ url }, response) {
  if (!url.endsWith("/embeds.js")) return false;
  const entryPoints = [join(ROOT, "web/element/embeds.ts")];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: "esm", write: false });
  response.writeHead(200, { "Content-Type": "text/javascript" }).end(outputFiles[0].text);
  return true;
}

/** A view in a state far from any default, and a way to run a generator on it. */
async function editedView(open) {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const view = await open(tag('mesh="teapot"'), { intercept: serveGenerators, headers });
  await view.evaluate(async (view, geometry) => {
    await view.setShaders({ geometry });
    view.setParams({ path: 0.55 });
    view.orbit(0.21, -0.1, 0.9);
  }, AWKWARD);
  const generate = (name, options) =>
    view.evaluate(
      async (view, [module, name, options]) =>
        new Response(await (await import(module))[name](view, options)).text(),
      [`/${SUB_PATH}embeds.js`, name, options],
    );
  return { view, generate };
}

test("embed.html takes its state from the query and fills the frame", async ({ page }) => {
  await page.goto(
    "embed.html?effect=explosion&mesh=cube&uLevel=3&path=cpu&camera=30,20,3&time=1.5&utm_source=mail",
  );
  const view = page.locator("hedgehog-view");
  await rendered(view);
  expect(await stateOf(view)).toEqual({
    effect: "explosion",
    mesh: "cube",
    params: { uLevel: "3" },
    path: "cpu",
    camera: "30,20,3",
    time: 1.5,
  });
  expect(await statsOf(view)).toMatchObject({ path: "cpu", emittedVertices: 12 * 45 });
  expect(await view.locator("canvas").boundingBox()).toEqual({
    x: 0,
    y: 0,
    width: 320,
    height: 200,
  });
  await expect(messageOf(view)).toBeHidden();
});

test("one slip in a link is named and the rest still applies", async ({ page }) => {
  await page.goto("embed.html?mesh=cube&uDetail=0&uLenght=3&uLength=1");
  const view = page.locator("hedgehog-view");
  await expect(messageOf(view)).toContainText("uLenght");
  await rendered(view);
  expect((await statsOf(view)).emittedVertices).toBe(12 * 6);
});

test("a damaged link gets a message and the default scene", async ({ page }) => {
  await page.goto(
    "embed.html?effect=normals&uMine=1#shaders=1.eJyrVkpPzc9NLSmqVLJSKsvPTFHITczM09BU",
  );
  const view = page.locator("hedgehog-view");
  await rendered(view);
  await expect(messageOf(view)).toContainText("damaged");
  expect(await view.evaluate((view) => view.description.opening.name)).toBe("Hedgehog hair");
});

test("the iframe and the element snippet give the same picture elsewhere", async ({
  open,
  host,
  page,
}) => {
  const { view, generate } = await editedView(open);
  const picture = await rendered(view);
  const sized = "<style>iframe, hedgehog-view { width: 320px; height: 200px }</style>";
  const files = {
    "iframe.html": sized + (await generate("iframeEmbed", { alt: ALT })),
    "element.html": sized + (await generate("elementEmbed", { alt: ALT })),
  };
  const { url } = await host({ files });
  for (const [name, frame] of [
    ["iframe.html", page.frameLocator("iframe")],
    ["element.html", page],
  ]) {
    await page.goto(url + name);
    await expect(frame.getByRole("img")).toHaveAccessibleName(ALT);
    expect(await rendered(frame.locator("hedgehog-view")), name).toBe(picture);
  }
});

test("the single file works from file:// with no network", async ({ open, page, context }) => {
  const { view, generate } = await editedView(open);
  await view.evaluate((view, text) => view.loadMesh(new File([text], "mine.obj")), TETRAHEDRON);
  const picture = await rendered(view);
  const folder = tempFolder({
    "plain.html": await generate("fileEmbed", { alt: ALT }),
    "full.html": await generate("fileEmbed", { controls: ["params"], editor: true }),
  });

  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  await context.setOffline(true);
  await page.goto(pathToFileURL(join(folder, "plain.html")).href);
  expect(await rendered(view)).toBe(picture);
  await expect(page).toHaveTitle(ALT);

  await page.setViewportSize({ width: 480, height: 600 });
  await page.goto(pathToFileURL(join(folder, "full.html")).href);
  await expect(view.getByRole("slider")).toHaveValue("0.55");
  await expect(editorOf(view)).toContainText("layout(triangles) in;");
  expect(await view.evaluate(async (view) => (await view.trace(0)).steps.length)).toBeGreaterThan(
    2,
  );
  expect(requests).toEqual(["plain.html", "full.html"]);
});

test("render gives the same pixels whatever was drawn before", async ({ open, page }) => {
  const view = await open(
    tag('effect="explosion" mesh="cube" time="1"') +
      '<hedgehog-view effect="normals" mesh="cube" style="width:400px;height:333px"></hedgehog-view>',
  );
  const first = await rendered(view);
  await view.evaluate((view) => Object.assign(view, { time: 2, camera: "1,2,3" }).render());
  await rendered(page.locator("hedgehog-view").last());
  await view.evaluate((view) => Object.assign(view, { time: 1, camera: null }));
  expect(await rendered(view)).toBe(first);
});

test("the documented screenshot test passes, and fails when the picture changes", async ({
  host,
}) => {
  const docs = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const [, example] = docs.match(/```js\n(import \{ expect, test \}.*?)```/s);
  expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(10);

  let droop = 0.02;
  const intercept = ({ url }, response) => {
    if (url !== "/lecture.html") return false;
    const figure = tag(`effect="hedgehog" mesh="cube" params="uDroop=${droop}"`);
    response.writeHead(200, { "Content-Type": "text/html" }).end(pageWith(figure));
    return true;
  };
  const { url } = await host({ intercept });
  const folder = tempFolder({ "figure.spec.mjs": example });
  const config = {
    use: { baseURL: url, launchOptions: launchOptions() },
    expect: { timeout: 8000 },
  };
  writeFileSync(join(folder, "playwright.config.mjs"), `export default ${JSON.stringify(config)}`);
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const playwright = (...flags) =>
    promisify(execFile)(join(ROOT, "node_modules/.bin/playwright"), ["test", ...flags], {
      cwd: folder,
    });

  await playwright("--update-snapshots");
  await playwright();
  droop = 0;
  await expect(playwright()).rejects.toMatchObject({
    stdout: expect.stringContaining("are different"),
  });
});
