// Writes embed/NAME.html for each built-in effect. Unlike embed.html, which learns its effect only
// when the script runs, such a page asks for all of its first frame at once.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export default function writeEffectPages({ site }) {
  const read = (name) => readFileSync(join(site, name), "utf8");
  mkdirSync(join(site, "embed"));
  for (const name of JSON.parse(read("effects/index.json"))) {
    const effect = `effects/${name}.json`;
    const mesh = `meshes/${/#pragma hedgehog mesh ([\w-]+)/.exec(read(effect))?.[1]}.mesh`;
    const files = [effect, mesh].filter((file) => existsSync(join(site, file)));
    const page = read("embed.html")
      .replace(/<link rel="preload".*\n/, (line) =>
        [line, ...files.map((file) => line.replace("draw.wasm", file))].join(""),
      )
      .replace(/ (href|src)="/g, "$&../")
      .replace("<hedgehog-view", `$& effect="${name}"`);
    writeFileSync(join(site, "embed", `${name}.html`), page);
  }
}
