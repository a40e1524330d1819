// Where shaders and meshes come from.

import { decoder } from "../core/host.ts";
import type { LoadedMesh, LoadOptions, Shaders } from "./types.ts";

export const DEFAULT_EFFECT = "hedgehog";

/** The built-in meshes that are files of the site. The core makes the others. */
export const SAMPLES = ["bunny", "teapot"];

/** An error with `canRetry` need not come again, so the view offers another try. */
export function passingError(message: string, status?: number): Error {
  return Object.assign(new Error(message), { canRetry: true, status });
}

export const isUrl = (name: string) => /[./:]/.test(name);

async function download(url: URL, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal }).catch(() => signal?.throwIfAborted());
  if (response?.ok) return response;
  const cause = response
    ? `the server answered ${response.status}`
    : "the network is down, or the server does not allow this page to read it (CORS)";
  throw passingError(`Could not download ${url}: ${cause}.`, response?.status);
}

async function downloadBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const body = await (await download(url)).arrayBuffer().catch(() => {
    throw passingError(`Could not download ${url}: the connection broke off.`);
  });
  return new Uint8Array(body);
}

const siteFiles = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

/** Downloads a file from beside hedgehog.js, once for all views. */
export function siteFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  let file = siteFiles.get(name);
  if (!file) {
    file = downloadBytes(new URL(name, import.meta.url));
    siteFiles.set(name, file);
    file.catch(() => siteFiles.delete(name));
  }
  return file;
}

/** Waits for an `import()`. */
export function lazily<Module>(module: Promise<Module>): Promise<Module> {
  return module.catch((cause) => {
    throw passingError(`Could not download a part of Hedgehog: ${cause.message}`);
  });
}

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
