// Finds the JSON and the buffers of a glTF or GLB file, for src/mesh/gltf.h.
import { type Gltf, undoDraco } from "./gltf-draco.ts";
import type { Job } from "./read.ts";
import type { Reader } from "./reader.ts";

const headOf = async (blob: Blob) => new DataView(await blob.slice(0, 8).arrayBuffer());

/** A GLB is a header of 12 bytes, and then chunks that each begin with their size and their type. */
async function splitGlb(file: Blob) {
  const chunks = [];
  for (let at = 12; chunks.length < (at < file.size ? 2 : 1); ) {
    const size = at + 8 <= file.size ? (await headOf(file.slice(at))).getUint32(0, true) : 0;
    if (at + 8 + size > file.size) {
      throw new Error("the file is cut off; download or export it again");
    }
    chunks.push(file.slice(at + 8, at + 8 + size));
    at += 8 + size;
  }
  return chunks;
}

async function findBuffer(uri: string, { files, base }: Job) {
  // A page's content security policy may forbid fetching these.
  if (uri.startsWith("data:")) {
    const text = atob(uri.slice(uri.indexOf(",") + 1));
    return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  }
  const last = uri.split(/[/\\]/).at(-1) ?? "";
  // Exporters should escape the name, and some do not.
  const names = [last, last.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)];
  const fold = (name: string) => name.normalize().toLowerCase();
  const file = files.find(({ name }) => names.map(fold).includes(fold(name)));
  if (file) return file;
  if (!base) throw new Error(`it needs ${names[1]}: choose or drop both files together`);
  const response = await fetch(new URL(uri, base)).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`could not load ${new URL(uri, base)}: ${response?.status ?? "no answer"}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

async function unpack(file: File, job: Job): Promise<Gltf> {
  const isBinary = (await headOf(file)).getUint8(0) === "g".charCodeAt(0);
  const [text, own = isBinary ? new Blob() : undefined] = isBinary ? await splitGlb(file) : [file];
  const json: Gltf["json"] = JSON.parse(await text.text());
  const buffers: Gltf["buffers"] = [];
  for (const buffer of json.buffers ?? []) {
    if (buffer.uri) buffers.push(await findBuffer(buffer.uri, job));
    else buffers.push(buffers.length ? undefined : own);
    // These can hold megabytes of text, which the reader has no use for.
    buffer.uri = json.images = undefined;
  }
  return { json, buffers };
}

export async function addGltf(reader: Reader, file: File, job: Job) {
  try {
    const gltf = await unpack(file, job);
    await undoDraco(gltf, reader);
    await reader.addGltf(gltf.json, gltf.buffers);
  } catch (error) {
    const { name, message = error } = error as Error;
    if (`${message}`.startsWith(`${file.name}:`)) throw error;
    const cause = name === "Error" ? "" : "the file is cut off or is not valid glTF: ";
    throw new Error(`${file.name}: ${cause}${message}`);
  }
}
