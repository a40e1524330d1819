// Makes the static site in BUILD/site from web/, shaders/ and the modules in BUILD/wasm.
// Usage: build-site.mjs [BUILD [WASM_FOLDER]]
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const build = resolve(process.argv[2] ?? "build");
const site = join(build, "site");

const STAGES = { vertex: "vert", geometry: "geom", fragment: "frag" };

/** Importing one of the element's style sheets gives its text, minified, for a shadow root. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /web.element.*\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

const bundling = {
  absWorkingDir: root,
  outdir: site,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  // Decoders that also run under Node name its modules, and never load them in a browser.
  external: ["fs", "path", "node:*"],
  logLevel: "warning",
  loader: { ".vert": "text", ".geom": "text", ".frag": "text" },
  plugins: [cssAsText],
};

const filesIn = (folder, pattern) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];

function copyFiles(folder, pattern) {
  for (const name of filesIn(folder, pattern)) copyFileSync(join(folder, name), join(site, name));
}

function writeEffects() {
  const effects = join(site, "effects");
  mkdirSync(effects);
  const names = filesIn(join(root, "shaders"), /^(?!common$|runtime$)[\w-]+$/);
  for (const name of names) {
    const source = (file) => join(root, "shaders", name, file);
    const shaders = Object.entries(STAGES)
      .map(([stage, extension]) => [stage, source(`${name}.${extension}`)])
      .filter(([, path]) => existsSync(path))
      .map(([stage, path]) => [stage, readFileSync(path, "utf8")]);
    writeFileSync(join(effects, `${name}.json`), JSON.stringify(Object.fromEntries(shaders)));
    for (const [from, to] of [
      ["lesson.md", `${name}.md`],
      ["thumbnail.png", `${name}.png`],
    ]) {
      if (existsSync(source(from))) copyFileSync(source(from), join(effects, to));
    }
  }
  writeFileSync(join(effects, "index.json"), JSON.stringify(names));
}

async function bundleScripts() {
  const entries = {
    hedgehog: "web/element/index.ts",
    playground: "web/playground/index.ts",
    "files-worker": "web/files/worker.ts",
  };
  // Each is bundled alone, so that the playground never splits what an embed needs into chunks.
  for (const [name, entry] of Object.entries(entries)) {
    if (!existsSync(join(root, entry))) continue;
    await esbuild.build({ ...bundling, entryPoints: { [name]: entry }, splitting: true });
  }
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
copyFiles(join(root, "web"), /\.(html|svg)$/);
copyFiles(process.argv[3] ?? join(build, "wasm"), /\.wasm$/);
writeEffects();
const converter = join(root, "tools/convert-samples.mjs");
const reader = join(site, "files.wasm");
if (existsSync(converter) && existsSync(reader)) {
  execFileSync(process.execPath, [converter, join(site, "meshes"), reader], { stdio: "inherit" });
}
copyFiles(join(root, "node_modules/draco3dgltf"), /^draco_decoder_gltf\.wasm$/);
await bundleScripts();
for (const name of filesIn(join(root, "tools"), /^site-.*\.mjs$/)) {
  const { default: addToSite } = await import(`./${name}`);
  await addToSite({ root, site, bundling });
}
