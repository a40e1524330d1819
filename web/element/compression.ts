// Bytes as compressed text. The zlib form has a checksum, so damage is noticed.

export async function compress(data: BlobPart): Promise<string> {
  const stream = new Blob([data]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws, or gives a stream that fails, if the text is not from `compress`. */
export function decompress(text: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
}
