// The user's images as data: URLs, which a link or an embed can carry.

import { dataUrl } from "../element/embeds.ts";

/** A link has to be pasted and mailed, so a larger image travels as a smaller copy. */
const LINK_BYTES = 64 * 1024;
const FIRST_SIDE = 1024;

async function shrunk(file: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(file);
  let copy = file;
  for (let side = FIRST_SIDE; copy.size > LINK_BYTES; side /= 2) {
    const scale = Math.min(side / Math.max(bitmap.width, bitmap.height), 1);
    const [width, height] = [bitmap.width, bitmap.height].map((each) => Math.ceil(each * scale));
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
    // A browser that cannot write WebP gives a PNG.
    copy = await canvas.convertToBlob({ type: "image/webp", quality: 0.85 });
  }
  bitmap.close();
  return copy;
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
