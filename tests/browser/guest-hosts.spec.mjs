// The servers and policies that a course may put a view behind. Every test uses a sub-path.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  editorOf,
  messageOf,
  pageWith,
  rendered,
  TETRAHEDRON,
  tag,
  test,
} from "../support/host.mjs";
import { SITE } from "../support/paths.mjs";

const CORS = { "Access-Control-Allow-Origin": "*" };
const EVERYTHING = 'effect="normals" mesh="cube" controls editor';

/** Uses each part that loads on demand, and checks that nothing was refused on the way. */
async function exercise(view) {
  await rendered(view);
  await expect(view.getByRole("slider").first()).toBeVisible();
  await expect(view.locator("#controls")).toHaveCSS("display", "grid");
  await expect(editorOf(view)).toHaveCSS("white-space", /pre|break-spaces/);
  const rows = await view.evaluate(async (view, text) => {
    await view.loadMesh(new File([text], "tet.obj"));
    const { columns, data } = await view.expand();
    return data.length / columns.length;
  }, TETRAHEDRON);
  expect(rows).toBe(4 * 8);
  await rendered(view);
  await expect(messageOf(view)).toBeHidden();
}

test("from another origin, contacting no third party", async ({ host, page }) => {
  const library = await host({ headers: CORS });
  const body = `<hedgehog-view ${EVERYTHING} style="width:500px"></hedgehog-view>`;
  const course = await host({ files: { "index.html": pageWith(body, library.site) } });
  const origins = new Set();
  page.context().on("request", (request) => origins.add(`${new URL(request.url()).origin}/`));
  await page.goto(course.url);
  await exercise(page.locator("hedgehog-view"));
  expect(origins).toEqual(new Set([course.url, library.url]));
});

test("a mesh on a server without CORS headers gets a message that says so", async ({
  host,
  open,
}) => {
  const other = await host({ files: { "tet.obj": TETRAHEDRON } });
  const view = await open(tag(`effect="normals" mesh="${other.url}tet.obj"`));
  await expect(messageOf(view)).toContainText(/tet\.obj.*CORS/);
});

test("in a sandboxed iframe", async ({ host, open, page }) => {
  const { site } = await host({ headers: CORS });
  await open(`<iframe sandbox="allow-scripts" width="500" height="560" title="Normals"
    src="${site}embed.html?effect=normals&mesh=cube&controls&editor"></iframe>`);
  const view = page.frameLocator("iframe").locator("hedgehog-view");
  expect(await view.evaluate(() => origin)).toBe("null");
  await page.frames()[1].waitForFunction(() => customElements.get("hedgehog-view"));
  await exercise(view);
});

test("with the wrong MIME type for .wasm", async ({ host, page }) => {
  const intercept = ({ url }, response) => {
    if (!url.endsWith(".wasm")) return false;
    const bytes = readFileSync(join(SITE, url.split("/").at(-1)));
    response.writeHead(200, { "Content-Type": "text/plain", "X-Content-Type-Options": "nosniff" });
    response.end(bytes);
    return true;
  };
  const { site } = await host({ intercept });
  await page.goto(`${site}embed.html?effect=normals&mesh=cube&controls&editor`);
  await exercise(page.locator("hedgehog-view"));
});

test("under a strict CSP", async ({ host, page }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const { site } = await host({ headers: { "Content-Security-Policy": policy } });
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  await page.goto(`${site}embed.html?effect=normals&mesh=cube&controls&editor`);
  await exercise(page.locator("hedgehog-view"));
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("a CSP that forbids WebAssembly gets a message that says so", async ({ host, page }) => {
  const { site } = await host({ headers: { "Content-Security-Policy": "default-src 'self'" } });
  await page.goto(`${site}embed.html`);
  await expect(messageOf(page.locator("hedgehog-view"))).toContainText(
    /draw\.wasm.*Security Policy/i,
  );
});
