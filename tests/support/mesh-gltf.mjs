// Small glTF files, each with one thing that readers get wrong, and what each must give.

const TYPES = { 1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4" };
const COMPONENTS = new Map([
  [Int8Array, 5120],
  [Uint8Array, 5121],
  [Int16Array, 5122],
  [Uint16Array, 5123],
  [Uint32Array, 5125],
  [Float32Array, 5126],
]);

const padded = (bytes, filler = 0) =>
  Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);

/**
 * `describe({view, accessor})` returns one primitive, and may return `nodes`, the `required` extensions, and
 * other `members` of the document.
 */
export function buildGltf(describe) {
  const json = { asset: { version: "2.0" }, bufferViews: [], accessors: [] };
  let bin = Buffer.alloc(0);
  const view = (array, byteStride) => {
    const { byteLength } = array;
    json.bufferViews.push({ buffer: 0, byteOffset: bin.length, byteLength, byteStride });
    bin = padded(Buffer.concat([bin, Buffer.from(array.buffer, array.byteOffset, byteLength)]));
    return json.bufferViews.length - 1;
  };
  const accessor = (array, width, { stride = width, ...rest } = {}) =>
    json.accessors.push({
      bufferView: view(array, stride > width ? stride * array.BYTES_PER_ELEMENT : undefined),
      componentType: COMPONENTS.get(array.constructor),
      count: array.length / stride,
      type: TYPES[width],
      ...rest,
    }) - 1;
  const { nodes = [{ mesh: 0 }], required, members, ...primitive } = describe({ view, accessor });
  const children = nodes.flatMap((node) => node.children ?? []);
  Object.assign(json, {
    extensionsUsed: required,
    extensionsRequired: required,
    buffers: [{ byteLength: bin.length }],
    meshes: [{ primitives: [primitive] }],
    nodes,
    scenes: [{ nodes: [...nodes.keys()].filter((node) => !children.includes(node)) }],
    scene: 0,
    ...members,
  });
  return { json, bin };
}

export function toGlb({ json, bin }) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const text = padded(Buffer.from(JSON.stringify(json)), " ");
  return Buffer.concat([
    ...[Buffer.from("glTF"), words(2, 28 + text.length + bin.length)],
    ...[words(text.length), Buffer.from("JSON"), text],
    ...[words(bin.length), Buffer.from("BIN\0"), bin],
  ]);
}

/** The text of a .gltf whose buffer is at `uri`, or else inside it. */
export function toGltf({ json, bin }, uri) {
  const inline = `data:application/octet-stream;base64,${bin.toString("base64")}`;
  return JSON.stringify({ ...json, buffers: [{ byteLength: bin.length, uri: uri ?? inline }] });
}

const floats = (...values) => Float32Array.from(values);
const SQUARE = floats(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
const CORNER = SQUARE.slice(0, 9);
const repeat = (count, ...values) => floats(...Array(count).fill(values).flat());

const square = (rest) =>
  buildGltf(({ accessor }) => ({
    attributes: { POSITION: accessor(SQUARE, 3) },
    indices: accessor(Uint8Array.of(0, 1, 2, 2, 1, 3), 1),
    ...rest,
  }));

const drawn = (mode, ...indices) =>
  buildGltf(({ accessor }) => ({
    attributes: { POSITION: accessor(SQUARE, 3) },
    indices: accessor(Uint16Array.from(indices), 1),
    mode,
  }));

const withNormal = (normal, scale) =>
  buildGltf(({ accessor }) => ({
    attributes: { POSITION: accessor(CORNER, 3), NORMAL: accessor(repeat(3, ...normal), 3) },
    nodes: [{ mesh: 0, scale }],
  }));

export const PLAIN_GLTF = square();

const translation = (x, y, z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];
const visible = (visible) => ({ extensions: { KHR_node_visibility: { visible } } });
const NO_SCENE = { scene: undefined, scenes: undefined };

/** Its node's own place must not count. One joint turns it about x, and the other moves it. */
const skinned = (attributes) =>
  buildGltf(({ accessor }) => ({
    attributes: {
      POSITION: accessor(CORNER, 3),
      NORMAL: accessor(repeat(3, 0, 0, 1), 3),
      ...attributes(accessor),
    },
    indices: accessor(Uint16Array.of(0, 1, 2), 1),
    nodes: [
      { mesh: 0, skin: 0, translation: [100, 0, 0], scale: [7, 7, 7] },
      { children: [2, 3], translation: [0, 0, 2], ...visible(false) },
      { rotation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2] },
      { translation: [4, 0, 0] },
    ],
    members: {
      skins: [
        {
          joints: [2, 3],
          inverseBindMatrices: accessor(
            floats(...translation(0, 1, 0), ...translation(0, 0, 0)),
            16,
          ),
        },
      ],
    },
  }));

const onJoints = (...joints) =>
  skinned((accessor) => ({
    JOINTS_0: accessor(Uint8Array.from(repeat(3, ...joints)), 4),
    WEIGHTS_0: accessor(Uint8Array.from(repeat(3, 255, 0, 0, 0)), 4, { normalized: true }),
  }));

function morphed(node) {
  const model = buildGltf(({ accessor }) => ({
    attributes: {
      POSITION: accessor(CORNER, 3),
      NORMAL: accessor(repeat(3, 0, 0, 1), 3),
      COLOR_0: accessor(repeat(3, 0, 0, 0, 0.5), 4),
    },
    targets: [
      { POSITION: accessor(repeat(3, 2, 0, 0), 3), COLOR_0: accessor(repeat(3, 1, 0, 0), 3) },
      { POSITION: accessor(repeat(3, 0, 3, 0), 3), NORMAL: accessor(repeat(3, 0, 1, -1), 3) },
    ],
    nodes: [{ mesh: 0, ...node }],
  }));
  model.json.meshes[0].weights = [0.5, 1];
  return model;
}

export const SKINNED_GLTF = {
  model: onJoints(0, 9, 9, 9),
  info: { triangles: 1, area: 0.5 },
  first: { position: [0, 0, 3], normal: [0, -1, 0] },
};

/** Every attribute, with values that survive a compressor's rounding. */
export const DRESSED_GLTF = {
  model: buildGltf(({ accessor }) => ({
    attributes: {
      POSITION: accessor(SQUARE, 3),
      NORMAL: accessor(repeat(4, 1, 0, 0), 3),
      TANGENT: accessor(repeat(4, 0, 0, 1, -1), 4),
      TEXCOORD_0: accessor(repeat(4, 0.5, 0.25), 2),
      COLOR_0: accessor(Uint8Array.from(repeat(4, 255, 51, 0, 255)), 4, { normalized: true }),
    },
    indices: accessor(Uint16Array.of(0, 1, 2, 2, 1, 3), 1),
    nodes: [{ mesh: 0, scale: [2, 2, 2] }],
  })),
  info: { triangles: 2, area: 4 },
  first: {
    normal: [1, 0, 0],
    tangent: [0, 0, 1, -1],
    texcoord: [0.5, 0.75],
    color: [1, 0.2, 0, 1],
  },
};

/**
 * `info` holds values of `hedgehog info --json`. `first` holds attributes of the first corner, as
 * SHOW_ATTRIBUTES gives them.
 */
export const GLTF_CASES = {
  "8-bit indices and no normals": {
    model: PLAIN_GLTF,
    info: { triangles: 2, area: 1, boundary_edges: 4 },
    first: { normal: [0, 0, 1] },
  },
  "an uneven scale": {
    model: withNormal([Math.SQRT1_2, Math.SQRT1_2, 0], [2, 1, 1]),
    info: { triangles: 1, area: 1 },
    first: { normal: [0.44721, 0.89443, 0] },
  },
  "a mirrored node": {
    model: withNormal([0, 0, 1], [-1, 1, 1]),
    info: { triangles: 1, opposed_normals: 0 },
    first: { normal: [0, 0, 1] },
  },
  "one mesh under nested nodes": {
    model: square({
      nodes: [
        { children: [1], matrix: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 5, 0, 0, 1] },
        { mesh: 0, rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2], translation: [0, 1, 0] },
        { mesh: 0 },
      ],
    }),
    info: { triangles: 4, area: 5 },
    first: { position: [5, 2, 0], normal: [1, 0, 0] },
  },
  "a strip": {
    model: drawn(5, 0, 1, 2, 3),
    info: { triangles: 2, area: 1, flipped_triangles: 0 },
    first: { normal: [0, 0, 1] },
  },
  "a fan": { model: drawn(6, 0, 1, 3, 2), info: { triangles: 2, area: 1, flipped_triangles: 0 } },
  points: { model: drawn(0, 0, 1, 2, 3), info: { vertices: 4, triangles: 0, polylines: 0 } },
  lines: { model: drawn(1, 0, 1, 2, 3), info: { triangles: 0, polylines: 2 } },
  "a line loop": { model: drawn(2, 0, 1, 3, 2), info: { triangles: 0, polylines: 1 } },
  "a line strip": { model: drawn(3, 0, 1, 3, 2), info: { triangles: 0, polylines: 1 } },
  "a stride between floats": {
    model: buildGltf(({ accessor }) => ({
      attributes: {
        POSITION: accessor(floats(0, 0, 0, 9, 2, 0, 0, 9, 0, 2, 0, 9), 3, { stride: 4 }),
      },
    })),
    info: { triangles: 1, area: 2 },
  },
  "padded, quantised attributes": {
    model: buildGltf(({ accessor }) => ({
      attributes: {
        POSITION: accessor(Int16Array.of(-100, 0, 0, 7, 100, 0, 0, 7, 0, 300, 0, 7), 3, {
          stride: 4,
        }),
        NORMAL: accessor(Int8Array.from(repeat(3, 0, -76, 102, 0)), 3, {
          stride: 4,
          normalized: true,
        }),
        TEXCOORD_0: accessor(Uint16Array.from(repeat(3, 65535, 16384)), 2, { normalized: true }),
      },
      nodes: [{ mesh: 0, scale: [0.01, 0.01, 0.01] }],
      required: ["KHR_mesh_quantization"],
    })),
    info: { triangles: 1, area: 3 },
    first: { position: [-1, 0, 0], normal: [0, -0.59748, 0.80188], texcoord: [1, 0.75] },
  },
  "texture coordinates, and colours as bytes with no alpha": {
    model: buildGltf(({ accessor }) => ({
      attributes: {
        POSITION: accessor(CORNER, 3),
        TEXCOORD_0: accessor(repeat(3, 0.5, 0.25), 2),
        COLOR_0: accessor(Uint8Array.from(repeat(3, 255, 51, 0, 9)), 3, {
          stride: 4,
          normalized: true,
        }),
      },
    })),
    info: { triangles: 1 },
    first: { texcoord: [0.5, 0.75], color: [1, 0.2, 0, 1] },
  },
  "colours as floats with no alpha": {
    model: buildGltf(({ accessor }) => ({
      attributes: { POSITION: accessor(CORNER, 3), COLOR_0: accessor(repeat(3, 1, 0.5, 0), 3) },
    })),
    info: { triangles: 1 },
    first: { color: [1, 0.5, 0, 1] },
  },
  "a sparse accessor that starts as zeros": {
    model: buildGltf(({ view, accessor }) => ({
      attributes: {
        POSITION: accessor(CORNER, 3, {
          bufferView: undefined,
          sparse: {
            count: 2,
            indices: { bufferView: view(Uint16Array.of(1, 2)), componentType: 5123 },
            values: { bufferView: view(floats(4, 0, 0, 0, 2, 0)) },
          },
        }),
      },
    })),
    info: { triangles: 1, area: 4 },
  },
  "a sparse accessor over other values": {
    model: buildGltf(({ view, accessor }) => ({
      attributes: {
        POSITION: accessor(CORNER, 3, {
          sparse: {
            count: 1,
            indices: { bufferView: view(Uint8Array.of(1)), componentType: 5121 },
            values: { bufferView: view(floats(6, 0, 0)) },
          },
        }),
      },
    })),
    info: { triangles: 1, area: 3 },
  },
  "a node far from the origin": {
    model: square({
      nodes: [{ mesh: 0, scale: [0.1, 0.1, 0.1], translation: [500000, 4000000, 0] }],
    }),
    info: { triangles: 2, area: 0.01 },
  },
  "extensions on its buffer": {
    model: square({ members: { buffers: [{ byteLength: 56, extensions: {} }] } }),
    info: { triangles: 2, area: 1 },
  },
  "tangents under a mirror": {
    model: buildGltf(({ accessor }) => ({
      attributes: {
        POSITION: accessor(CORNER, 3),
        NORMAL: accessor(repeat(3, 0, 0, 1), 3),
        TANGENT: accessor(repeat(3, 0.6, 0.8, 0, 1), 4),
      },
      nodes: [{ mesh: 0, scale: [-1, 1, 1] }],
    })),
    first: { tangent: [-0.6, 0.8, 0, -1], bitangent: [0.8, 0.6, 0] },
  },
  // The bitangent points up the image, although glTF's v runs down.
  "no tangents, and an image turned on its side": {
    model: buildGltf(({ accessor }) => ({
      attributes: {
        POSITION: accessor(CORNER, 3),
        TEXCOORD_0: accessor(floats(0, 0, 0, 1, 1, 0), 2),
      },
    })),
    first: { tangent: [0, 1, 0, 1], bitangent: [-1, 0, 0] },
  },
  "a skin": SKINNED_GLTF,
  "a skin with two sets of joints": {
    model: skinned((accessor) => ({
      JOINTS_0: accessor(Uint16Array.from(repeat(3, 0, 0, 0, 0)), 4),
      WEIGHTS_0: accessor(repeat(3, 0.25, 0, 0, 0), 4),
      JOINTS_1: accessor(Uint16Array.from(repeat(3, 0, 0, 1, 0)), 4),
      WEIGHTS_1: accessor(repeat(3, 0, 0, 0.75, 0), 4),
    })),
    first: { position: [3, 0, 2.25] },
  },
  "morph weights on its mesh": {
    model: morphed(),
    first: { position: [1, 3, 0], normal: [0, 1, 0], color: [0.5, 0, 0, 0.5] },
  },
  "morph weights on its node": {
    model: morphed({ weights: [1, 0], scale: [2, 2, 2] }),
    first: { position: [4, 0, 0], normal: [0, 0, 1] },
  },
  "hidden nodes": {
    model: square({
      nodes: [
        { mesh: 0, children: [1], ...visible(false) },
        { mesh: 0, ...visible(true) },
        { mesh: 0, scale: [3, 3, 3], ...visible(true) },
      ],
      required: ["KHR_node_visibility"],
    }),
    info: { triangles: 2, area: 9 },
  },
  "no scene": {
    model: square({ nodes: [{ mesh: 0 }, { children: [0], scale: [2, 2, 2] }], members: NO_SCENE }),
    info: { triangles: 2, area: 4 },
  },
  "no scene and no nodes": {
    model: square({ members: { ...NO_SCENE, nodes: undefined } }),
    info: { triangles: 2, area: 1 },
  },
  "an extension that only shading needs": {
    model: square({ required: ["KHR_materials_unlit", "KHR_texture_transform"] }),
    info: { triangles: 2 },
  },
};

/** Each is {name, bytes, message}: it must be refused with its name and that message. */
export const BAD_GLTF = [
  { name: "cut.glb", bytes: toGlb(PLAIN_GLTF).subarray(0, -8), message: /cut off/ },
  { name: "cut.gltf", bytes: toGltf(PLAIN_GLTF).slice(0, 200), message: /cut off/ },
  { name: "alone.gltf", bytes: toGltf(PLAIN_GLTF, "lost.bin"), message: /lost\.bin/ },
  {
    name: "index.glb",
    bytes: toGlb(drawn(4, 0, 1, 2, 0, 1, 9)),
    message: /index 9 is out of range/,
  },
  {
    name: "count.glb",
    bytes: toGlb(
      buildGltf(({ accessor }) => ({
        attributes: { POSITION: accessor(CORNER, 3, { count: 9e6 }) },
      })),
    ),
    message: /accessor 0 counts 9000000/,
  },
  {
    name: "zeros.glb",
    bytes: toGlb(
      buildGltf(({ accessor }) => ({
        attributes: { POSITION: accessor(CORNER, 3, { count: 9e6, bufferView: undefined }) },
      })),
    ),
    message: /more than the file could hold/,
  },
  {
    name: "ring.glb",
    bytes: toGlb(square({ nodes: [{ children: [1] }, { mesh: 0, children: [1] }] })),
    message: /node 1 is in the scene twice/,
  },
  { name: "joint.glb", bytes: toGlb(onJoints(2, 0, 0, 0)), message: /joint 2 is out of range/ },
  {
    name: "hidden.glb",
    bytes: toGlb(square({ nodes: [{ mesh: 0, ...visible(false) }] })),
    message: /hides all of its meshes/,
  },
  {
    name: "new.glb",
    bytes: toGlb(square({ required: ["EXT_unheard_of"] })),
    message: /needs the extension EXT_unheard_of/,
  },
  {
    name: "keyed.gltf",
    bytes: JSON.stringify({ ...PLAIN_GLTF.json, buffers: { first: { byteLength: 8 } } }),
    message: /not valid glTF/,
  },
  { name: "page.glb", bytes: "<!DOCTYPE html>\n<title>Sign in</title>", message: /web page/ },
];

/** A model, or else a square, compressed by the makers' encoder: "draco" or "meshopt". */
export async function compressedGlb(method, model = drawn(4, 0, 1, 2, 2, 1, 3)) {
  const { NodeIO } = await import("@gltf-transform/core");
  const { EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization } = await import(
    "@gltf-transform/extensions"
  );
  const extension = method === "draco" ? KHRDracoMeshCompression : EXTMeshoptCompression;
  const io = new NodeIO().registerExtensions([extension, KHRMeshQuantization]);
  if (method === "draco") {
    const { default: draco } = await import("draco3dgltf");
    io.registerDependencies({ "draco3d.encoder": await draco.createEncoderModule() });
  } else {
    const { MeshoptEncoder } = await import("meshoptimizer");
    await MeshoptEncoder.ready;
    io.registerDependencies({ "meshopt.encoder": MeshoptEncoder });
  }
  const document = await io.readBinary(new Uint8Array(toGlb(model)));
  document.createExtension(extension).setRequired(true);
  return Buffer.from(await io.writeBinary(document));
}

/** An effect whose `expand` table, with no camera, is the mesh's attributes at each corner. */
export const SHOW_ATTRIBUTES = {
  vertex: `#version 330 core
in vec3 aPosition, aNormal, aBitangent;
in vec2 aTexCoord;
in vec4 aColor, aTangent;
out vec3 vNormal, vBitangent;
out vec2 vTexCoord;
out vec4 vColor, vTangent;
void main() {
    gl_Position = vec4(aPosition, 1);
    vNormal = aNormal;
    vTexCoord = aTexCoord;
    vColor = aColor;
    vTangent = aTangent;
    vBitangent = aBitangent;
}
`,
  geometry: `#version 330 core
layout(triangles) in;
layout(points, max_vertices = 3) out;
in vec3 vNormal[], vBitangent[];
in vec2 vTexCoord[];
in vec4 vColor[], vTangent[];
out vec3 normal, bitangent;
out vec2 texcoord;
out vec4 color, tangent;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        normal = vNormal[i];
        texcoord = vTexCoord[i];
        color = vColor[i];
        tangent = vTangent[i];
        bitangent = vBitangent[i];
        EmitVertex();
    }
}
`,
};

/** Returns a line for each value of `first` or `info` that differs from the expected one. */
export function mismatches({ first = {}, info = {} }, actual) {
  const column = (name, i) => (name === "position" ? "xyz"[i] : `${name}.${i}`);
  const pairs = [
    ...Object.entries(info).map(([key, value]) => [key, value, actual.info[key]]),
    ...Object.entries(first).flatMap(([name, values]) =>
      values.map((value, i) => [
        column(name, i),
        value,
        actual.row[actual.columns.indexOf(column(name, i))],
      ]),
    ),
  ];
  return pairs
    .filter(
      ([, wanted, got]) => !(Math.abs(got - wanted) <= 1e-4 * Math.max(Math.abs(wanted), 0.01)),
    )
    .map(([key, wanted, got]) => `${key} is ${got}, not ${wanted}`);
}
