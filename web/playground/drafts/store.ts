// Drafts in the browser's storage. Each has a key of its own, so saving one cannot harm another,
// even from a second tab.

import { recall, remember } from "../preferences.ts";
import { type Draft, fromRecord, toRecord } from "./format.ts";

const PREFIX = "hedgehog.draft.";
/** Apart from the draft, so that a tab which only looks never writes to the work. */
const THUMBNAIL_PREFIX = "hedgehog.thumbnail.";

export function newDraftId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** One that is damaged, or from a newer Hedgehog, is passed over and left as it is. */
export function readDraft(id: string): Draft | undefined {
  try {
    return fromRecord(id, JSON.parse(localStorage[PREFIX + id]));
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
export function writeDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(toRecord(draft)));
    return true;
  } catch {
    return false;
  }
}

export function deleteDraft(id: string): void {
  localStorage.removeItem(PREFIX + id);
  localStorage.removeItem(THUMBNAIL_PREFIX + id);
}

/** A data: URL, or empty. */
export const readThumbnail = (id: string) => recall(THUMBNAIL_PREFIX + id);

/** Anything but a picture's own data is left out, since a file of drafts could name any address. */
export function writeThumbnail(id: string, url: string): void {
  if (url.startsWith("data:image/")) remember(THUMBNAIL_PREFIX + id, url);
}

export const nameOf = ({ name, title }: Draft) => name || title;

export function savedWhen({ savedAt }: Draft): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
