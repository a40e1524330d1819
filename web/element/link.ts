// The link format of both pages: the settings in the query, and what is long in the fragment.

import { addFragment, writeFragment } from "./link-fragment.ts";
import { formatParams, isParameterName, readQuery } from "./query.ts";
import type { EmbedOptions, ViewState } from "./types.ts";

/**
 * Takes `location` or a URL, and gives every key of the state, for `setState`. Rejects with the
 * cause if the link is damaged, too large or of a newer format.
 */
export function readLink(link: { search: string; hash: string }): Promise<ViewState> {
  return addFragment(readQuery(link.search), link.hash);
}

function formatImages(images: Record<string, string> = {}): string {
  return Object.entries(images)
    .map(([sampler, url]) => `${sampler}=${url.replace(/\s/g, encodeURIComponent)}`)
    .join(" ");
}

/** The entries that pass the test, or undefined if there are none. */
function only(all: Record<string, string> = {}, test: (name: string, value: string) => boolean) {
  const kept = Object.entries(all).filter((entry) => test(...entry));
  return kept.length ? Object.fromEntries(kept) : undefined;
}

/** The attributes of a view with that state, which are also the keys of a link's query. */
export function attributesOf(state: ViewState, options: EmbedOptions): [string, string][] {
  const attributes = {
    effect: state.effect,
    mesh: state.mesh,
    up: state.up,
    normals: state.normals,
    params: formatParams(state.params) || undefined,
    images: formatImages(state.images) || undefined,
    path: state.path,
    camera: state.camera,
    time: state.time?.toString(),
    controls: options.controls?.join(" ") || undefined,
    editor: options.editor ? "" : undefined,
    alt: options.alt || undefined,
  };
  return Object.entries(attributes).filter(
    (each): each is [string, string] => each[1] !== undefined,
  );
}

/** The query and fragment, such as "?effect=hedgehog&uDetail=2", to follow a page's address. */
export async function writeLink(state: ViewState, options: EmbedOptions = {}): Promise<string> {
  // A uniform may be called `time` or `path` too. Such ones travel together under `params`.
  const params = only(state.params, (name) => !isParameterName(name));
  const images = only(state.images, (_, url) => !url.startsWith("data:"));
  const query = new URLSearchParams([
    ...attributesOf({ ...state, params, images }, options),
    ...Object.entries(state.params ?? {}).filter(([name]) => isParameterName(name)),
  ]);
  const enclosed = only(state.images, (_, url) => url.startsWith("data:"));
  const fragment = await writeFragment({ shaders: state.shaders, images: enclosed });
  return `?${query.toString().replaceAll("%2C", ",")}${fragment}`;
}
