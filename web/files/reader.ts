// One reading of one mesh by files.wasm: see src/wasm/files/exports.c.
import { hostImports } from "../core/host.ts";
import type { ReadOptions, ReadResult } from "./types.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  release(block: number): void;
  message(index: number): number;
  start(name: number, up: number, normals: number): number;
  headSize(): number;
  checkHead(head: number, fileSize: number): number;
  open(bytes: number, size: number): void;
  checkSize(points: number, triangles: number): number;
  addPart(mode: number, vertexCount: number, indexCount: number, ...arrays: number[]): number;
  step(): number;
  progress(): number;
  end(): number;
}

/** One draw of a scene, as hh_part has it. */
export interface Part {
  mode: number;
  matrix: Float64Array;
  indices?: Uint32Array;
  positions: Float32Array;
  normals?: Float32Array;
  texcoords?: Float32Array;
  colors?: Float32Array;
}

/** Told of progress between steps. It may wait, to let others run, or throw, to stop. */
export type Pause = (fraction: number) => void | Promise<void>;

export type Settings = Pick<ReadOptions, "up" | "normals">;

const SLICE_BYTES = 2 << 20;

/** Reusing one buffer halves the cost of loading. A plain reader ignores it and brings its own. */
function sliceReader(file: Blob) {
  const stream = file.stream();
  try {
    return stream.getReader({ mode: "byob" });
  } catch {
    return stream.getReader();
  }
}

export class Reader {
  private exports!: Exports;

  private constructor(readonly name: string) {}

  static async start(module: WebAssembly.Module, name: string, options: Settings) {
    const reader = new Reader(name);
    const imports = hostImports((at, size) => reader.bytes(at, size));
    const instance = await WebAssembly.instantiate(module, imports);
    reader.exports = instance.exports as unknown as Exports;
    reader.exports._initialize();
    const text = (value: string) => reader.copy(new TextEncoder().encode(`${value}\0`));
    const { up, normals } = options;
    reader.check(reader.exports.start(text(name), text(up || "y"), text(normals || "auto")));
    return reader;
  }

  /** Copies the file in by slices, so that it is never in memory twice. */
  async open(file: Blob, pause: Pause) {
    if (file.size > SLICE_BYTES) {
      const head = await file.slice(0, this.exports.headSize() + 1).arrayBuffer();
      this.check(this.exports.checkHead(this.copy(new Uint8Array(head)), file.size));
    }
    const at = this.allocate(file.size + 1);
    const slices = sliceReader(file);
    for (let loaded = 0, buffer = new ArrayBuffer(SLICE_BYTES); loaded < file.size; ) {
      const { value } = await slices.read(new Uint8Array(buffer));
      if (!value?.length) throw new Error(`${this.name}: the file changed while it was being read`);
      this.bytes(at, file.size).set(value, loaded);
      loaded += value.length;
      buffer = value.buffer;
      await pause(loaded / file.size);
    }
    this.exports.open(at, file.size);
  }

  /** Throws if a mesh of this size would pass the limits. */
  checkSize(points: number, triangles: number) {
    this.check(this.exports.checkSize(points, triangles));
  }

  addPart({ mode, matrix, indices, positions, normals, texcoords, colors }: Part) {
    const arrays = [matrix, indices, positions, normals, texcoords, colors];
    const blocks = arrays.map((array) => (array ? this.copy(array) : 0));
    this.check(this.exports.addPart(mode, positions.length / 3, indices?.length ?? 0, ...blocks));
    for (const block of blocks) this.exports.release(block);
  }

  async finish(pause: Pause): Promise<ReadResult> {
    while (this.exports.step()) await pause(this.exports.progress());
    const result = this.check(this.exports.end());
    const words = new Uint32Array(this.exports.memory.buffer, result >>> 0);
    const [triangles, pieceCount] = words;
    const pieces = Array.from({ length: pieceCount }, (_, i) =>
      this.bytes(words[2 + 2 * i], words[3 + 2 * i]),
    );
    const packed = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let offset = 0;
    for (const piece of pieces) {
      packed.set(piece, offset);
      offset += piece.length;
    }
    return {
      packed: packed.buffer,
      info: { name: this.name, triangles, warnings: this.messages() },
    };
  }

  private bytes(at: number, size?: number) {
    return new Uint8Array(this.exports.memory.buffer, at >>> 0, size);
  }

  private allocate(size: number) {
    const at = this.exports.allocate(size || 1);
    if (!at) throw new Error(`${this.name}: there is not enough memory for this mesh`);
    return at;
  }

  private copy({ buffer, byteOffset, byteLength }: ArrayBufferView) {
    const at = this.allocate(byteLength);
    this.bytes(at, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
    return at;
  }

  private messages() {
    const messages = [];
    for (let at = this.exports.message(0); at; at = this.exports.message(messages.length)) {
      const rest = this.bytes(at);
      messages.push(new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))));
    }
    return messages;
  }

  private check(result: number) {
    if (!result) throw new Error(this.messages().at(-1));
    return result;
  }
}
