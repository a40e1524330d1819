// The user's images as data: URLs, which a link or an embed can carry.

import { dataUrl } from "../element/embeds.ts";

/** A link has to be pasted and mailed, so a larger image travels as a smaller copy. */
const LINK_BYTES = 64 * 1024;
const FIRST_SIDE = 1024;

async function shrunk(file: File): Promise<Blob> {
  return (await import("../files/image.ts")).smallerImage(file, LINK_BYTES, FIRST_SIDE);
}

/** By sampler. `isShort` asks for URLs that suit a link. */
export async function imageUrls(images: Map<string, File>, isShort: boolean) {
  const urls: Record<string, string> = {};
  for (const [sampler, file] of images) {
    urls[sampler] = await dataUrl(isShort && file.size > LINK_BYTES ? await shrunk(file) : file);
  }
  return urls;
}

/** A sentence that names the images of which a link holds only a smaller copy. Or empty. */
export function shrunkRemark(images: Map<string, File>): string {
  const names = [...images.values()]
    .filter(({ size }) => size > LINK_BYTES)
    .map(({ name }) => name);
  const list = new Intl.ListFormat("en").format(names);
  return list && `To stay short, this holds a smaller copy of ${list}. A single file has it whole.`;
}
