// From files to a packed mesh, on whichever thread calls it.
import { type Pause, Reader, type Settings } from "./reader.ts";
import type { ReadResult } from "./types.ts";

/** All that a reading needs, in a form that can be posted to a worker. */
export interface Job extends Settings {
  module: WebAssembly.Module;
  files: File[];
  base?: string;
}

/** A text STL at the triangle limit is smaller. */
const MAX_FILE_BYTES = 2e9;

const MESH = /\.(obj|stl|ply|off|gltf|glb)$/i;
const OTHER_MESH = /\.(fbx|dae|3ds|3mf|blend|ste?p|ige?s|usd[acz]?|x3d|wrl|skp|max)$/i;
const COMPANION = /\.(bin|mtl|png|jpe?g|webp|ktx2)$/i;

function chooseFile(files: File[]): File {
  const meshes = files.filter((file) => MESH.test(file.name));
  if (meshes.length > 1) {
    throw new Error(`Open one mesh at a time: got ${meshes.map((file) => file.name).join(", ")}`);
  }
  const file = meshes[0] ?? files.find(({ name }) => !COMPANION.test(name)) ?? files[0];
  if (!file) throw new Error("There is no file to open");
  if (OTHER_MESH.test(file.name) || COMPANION.test(file.name)) {
    throw new Error(`${file.name}: the page opens meshes as OBJ, STL, PLY, OFF, glTF or GLB`);
  }
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`${file.name}: the file passes the limit of ${MAX_FILE_BYTES / 1e9} GB`);
  }
  return file;
}

/** A file that is named as glTF and is not goes to the other readers, which can say what it is. */
async function isGltf(file: File) {
  const start = await file.slice(0, 256).text();
  return /^glTF|^\s*\{\s*"/.test(start);
}

export async function read(job: Job, pause: Pause): Promise<ReadResult> {
  const file = chooseFile(job.files);
  const [reader, gltf] = await Promise.all([
    Reader.start(job.module, file.name, job),
    isGltf(file),
  ]);
  if (gltf) await (await import("./gltf.ts")).addGltf(reader, file, job);
  else await reader.open(file, pause);
  return reader.finish(pause);
}
