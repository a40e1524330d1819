// The link format of both pages: the settings in the query, and edited shaders in the fragment.

import { packShaders, unpackShaders } from "./link-fragment.ts";
import { formatParams, isParameterName, readQuery } from "./query.ts";
import type { EmbedOptions, ViewState } from "./types.ts";

/**
 * Takes `location` or a URL, and gives every key of the state, for `setState`. Rejects with the
 * cause if the link is damaged, too large or of a newer format.
 */
export async function readLink(link: { search: string; hash: string }): Promise<ViewState> {
  return { ...readQuery(link.search), shaders: await unpackShaders(link.hash) };
}

/** The attributes of a view with that state, which are also the keys of a link's query. */
export function attributesOf(state: ViewState, options: EmbedOptions): [string, string][] {
  const attributes = {
    effect: state.effect,
    mesh: state.mesh,
    up: state.up,
    params: formatParams(state.params) || undefined,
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
  const params = Object.entries(state.params ?? {});
  const clashing = Object.fromEntries(params.filter(([name]) => !isParameterName(name)));
  const query = new URLSearchParams([
    ...attributesOf({ ...state, params: clashing }, options),
    ...params.filter(([name]) => isParameterName(name)),
  ]);
  const fragment = state.shaders ? await packShaders(state.shaders) : "";
  return `?${query.toString().replaceAll("%2C", ",")}${fragment}`;
}
