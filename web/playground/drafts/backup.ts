// All drafts in one zip, with their models and images: an index, and files/KEY for each file.

import { storedFile, storeFile } from "../file-store.ts";
import { keptFilesOf } from "../own-files.ts";
import { zipOf } from "../zip.ts";
import { type Draft, fromRecord, sameWork, toRecord } from "./format.ts";
import {
  listDrafts,
  nameOf,
  newDraftId,
  readDraft,
  readThumbnail,
  writeDraft,
  writeThumbnail,
} from "./store.ts";

export const BACKUP_INDEX = "hedgehog-drafts.json";
const VERSION = 1;

interface Index {
  version: number;
  drafts: { id: string; thumbnail: string; record: ReturnType<typeof toRecord> }[];
}

/** Also gives the names of the files that the browser no longer holds. */
export async function backUpDrafts(): Promise<{ zip: Blob; lost: string[] }> {
  const drafts = listDrafts();
  const index: Index = {
    version: VERSION,
    drafts: drafts.map((draft) => ({
      id: draft.id,
      thumbnail: readThumbnail(draft.id),
      record: toRecord(draft),
    })),
  };
  const entries = new Map<string, Blob | string>([[BACKUP_INDEX, JSON.stringify(index)]]);
  const lost = new Set<string>();
  for (const { key, name } of drafts.flatMap(({ work }) => keptFilesOf(work.own))) {
    const file = await storedFile(key).catch(() => {});
    if (file) entries.set(`files/${key}`, file);
    else lost.add(name);
  }
  return { zip: await zipOf(entries), lost: [...lost] };
}

async function readIndex(file: File): Promise<{ draft: Draft; thumbnail: string }[]> {
  try {
    const { version, drafts }: Index = JSON.parse(await file.text());
    if (version > VERSION) throw new Error("These drafts were saved by a newer Hedgehog.");
    return drafts.map(({ id, record, thumbnail }) => ({
      draft: fromRecord(id, record),
      thumbnail: String(thumbnail),
    }));
  } catch (error) {
    const isMisshapen = error instanceof SyntaxError || error instanceof TypeError;
    throw isMisshapen ? new Error("This file of drafts is damaged.") : error;
  }
}

/** Adds the drafts that this browser lacks, and overwrites none. Returns a sentence on what it did. */
export async function restoreDrafts(
  entries: Map<string, File>,
  indexPath: string,
): Promise<string> {
  const saved = await readIndex(entries.get(indexPath) as File);
  const folder = indexPath.slice(0, -BACKUP_INDEX.length);
  const present = listDrafts();
  let added = 0;
  for (const { draft, thumbnail } of saved) {
    for (const { key, name } of keptFilesOf(draft.work.own)) {
      const file = entries.get(`${folder}files/${key}`);
      if (file && !(await storedFile(key))) await storeFile(key, new File([file], name));
    }
    // Two drafts of the file may hold the same work, and each is restored.
    const twin = present.findIndex(({ work }) => sameWork(work, draft.work));
    if (twin >= 0) {
      present.splice(twin, 1);
      continue;
    }
    const renamed = { id: newDraftId(), name: `${nameOf(draft)} (restored)` };
    const restored = { ...draft, ...(readDraft(draft.id) && renamed) };
    if (!writeDraft(restored)) {
      throw new Error(`The browser's storage is blocked or full, after ${added} of the drafts.`);
    }
    writeThumbnail(restored.id, thumbnail);
    added++;
  }
  const known = saved.length - added;
  const rest = known ? ` ${known} ${known === 1 ? "was" : "were"} here already.` : "";
  return `Restored ${added} ${added === 1 ? "draft" : "drafts"}.${rest}`;
}
