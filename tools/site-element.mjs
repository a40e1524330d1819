// Adds the scripts that a self-contained HTML file encloses: the element as one classic script,
// with and without the editor, reading its files from the page and not from the network.
import { join } from "node:path";
import * as esbuild from "esbuild";

export default async function addStandaloneScripts({ root, bundling }) {
  const standalone = join(root, "web/element/standalone.ts");
  const leftOut = {
    standalone: /^\.\/(model-files|editor-panel)\.ts$/,
    "standalone-editor": /^\.\/model-files\.ts$/,
  };
  for (const [name, filter] of Object.entries(leftOut)) {
    const standIn = {
      name: "stand-in",
      setup: (bundler) => bundler.onResolve({ filter }, () => ({ path: standalone })),
    };
    await esbuild.build({
      ...bundling,
      entryPoints: { [name]: "web/element/index.ts" },
      format: "iife",
      // The file must survive a server that names the wrong encoding.
      charset: "ascii",
      inject: [standalone],
      define: { "import.meta.url": '"file:///"' },
      plugins: [standIn, ...bundling.plugins],
    });
  }
}
