// What the single HTML file has in place of the network. See fileEmbed and tools/site-element.mjs.

import type { Downloads } from "../engine/downloads.ts";
import { decompress } from "./compression.ts";
import type { LoadedMesh } from "./types.ts";

function enclosure(name: string): Response | undefined {
  const files = document.querySelectorAll<HTMLElement>("script[data-file]");
  const text = [...files].find((file) => file.dataset.file === name)?.textContent;
  return text ? new Response(decompress(text)) : undefined;
}

/** The bundler puts this in place of every call to `fetch`. */
export async function fetch(url: URL): Promise<Response> {
  const name = decodeURIComponent(url.pathname.split("/").at(-1) ?? "");
  // inspect.wasm has all the exports of draw.wasm.
  const response = enclosure(name.replace("draw.wasm", "inspect.wasm"));
  return response ?? new Response(null, { status: 404 });
}

/** There is no script for a worker to load, so its work is done on the main thread. */
export function Worker(): never {
  throw new Error("This self-contained page has no worker.");
}

/** Stands in for model-files.ts. A model that the shaders name is enclosed as it was read. */
export async function readModel(
  source: unknown,
  _options: unknown,
  { absoluteUrl, fileNameOf }: Downloads,
): Promise<LoadedMesh> {
  const response = typeof source === "string" && enclosure(fileNameOf(absoluteUrl(source)));
  if (!response) {
    throw new Error("This self-contained page shows its own mesh, and cannot read mesh files.");
  }
  return { name: source, isLocal: false, packed: new Uint8Array(await response.arrayBuffer()) };
}

/** Stands in for editor-panel.ts, in a file made without the editor. */
export function mount(): never {
  throw new Error("This self-contained page was made without the editor.");
}
