// A link and the three embeds as format 1 wrote them, with the pictures that they then showed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT, SITE } from "./paths.mjs";

const stored = (name) => readFileSync(join(ROOT, "tests/fixtures/embeds-1", name));

export const SIZE = { width: 160, height: 100 };

/** The fixture lacks the script and the modules, so today's must read the rest of it. */
function singleFile() {
  const enclosed = (name) =>
    `<script type="application/octet-stream" data-file="${name}">` +
    `${deflateSync(readFileSync(join(SITE, name))).toString("base64url")}</script>`;
  const script = readFileSync(join(SITE, "standalone.js"));
  return `${stored("single-file.html")}`
    .replace(/<script [^>]*"inspect.wasm"><\/script>/, enclosed("inspect.wasm"))
    .replace("<script></script>", () => `${enclosed("image.wasm")}<script>${script}</script>`);
}

/** `site` is the address of the site. Each has a `page` to serve, or else a `link` to follow. */
export function storedEmbeds(site) {
  const page = (name) => `${stored(name)}`.replaceAll("https://example.edu/hedgehog/", site);
  const [cube, own] = [stored("cube.png"), stored("own-mesh.png")];
  return {
    link: { link: `${site}embed.html${`${stored("link.txt")}`.trim()}`, picture: cube },
    iframe: { page: page("iframe.html"), picture: cube },
    element: { page: `<meta charset="utf-8">${page("element.html")}`, picture: cube },
    "single file": { page: singleFile(), picture: own },
  };
}

/** What `openedStored` gives for each of them, beside the picture. */
export const STORED_STATE = {
  params: { uShrink: "0.6", time: "0.25" },
  samplers: ["uBark"],
  camera: "25,15,3",
  time: 1.5,
  path: "cpu",
  stages: ["fragment", "geometry"],
  keepsComment: true,
};

/** Runs in the page, which may hold the view in a frame. */
export async function openedStored(size) {
  const { document: inner } = document.querySelector("iframe")?.contentWindow ?? window;
  const view = inner.querySelector("hedgehog-view");
  const png = new Uint8Array(await (await view.snapshot(size)).arrayBuffer());
  const { params, images, camera, time, path, shaders } = view.state;
  const [samplers, stages] = [images, shaders].map((all) => Object.keys(all).sort());
  const keepsComment = shaders.geometry.includes("/script> & é");
  return { png: [...png], state: { params, samplers, camera, time, path, stages, keepsComment } };
}
