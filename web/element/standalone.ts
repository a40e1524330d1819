// What the single HTML file has in place of the network. See fileEmbed and tools/site-element.mjs.

import { decompress } from "./compression.ts";

/** The bundler puts this in place of every call to `fetch`. */
export async function fetch(url: URL): Promise<Response> {
  // The larger core does all that the smaller one does.
  const name = url.pathname.split("/").at(-1)?.replace("draw.wasm", "inspect.wasm");
  const files = document.querySelectorAll<HTMLElement>("script[data-file]");
  const text = [...files].find((file) => file.dataset.file === name)?.textContent;
  return text ? new Response(decompress(text)) : new Response(null, { status: 404 });
}

/** There is no script for a worker to load, so its work is done on the main thread. */
export function Worker(): never {
  throw new Error("This self-contained page has no worker.");
}

/** Stands in for model-files.ts. */
export function readModel(): never {
  throw new Error("This self-contained page shows its own mesh, and cannot read mesh files.");
}

/** Stands in for editor-panel.ts, in a file made without the editor. */
export function mount(): never {
  throw new Error("This self-contained page was made without the editor.");
}
