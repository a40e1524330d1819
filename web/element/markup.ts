// The state that a page gives a view: by attributes and inner scripts, or by the page's address.

import { lazily } from "./downloads.ts";
import { OPTIONS, parseSettings, readQuery } from "./query.ts";
import type { Shaders, ViewState } from "./types.ts";

export function attributeState(view: HTMLElement): ViewState {
  return parseSettings((name) => view.getAttribute(name));
}

export function innerShaders(view: HTMLElement): Shaders | undefined {
  const stages = ["vertex", "geometry", "fragment"].flatMap((stage) => {
    const text = view.querySelector(`script[type="x-shader/x-${stage}"]`)?.textContent;
    // Line 1 is the one after the start tag.
    return text ? [[stage, text.replace(/^[ \t]*\n/, "")]] : [];
  });
  return stages.length ? Object.fromEntries(stages) : undefined;
}

/** The attributes give what the address leaves out. */
export function queryState(view: HTMLElement): ViewState {
  return readQuery(location.search, (name) => view.getAttribute(name));
}

export async function linkState(view: HTMLElement): Promise<ViewState> {
  const state = queryState(view);
  if (!location.hash) return state;
  const { addFragment } = await lazily(import("./link-fragment.ts"));
  return addFragment(state, location.hash);
}

export function takeLinkOptions(view: HTMLElement): void {
  const query = new URLSearchParams(location.search);
  for (const name of OPTIONS) {
    const value = query.get(name);
    if (value !== null && !/^(0|false)$/.test(value)) view.setAttribute(name, value);
  }
}
