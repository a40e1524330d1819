// Writing and reading zip files.

import { strToU8, unzipSync, type Zippable, zipSync } from "fflate";

/** A small zip can unpack to more than a page can hold. */
const MAX_UNPACKED_BYTES = 1e9;

/** By path. Only text is compressed, since compressing a scan would hold the page up for seconds. */
export async function zipOf(entries: Map<string, Blob | string>): Promise<Blob> {
  const zippable: Zippable = {};
  for (const [path, contents] of entries) {
    zippable[path] =
      typeof contents === "string"
        ? strToU8(contents)
        : [new Uint8Array(await contents.arrayBuffer()), { level: 0 }];
  }
  return new Blob([zipSync(zippable) as BlobPart], { type: "application/zip" });
}

/** By path. `admit` is asked about each file before it is unpacked, and may throw a RangeError. */
export async function unzip(
  zip: File,
  admit: (path: string) => boolean,
): Promise<[string, File][]> {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (name.endsWith("/") || !admit(name)) return false;
    total += originalSize;
    if (total > MAX_UNPACKED_BYTES) throw new RangeError(`${zip.name} unpacks to more than 1 GB.`);
    return true;
  };
  try {
    const entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter });
    return Object.entries(entries).map(([path, bytes]) => [
      path,
      new File([bytes as BlobPart], path.replace(/.*\//, "")),
    ]);
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error(`${zip.name} is damaged, or is not a zip file.`);
  }
}
