// Whole runs of the native program, start-up and reading included, on a small mesh and the dragon.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { HEDGEHOG, tempFolder } from "../support/paths.mjs";
import { dragonFile } from "./dragon.mjs";

const ROUNDS = 3;
const out = (name) => ["-o", join(tempFolder(), name)];

const COMMANDS = {
  "expand silhouette, cpu": ["expand", "silhouette", ...out("a.csv")],
  "expand silhouette, stage": ["expand", "silhouette", "--path", "stage", ...out("a.csv")],
  "expand normals, cpu": ["expand", "normals", ...out("a.ply")],
  "expand normals, stage": ["expand", "normals", "--path", "stage", ...out("a.ply")],
  "render silhouette, instanced": ["render", "silhouette", "--path", "instanced", ...out("a.png")],
  "render silhouette, stage": ["render", "silhouette", ...out("a.png")],
  "trace hedgehog": ["trace", "hedgehog", "--primitive", "3000"],
  "check hedgehog": ["check", "hedgehog"],
};

function medianTime(words) {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    execFileSync(HEDGEHOG, words, { stdio: ["ignore", "ignore", "inherit"] });
    return performance.now() - start;
  });
  return Math.round(times.sort((a, b) => a - b)[ROUNDS >> 1]);
}

const dragon = dragonFile();
const results = {};
for (const [name, words] of Object.entries(COMMANDS)) {
  results[name] = {
    "bunny, ms": medianTime([...words, "--mesh", "bunny"]),
    "dragon, ms": medianTime([...words, "--mesh", dragon]),
  };
}
console.log("The command line");
console.table(results);
