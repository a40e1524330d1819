// Drafts in the browser's storage. Each has a key of its own, so saving one cannot harm another,
// even from a second tab.

import type { Shaders, ViewState } from "../element/types.ts";
import type { KeptFiles } from "./own-files.ts";

const PREFIX = "hedgehog.draft.";
const VERSION = 1;

export interface Draft {
  id: string;
  title: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** As typed, whether or not they compile. */
  shaders: Shaders;
  /** The last good picture. */
  state: ViewState;
  files: KeptFiles;
}

export function newDraftId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** One that is damaged, or from a newer Hedgehog, is passed over and left as it is. */
export function readDraft(id: string): Draft | undefined {
  try {
    const { version, ...draft } = JSON.parse(localStorage[PREFIX + id]);
    const { shaders, savedAt, state, files } = draft;
    const isSound =
      typeof shaders.geometry === "string" && Number.isFinite(savedAt) && state && files.images;
    return version === VERSION && isSound ? { ...draft, id } : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function listDrafts(): Draft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** False if storage is blocked or full. */
export function writeDraft({ id, ...draft }: Draft): boolean {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...draft }));
    return true;
  } catch {
    return false;
  }
}

export function deleteDraft(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

export function savedWhen({ savedAt }: Draft): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
