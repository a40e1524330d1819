// Writes effects/gallery.json, so that the page lists every effect with one download.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export default function writeGallery({ site }) {
  const read = (name) => readFileSync(join(site, "effects", name), "utf8");
  const entries = JSON.parse(read("index.json")).map((name) => {
    // A lesson opens with its title and a one-sentence summary.
    const [heading, summary] = read(`${name}.md`).split(/\n\s*\n/);
    const order = /#pragma hedgehog order (\d+)/.exec(read(`${name}.json`))?.[1] ?? Infinity;
    return { name, title: heading.replace("# ", ""), summary: summary.replaceAll("`", ""), order };
  });
  const gallery = entries.sort((a, b) => a.order - b.order).map(({ order, ...entry }) => entry);
  writeFileSync(join(site, "effects", "gallery.json"), JSON.stringify(gallery));
}
