// <hedgehog-view>: joins the attributes and the public interface to a figure, its loader and its
// painter. The members are described in types.ts.

import { inspectingDevice, sharedDevice } from "./device.ts";
import { lazily } from "./downloads.ts";
import { Figure, meshNames } from "./figure.ts";
import { listenToDrops, listenToGestures } from "./gestures.ts";
import { isAbort, Loader } from "./loader.ts";
import { attributeState, innerShaders, linkState, queryState, takeLinkOptions } from "./markup.ts";
import { Painter } from "./painter.ts";
import { Panels } from "./panels.ts";
import { OPTIONS, parseParams, SETTINGS } from "./query.ts";
import { Shell } from "./shell.ts";
import { effectNames } from "./sources.ts";
import { reducedMotion, watchSurroundings } from "./surroundings.ts";
import type {
  Change,
  HedgehogView,
  Inspector,
  LoadOptions,
  Preset,
  Progress,
  Shaders,
  Stats,
  ViewState,
} from "./types.ts";

/** What a button or a key passes to `orbit`. */
const MOVES: Record<string, [number, number, number?]> = {
  left: [-1 / 12, 0],
  right: [1 / 12, 0],
  up: [0, -1 / 12],
  down: [0, 1 / 12],
  in: [0, 0, 0.8],
  out: [0, 0, 1.25],
};

/** A change to one of these reads the mesh again, by all of them. */
const MESH_SETTINGS = ["mesh", "up", "normals"];

const FALLBACK = "This device cannot run the instanced path, so the shader runs on the CPU.";

export class ViewElement extends HTMLElement implements HedgehogView {
  static observedAttributes = [...SETTINGS, ...OPTIONS, "loading", "quiet"];

  // The loop after the class ties these to the attributes.
  declare effect: string | null;
  declare mesh: string | null;
  declare up: string | null;
  declare normals: string | null;
  declare images: string | null;
  declare params: string | null;
  declare camera: string | null;
  declare path: string | null;
  declare time: string | null;
  declare alt: string | null;
  declare addEventListener: HedgehogView["addEventListener"];

  notice = "";

  #shell = new Shell(this, (action) => this.#act(action));
  #figure = new Figure(
    () => this.#releaseIfRemoved(),
    () => this.#painter.invalidate(),
  );
  #loader = new Loader(this.#figure, {
    changed: (change) => this.#changed(change),
    meshProgress: (fraction, cancel) => {
      this.#shell.showLoading(fraction < 1 ? cancel : undefined);
      this.#progress("mesh", fraction);
    },
  });
  #painter: Painter = new Painter(this.#shell.canvas, this.#figure, {
    blocker: () => this.#loader.swap,
    isPlaying: () => !this.paused,
    presented: (...frame) => this.#presented(...frame),
    progress: (fraction) => this.#progress("frame", fraction),
    failed: (error) => this.#drawFailed(error),
  });
  #panels: Panels = new Panels(this, this.#shell, (error, retry) => this.#fail(error, retry));

  #counts = {
    inputPrimitives: 0,
    outputPrimitives: 0,
    emittedVertices: 0,
    droppedVertices: 0,
    mostAsked: 0,
  };
  #framesDrawn = 0;
  #ready!: Promise<void>;
  /** Missing once `ready` has been rejected. */
  #settleReady?: [resolve: () => void, reject: (error: unknown) => void];
  /** Why there is no picture, or why the last frame failed. */
  #drawFault?: unknown;
  #hasStarted = false;
  /** Calls that came before the view started to load. */
  #early: (() => void)[] = [];
  #changedSettings = new Set<string>();
  #wasToldToPlay = false;
  #connection?: AbortController;

  constructor() {
    super();
    this.#renewReady();
    const { canvas } = this.#shell;
    this.#shell.showClock(false, true);
    listenToGestures(canvas, {
      isGreedy: () => this.getAttribute("gestures") === "greedy",
      act: (action) => this.#act(action),
      orbit: (...move) => this.orbit(...move),
      tap: (x, y) => this.#emit("tap", { x, y }),
      hint: () => this.#shell.showHint(),
    });
    // A reset of the GPU wipes 2D canvases too.
    canvas.addEventListener("contextrestored", () => this.#painter.invalidate());
    listenToDrops(this.#shell.part("#picture"), (files) => this.loadMesh(files).catch(() => {}));
  }

  // Life in the page

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const listener = {
      resized: () => this.#painter.measure(),
      sighted: (isInSight: boolean) => {
        this.#painter.isInSight = isInSight;
        if (isInSight && this.getAttribute("loading") !== "manual") this.#startWhenParsed();
      },
      motionPreferenceChanged: () => this.#changed("time"),
    };
    watchSurroundings(this, this.#shell.canvas, listener, signal);
    if (this.hasAttribute("link")) {
      takeLinkOptions(this);
      addEventListener("hashchange", () => this.#obey(linkState(this)), { signal });
    }
    this.#showPanels();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#painter.isInSight = false;
    this.#showPanels();
    this.#releaseIfRemoved();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (name === "loading" && value === "eager") queueMicrotask(() => this.#startWhenParsed());
    this.#showPanels(name);
    this.#label();
    if (this.#hasStarted && SETTINGS.some((setting) => setting === name)) {
      this.#changedSettings.add(name);
      queueMicrotask(() => this.#applyAttributes());
    }
  }

  /** A view that is only moved, or is still at work, keeps its scene. */
  async #releaseIfRemoved(): Promise<void> {
    await this.#loader.settled();
    if (this.isConnected) return;
    await this.#painter.rest();
    if (!this.isConnected) this.#figure.release();
  }

  /** Shaders inside the element may not be there yet. */
  #startWhenParsed(): void {
    if (document.readyState !== "loading") this.#catchUp();
    else document.addEventListener("readystatechange", () => this.#catchUp(), { once: true });
  }

  #start(state?: ViewState): Promise<void> {
    this.#hasStarted = true;
    const opened = this.#change(
      this.hasAttribute("link")
        ? linkState(this)
        : { ...attributeState(this), shaders: innerShaders(this), ...state },
      !state,
    );
    for (const call of this.#early.splice(0)) this.#whenOpen(call);
    this.#showPanels();
    return opened;
  }

  /** Sets the view loading if it is not, and takes in the attributes changed just now. */
  #catchUp(): void {
    if (!this.#hasStarted) this.#start().catch(() => {});
    this.#applyAttributes();
  }

  #applyAttributes(): void {
    const changed = this.#changedSettings;
    if (!changed.size) return;
    // Another effect starts afresh, but from the attributes as they stand.
    const renewed = changed.has("effect") ? ["params", "images", "camera", "time"] : [];
    if (MESH_SETTINGS.some((name) => changed.has(name))) renewed.push(...MESH_SETTINGS);
    const state = Object.entries(attributeState(this)).filter(
      ([name]) => changed.has(name) || renewed.includes(name),
    );
    changed.clear();
    this.#obey(Object.fromEntries(state));
  }

  #change(state: ViewState | Promise<ViewState>, isFromPage?: boolean): Promise<void> {
    return this.#attend(() => this.#loader.setState(state, isFromPage));
  }

  /** A change that the page's markup or address asks for. The view shows how it fails. */
  #obey(state: ViewState | Promise<ViewState>): void {
    this.#change(state, true).catch(() => {});
  }

  /** Runs a load, shows how it failed, and draws the first frame once there can be one. */
  async #attend(load: () => Promise<void>, isShown = true): Promise<void> {
    const stale = this.#shell.fault;
    this.#renewReady();
    try {
      await load();
      const stands = this.#painter.hold || [...this.#loader.unmet.values()].includes(stale);
      if (this.#shell.fault === stale && !stands) this.#shell.showFault();
    } catch (error) {
      if (isShown) this.#fail(error, () => this.#attend(load).catch(() => {}));
      if (!this.#isDrawable) this.#drawFault = error;
      throw error;
    } finally {
      if (!this.#framesDrawn) this.#drawFirstFrame().catch((error) => this.#rejectReady(error));
    }
  }

  get #isDrawable(): boolean {
    return Boolean(this.#figure.shaders && this.#figure.mesh);
  }

  /** Runs a call now, or else once the effect that it is meant for has loaded. */
  #whenOpen(call: () => void): void {
    this.#applyAttributes();
    if (!this.#hasStarted) this.#early.push(call);
    else if (!this.#loader.shadersPending) this.#figure.shaders && call();
    else
      this.#loader.enqueue(() => {
        try {
          if (this.#figure.shaders) call();
        } catch (error) {
          this.#loader.unmet.set("call", error);
          this.#fail(error);
        }
      });
  }

  // Telling the page and the user

  #renewReady(): void {
    if (this.#settleReady) return;
    this.#ready = new Promise((...settle) => {
      this.#settleReady = settle;
    });
    // The message on the view is enough for a page that does not wait.
    this.#ready.catch(() => {});
  }

  /** The next attempt gets a new promise. */
  #rejectReady(error: unknown): void {
    this.#settleReady?.[1](error);
    this.#settleReady = undefined;
  }

  #emit(name: string, detail?: object): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #fail(error: unknown, retry?: () => void): void {
    if (isAbort(error)) return;
    const { message, canRetry } = error as Error & { canRetry?: boolean };
    this.#shell.showFault(error, canRetry && retry ? ["Retry", retry] : undefined);
    this.dispatchEvent(new ErrorEvent("error", { error, message }));
  }

  #drawFailed(error: unknown): void {
    const painter = this.#painter;
    const again = () => {
      painter.hold = undefined;
      painter.invalidate(true);
    };
    this.#drawFault = error;
    this.#fail(error, again);
    if (painter.hold) this.#shell.showFault(error, ["Run it again", again]);
  }

  #progress(task: string, fraction: number): void {
    this.#shell.showProgress(fraction);
    this.#emit("progress", { task, fraction });
  }

  #changed(changed: Change): void {
    if (changed === "shaders") this.#painter.hold = undefined;
    this.#painter.invalidate(changed === "shaders" || changed === "path");
    if (changed !== "camera") {
      this.#shell.showClock(Boolean(this.#figure.clock), this.paused);
      this.#label();
    }
    this.#emit("change", { changed });
  }

  #presented({ counts, notice }: Progress, isWhole: boolean): void {
    if (isWhole) {
      this.#counts = counts;
      this.notice = [this.#figure.hasFallenBack && FALLBACK, notice].filter(Boolean).join(" ");
      this.#label();
    }
    if (this.#drawFault && this.#shell.fault === this.#drawFault) this.#shell.showFault();
    this.#drawFault = undefined;
    if (!this.#framesDrawn++) {
      this.#renewReady();
      this.#settleReady?.[0]();
      this.#emit("load");
    }
    this.#emit("frame");
  }

  #label(): void {
    const { description, mesh } = this.#figure;
    const title = description?.opening.name ?? "A geometry shader";
    const label = this.getAttribute("alt") || (mesh ? `${title}, on the mesh ${mesh.name}` : title);
    const { canvas } = this.#shell;
    if (canvas.getAttribute("aria-label") !== label) canvas.setAttribute("aria-label", label);
    this.#shell.showNotice(this.hasAttribute("quiet") ? "" : this.notice);
  }

  #showPanels(only?: string): void {
    this.#panels.renew(this.#hasStarted && this.isConnected, only);
  }

  #act(action: string): void {
    if (MOVES[action]) this.orbit(...MOVES[action]);
    else if (action === "play") this.paused ? this.play() : this.pause();
    else if (action === "reset") {
      const given = (this.hasAttribute("link") ? queryState : attributeState)(this);
      this.setState({ camera: given.camera }).catch(() => {});
    }
  }

  // The public interface

  get ready(): Promise<void> {
    this.#applyAttributes();
    return this.#ready;
  }

  get state(): ViewState {
    return this.#figure.wholeState;
  }

  get description() {
    return this.#figure.description;
  }

  get shaders() {
    return this.#figure.shaders && { ...this.#figure.shaders };
  }

  get warnings() {
    return this.#figure.warnings;
  }

  get loadedMesh() {
    return this.#figure.mesh;
  }

  get stats(): Stats {
    return { path: this.#figure.path, ...this.#counts, framesDrawn: this.#framesDrawn };
  }

  setState(state: ViewState): Promise<void> {
    this.#applyAttributes();
    return this.#hasStarted ? this.#change({ ...state }) : this.#start(state);
  }

  setShaders(shaders: Shaders): Promise<void> {
    this.#catchUp();
    return this.#attend(() => this.#loader.setState({ shaders }), false);
  }

  loadMesh(mesh: string | URL | Blob | File[], options?: LoadOptions): Promise<void> {
    this.#catchUp();
    const isName = typeof mesh === "string" || mesh instanceof URL;
    const source = isName ? `${mesh}` : mesh instanceof Blob ? [mesh as File] : [...mesh];
    return this.#attend(() => this.#loader.loadMesh(source, options));
  }

  setParams(params: Record<string, unknown>): void {
    this.#whenOpen(() => {
      this.#figure.setParams(params);
      this.#loader.unmet.delete("call");
      this.#changed("params");
    });
  }

  /** A preset's mesh never takes the place of the user's own file. */
  applyPreset({ params, mesh, camera, time }: Preset): Promise<void> {
    return this.setState({
      params: parseParams(params),
      ...(mesh && !this.loadedMesh?.isLocal && { mesh: this.#figure.locate(mesh) }),
      ...(camera && { camera }),
      ...(time !== null && { time }),
    });
  }

  orbit(right: number, down: number, zoom = 1): void {
    this.#whenOpen(() => {
      this.#figure.state.camera = this.#figure.scene.moveCamera(right, down, zoom);
      this.#changed("camera");
    });
  }

  get paused(): boolean {
    const { clock, state } = this.#figure;
    const isUnwelcome = reducedMotion.matches && !this.#wasToldToPlay;
    return !clock || clock.isSet || state.time !== undefined || isUnwelcome;
  }

  get currentTime(): number {
    return this.#figure.clockTime;
  }

  set currentTime(seconds: number) {
    this.#whenOpen(() => this.#setClock(seconds, this.paused));
  }

  play(): void {
    this.#wasToldToPlay = true;
    this.#whenOpen(() => this.#setClock(this.currentTime, false));
  }

  pause(): void {
    this.#whenOpen(() => this.#setClock(this.currentTime, true));
  }

  #setClock(seconds: number, isFrozen: boolean): void {
    const figure = this.#figure;
    figure.setTime(seconds);
    if (!isFrozen) figure.state.time = undefined;
    // A value that was set for the time uniform would hide the clock.
    if (figure.clock?.isSet) {
      figure.setParams({ [figure.clock.name]: "default" });
      this.#changed("params");
    }
    this.#changed("time");
  }

  /** Waits for all that has been asked, and rejects if that leaves nothing to draw. */
  async #loaded(): Promise<void> {
    this.#catchUp();
    await this.#loader.settled();
    if (!this.#isDrawable) throw this.#drawFault ?? new Error("The view has nothing to draw.");
    this.#painter.measure();
  }

  /** The same, but it also rejects if the picture would not be what the page asked for. */
  async #loadedAsAsked(): Promise<void> {
    await this.#loaded();
    for (const fault of this.#loader.unmet.values()) throw fault;
  }

  async #drawFirstFrame(): Promise<void> {
    await this.#loaded();
    await this.#painter.render();
  }

  /** Unlike the first frame, this waits for the panels, which may take room from the picture. */
  async render(): Promise<void> {
    this.#catchUp();
    await this.#panels.loaded();
    await this.#loadedAsAsked();
    await this.#painter.render();
  }

  async snapshot(size?: { width: number; height: number }): Promise<Blob> {
    await this.#loadedAsAsked();
    const { width, height } = size ?? this.#figure.size;
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError("A snapshot needs a width and a height in whole pixels.");
    }
    const canvas = await this.#painter.copy({ width, height });
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!png) throw new RangeError("The browser cannot make a PNG of that size.");
    return png;
  }

  async builtIns() {
    const [effects] = await Promise.all([effectNames(), sharedDevice()]);
    return { effects, meshes: meshNames() };
  }

  async inspect(): Promise<Inspector> {
    this.#catchUp();
    const [{ createInspector }] = await Promise.all([
      lazily(import("./inspector.ts")),
      inspectingDevice(),
    ]);
    return createInspector({
      figure: this.#figure,
      prepare: () => this.#loaded().then(inspectingDevice),
      redraw: () => this.#painter.invalidate(),
      setShaders: (shaders) => this.setShaders(shaders),
    });
  }

  async expand(range?: { first?: number; count?: number }) {
    return (await this.inspect()).expand(range);
  }

  async trace(primitive: number) {
    return (await this.inspect()).trace(primitive);
  }
}

for (const name of [...SETTINGS, "alt"]) {
  Object.defineProperty(ViewElement.prototype, name, {
    get(this: HTMLElement) {
      return this.getAttribute(name);
    },
    set(this: HTMLElement, value: unknown) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, `${value}`);
    },
  });
}
