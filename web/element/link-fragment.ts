// What is too long for a link's query, which is edited shaders and data: images. The fragment is
// "#shaders=VERSION.DATA", where the data is compressed JSON.

import { compress, decompress } from "./compression.ts";
import type { ViewState } from "./types.ts";

const PREFIX = "#shaders=";
const VERSION = 1;

/** Of the JSON: more than three stages of the largest size that the compiler takes. */
const MAX_BYTES = 1024 * 1024;

const DAMAGED =
  "The shaders in this link are damaged. It may have been cut short when it was copied.";
const TOO_LARGE = "The shaders and images are too large for a link, which holds at most 1 MB.";

export async function writeFragment({ shaders, images }: ViewState): Promise<string> {
  if (!shaders && !images) return "";
  const { vertex, geometry, fragment } = shaders ?? {};
  const json = new Blob([JSON.stringify({ vertex, geometry, fragment, images })]);
  if (json.size > MAX_BYTES) throw new Error(TOO_LARGE);
  return `${PREFIX}${VERSION}.${await compress(json)}`;
}

/** The state with what the fragment holds. Any other fragment, such as a heading's, holds nothing. */
export async function addFragment(state: ViewState, hash: string): Promise<ViewState> {
  if (!hash.startsWith(PREFIX)) return { ...state, shaders: undefined };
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
    const { vertex, geometry, fragment, images } = json;
    const hasShaders = typeof geometry === "string";
    const texts = [vertex ?? "", geometry ?? "", fragment ?? "", ...Object.values(images ?? {})];
    if ((hasShaders || images) && texts.every((each) => typeof each === "string")) {
      const shaders = hasShaders ? { vertex, geometry, fragment } : undefined;
      return { ...state, shaders, images: images ? { ...state.images, ...images } : state.images };
    }
  } catch {
    // Reported below, as is JSON of the wrong shape.
  }
  throw new Error(size > MAX_BYTES ? TOO_LARGE : DAMAGED);
}
