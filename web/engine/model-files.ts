// Reads a mesh from model files: the user's own, or those at a URL.

import { readMesh } from "../files/index.ts";
import type { ReadOptions } from "../files/types.ts";
import type { Downloads } from "./downloads.ts";
import type { MeshSource } from "./sources.ts";
import type { LoadedMesh } from "./types.ts";

/** How much of the progress bar a download takes. Reading takes the rest. */
const DOWNLOAD_SHARE = 0.5;

async function downloadFile(url: URL, downloads: Downloads, options: ReadOptions): Promise<File> {
  const { brokenOff, download, fileNameOf } = downloads;
  const { body, headers } = await download(url, options.signal);
  const expected = Number(headers.get("content-length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      if (expected) options.onProgress?.(Math.min(received / expected, 1) * DOWNLOAD_SHARE);
      output.enqueue(chunk);
    },
  });
  const blob = await new Response(body?.pipeThrough(counter)).blob().catch(() => {
    options.signal?.throwIfAborted();
    throw brokenOff(url);
  });
  return new File([blob], fileNameOf(url));
}

export async function readModel(
  source: MeshSource,
  options: ReadOptions,
  downloads: Downloads,
): Promise<LoadedMesh> {
  const isLocal = typeof source !== "string";
  // Only a mesh that came from a URL may cause requests for the files that it names.
  const base = isLocal ? undefined : downloads.absoluteUrl(source);
  const files = base ? [await downloadFile(base, downloads, options)] : (source as File[]);
  const before = isLocal ? 0 : DOWNLOAD_SHARE;
  const { packed, info } = await readMesh(files, {
    ...options,
    base,
    onProgress: (fraction) => options.onProgress?.(before + (1 - before) * fraction),
  });
  const name = isLocal ? info.name : source;
  return { name, isLocal, packed: new Uint8Array(packed), info, files };
}
