// Google's Draco decoder, whose objects live in its own heap.
import create from "draco3dgltf/draco_decoder_gltf_nodejs.js";

export interface DracoMesh {
  points: number;
  corners: number;
  /** As 32-bit numbers. */
  indices(): Uint8Array;
  attribute(id: number, componentType: number): Uint8Array;
}

const response = await fetch(new URL("draco_decoder_gltf.wasm", import.meta.url));
if (!response.ok) throw new Error(`could not load ${response.url}: ${response.status}`);
const draco = await create({ wasmBinary: await response.arrayBuffer() });
const decoder = new draco.Decoder();

/** Draco's name and the size of each of glTF's component types. */
const TYPES: Record<number, [typeof draco.DT_INT8, number]> = {
  5120: [draco.DT_INT8, 1],
  5121: [draco.DT_UINT8, 1],
  5122: [draco.DT_INT16, 2],
  5123: [draco.DT_UINT16, 2],
  5125: [draco.DT_UINT32, 4],
  5126: [draco.DT_FLOAT32, 4],
};

function copyOut(size: number, write: (at: number) => unknown) {
  const at = draco._malloc(size);
  if (!write(at)) throw new RangeError("its Draco data does not match its accessors");
  const bytes = draco.HEAPU8.slice(at, at + size);
  draco._free(at);
  return bytes;
}

export function withDracoMesh(bytes: Uint8Array, use: (mesh: DracoMesh) => void) {
  const [buffer, mesh] = [new draco.DecoderBuffer(), new draco.Mesh()];
  try {
    buffer.Init(new Int8Array(bytes), bytes.length);
    if (!decoder.DecodeBufferToMesh(buffer, mesh).ok()) {
      throw new RangeError("its Draco data cannot be decoded");
    }
    const [points, corners] = [mesh.num_points(), 3 * mesh.num_faces()];
    use({
      points,
      corners,
      indices: () =>
        copyOut(4 * corners, (at) => decoder.GetTrianglesUInt32Array(mesh, 4 * corners, at)),
      attribute(id, componentType) {
        const attribute = decoder.GetAttributeByUniqueId(mesh, id);
        const [type, typeSize] = TYPES[componentType];
        const size = points * attribute.num_components() * typeSize;
        return copyOut(size, (at) =>
          decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, size, at),
        );
      },
    });
  } finally {
    draco.destroy(buffer);
    draco.destroy(mesh);
  }
}
