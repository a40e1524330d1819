// What one view shows. It is kept as plain data, of which the core's scene is a copy that can be
// thrown away and made again at any time.

import type { InputError } from "../core/engine.ts";
import { filesOfShaders } from "../core/files.ts";
import { Scene, shapeNames } from "../core/scene.ts";
import { deviceUsers, hasEnded, latestDevice } from "./device.ts";
import { isUrl } from "./downloads.ts";
import { formatParams } from "./query.ts";
import { SAMPLES } from "./sources.ts";
import type { Size } from "./target.ts";
import type {
  Description,
  Diagnostic,
  LoadedMesh,
  Parameter,
  Path,
  Progress,
  RenderRequest,
  Shaders,
  ViewState,
} from "./types.ts";

export const meshNames = () => [...shapeNames(latestDevice.engine), ...SAMPLES];

export class Figure {
  state: ViewState = {};
  shaders: Shaders | null = null;
  description: Description | null = null;
  warnings: Diagnostic[] = [];
  mesh: LoadedMesh | null = null;
  /** Where the clock stands, whether it runs or not. The core wraps it. */
  seconds = 0;
  size: Size = { width: 1280, height: 720 };
  /** The inspector's marks and images, as the calls that put them on a new scene. */
  extras = new Map<string, (scene: Scene) => void>();
  /** Of the images that came by URL, by sampler. */
  imageUrls: Record<string, string> = {};
  /** The instanced path was asked for, and the device cannot run it. */
  hasFallenBack = false;

  #scene?: Scene;
  #onBuilt: () => void;
  #onDeviceEnd: () => void;

  constructor(onBuilt: () => void, onDeviceEnd: () => void) {
    this.#onBuilt = onBuilt;
    this.#onDeviceEnd = () => {
      this.#scene = undefined;
      deviceUsers.delete(this.#onDeviceEnd);
      onDeviceEnd();
    };
  }

  get scene(): Scene {
    if (this.#scene?.engine === latestDevice.engine) return this.#scene;
    const scene = new Scene(latestDevice.engine);
    this.#scene = scene;
    deviceUsers.add(this.#onDeviceEnd);
    this.#onBuilt();
    if (this.mesh) scene.setMesh(this.mesh.packed ?? this.mesh.name);
    if (this.shaders) {
      scene.setFiles(filesOfShaders(scene.engine, this.shaders));
      scene.setParams(formatParams(this.state.params));
      this.setCamera(this.state.camera);
      for (const extra of this.extras.values()) extra(scene);
    }
    return scene;
  }

  /** The scene with its size and time set, which only drawing and inspecting need. */
  posedScene(size = this.size): Scene {
    const { scene } = this;
    scene.setSize(size.width, size.height);
    scene.setTime(this.seconds);
    return scene;
  }

  /** Frees the scene. */
  release(): void {
    const scene = this.#scene;
    this.#scene = undefined;
    deviceUsers.delete(this.#onDeviceEnd);
    scene?.dispose();
  }

  get path(): Path {
    return this.hasFallenBack ? "cpu" : (this.state.path ?? "instanced");
  }

  /** The parameter that takes the time. */
  get clock(): Parameter | undefined {
    const { description } = this;
    return description?.parameters.find(({ name }) => name === description.clock);
  }

  /** What that parameter holds. */
  get clockTime(): number {
    const { clock, seconds } = this;
    if (!clock) return seconds;
    return clock.isSet ? Number(clock.value) : this.scene.setTime(seconds);
  }

  hasSampler(name: string): boolean | undefined {
    return this.description?.parameters.some(
      (each) => each.name === name && each.type === "sampler2D",
    );
  }

  /** A copy, with the images that the present shaders use. */
  get wholeState(): ViewState {
    const images = Object.entries(this.imageUrls).filter(([name]) => this.hasSampler(name));
    return { ...structuredClone(this.state), images: images[0] && Object.fromEntries(images) };
  }

  /** A file that a shader names lies beside that shader. */
  locate(mesh: string): string {
    const { effect = "" } = this.state;
    return isUrl(mesh) && isUrl(effect)
      ? new URL(mesh, new URL(effect, document.baseURI)).href
      : mesh;
  }

  #describe(description: Description): void {
    this.description = description;
    const set = description.parameters.filter((each) => each.isSet && each.kind !== "sampler");
    this.state.params = Object.fromEntries(set.map(({ name, value }) => [name, String(value)]));
  }

  setShaders(shaders: Shaders, isEdit: boolean): void {
    this.warnings = this.scene.setFiles(filesOfShaders(this.scene.engine, shaders), isEdit);
    this.shaders = shaders;
    this.hasFallenBack = false;
    this.extras.delete("mark");
    this.#describe(this.scene.describe());
    for (const extra of this.extras.values()) extra(this.scene);
    if (!isEdit) this.setTime(undefined);
    this.setCamera(isEdit ? this.state.camera : undefined);
  }

  setMesh(mesh: LoadedMesh): void {
    const { scene } = this;
    const names = meshNames();
    if (!mesh.packed && !names.includes(mesh.name)) {
      throw new Error(
        `There is no mesh called "${mesh.name}". The meshes are ${names.join(", ")}.`,
      );
    }
    scene.setMesh(mesh.packed ?? mesh.name);
    this.mesh = mesh;
    this.extras.delete("mark");
  }

  setParams(params: Record<string, unknown> | undefined, resets?: boolean): void {
    const values = this.scene.setParams(formatParams(params), resets);
    const description = this.description as Description;
    const parameters = description.parameters.map((each, at) => ({
      ...each,
      isSet: values[at] !== null,
      value: values[at] ?? each.default,
    }));
    this.#describe({ ...description, parameters });
  }

  setCamera(camera: string | undefined): void {
    const wanted = camera ?? this.description?.opening.camera;
    if (wanted) this.scene.setCamera(wanted);
    this.state.camera = camera;
  }

  setTime(time: number | undefined): void {
    if (time !== undefined && !Number.isFinite(time)) {
      throw new Error("The time must be a number of seconds.");
    }
    this.state.time = time;
    this.seconds = time ?? this.description?.opening.time ?? 0;
  }

  setPath(path: Path | undefined): void {
    if (path && path !== "instanced" && path !== "cpu") {
      throw new Error(`A browser has no path called "${path}". Its paths are instanced and cpu.`);
    }
    this.state.path = path;
    this.hasFallenBack = false;
  }

  /** Draws into the bound framebuffer. What the device refuses as instanced runs on the CPU. */
  render(request: Omit<RenderRequest, "path">, size?: Size): Progress {
    const scene = this.posedScene(size);
    const { path } = this;
    try {
      return scene.render({ ...request, path });
    } catch (error) {
      if (path === "cpu" || !(error as InputError).isRefused || hasEnded(latestDevice)) throw error;
      const progress = scene.render({ ...request, path: "cpu", restart: true });
      this.hasFallenBack = true;
      return progress;
    }
  }

  /** Returns a function that takes the figure back to how it is now. */
  checkpoint(): () => void {
    const before = { ...this, state: { ...this.state }, extras: new Map(this.extras) };
    return () => {
      this.release();
      Object.assign(this, before, { size: this.size });
    };
  }
}
