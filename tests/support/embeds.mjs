// The makers of embeds, run on a view in a test's page.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { SUB_PATH } from "./host.mjs";
import { ROOT } from "./paths.mjs";

export const SIZED = "<style>iframe, hedgehog-view { width: 320px; height: 200px }</style>";

/** Serves the generators, which are otherwise only part of the playground, beside the site. */
export function serveGenerators({ url }, response) {
  if (!url.endsWith("/embeds.js")) return false;
  const entryPoints = [join(ROOT, "web/element/embeds.ts")];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
    external: ["fs", "path", "node:*"],
  });
  response.writeHead(200, { "Content-Type": "text/javascript" }).end(outputFiles[0].text);
  return true;
}

/** Opens a view, with a way to run a generator on it. */
export async function openForEmbedding(open, body, files) {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const view = await open(body, { intercept: serveGenerators, headers, files });
  const generate = (name, options) =>
    view.evaluate(
      async (view, [module, name, options]) =>
        new Response(await (await import(module))[name](view, options)).text(),
      [`/${SUB_PATH}embeds.js`, name, options],
    );
  return { view, generate };
}
