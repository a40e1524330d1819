// Where tests find the project and what it built, and where they may write.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(fileURLToPath(new URL("../..", import.meta.url)));
export const HEDGEHOG = resolve(process.env.HEDGEHOG ?? join(ROOT, "build/native/hedgehog"));
export const SITE = resolve(process.env.HEDGEHOG_SITE ?? join(ROOT, "build/site"));

/** A C program of the tests, such as "bench_paths" for tests/bench/paths.c. */
export const testProgram = (name) => join(dirname(HEDGEHOG), name);

let scratch;

/** A new folder holding `files`, as {"a/b.geom": text}. It is removed when the process ends. */
export function tempFolder(files = {}) {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "hedgehog-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  }
  const folder = mkdtempSync(join(scratch, "t"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
