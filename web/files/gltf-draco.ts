// Rewrites a glTF with Draco as a plain one, with the makers' decoder, which loads only if needed.
import type { Bytes, Reader } from "./reader.ts";

const DRACO = "KHR_draco_mesh_compression";
const UINT32 = 5125;

interface Range {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

interface Accessor {
  componentType: number;
  type: string;
}

interface Primitive {
  attributes: Record<string, number>;
  indices?: number;
  extensions?: { [DRACO]?: { bufferView: number; attributes: Record<string, number> } };
}

/** As much of the format as the page itself looks at. */
export interface Gltf {
  json: {
    buffers: { uri?: string }[];
    bufferViews: Range[];
    accessors: Accessor[];
    meshes?: { primitives: Primitive[] }[];
    images?: unknown;
  };
  buffers: (Bytes | undefined)[];
}

function lacksDecoder({ message }: Error): never {
  throw new Error(`its decoder could not be loaded: ${message}`);
}

async function bytesOf({ buffers }: Gltf, { buffer, byteOffset = 0, byteLength }: Range) {
  let whole = buffers[buffer];
  if (whole instanceof Blob) whole = buffers[buffer] = new Uint8Array(await whole.arrayBuffer());
  const bytes = whole?.subarray(byteOffset, byteOffset + byteLength);
  if (bytes?.length !== byteLength) throw new RangeError("a view runs past the end of its buffer");
  return bytes;
}

function addBuffer({ json, buffers }: Gltf, bytes: Uint8Array): Range {
  json.buffers.push({});
  return { buffer: buffers.push(bytes) - 1, byteOffset: 0, byteLength: bytes.length };
}

export async function undoDraco(gltf: Gltf, reader: Reader) {
  const { accessors, bufferViews, meshes = [] } = gltf.json;
  for (const primitive of meshes.flatMap((mesh) => mesh.primitives)) {
    const packed = primitive.extensions?.[DRACO];
    if (!packed) continue;
    const { withDracoMesh } = await import("./draco.ts").catch(lacksDecoder);
    const add = (like: Accessor, count: number, bytes: Uint8Array) => {
      const bufferView = bufferViews.push(addBuffer(gltf, bytes)) - 1;
      const accessor = { ...like, count, bufferView, byteOffset: 0 };
      return accessors.push(accessor) - 1;
    };
    withDracoMesh(await bytesOf(gltf, bufferViews[packed.bufferView]), (mesh) => {
      reader.checkSize(mesh.points, mesh.corners / 3);
      const indices = { componentType: UINT32, type: "SCALAR" };
      primitive.indices = add(indices, mesh.corners, mesh.indices());
      for (const [name, id] of Object.entries(packed.attributes)) {
        const like = accessors[primitive.attributes[name]];
        primitive.attributes[name] = add(like, mesh.points, mesh.attribute(id, like.componentType));
      }
    });
  }
}
