// The changes to a figure that have to wait for something, carried out in the order asked.

import { hasEnded, inspectingDevice, sharedDevice } from "./device.ts";
import { download, lazily } from "./downloads.ts";
import type { Figure } from "./figure.ts";
import { downloadEffect, type MeshSource, obtainMesh, prefetchSample } from "./sources.ts";
import { Target } from "./target.ts";
import type { Change, LoadedMesh, LoadOptions, Shaders, ViewState } from "./types.ts";

export interface LoaderListener {
  changed(change: Change): void;
  /** With the way to cancel, until the fraction is 1. */
  meshProgress(fraction: number, cancel?: () => void): void;
}

/** The first fault of each setting. */
type Faults = Map<string, unknown>;

/** The key of a fault in the mesh that the effect names. Each change tries that mesh again. */
const OWN_MESH = "own mesh";

/** What a change has downloaded. Each image is a step that gives it to the figure. */
interface Obtained {
  shaders?: Shaders;
  mesh?: LoadedMesh;
  images?: (() => void)[];
}

export const isAbort = (error: unknown) => (error as Error)?.name === "AbortError";

const lacksStage = (shaders?: Shaders) => shaders && !(shaders.vertex && shaders.fragment);

export class Loader {
  /** While it is set, the figure is half way between two effects and must not be drawn. */
  swap?: Promise<unknown>;
  /** How many queued changes bring other shaders, and so other parameters. */
  shadersPending = 0;
  /** What the page itself asked for and did not get, until that setting is given again. */
  unmet: Faults = new Map();

  #figure: Figure;
  #listener: LoaderListener;
  #queue: Promise<unknown> = Promise.resolve();
  #tasks = new Set<Promise<unknown>>();
  #meshLoad?: AbortController;
  /** All that was asked while no effect has opened, which the next change tries again. */
  #waiting: ViewState = {};

  constructor(figure: Figure, listener: LoaderListener) {
    this.#figure = figure;
    this.#listener = listener;
  }

  #track<Result>(task: Promise<Result>): Promise<Result> {
    const ended: Promise<unknown> = task.catch(() => {}).then(() => this.#tasks.delete(ended));
    this.#tasks.add(ended);
    return task;
  }

  enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return this.#track(result);
  }

  /** Resolves when nothing is under way, however that ended. */
  async settled(): Promise<void> {
    while (this.#tasks.size) await Promise.all(this.#tasks);
  }

  /**
   * A state that is still to be read must be one that opens an effect. One that `isFromPage` has no
   * caller to tell of its faults, so they stay in `unmet`.
   */
  setState(state: ViewState | Promise<ViewState>, isFromPage?: boolean): Promise<void> {
    const bringsShaders = Number(
      state instanceof Promise || "effect" in state || "shaders" in state,
    );
    this.shadersPending += bringsShaders;
    if ("mesh" in state) this.#overtakeMesh();
    return this.enqueue(async () => {
      const faults: Faults = new Map();
      // A link that cannot be read leaves the default scene.
      const given = await Promise.resolve(state).catch((error) => {
        faults.set("shaders", error);
        return { effect: undefined };
      });
      await this.#apply(given, faults).catch((error) => {
        faults.clear();
        faults.set("shaders", error);
      });
      this.shadersPending -= bringsShaders;
      for (const name of [...Object.keys(given), OWN_MESH]) this.unmet.delete(name);
      if ("effect" in given) this.unmet.delete("shaders");
      if (isFromPage) for (const [name, fault] of faults) this.unmet.set(name, fault);
      for (const fault of faults.values()) throw fault;
    });
  }

  /** The reading stays out of the queue, so that a large file holds nothing else up. */
  loadMesh(source: MeshSource, options?: LoadOptions): Promise<void> {
    const load = async () => {
      const mesh = await this.#obtain(source, options);
      await this.enqueue(async () => {
        await sharedDevice();
        this.#adopt(mesh, options);
        for (const name of ["mesh", OWN_MESH]) this.unmet.delete(name);
        this.#listener.changed("mesh");
      });
    };
    return this.#track(load());
  }

  /** A view's first mesh is never given up, since what overtakes it may fail. */
  #overtakeMesh(): void {
    if (this.#figure.mesh) this.#meshLoad?.abort();
  }

  async #obtain(source: MeshSource, options: LoadOptions = {}): Promise<LoadedMesh> {
    this.#overtakeMesh();
    const load = new AbortController();
    this.#meshLoad = load;
    const { signal } = load;
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", () => load.abort(options.signal?.reason), { signal });
    const report = (fraction: number) => {
      if (this.#meshLoad === load) this.#listener.meshProgress(fraction, () => load.abort());
    };
    report(0);
    try {
      const mesh = await obtainMesh(source, {
        ...options,
        signal,
        onProgress(fraction) {
          options.onProgress?.(fraction);
          if (fraction < 1) report(fraction);
        },
      });
      signal.throwIfAborted();
      return mesh;
    } finally {
      report(1);
    }
  }

  #adopt(mesh: LoadedMesh, { up, normals }: ViewState = {}): void {
    const { state } = this.#figure;
    this.#figure.setMesh(mesh);
    state.mesh = mesh.isLocal ? undefined : mesh.name;
    [state.up, state.normals] = mesh.isLocal || !mesh.files ? [] : [up, normals];
  }

  async #shadersFor({ effect, shaders }: ViewState, base: Shaders | null): Promise<Shaders> {
    if (shaders?.geometry !== undefined) return { ...shaders };
    // Without a geometry shader, the stages given replace those of the effect.
    return { ...((shaders && base) ?? (await downloadEffect(effect))), ...shaders } as Shaders;
  }

  /** Downloads all that the state needs at once, and the core that can draw it. */
  async #obtainAll(state: ViewState, opens: boolean, faults: Faults): Promise<Obtained> {
    const figure = this.#figure;
    const { mesh, up, normals, images = {} } = state;
    const noting = (name: string) => (error: unknown) =>
      void (isAbort(error) || faults.set(name, error));
    // The smaller core has no cpu path, textures or default stages, so trying it would lose time.
    const hasImages = Object.keys({ ...images, ...figure.imageUrls }).length > 0;
    const needsAll = state.path === "cpu" || hasImages || lacksStage(state.shaders);

    const obtainShaders = async () => {
      const shaders = await this.#shadersFor(state, opens ? null : figure.shaders);
      if (!mesh && !figure.mesh) prefetchSample(shaders);
      if (lacksStage(shaders)) await inspectingDevice();
      return shaders;
    };
    const obtainImages = async () =>
      (await lazily(import("./images.ts"))).obtainImages(figure, images, download);
    const [shaders, loaded, steps] = await Promise.all([
      opens || "shaders" in state ? obtainShaders() : undefined,
      mesh ? this.#obtain(mesh, { up, normals }).catch(noting("mesh")) : undefined,
      hasImages && "images" in state ? obtainImages().catch(noting("images")) : undefined,
      needsAll ? inspectingDevice() : sharedDevice(),
    ]);
    if ((up || normals) && (loaded ? !loaded.files : !mesh)) {
      faults.set("mesh", new Error("`up` and `normals` are for a model file given by URL."));
    }
    return { shaders, mesh: loaded, images: steps };
  }

  /** Throws if the shaders cannot be had or run. Other settings that fail are added to `faults`. */
  async #apply(given: ViewState, faults: Faults): Promise<void> {
    const figure = this.#figure;
    const opens = "effect" in given || !figure.shaders;
    if ("effect" in given || "shaders" in given) {
      for (const name of ["effect", "shaders", "params", "images"] as const)
        delete this.#waiting[name];
    }
    // Another effect starts with no images but those that come with it.
    const state = {
      ...(opens && { images: undefined }),
      ...(!figure.shaders && this.#waiting),
      ...given,
    };
    if (!figure.shaders) this.#waiting = { ...state };
    const effect = opens ? state.effect : figure.state.effect;
    const obtained = await this.#obtainAll({ ...state, effect }, opens, faults);
    const { shaders } = obtained;
    await sharedDevice();

    const meshBefore = figure.mesh;
    const swap = async () => {
      const undo = figure.checkpoint();
      if (shaders) {
        figure.setShaders(shaders, !opens);
        figure.state.effect = effect;
        figure.state.shaders = state.shaders && shaders;
      }
      await this.#applySettings(state, obtained, faults);
      if (shaders) await this.#probe(undo);
    };
    await this.#unseen(swap);

    if (figure.mesh !== meshBefore) this.#listener.changed("mesh");
    if (shaders) this.#listener.changed("shaders");
    if (obtained.images) this.#listener.changed("images");
    for (const key of ["params", "camera", "time", "path"] as const) {
      if (key in state) this.#listener.changed(key);
    }
  }

  /** Keeps the figure from being drawn until `change` is over. */
  #unseen(change: () => Promise<void>): Promise<void> {
    const changed = change().finally(() => {
      this.swap = undefined;
    });
    this.swap = changed.catch(() => {});
    return changed;
  }

  /** Each setting stands alone, so that one slip in a link does not cost the rest. */
  async #applySettings(state: ViewState, { mesh, images = [] }: Obtained, faults: Faults) {
    const figure = this.#figure;
    const attempt = (name: string, step: () => void) => {
      try {
        if (name in state) step();
      } catch (error) {
        if (!faults.has(name)) faults.set(name, error);
      }
    };
    if (mesh) attempt("mesh", () => this.#adopt(mesh, state));
    attempt("path", () => figure.setPath(state.path));
    attempt("camera", () => figure.setCamera(state.camera));
    attempt("time", () => figure.setTime(state.time));
    attempt("params", () => figure.setParams(state.params, true));
    for (const [name, value] of Object.entries((faults.has("params") && state.params) || {})) {
      attempt("params", () => figure.setParams({ [name]: value }));
    }
    for (const step of images) attempt("images", step);

    const isTakenBack = "mesh" in state && !state.mesh;
    if (isTakenBack) figure.state.mesh = figure.state.up = figure.state.normals = undefined;
    const isChosen = figure.state.mesh || (figure.mesh?.isLocal && !isTakenBack);
    const own = figure.locate(figure.description?.opening.mesh ?? "");
    if (own && !isChosen && figure.mesh?.name !== own) {
      await obtainMesh(own)
        .then((mesh) => figure.setMesh(mesh))
        .catch((error) => faults.set(OWN_MESH, error));
    }
  }

  /** Starts a frame, since only that finds an endless loop or what the driver refuses. */
  async #probe(undo: () => void): Promise<void> {
    const device = await sharedDevice();
    let target: Target | undefined;
    try {
      // A driver builds a program anew for each format of framebuffer, so this has a view's.
      target = new Target(device, { width: 1, height: 1 });
      if (this.#figure.mesh) this.#figure.render({ restart: true, budget: 1 });
    } catch (error) {
      if (hasEnded(device) && device.end === "lost") return;
      undo();
      throw error;
    } finally {
      target?.dispose();
    }
  }
}
