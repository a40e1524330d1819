// Edited shaders in a link: "#shaders=VERSION.DATA", where the data is compressed JSON.

import { compress, decompress } from "./compression.ts";
import type { Shaders } from "./types.ts";

const PREFIX = "#shaders=";
const VERSION = 1;

/** Of the JSON: more than three stages of the largest size that the compiler takes. */
const MAX_BYTES = 1024 * 1024;

const DAMAGED =
  "The shaders in this link are damaged. It may have been cut short when it was copied.";
const TOO_LARGE = "The shaders are too large for a link, which holds at most 1 MB of text.";

export async function packShaders({ vertex, geometry, fragment }: Shaders): Promise<string> {
  const json = new Blob([JSON.stringify({ vertex, geometry, fragment })]);
  if (json.size > MAX_BYTES) throw new Error(TOO_LARGE);
  return `${PREFIX}${VERSION}.${await compress(json)}`;
}

/** Any other fragment, such as a heading's, holds no shaders. */
export async function unpackShaders(hash: string): Promise<Shaders | undefined> {
  if (!hash.startsWith(PREFIX)) return undefined;
  const [, version, data = ""] = /^(\d+)\.(.*)/.exec(hash.slice(PREFIX.length)) ?? [];
  if (Number(version) > VERSION) {
    throw new Error(
      `This link is in format ${version}, from a newer Hedgehog. This one reads format ${VERSION}.`,
    );
  }

  // A short link can unpack to gigabytes, so the size is checked on the way.
  let size = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const json = await new Response(decompress(data).pipeThrough(limiter)).json();
    const { vertex, geometry, fragment } = json;
    const isText = [vertex ?? "", geometry, fragment ?? ""].every(
      (each) => typeof each === "string",
    );
    if (isText) return { vertex, geometry, fragment };
  } catch {
    // Reported below, as is JSON of the wrong shape.
  }
  throw new Error(size > MAX_BYTES ? TOO_LARGE : DAMAGED);
}
