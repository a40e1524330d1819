// Makes the npm package's folder: the site, and the element's types.
// Usage: build-package.mjs SITE OUT
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const [site, out] = process.argv.slice(2).map((path) => resolve(path));

rmSync(out, { recursive: true, force: true });
cpSync(site, out, { recursive: true });
execFileSync(
  join(root, "node_modules/.bin/tsc"),
  ["--project", join(root, "tools/tsconfig.package.json"), "--outDir", join(out, "types")],
  { stdio: "inherit" },
);
writeFileSync(join(out, "hedgehog.d.ts"), 'export type * from "./types/element/types.js";\n');
