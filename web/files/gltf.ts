// glTF and GLB. The library decodes the accessors; files.wasm places and joins the primitives.
import {
  Accessor,
  type GLTF,
  type JSONDocument,
  Logger,
  MathUtils,
  type Node,
  PlatformIO,
  type Primitive,
} from "@gltf-transform/core";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  type InstancedMesh,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from "@gltf-transform/extensions";
import type { Job } from "./read.ts";
import type { Part, Pause, Reader } from "./reader.ts";

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
];

/** Extensions that change only how a surface is shaded or lit, which a shader does here. */
const IRRELEVANT = /_(materials|texture|lights)_/;

/** Gives the library nothing but the file itself, so that it can never make a request. */
class FileIO extends PlatformIO {
  constructor(private readonly file: File) {
    super();
    this.setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(EXTENSIONS);
  }

  /** The JSON and a GLB's own buffer. Everything that the file names outside itself is left empty. */
  unpack() {
    return this.readAsJSON("");
  }

  protected readURI(uri: string, type: "view"): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: "text"): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array<ArrayBuffer> | string> {
    return new Uint8Array(uri ? new ArrayBuffer(0) : await this.file.arrayBuffer());
  }

  protected resolve(_folder: string, path: string) {
    return path;
  }

  protected dirname() {
    return "";
  }
}

async function findBuffer(uri: string, { files, base }: Job) {
  const last = uri.split(/[/\\]/).at(-1) ?? "";
  // Exporters should escape the name, and some do not.
  const names = [last, last.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)];
  const fold = (name: string) => name.normalize().toLowerCase();
  const file = files.find(({ name }) => names.map(fold).includes(fold(name)));
  if (file) return file.arrayBuffer();
  if (!base) throw new Error(`it needs ${names[1]}: choose or drop both files together`);
  const response = await fetch(new URL(uri, base));
  if (!response.ok) throw new Error(`could not load ${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

async function loadBuffers({ json, resources }: JSONDocument, job: Job) {
  for (const { uri, byteLength, extensions } of json.buffers ?? []) {
    if (!uri && extensions) continue; // It only describes what meshopt decodes to.
    const key = uri ?? "@glb.bin";
    if (uri && !resources[key]?.length) resources[key] = new Uint8Array(await findBuffer(uri, job));
    const held = resources[key]?.length ?? 0;
    if (held < byteLength) {
      throw new Error(`the file is cut off: a buffer ends at byte ${held} of ${byteLength}`);
    }
  }
}

function keepOnlyGeometry(json: GLTF.IGLTF) {
  for (const key of ["images", "textures", "materials", "animations"] as const) delete json[key];
  for (const { primitives } of json.meshes ?? []) {
    for (const primitive of primitives) delete primitive.material;
  }
  json.extensionsRequired = json.extensionsRequired?.filter((name) => !IRRELEVANT.test(name));
}

/** The library trusts counts and offsets: it allocates for them, and reads past a view's end. */
function checkAccessors(json: GLTF.IGLTF, reader: Reader) {
  for (const [i, view] of (json.bufferViews ?? []).entries()) {
    if (
      !((view.byteOffset ?? 0) + view.byteLength <= (json.buffers?.[view.buffer]?.byteLength ?? 0))
    ) {
      throw new Error(`buffer view ${i} runs past the end of its buffer`);
    }
  }
  // An accessor with no view starts as zeros, and so could claim any count. Draco's have none either.
  const bytes = (json.buffers ?? []).reduce((sum, { byteLength }) => sum + byteLength, 0);
  const isDraco = json.extensionsUsed?.includes(KHRDracoMeshCompression.EXTENSION_NAME);
  for (const [i, accessor] of (json.accessors ?? []).entries()) {
    const { count, bufferView, byteOffset = 0 } = accessor;
    if (bufferView !== undefined) {
      const size =
        Accessor.getElementSize(accessor.type) * Accessor.getComponentSize(accessor.componentType);
      const view = json.bufferViews?.[bufferView];
      if (!view || byteOffset + (count - 1) * (view.byteStride ?? size) + size > view.byteLength) {
        throw new Error(`accessor ${i} counts ${count}, which is more than its buffer view holds`);
      }
    } else if (count > bytes && !isDraco) {
      throw new Error(`accessor ${i} counts ${count}, which is more than the file could hold`);
    }
    reader.checkSize(count, 0);
  }
}

async function decodersFor({ extensionsUsed = [] }: GLTF.IGLTF) {
  const decoders: Record<string, unknown> = {};
  if (extensionsUsed.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    const { default: create } = await import("draco3dgltf/draco_decoder_gltf_nodejs.js");
    const response = await fetch(new URL("draco_decoder_gltf.wasm", import.meta.url));
    decoders["draco3d.decoder"] = await create({ wasmBinary: await response.arrayBuffer() });
  }
  if (extensionsUsed.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    await MeshoptDecoder.ready;
    decoders["meshopt.decoder"] = MeshoptDecoder;
  }
  return decoders;
}

/** Undoes quantisation. A colour with no alpha gets 1. */
function floats(accessor: Accessor | null, width: number, count: number) {
  const array = accessor?.getArray();
  if (!accessor || !array) return undefined;
  if (accessor.getCount() < count) throw new Error("an attribute has fewer values than vertices");
  if (array instanceof Float32Array && array.length === count * width) return array;
  const values = new Float32Array(count * width);
  const element = [0, 0, 0, 1];
  for (let i = 0; i < count; i++) {
    accessor.getElement(i, element);
    for (let k = 0; k < width; k++) values[i * width + k] = element[k];
  }
  return values;
}

function toPart(primitive: Primitive): Omit<Part, "matrix"> | undefined {
  const count = primitive.getAttribute("POSITION")?.getCount() ?? 0;
  const attribute = (name: string, width: number) =>
    floats(primitive.getAttribute(name), width, count);
  const positions = attribute("POSITION", 3);
  const indices = primitive.getIndices()?.getArray();
  return (
    positions && {
      mode: primitive.getMode(),
      indices: indices ? new Uint32Array(indices) : undefined,
      positions,
      normals: attribute("NORMAL", 3),
      // In glTF v runs down the image, and in GL up.
      texcoords: attribute("TEXCOORD_0", 2)?.map((value, i) => (i % 2 ? 1 - value : value)),
      colors: attribute("COLOR_0", 4),
    }
  );
}

/** The matrices that a node's mesh is drawn with, in doubles. */
function* placements(node: Node): Generator<Float64Array> {
  const world = node.getWorldMatrix();
  const batch = node.getExtension<InstancedMesh>(EXTMeshGPUInstancing.EXTENSION_NAME);
  if (!batch) return yield new Float64Array(world);
  for (let i = 0; i < batch.listAttributes()[0].getCount(); i++) {
    const value = <T extends number[]>(name: string, usual: T) =>
      batch.getAttribute(name)?.getElement(i, usual) ?? usual;
    const local = MathUtils.compose(
      value("TRANSLATION", [0, 0, 0]),
      value("ROTATION", [0, 0, 0, 1]),
      value("SCALE", [1, 1, 1]),
      [...world],
    );
    yield new DOMMatrix(world).multiply(new DOMMatrix(local)).toFloat64Array();
  }
}

async function listNodes(file: File, job: Job, reader: Reader) {
  const io = new FileIO(file);
  const unpacked = await io.unpack();
  await loadBuffers(unpacked, job);
  keepOnlyGeometry(unpacked.json);
  checkAccessors(unpacked.json, reader);
  io.registerDependencies(await decodersFor(unpacked.json));
  const root = (await io.readJSON(unpacked)).getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  if (!scene) throw new Error("the file holds no scene");
  const nodes: Node[] = [];
  scene.traverse((node) => nodes.push(node));
  return nodes;
}

/** A GLB states its length, and the library does not look. */
async function checkLength(file: File) {
  const header = new DataView(await file.slice(0, 12).arrayBuffer());
  const isBinary = header.getUint8(0) === "g".charCodeAt(0);
  if (isBinary && (file.size < 12 || file.size < header.getUint32(8, true))) {
    throw new Error(`at byte ${file.size}: the file is cut off`);
  }
}

export async function addGltf(reader: Reader, file: File, job: Job, pause: Pause) {
  try {
    await checkLength(file);
    const nodes = await listNodes(file, job, reader);
    for (const [i, node] of nodes.entries()) {
      const parts = node.getMesh()?.listPrimitives().map(toPart) ?? [];
      for (const matrix of placements(node)) {
        for (const part of parts) if (part) reader.addPart({ ...part, matrix });
      }
      await pause(i / nodes.length);
    }
  } catch (error) {
    const { name, message = error } = error as Error;
    if (name === "AbortError" || `${message}`.startsWith(`${file.name}:`)) throw error;
    const isMalformed = name === "SyntaxError" || name === "TypeError" || name === "RangeError";
    throw new Error(
      `${file.name}: ${isMalformed ? "the file is cut off or is not valid glTF: " : ""}${message}`,
    );
  }
}
