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
  open(fileSize: number): void;
  room(size: number): number;
  take(size: number): number;
  checkSize(points: number, triangles: number): number;
  setJson(
    parent: number,
    index: number,
    key: number,
    string: number,
    number: number,
    count: number,
  ): number;
  addGltf(document: number, buffers: number, bufferCount: number): number;
  step(): number;
  progress(): number;
  end(): number;
}

/** Told of progress between steps. It may wait, to let others run, or throw, to stop. */
export type Pause = (fraction: number) => void | Promise<void>;

export type Settings = Pick<ReadOptions, "up" | "normals">;

/** What is still in a file is not read until it can go straight into the module. */
export type Bytes = Uint8Array | Blob;

const PIECE_BYTES = 1 << 20;

/** Reusing one buffer halves the cost of loading. A plain reader ignores it and brings its own. */
function pieceReader(file: Blob) {
  const stream = file.stream();
  try {
    return stream.getReader({ mode: "byob" });
  } catch {
    return stream.getReader();
  }
}

/** Each piece lasts only until the next is asked for, and meanwhile the browser fetches that. */
async function* piecesOf(file: Blob) {
  const pieces = pieceReader(file);
  try {
    for (let loaded = 0, buffer = new ArrayBuffer(PIECE_BYTES); loaded < file.size; ) {
      // Not in every browser: pieceReader then gives a plain reader.
      const { value } = await pieces.read(new Uint8Array(buffer));
      if (!value) break;
      yield value;
      loaded += value.length;
      buffer = value.buffer;
    }
  } finally {
    // Not in every browser: as above.
    pieces.cancel().catch(() => {});
  }
}

export class Reader {
  private exports!: Exports;
  private readonly texts = new Map<string, number>();

  private constructor(readonly name: string) {}

  static async start(module: WebAssembly.Module, name: string, options: Settings) {
    const reader = new Reader(name);
    const imports = hostImports((at, size) => reader.bytes(at, size));
    const instance = await WebAssembly.instantiate(module, imports);
    reader.exports = instance.exports as unknown as Exports;
    reader.exports._initialize();
    const { up, normals } = options;
    reader.check(
      reader.exports.start(
        reader.text(name),
        reader.text(up || "y"),
        reader.text(normals || "auto"),
      ),
    );
    return reader;
  }

  async open(file: Blob, pause: Pause) {
    this.exports.open(file.size);
    for await (const piece of piecesOf(file)) {
      this.bytes(this.check(this.exports.room(piece.length))).set(piece);
      this.check(this.exports.take(piece.length));
      await pause(this.exports.progress());
    }
  }

  /** Throws if a mesh of this size would pass the limits. */
  checkSize(points: number, triangles: number) {
    this.check(this.exports.checkSize(points, triangles));
  }

  /** See src/mesh/gltf.h. */
  async addGltf(document: object, buffers: (Bytes | undefined)[]) {
    const blocks: [at: number, size: number][] = [];
    for (const buffer of buffers) {
      if (buffer instanceof Blob) blocks.push(await this.load(buffer));
      else blocks.push(buffer ? [this.copy(buffer), buffer.length] : [0, 0]);
    }
    const spans = Uint32Array.from(blocks.flat());
    this.check(this.exports.addGltf(this.copyJson(document), this.copy(spans), buffers.length));
    for (const [at] of blocks) this.exports.release(at);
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

  private async load(file: Blob): Promise<[at: number, size: number]> {
    const at = this.allocate(file.size);
    let size = 0;
    for await (const piece of piecesOf(file)) {
      this.bytes(at + size, piece.length).set(piece);
      size += piece.length;
    }
    return [at, size];
  }

  private text(value: string) {
    const at = this.texts.get(value) ?? this.copy(new TextEncoder().encode(`${value}\0`));
    this.texts.set(value, at);
    return at;
  }

  private copyJson(value: unknown, parent = 0, index = 0, key = 0) {
    const members = value instanceof Object ? Object.entries(value) : [];
    const string = typeof value === "string" ? this.text(value) : 0;
    const number = typeof value === "number" || typeof value === "boolean" ? +value : Number.NaN;
    const json = this.exports.setJson(parent, index, key, string, number, members.length);
    for (const [i, [name, member]] of members.entries()) {
      this.copyJson(member, json, i, Array.isArray(value) ? 0 : this.text(name));
    }
    return json;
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
