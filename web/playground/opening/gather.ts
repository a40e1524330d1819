// Files, folders and zips as one set of files by path.

import type { Inspector } from "../../element/types.ts";
import { unzip } from "../zip.ts";

export type Given = File | FileSystemDirectoryEntry;

/** More than any effect has, and few enough to refuse a home folder at once. */
const MAX_FILES = 2000;

/** What systems and version control keep in a folder, out of the user's sight. */
const isHidden = (path: string) => /(^|\/)(\.[^./]|__MACOSX(\/|$))/.test(path);

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // A reader gives a large folder in several batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (!batch.length) return;
    yield* batch;
  }
}

export async function gather(given: Given[], core: Inspector): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  let count = 0;
  const admit = (path: string) => {
    if (isHidden(path)) return false;
    if (++count <= MAX_FILES) return true;
    throw new RangeError(`That is more than ${MAX_FILES} files. Open one effect's folder.`);
  };
  const add = (path: string, file: File) => {
    if (files.has(path)) throw new Error(`There are two files called ${path}. Open one at a time.`);
    files.set(path, file);
  };
  const addFolder = async (folder: FileSystemDirectoryEntry, prefix: string) => {
    for await (const entry of entriesOf(folder)) {
      const path = `${prefix}/${entry.name}`;
      if (!admit(entry.name)) continue;
      if (entry.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, path);
      else
        add(path, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)));
    }
  };

  for (const each of given) {
    if (!(each instanceof File)) await addFolder(each, each.name);
    else if ((await core.classifyFile(each.name)).kind !== "archive") add(each.name, each);
    else for (const [path, file] of await unzip(each, admit)) add(path, file);
  }
  if (!files.size) throw new Error("There are no files in that.");
  return files;
}
