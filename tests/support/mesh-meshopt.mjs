// glTF files that the makers' encoder has packed, each beside the same file as their decoder leaves
// it. Between them they use every mode, version and filter.
import { MeshoptDecoder, MeshoptEncoder } from "meshoptimizer";
import { buildGltf, toGlb } from "./mesh-gltf.mjs";
import { bumpyTorus } from "./meshes.mjs";

await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready]);

const KHR = "KHR_meshopt_compression";
const bytesOf = (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

const torus = bumpyTorus(1200);
const positions = Float32Array.from(torus.positions);
const count = positions.length / 3;
const perVertex = (make) =>
  Float32Array.from(
    Array.from({ length: count }, (_, i) => make(...positions.slice(3 * i, 3 * i + 3))).flat(),
  );
const unit = (...vector) => vector.map((part) => part / Math.hypot(...vector));
const wave = (x) => 0.5 + 0.5 * Math.sin(3 * x);

/** The triangles in order, and then scattered, which needs the codes for vertices far apart. */
const triangles = Array.from({ length: torus.indices.length / 3 }, (_, i) => [
  ...torus.indices.slice(3 * i, 3 * i + 3),
]);
const corners = [...triangles, ...triangles.map((_, i) => triangles[(i * 37) % 301])].flat();

/** `store(Type, bytes, width, stride, mode, filter)` returns an accessor. */
function describe(store, { bits, Indices, mode, isFiltered }) {
  const [Signed, Unsigned] = bits > 8 ? [Int16Array, Uint16Array] : [Int8Array, Uint8Array];
  const stride = 4 * Signed.BYTES_PER_ELEMENT;
  const { encodeFilterColor, encodeFilterExp, encodeFilterOct, encodeFilterQuat } = MeshoptEncoder;
  const filtered = (Type, bytes, width, stride, filter) =>
    store(Type, bytes, width, stride, "ATTRIBUTES", filter);
  const normals = perVertex((x, y, z) => [...unit(x, y, z), 0]);
  const colors = perVertex((x, y, z) => [x, y, z, x + y].map(wave));
  const texcoords = Uint16Array.from(perVertex((x, y) => [65535 * wave(x / 9), 999 * wave(y)]));
  const turns = Float32Array.from([unit(1, 2, 3, 9), unit(-9, 2, 3, 1), unit(1, 2, -9, 3)].flat());
  const ROTATION = filtered(Int16Array, encodeFilterQuat(turns, 3, 8, 12), 4, 8, "QUATERNION");
  return {
    attributes: {
      POSITION: isFiltered
        ? filtered(Float32Array, encodeFilterExp(positions, count, 12, 15), 3, 12, "EXPONENTIAL")
        : filtered(Float32Array, bytesOf(positions), 3, 12),
      NORMAL: filtered(
        Signed,
        encodeFilterOct(normals, count, stride, bits),
        3,
        stride,
        "OCTAHEDRAL",
      ),
      COLOR_0: filtered(
        Unsigned,
        encodeFilterColor(colors, count, stride, bits),
        4,
        stride,
        "COLOR",
      ),
      TEXCOORD_0: filtered(Uint16Array, bytesOf(texcoords), 2, 4, "NONE"),
    },
    indices: store(Indices, bytesOf(Indices.from(corners)), 1, Indices.BYTES_PER_ELEMENT, mode),
    nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { ROTATION } } } }],
  };
}

function pair({ version, ...options }) {
  const streams = [];
  const plain = buildGltf(({ accessor }) =>
    describe((Type, bytes, width, byteStride, mode, filter) => {
      const count = bytes.length / byteStride;
      const packed =
        mode === "ATTRIBUTES"
          ? MeshoptEncoder.encodeVertexBufferLevel(bytes, count, byteStride, 3, version)
          : MeshoptEncoder.encodeGltfBuffer(bytes, count, byteStride, mode);
      streams.push({ packed, count, byteStride, mode, filter });
      const decoded = new Uint8Array(bytes.length);
      MeshoptDecoder.decodeGltfBuffer(decoded, count, byteStride, packed, mode, filter);
      const normalized = mode === "ATTRIBUTES" && Type !== Float32Array;
      const stride = byteStride / Type.BYTES_PER_ELEMENT;
      return accessor(new Type(decoded.buffer), width, { stride, normalized });
    }, options),
  );
  const json = structuredClone(plain.json);
  let bin = Buffer.alloc(0);
  for (const [i, { packed, ...layout }] of streams.entries()) {
    const range = { buffer: 0, byteOffset: bin.length, byteLength: packed.length };
    Object.assign(json.bufferViews[i], {
      buffer: 1,
      extensions: { [KHR]: { ...range, ...layout } },
    });
    bin = Buffer.concat([bin, packed, Buffer.alloc(-packed.length & 3)]);
  }
  json.buffers.unshift({ byteLength: bin.length });
  json.extensionsRequired = [KHR];
  return { plain: toGlb(plain), packed: toGlb({ json, bin }), model: { json, bin } };
}

export const MESHOPT_PAIRS = {
  "version 0": pair({ version: 0, bits: 8, Indices: Uint16Array, mode: "TRIANGLES" }),
  "version 1": pair({ version: 1, bits: 12, Indices: Uint32Array, mode: "TRIANGLES" }),
  "version 1, with exponents and a sequence": pair({
    version: 1,
    bits: 6,
    Indices: Uint16Array,
    mode: "INDICES",
    isFiltered: true,
  }),
};

/** A filter may round the other way, by one step of its 8 bits at most. */
export const MESHOPT_TOLERANCE = 1 / 127;
