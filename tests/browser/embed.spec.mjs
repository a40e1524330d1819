// embed.html, the three kinds of embed, and the documented screenshot test.
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { launchOptions } from "../support/chromium.mjs";
import { openForEmbedding, SIZED } from "../support/embeds.mjs";
import {
  editorOf,
  messageOf,
  pageWith,
  plainImage,
  rendered,
  renderFault,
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

/** Opens a view to embed, in a state far from any default. */
async function editedView(open) {
  const opened = await openForEmbedding(open, tag('mesh="teapot"'));
  await opened.view.evaluate(async (view, geometry) => {
    await view.setShaders({ geometry });
    view.setParams({ path: 0.55 });
    view.orbit(0.213456, -0.1, 0.9);
  }, AWKWARD);
  return opened;
}

const PAINTED = `<script type="x-shader/x-geometry">${SHRINK}</script>
<script type="x-shader/x-fragment">#version 330 core
uniform sampler2D uFirst, uSecond;
out vec4 color;
void main() { color = texture(uFirst, vec2(0.3)) + texture(uSecond, vec2(0.3)); }
</script>`;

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
  await expect.poll(async () => (await statsOf(view)).emittedVertices).toBe(12 * 6);
});

test("a damaged link gets a message and the default scene", async ({ page }) => {
  await page.goto(
    "embed.html?effect=normals&uMine=1#shaders=1.eJyrVkpPzc9NLSmqVLJSKsvPTFHITczM09BU",
  );
  const view = page.locator("hedgehog-view");
  expect(await renderFault(view)).toContain("damaged");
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
  const files = {
    "iframe.html": SIZED + (await generate("iframeEmbed", { alt: ALT })),
    "element.html": SIZED + (await generate("elementEmbed", { alt: ALT })),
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

test("images by URL and as data travel in all three embeds", async ({ open, host, page }) => {
  const { view, generate } = await openForEmbedding(
    open,
    tag('mesh="cube" images="uFirst=red.png"', PAINTED),
    { "red.png": plainImage(200, 0, 0) },
  );
  await rendered(view);
  const images = { uSecond: `data:image/png;base64,${plainImage(0, 0, 90).toString("base64")}` };
  const files = {};
  for (const kind of ["iframeEmbed", "elementEmbed", "fileEmbed"]) {
    files[`${kind}.html`] = (await generate(kind, { images })) + SIZED;
  }
  const { url } = await host({ files });
  for (const name of Object.keys(files)) {
    await page.goto(url + name);
    const embedded = name.startsWith("iframe") ? page.frameLocator("iframe") : page;
    const hasSum = await embedded.locator("hedgehog-view").evaluate(async (view) => {
      await customElements.whenDefined(view.localName);
      await view.render();
      const context = view.shadowRoot.querySelector("canvas").getContext("2d");
      const { data } = context.getImageData(0, 0, 320, 200);
      return new Uint32Array(data.buffer).includes(0xff5a00c8);
    });
    expect(hasSum, name).toBe(true);
  }
});

test("an image outlasts shaders that lack its sampler, and a lost context", async ({ open }) => {
  const view = await open(tag('mesh="cube" images="uFirst=red.png"', PAINTED), {
    files: { "red.png": plainImage(200, 0, 0) },
  });
  const painted = await rendered(view);
  const shaders = await view.evaluate((view) => view.shaders);
  await view.evaluate((view, geometry) => view.setShaders({ geometry }), SHRINK);
  const plain = await rendered(view);
  expect((await stateOf(view)).images).toBeUndefined();
  await view.evaluate(() => seen.contexts.at(-1).getExtension("WEBGL_lose_context").loseContext());
  expect(await rendered(view)).toBe(plain);
  await view.evaluate((view, shaders) => view.setShaders(shaders), shaders);
  expect(await rendered(view)).toBe(painted);
  expect((await stateOf(view)).images).toEqual({ uFirst: "red.png" });
  await view.evaluate((view) => view.removeAttribute("images"));
  expect(await rendered(view)).not.toBe(painted);
});

test("a built-in effect's iframe asks for its whole first frame at once", async ({
  open,
  host,
  page,
}) => {
  const { view, generate } = await openForEmbedding(
    open,
    tag('effect="silhouette" camera="9,9,3"'),
  );
  const picture = await rendered(view);
  const [, link] = /hedgehog\/(embed\/silhouette\.html.*?)"/.exec(await generate("iframeEmbed"));

  // The script is held back, so only the page itself can be asking.
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/hedgehog.js", (route) => held.then(() => route.continue()));
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const { site, requests } = await host({ headers: { "Content-Security-Policy": policy } });
  await page.goto(site + link.replaceAll("&#38;", "&"), { waitUntil: "commit" });
  const files = () => requests.filter((name) => !/^(icon|embed)/.test(name)).sort();
  await expect.poll(files).toEqual(["draw.wasm", "effects/silhouette.json", "meshes/bunny.mesh"]);
  release();
  await page.waitForLoadState();
  expect(await rendered(view)).toBe(picture);
  expect(files()).toHaveLength(4);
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

test("the documented screenshot test passes, and fails when a figure changes, goes or is at fault", async ({
  host,
}) => {
  const docs = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const [settings, example] = [...docs.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(11);

  // The second figure is too far down to load unasked.
  const lecture = (query) => `${tag('effect="explosion" mesh="cube"')}
    <iframe src="/${SUB_PATH}embed.html?mesh=cube&${query}" loading="lazy"
      style="display:block;margin-top:9000px"></iframe>`;
  let body = lecture("uDroop=0.02");
  const intercept = ({ url }, response) => {
    if (url !== "/lecture.html") return false;
    response.writeHead(200, { "Content-Type": "text/html" }).end(pageWith(body));
    return true;
  };
  const { url } = await host({ intercept });
  const folder = tempFolder({ "figure.spec.mjs": example.replace("(6)", "(2)") });
  const { use } = (await import(`data:text/javascript,${encodeURIComponent(settings)}`)).default;
  const launch = launchOptions();
  launch.args.push(...use.launchOptions.args);
  const config = {
    use: { ...use, baseURL: url, launchOptions: launch },
    expect: { timeout: 4000 },
  };
  writeFileSync(join(folder, "playwright.config.mjs"), `export default ${JSON.stringify(config)}`);
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const playwright = (...flags) =>
    promisify(execFile)(join(ROOT, "node_modules/.bin/playwright"), ["test", ...flags], {
      cwd: folder,
    });

  await playwright("--update-snapshots");
  await playwright();
  // This moves the figures by a fraction of a pixel.
  body = `<p style="margin:0;height:20.4px">A new sentence.</p>${body}`;
  await playwright();
  const failure = (...flags) => playwright(...flags).catch((error) => error.stdout);
  body = lecture("uDroop=0");
  expect(await failure()).toContain("are different");
  body = lecture("uDrop=0");
  expect(await failure("--update-snapshots")).toContain("unknown parameter 'uDrop'");
  body = tag('effect="explosion" mesh="cube"');
  expect(await failure()).toContain("Received length");
});
