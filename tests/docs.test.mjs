// The manual's links lead to files and headings that exist.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/paths.mjs";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them. */
const anchorsOf = (path) =>
  (proseOf(path).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const path = file ? join(dirname(page), file) : page;
  return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor));
}

for (const name of PAGES) {
  test(`the links of ${name}`, () => {
    const page = join(ROOT, name);
    const links =
      proseOf(page)
        .replace(/`[^`\n]*`/g, "")
        .match(/(?<=\]\()(?!\w+:)[^)\s]+(?=\))/g) ?? [];
    assert.ok(links.length > 0);
    assert.deepEqual(
      links.filter((link) => !leadsSomewhere(page, link)),
      [],
    );
  });
}
