// The changes to a figure that have to wait for something, carried out in the order asked.

import { hasEnded, inspectingDevice, needsLargerCore, sharedDevice } from "./device.ts";
import { downloadEffect, isUrl, type MeshSource, obtainMesh, prefetchSample } from "./downloads.ts";
import type { Figure } from "./figure.ts";
import { Target } from "./target.ts";
import type { Change, LoadedMesh, LoadOptions, Shaders, ViewState } from "./types.ts";

export interface LoaderListener {
  changed(change: Change): void;
  /** With the way to cancel, until the fraction is 1. */
  meshProgress(fraction: number, cancel?: () => void): void;
}

export const isAbort = (error: unknown) => (error as Error)?.name === "AbortError";

const lacksStage = (shaders?: Shaders) => shaders && !(shaders.vertex && shaders.fragment);

export class Loader {
  /** While it is set, the figure is half way between two effects and must not be drawn. */
  swap?: Promise<unknown>;
  /** How many queued changes bring other shaders, and so other parameters. */
  shadersPending = 0;

  #figure: Figure;
  #listener: LoaderListener;
  #queue: Promise<unknown> = Promise.resolve();
  #tasks = new Set<Promise<unknown>>();
  #meshLoad?: AbortController;
  /** The settings that came with an effect that never opened. They wait for one that does. */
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

  /** A state that is still to be read must be one that opens an effect. */
  setState(state: ViewState | Promise<ViewState>): Promise<void> {
    const bringsShaders = Number(
      state instanceof Promise || "effect" in state || "shaders" in state,
    );
    this.shadersPending += bringsShaders;
    if ("mesh" in state) this.#overtakeMesh();
    return this.enqueue(async () => {
      try {
        await this.#apply(await state);
      } finally {
        this.shadersPending -= bringsShaders;
      }
    });
  }

  /** The reading stays out of the queue, so that a large file holds nothing else up. */
  loadMesh(source: MeshSource, options?: LoadOptions): Promise<void> {
    const load = async () => {
      const mesh = await this.#obtain(source, options);
      await this.enqueue(async () => {
        await sharedDevice();
        this.#adopt(mesh, options?.up);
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
    const signal = AbortSignal.any([load.signal, options.signal ?? load.signal]);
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

  #adopt(mesh: LoadedMesh, up: string | undefined): void {
    this.#figure.setMesh(mesh);
    this.#figure.state.mesh = mesh.isLocal ? undefined : mesh.name;
    this.#figure.state.up = mesh.isLocal || !isUrl(mesh.name) ? undefined : up;
  }

  async #shadersFor({ effect, shaders }: ViewState, base: Shaders | null): Promise<Shaders> {
    if (shaders?.geometry !== undefined) return { ...shaders };
    // Without a geometry shader, the stages given replace those of the effect.
    return { ...((shaders && base) ?? (await downloadEffect(effect))), ...shaders } as Shaders;
  }

  async #apply(given: ViewState): Promise<void> {
    const figure = this.#figure;
    const opens = "effect" in given || !figure.shaders;
    const state = figure.shaders ? given : { ...this.#waiting, ...given };
    const { mesh, up, path, camera, time } = state;
    if (!figure.shaders) this.#waiting = { mesh, up, path, camera, time };
    const effect = opens ? state.effect : figure.state.effect;

    const faults: unknown[] = [];
    if (up && !isUrl(mesh ?? ""))
      faults.push(new Error("Only a mesh given by URL has an up axis."));
    const [shaders, named, device] = await Promise.all([
      (opens || "shaders" in state) &&
        this.#shadersFor({ ...state, effect }, opens ? null : figure.shaders).then((text) => {
          if (!mesh && !figure.mesh) prefetchSample(text);
          return text;
        }),
      mesh &&
        this.#obtain(mesh, up ? { up } : {}).catch(
          (error) => void (isAbort(error) || faults.push(error)),
        ),
      // The smaller core has no cpu path and no default stages, so trying it would only lose time.
      path === "cpu" || lacksStage(state.shaders) ? inspectingDevice() : sharedDevice(),
    ]);

    const meshBefore = figure.mesh;
    const swap = async () => {
      const undo = figure.checkpoint();
      if (shaders) {
        figure.setShaders(shaders, !opens);
        figure.state.effect = effect;
        figure.state.shaders = state.shaders && shaders;
      }
      await this.#applySettings(state, named || undefined, faults);
      if (shaders) await this.#probe(undo);
    };
    await this.#unseen(swap).catch(async (error) => {
      if (!needsLargerCore(error, device)) throw error;
      await inspectingDevice();
      await this.#unseen(swap);
    });

    if (figure.mesh !== meshBefore) this.#listener.changed("mesh");
    if (shaders) this.#listener.changed("shaders");
    for (const key of ["params", "camera", "time", "path"] as const) {
      if (key in state) this.#listener.changed(key);
    }
    if (faults.length) throw faults[0];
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
  async #applySettings(state: ViewState, named: LoadedMesh | undefined, faults: unknown[]) {
    const figure = this.#figure;
    const attempt = (step: () => void) => {
      try {
        step();
      } catch (error) {
        faults.push(error);
      }
    };
    if (named) attempt(() => this.#adopt(named, state.up));
    if ("path" in state) attempt(() => figure.setPath(state.path));
    if ("camera" in state) attempt(() => figure.setCamera(state.camera));
    if ("time" in state) attempt(() => figure.setTime(state.time));
    if ("params" in state) {
      try {
        figure.setParams(state.params, true);
      } catch (error) {
        faults.push(error);
        for (const [name, value] of Object.entries(state.params ?? {})) {
          attempt(() => figure.setParams({ [name]: value }));
        }
      }
    }

    const isTakenBack = "mesh" in state && !state.mesh;
    if (isTakenBack) figure.state.mesh = figure.state.up = undefined;
    const isChosen = figure.state.mesh || (figure.mesh?.isLocal && !isTakenBack);
    const own = figure.locate(figure.description?.opening.mesh ?? "");
    if (own && !isChosen && figure.mesh?.name !== own) {
      await obtainMesh(own)
        .then((mesh) => figure.setMesh(mesh))
        .catch((error) => faults.push(error));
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
