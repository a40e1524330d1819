// What each of some files is for. The core's rule for names decides, as on the command line.

import type { EffectFiles, Inspector } from "../../element/types.ts";
import { type Recipe, readRecipe } from "../effect-folder.ts";

/** Several times what the compiler takes, so that it is the compiler that states its limit. */
const MAX_SHADER_BYTES = 1024 * 1024;

export interface Program {
  name: string;
  /** By paths that start in the folder that holds them all. */
  files: EffectFiles;
}

/** Every file is in just one of these. */
export interface Sorted {
  programs: Program[];
  /** Those that none of the programs includes. */
  includes: EffectFiles;
  /** A mesh, and the buffers that it may name. */
  model: File[];
  /** By path. */
  images: Map<string, File>;
  /** From the README of an exported folder, with whole paths. */
  recipe: Recipe | undefined;
  /** A clause for each of the rest. */
  unused: string[];
}

const folderOf = (path: string) => path.replace(/[^/]*$/, "");

/** The same files, without the folders that they all lie in. */
function rooted(texts: EffectFiles, paths: string[]): EffectFiles {
  let root = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(root))) root = folderOf(root.slice(0, -1));
  return Object.fromEntries(paths.map((path) => [path.slice(root.length), texts[path]]));
}

export async function sortFiles(files: Map<string, File>, core: Inspector): Promise<Sorted> {
  const sorted: Sorted = {
    programs: [],
    includes: {},
    model: [],
    images: new Map(),
    recipe: undefined,
    unused: [],
  };
  const texts: EffectFiles = {};
  for (const [path, file] of files) {
    const { kind, message, mayBeShader } = await core.classifyFile(path);
    if (kind === "mesh") sorted.model.push(file);
    else if (kind === "image") sorted.images.set(path, file);
    else if (!mayBeShader) sorted.unused.push(message ?? `${path} is not part of a program`);
    else if (file.size <= MAX_SHADER_BYTES) texts[path] = await file.text();
    else sorted.unused.push(`${path} is too large to be a shader`);
  }

  // The folder's README gives the images by path, whatever they are called.
  for (const [path, text] of Object.entries(texts)) {
    const recipe = !sorted.recipe && readRecipe(text);
    if (!recipe) continue;
    sorted.recipe = recipe;
    delete texts[path];
    for (const [sampler, inner] of recipe.images)
      recipe.images.set(sampler, folderOf(path) + inner);
  }

  const groups = await core.groupFiles(texts);
  sorted.programs = groups.map(({ name, files: paths }) => ({ name, files: rooted(texts, paths) }));
  const used = new Set(groups.flatMap((group) => group.files));
  for (const [path, text] of Object.entries(texts)) {
    if (used.has(path)) continue;
    const { kind, message } = await core.classifyFile(path, text);
    if (kind === "include") sorted.includes[path] = text;
    else sorted.unused.push(message ?? `${path} is not part of a program`);
  }
  return sorted;
}
