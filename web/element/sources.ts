// Where shaders and meshes come from.

import { decoder } from "../core/host.ts";
import { download, downloadBytes, isUrl, lazily, siteFile } from "./downloads.ts";
import type { LoadedMesh, LoadOptions, Shaders } from "./types.ts";

export const DEFAULT_EFFECT = "hedgehog";

/** The built-in meshes that are files of the site. The core makes the others. */
export const SAMPLES = ["bunny", "teapot"];

const siteJson = async (name: string) => JSON.parse(decoder.decode(await siteFile(name)));

export const effectNames = (): Promise<string[]> => siteJson("effects/index.json");

/** A geometry shader's file, with the vertex and fragment shaders of the same name beside it. */
async function downloadShaderFiles(url: URL): Promise<Shaders> {
  // Some servers answer with a web page for any file that they lack, and some with 403.
  const text = async (from: URL) => {
    const response = await download(from);
    return response.headers.get("content-type")?.includes("html") ? undefined : response.text();
  };
  const sibling = (long: string, short: string) => {
    const beside = new URL(url);
    beside.pathname = url.pathname.replace(/\.geom$/i, long).replace(/\.gs$/i, short);
    if (beside.pathname === url.pathname) return undefined;
    return text(beside).catch((error) => {
      if (error.status !== 404 && error.status !== 403) throw error;
      return undefined;
    });
  };
  const [geometry, vertex, fragment] = await Promise.all([
    text(url),
    sibling(".vert", ".vs"),
    sibling(".frag", ".fs"),
  ]);
  if (geometry === undefined) throw new Error(`${url} is a web page, not a shader.`);
  return { vertex, geometry, fragment };
}

export async function downloadEffect(effect = DEFAULT_EFFECT): Promise<Shaders> {
  if (isUrl(effect)) return downloadShaderFiles(new URL(effect, document.baseURI));
  try {
    return await siteJson(`effects/${encodeURIComponent(effect)}.json`);
  } catch (error) {
    const names = await effectNames().catch(() => [effect]);
    if (names.includes(effect)) throw error;
    throw new Error(`There is no effect called "${effect}". The effects are ${names.join(", ")}.`);
  }
}

/** Only a head start: which mesh an effect opens on is for the core to say, once it has arrived. */
export function prefetchSample({ geometry }: Shaders): void {
  const sample = SAMPLES.find((name) => geometry.includes(`hedgehog mesh ${name}`));
  if (sample) siteFile(`meshes/${sample}.mesh`);
}

export type MeshSource = string | File[];

export async function obtainMesh(
  source: MeshSource,
  options: LoadOptions = {},
): Promise<LoadedMesh> {
  if (typeof source === "string") {
    const named = { name: source, isLocal: false };
    if (SAMPLES.includes(source))
      return { ...named, packed: await siteFile(`meshes/${source}.mesh`) };
    if (!isUrl(source)) return named;
    if (source.endsWith(".mesh")) {
      return { ...named, packed: await downloadBytes(new URL(source, document.baseURI)) };
    }
  }
  const { readModel } = await lazily(import("./model-files.ts"));
  return readModel(source, options, download);
}
