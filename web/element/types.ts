// The public interface of <hedgehog-view>.

import type {
  Binding,
  Completion,
  Counts,
  Description,
  Diagnostic,
  Explanations,
  Finding,
  Path,
  Preset,
  Selection,
  Shaders,
  Sources,
  Table,
  Trace,
  Translation,
  Value,
} from "../core/types.ts";
import type { ReadOptions as LoadOptions, MeshInfo } from "../files/types.ts";

export type * from "../core/types.ts";
export type { LoadOptions, MeshInfo };

/** All that a link or an embed carries. What is missing is as the effect opens. */
export interface ViewState {
  /** A built-in name, or a geometry shader's URL. */
  effect?: string | undefined;
  /** Edited text, which stands in for the effect's own. */
  shaders?: Shaders | undefined;
  /** A built-in name or a URL. A mesh from a local file is not part of the state. */
  mesh?: string | undefined;
  /** The axis that points up in the file at that URL: "x", "y" or "z". Give it with `mesh`. */
  up?: string | undefined;
  /** For the file at that URL: "auto", "smooth", "flat" or a crease angle. Give it with `mesh`. */
  normals?: string | undefined;
  /** Only those that the user has set, as text: `{ uDetail: "2", uTip: "1,0.8,0.3" }`. */
  params?: Record<string, string> | undefined;
  /** The URL of an image for each sampler2D that has one. It may be a data: URL. */
  images?: Record<string, string> | undefined;
  /** "YAW,PITCH,DISTANCE" or "none". */
  camera?: string | undefined;
  /** In seconds. It freezes the clock. */
  time?: number | undefined;
  path?: Path | undefined;
}

/** How an embed looks, beside its state. */
export interface EmbedOptions {
  /**
   * Any of "effect", "mesh", "path", "presets", "params", "time" and "stats", and the names of
   * single parameters.
   */
  controls?: string[] | undefined;
  editor?: boolean | undefined;
  alt?: string | undefined;
  /** Beside the state's own, such as local files as data: URLs. */
  images?: Record<string, string> | undefined;
}

export interface Stats extends Counts {
  /** The one in use, which is "cpu" when the device cannot run the one asked for. */
  path: Path;
  framesDrawn: number;
}

export interface LoadedMesh {
  /** A built-in name, a URL or a file's name. */
  name: string;
  /** From the user's machine, so that no link can carry it. */
  isLocal: boolean;
  /** In the packed form. A built-in shape has none. */
  packed?: Uint8Array<ArrayBuffer>;
  /** For a mesh that was read from a model file. */
  info?: MeshInfo;
  /** What it was read from, for reading it again with other options. */
  files?: File[];
}

export type Change = "shaders" | "mesh" | "params" | "images" | "camera" | "time" | "path";

/** None of them bubbles. */
export interface ViewEvents {
  /** The first frame is drawn. */
  load: CustomEvent<null>;
  /** Something failed, and the view is showing the message. */
  error: ErrorEvent;
  /** The user or a script changed the state. A running clock does not count: see `frame`. */
  change: CustomEvent<{ changed: Change }>;
  /** A mesh is loading or a heavy frame is being drawn. It ends with a fraction of 1. */
  progress: CustomEvent<{ task: "mesh" | "frame"; fraction: number }>;
  /** A picture was drawn, so `stats`, `notice` and `currentTime` may be new. */
  frame: CustomEvent<null>;
  /** A click or tap that was no drag, from 0 to 1 across and down the picture. */
  tap: CustomEvent<{ x: number; y: number }>;
}

/** What needs the larger core. Marks and images outlast a lost context. */
export interface Inspector {
  trace(primitive: number): Promise<Trace>;
  /** The input primitive seen at the place of a `tap`. */
  pick(x: number, y: number): Promise<number | null>;
  /** Highlights a primitive, or shows it alone. New shaders or a new mesh clear it. */
  select(selection: Selection | null): Promise<void>;
  explain(): Promise<Explanations>;
  translate(path?: Path): Promise<Translation>;
  /** The text that each stage really runs, defaults included. */
  sources(): Promise<Sources>;
  bindings(): Promise<Binding[]>;
  /** Edits the shaders so that `name` has the role. */
  bind(name: string, role: string): Promise<void>;
  completions(): Promise<Completion[]>;
  findings(): Promise<Finding[]>;
  /** Highlights one kind of finding, in place of any selection. */
  markFinding(kind: string | null): Promise<void>;
  /** Gives a sampler2D an image file. Null brings back the built-in picture. */
  setTexture(sampler: string, image: Blob | null): Promise<void>;
  expand(range?: { first?: number; count?: number }): Promise<Table>;
  /** Works in short steps, on the values and the time at which it was called. */
  exportGeometry(
    format: "csv" | "obj" | "ply",
    options?: Pick<LoadOptions, "signal" | "onProgress">,
  ): Promise<Blob>;
}

/**
 * A call that fails leaves the last good picture. One that a later call overtakes, or that is
 * cancelled, rejects with a DOMException named "AbortError".
 */
export interface HedgehogView extends HTMLElement {
  // These mirror the attributes. What the user has changed since is in `state`.
  effect: string | null;
  mesh: string | null;
  params: string | null;
  images: string | null;
  up: string | null;
  normals: string | null;
  camera: string | null;
  path: string | null;
  time: string | null;
  alt: string | null;

  /** The first frame is drawn. Rejects if there can be none. */
  readonly ready: Promise<void>;
  /**
   * Resolves when the present state is fully drawn, even out of sight. Like `snapshot`, it rejects
   * while the picture is not what the page asked for, as after a bad attribute or link.
   */
  render(): Promise<void>;
  /** A PNG. The size is in pixels, and is the picture's own by default. */
  snapshot(size?: { width: number; height: number }): Promise<Blob>;
  /** Exact once `render()` resolves. */
  readonly stats: Stats;
  /** A sentence about the picture, such as that the output passes max_vertices. Or empty. */
  readonly notice: string;

  readonly state: ViewState;
  /**
   * Changes the keys that are given; `undefined` brings back the effect's own choice. With `effect`
   * the view opens that effect anew, and keeps only its mesh and path. `params` and `images` replace
   * all that were set. What is valid is applied, and the first fault is shown and rejects the call.
   */
  setState(state: ViewState): Promise<void>;

  /** Title, parameters with their present values, presets and layouts. Null until loaded. */
  readonly description: Description | null;
  /** Throws on an unknown name or a bad value, and then sets none. "default" takes one back. */
  setParams(params: Record<string, Value | string>): void;
  applyPreset(preset: Preset): Promise<void>;

  /** The text in use, whether the effect's own or edited. Null until loaded. */
  readonly shaders: Shaders | null;
  /** What the compiler had to say about them. */
  readonly warnings: Diagnostic[];
  /**
   * An edit: the camera, the time and values that still fit are kept. A vertex or fragment shader
   * that is missing gets a default. Rejects with an Error that has `diagnostics`.
   */
  setShaders(shaders: Shaders): Promise<void>;

  /** The names that `effect` and `mesh` take. */
  builtIns(): Promise<{ effects: string[]; meshes: string[] }>;

  readonly loadedMesh: LoadedMesh | null;
  /** Takes a built-in name, a URL, a file, or a .gltf with its .bin. */
  loadMesh(mesh: string | URL | File | File[], options?: LoadOptions): Promise<void>;

  /** As in a media element. The clock runs only if `description.clock` names a parameter. */
  readonly paused: boolean;
  currentTime: number;
  play(): void;
  pause(): void;

  /** As if dragged by these fractions of the picture's shorter side. `zoom` scales the distance. */
  orbit(right: number, down: number, zoom?: number): void;

  /** The command line's table. Rejects a result too large to hold. */
  expand(range?: { first?: number; count?: number }): Promise<Table>;
  trace(primitive: number): Promise<Trace>;
  /** Downloads the larger core at its first use. */
  inspect(): Promise<Inspector>;

  addEventListener<Name extends keyof ViewEvents>(
    name: Name,
    listener: (event: ViewEvents[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "hedgehog-view": HedgehogView;
  }
}
