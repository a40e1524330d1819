// What only inspect.wasm can do. Each function needs a scene with shaders and a mesh.

import type { Engine } from "./engine.ts";
import type { FileGroup } from "./files.ts";
import type { Scene } from "./scene.ts";
import type {
  Binding,
  Completion,
  EffectFiles,
  Explanations,
  Finding,
  FindingPlaces,
  Path,
  Selection,
  Sources,
  Stage,
  Table,
  Trace,
  Translation,
} from "./types.ts";

export function trace(scene: Scene, primitive: number): Trace {
  return scene.call("trace", primitive);
}

/** The input primitive seen at a place in the picture, from 0 to 1 across and down. */
export function pick(scene: Scene, x: number, y: number): number | null {
  return scene.call("pick", x, y);
}

/** Marks a primitive and its neighbours in later frames. New shaders or a new mesh clear it. */
export function select(scene: Scene, selection: Selection | null): void {
  if (selection) scene.call("select", selection.primitive, selection.alone, selection.steps ?? -1);
  else scene.call("unmark");
}

export function explain(scene: Scene): Explanations {
  return scene.call("explain");
}

export function translate(scene: Scene, path: Path = "instanced"): Translation {
  return scene.call("translate", path === "cpu");
}

export function sources(scene: Scene): Sources {
  return scene.call("sources");
}

export function bindings(scene: Scene): Binding[] {
  return scene.call("bindings");
}

/** The files with a `#pragma hedgehog bind` line that gives `name` the role. Changes nothing. */
export function rebind(scene: Scene, name: string, role: string): EffectFiles {
  return scene.call("rebind", name, role);
}

/** The programs among some files. Those with an optional stage, or all in one file, come first. */
export function groupFiles(engine: Engine, files: EffectFiles): FileGroup[] {
  return engine.call("groupFiles", ...Object.entries(files).flat());
}

/** The files with a `#pragma hedgehog` line written, replaced or removed. Changes nothing. */
export function setPragma(scene: Scene, keyword: string, value: string | null): EffectFiles {
  return scene.call("setPragma", keyword, value);
}

/** The files, with a pass-through shader of that stage as `name`. Changes nothing. */
export function addStage(scene: Scene, stage: Stage, name: string): EffectFiles {
  return scene.call("addStage", stage, name);
}

export function completions(engine: Engine): Completion[] {
  return engine.call("completions");
}

/** Each call takes a step, and gives null until the last. */
export function findings(scene: Scene): Finding[] | null {
  return scene.call("findings");
}

/** Marks one kind of finding in later frames, in place of any selection. */
export function markFinding(scene: Scene, kind: string | null): FindingPlaces | null {
  return scene.call(kind ? "markFinding" : "unmark", kind);
}

export interface Range {
  first?: number | undefined;
  count?: number | undefined;
}

// In the order of hh_export_format.
const formats = ["csv", "floats", "obj", "ply"] as const;

/** An address and a size in the core's memory. */
type Block = [at: number, size: number];

/** The scene must outlast it, and `end` must be called. */
function startExport(scene: Scene, format: (typeof formats)[number], path: Path, range: Range) {
  const { engine } = scene;
  const { handle, columns } = scene.call<{ handle: number; columns: string[] }>(
    "startExport",
    formats.indexOf(format),
    path === "cpu",
    range.first,
    range.count ?? Number.POSITIVE_INFINITY,
  );
  const copy = ([at, size]: Block) => engine.memory.buffer.slice(at, at + size) as ArrayBuffer;
  return {
    columns,
    step(primitives: number) {
      const { fraction, piece, start } = engine.call<{
        fraction: number;
        piece: Block;
        start: Block;
      }>("stepExport", handle, primitives);
      return { fraction, piece: copy(piece), start: copy(start) };
    },
    end: () => engine.call("endExport", handle),
  };
}

/** The command line's table. Throws if it is too large to hold. */
export function expand(scene: Scene, path: Path, range: Range = {}): Table {
  const { columns, step, end } = startExport(scene, "floats", path, range);
  try {
    return { columns, data: new Float32Array(step(Number.POSITIVE_INFINITY).piece) };
  } finally {
    end();
  }
}

/** How long one step of an export should take, in milliseconds. Storing its piece comes on top. */
const STEP_TIME = 10;

/**
 * OBJ and PLY undo the camera and the centring, so that they overlay the mesh's own file. `between`
 * is awaited between steps, and must reject if the scene has been disposed of.
 */
export async function exportGeometry(
  scene: Scene,
  format: "csv" | "obj" | "ply",
  between?: (fraction: number) => Promise<unknown>,
  onWarning?: (message: string) => void,
): Promise<Blob> {
  const { step, end } = startExport(scene, format, "cpu", {});
  try {
    const pieces: Blob[] = [];
    // One patch can give thousands of triangles.
    for (let primitives = 1; ; ) {
      const started = performance.now();
      const { fraction, piece, start } = step(primitives);
      for (const { message } of scene.engine.warnings) onWarning?.(message);
      pieces.push(new Blob([piece]));
      if (fraction === 1) return new Blob([start, new Blob(pieces).slice(start.byteLength)]);
      // It grows slowly, since the next primitives may emit far more.
      primitives = Math.ceil(primitives * Math.min(STEP_TIME / (performance.now() - started), 2));
      await between?.(fraction);
    }
  } finally {
    end();
  }
}
