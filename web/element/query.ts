// The state as text: the attributes of the element, and the query of a link.

import type { ViewState } from "./types.ts";

/** The attributes that make up the state. A link has the same names. */
export const SETTINGS = [
  "effect",
  "mesh",
  "up",
  "normals",
  "path",
  "camera",
  "time",
  "params",
  "images",
] as const;

/** The attributes that say how a view looks, which a link to embed.html may also give. */
export const OPTIONS = ["controls", "editor", "alt"] as const;

/** Added to links by mail and social sites, and no uniform of the author's. */
const TRACKERS = /^(utm_\w+|fbclid|gclid)$/;

/** Reads "uDetail=2 uTip=1, 0.8, 0.3". The core judges the names and the values. */
export function parseParams(text: string): Record<string, string> {
  const assignments = text.replace(/\s*([=,])\s*/g, "$1").match(/\S+/g) ?? [];
  return Object.fromEntries(
    assignments.map((assignment) => {
      const [name, ...value] = assignment.split("=");
      return [name, value.join("=")];
    }),
  );
}

/** Spaces within a value become commas, so that a value can never start another assignment. */
export function formatParams(params: Record<string, unknown> = {}): string {
  return Object.entries(params)
    .map(
      ([name, value]) =>
        `${name}=${String(value)
          .trim()
          .replace(/\s*,\s*|\s+/g, ",")}`,
    )
    .join(" ");
}

/** Reads "uBark=bark.png uMask=mask.png". Unlike a parameter's value, a URL may end in "=". */
function parseImages(text: string): Record<string, string> {
  const assignments = [...text.matchAll(/([^\s=]+)\s*=?\s*(\S*)/g)];
  return Object.fromEntries(assignments.map(([, sampler, url]) => [sampler, url]));
}

type ReadSetting = (name: string) => string | null;

/** Has a key for each setting. A bad value is kept, so that the view can say what is wrong. */
export function parseSettings(read: ReadSetting): ViewState {
  const { time, params, images, ...asText } = Object.fromEntries(
    SETTINGS.map((name) => [name, read(name)?.trim() || undefined]),
  );
  return {
    ...asText,
    time: time ? Number(time) : undefined,
    params: parseParams(params ?? ""),
    images: images ? parseImages(images) : undefined,
  };
}

/** A name that is neither a setting nor an option is a parameter's. */
export function isParameterName(name: string): boolean {
  return ![...SETTINGS, ...OPTIONS].some((each) => each === name) && !TRACKERS.test(name);
}

export function readQuery(search: string, otherwise?: ReadSetting): ViewState {
  const query = new URLSearchParams(search);
  const state = parseSettings((name) => query.get(name) ?? otherwise?.(name) ?? null);
  const named = [...query].filter(([name]) => isParameterName(name));
  return { ...state, params: { ...state.params, ...Object.fromEntries(named) } };
}
