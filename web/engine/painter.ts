// Decides when a view is drawn. Nothing is drawn while the picture is up to date or out of sight.
// A change gets a preview at once and the whole picture at rest.

import type { Progress } from "../core/types.ts";
import { type Device, hasEnded, sharedDevice } from "./device.ts";
import { isUrl } from "./downloads.ts";
import type { Figure } from "./figure.ts";
import type { Queue } from "./queue.ts";
import { drawInSlices, economise, lags, MOST_ECONOMY, type Pace } from "./slices.ts";
import { fit, type Picture, Target } from "./target.ts";
import type { Size } from "./types.ts";

// Times are in milliseconds.

/** How long after the last change the view counts as at rest. */
const REST_TIME = 120;
/** How long a view at rest keeps its framebuffer. */
const TARGET_LIFE = 2000;
/** Half of what it takes for Windows to reset a GPU. */
const SUSPECT_TIME = 1000;

/** Where a view's pictures go. */
export interface Screen {
  /** Missing while it takes no room. */
  measure(): Size | undefined;
  /** Resolves to the time, when the screen can next show a picture. */
  nextFrame(): Promise<number>;
  /** It is in its place, but cannot be seen. */
  isFaded(): boolean;
  show(picture: Picture): void;
}

export interface PainterListener {
  isPlaying(): boolean;
  /** The screen has a new picture. Only a whole one has its counts. */
  presented(progress: Progress, isWhole: boolean): void;
  progress(fraction: number): void;
  failed(error: unknown): void;
}

/** What the screen shows of the present state. A state that "failed" is not drawn again unasked. */
type Shown = "nothing" | "preview" | "whole" | "failed";

interface FrameRequest {
  size: Size;
  preview: boolean;
  isAliased?: boolean;
  isWanted(): boolean;
  present(picture: Picture, progress: Progress, isCurrent: boolean): void;
}

export class Painter {
  /** Why nothing may be drawn until the user says so. */
  hold?: Error | undefined;
  /** A frame waits for the driver's compiler, or for the edges or tangents of a large mesh. */
  isPreparing = false;

  #screen: Screen;
  #figure: Figure;
  #queue: Queue;
  #listener: PainterListener;
  #shown: Shown = "nothing";
  /** When the last change came, until a whole frame has counted it. A tick is no change. */
  #uncountedSince?: number | undefined = 0;
  /** Aborts when the state changes, which ends the frame that was drawing it. */
  #state = new AbortController();
  #isInSight = false;
  #isLooping = false;
  /** The last whole frame took more than one slice. */
  #isSlow = false;
  /** The latest run of changes: when its last preview ended, and whether one of them has lagged. */
  #drag = { lastEnd: Number.NEGATIVE_INFINITY, hasLagged: false };
  #target?: Target | undefined;
  #targetTimer?: number;
  #pace: Pace = { speed: 0, economy: 0 };

  constructor(screen: Screen, figure: Figure, queue: Queue, listener: PainterListener) {
    this.#screen = screen;
    this.#figure = figure;
    this.#queue = queue;
    this.#listener = listener;
  }

  set isInSight(isInSight: boolean) {
    this.#isInSight = isInSight;
    this.measure();
    this.#loop();
  }

  get isUpToDate(): boolean {
    return this.#shown === "whole";
  }

  /** `isNewWork` says that what was learnt about the speed no longer holds. */
  invalidate(isNewWork?: boolean): void {
    this.#endFrame();
    this.#shown = "nothing";
    this.#uncountedSince = performance.now();
    if (isNewWork) this.#pace = { speed: 0, economy: 0 };
    this.#loop();
  }

  /** For a change that leaves the picture much as it is. A slow one stays until the next is whole. */
  touchUp(): void {
    const keeps = this.#isSlow && this.#shown !== "nothing";
    this.invalidate();
    if (keeps) this.#shown = "preview";
  }

  #endFrame(): void {
    this.#state.abort();
    this.#state = new AbortController();
  }

  measure(): void {
    const size = this.#screen.measure();
    const { width, height } = this.#figure.size;
    if (!size || (size.width === width && size.height === height)) return;
    this.#figure.size = size;
    this.touchUp();
  }

  /** Runs a change that must not be drawn half done. */
  betweenFrames(change: () => Promise<void>): Promise<void> {
    this.#endFrame();
    return this.#queue.add(["picture"], change);
  }

  /** Starts a frame, since only that finds an endless loop or what the driver refuses. */
  async probe(): Promise<void> {
    while (this.#figure.mesh) {
      const device = await sharedDevice();
      // A driver builds a program anew for each format of framebuffer, so this has a view's.
      const target = new Target(device, { width: 1, height: 1 });
      try {
        if (!this.#figure.render({ restart: true, budget: 1 }).isPreparing) return;
      } finally {
        target.dispose();
      }
      await this.#prepared(device, () => true);
      if (device.end === "lost") return;
    }
  }

  /**
   * Waits without blocking the page. A driver's compiler that crashes, as Direct3D's can, takes the
   * context with it. That counts as a refusal; returns whether it led to a fallback.
   */
  async #prepared(device: Device, isWanted: () => boolean): Promise<boolean> {
    const started = performance.now();
    this.isPreparing = true;
    try {
      while (isWanted() && !hasEnded(device) && this.#figure.scene.prepare()) {
        this.#listener.progress(0);
        await new Promise((resolve) => setTimeout(resolve, (performance.now() - started) / 8));
      }
    } finally {
      this.isPreparing = false;
      this.#listener.progress(1);
    }
    const fallsBack = hasEnded(device) && device.end === "lost" && this.#figure.path !== "cpu";
    this.#figure.hasFallenBack ||= fallsBack;
    return fallsBack;
  }

  /** Resolves when the present state is wholly on the screen. */
  async render(): Promise<void> {
    const attempt = async () => {
      this.measure();
      if (!this.isUpToDate) await this.#drawScreen(false, () => true);
      // A frame can change the layout, as when the counts appear under the picture.
      this.measure();
      return this.isUpToDate;
    };
    while (!(await this.#queue.add(["picture"], attempt)));
  }

  /** Draws the present state at another size. `take` must copy the picture before it returns. */
  async drawApart(size: Size, take: (picture: Picture) => void): Promise<void> {
    const request = { size, preview: false, isWanted: () => true, present: take };
    try {
      while (!(await this.#queue.add(["picture"], () => this.#draw(request))));
    } finally {
      await this.rest();
    }
  }

  /** Resolves when the frames asked for so far are over, and frees what they needed. */
  rest(): Promise<void> {
    return this.#queue.add(["picture"], () => this.#dropTarget());
  }

  get #hasWork(): boolean {
    const canDraw = this.#figure.isDrawable && !this.hold && this.#shown !== "failed";
    const isDue = this.#uncountedSince !== undefined || this.#listener.isPlaying();
    return this.#isInSight && canDraw && isDue;
  }

  async #loop(): Promise<void> {
    if (this.#isLooping) return;
    this.#isLooping = true;
    let before = 0;
    const drawAt = async (now: number) => {
      if (!this.#hasWork) return;
      const isPlaying = this.#listener.isPlaying() && !this.#screen.isFaded();
      if (isPlaying && before) {
        // A hidden tab gets no frames, and the clock does not make up for that time.
        this.#figure.seconds += Math.min(now - before, 500) / 1000;
        this.#shown = "nothing";
      }
      before = isPlaying ? now : 0;
      // A moving figure too gets one whole frame after a change, for the sake of its counts.
      const isAtRest = now - (this.#uncountedSince ?? now) > REST_TIME;
      if (isAtRest || this.#shown === "nothing") {
        await this.#drawScreen(!isAtRest, () => this.#isInSight);
      }
    };
    while (this.#hasWork) {
      const now = await this.#screen.nextFrame();
      await this.#queue.add(["picture"], () => drawAt(now)).catch(() => {});
    }
    this.#isLooping = false;
  }

  /** A drag that lags goes without antialiasing to its end, so that its lines do not flicker. */
  #previewEconomy(): number {
    const drag = this.#drag;
    const goesOn =
      this.#uncountedSince !== undefined && performance.now() - drag.lastEnd < REST_TIME;
    drag.hasLagged = goesOn && (drag.hasLagged || lags(this.#pace));
    return this.#pace.economy || Number(drag.hasLagged);
  }

  async #drawScreen(preview: boolean, isWanted: () => boolean): Promise<void> {
    const economy = preview ? this.#previewEconomy() : 0;
    const { width, height } = this.#figure.size;
    const shrunk = (side: number) => Math.ceil(side / (economy || 1));
    const size = { width: shrunk(width), height: shrunk(height) };
    const present = (picture: Picture, progress: Progress, isCurrent: boolean) => {
      if (preview) this.#drag.lastEnd = performance.now();
      if (progress.isPartial && economy < MOST_ECONOMY) return;
      this.#screen.show(picture);
      // A preview may leave out nothing but the counting.
      const isWhole =
        !preview || (!economy && !progress.isPartial && progress.counts.inputPrimitives > 0);
      if (isCurrent) this.#shown = isWhole ? "whole" : "preview";
      if (isCurrent && isWhole) this.#uncountedSince = undefined;
      this.#listener.presented(progress, isWhole);
    };
    try {
      await this.#draw({ size, preview, isAliased: economy > 0, isWanted, present });
    } catch (error) {
      this.#shown = "failed";
      if (this.#figure.isDrawable) this.#listener.failed(error);
      throw error;
    }
  }

  #dropTarget(): void {
    this.#target?.dispose();
    if (this.#target) fit(this.#target.device.gl.canvas, { width: 1, height: 1 });
    this.#target = undefined;
  }

  #targetFor(device: Device, size: Size, isAliased?: boolean): Target {
    const old = this.#target;
    const fits = old?.size.width === size.width && old.size.height === size.height;
    if (fits && old.device === device && old.isAliased === isAliased) return old;
    old?.dispose();
    // Making the next one may throw.
    this.#target = undefined;
    this.#target = new Target(device, size, isAliased);
    return this.#target;
  }

  /** Returns false if the frame was given up, because the state changed or the device ended. */
  async #draw({
    size,
    preview,
    isAliased = false,
    isWanted,
    present,
  }: FrameRequest): Promise<boolean> {
    if (this.hold) throw this.hold;
    const { signal } = this.#state;
    const device = await sharedDevice();
    if (signal.aborted) return false;

    const pace = this.#pace;
    const goesOn = () => !signal.aborted && isWanted();
    let isSliced = false;
    let last!: Progress;
    clearTimeout(this.#targetTimer);
    try {
      const target = this.#targetFor(device, size, isAliased);
      const ending = await drawInSlices(device, pace, {
        isEconomical: isAliased,
        isOnCpu: this.#figure.path === "cpu",
        draw: (restart, budget) => {
          target.bind();
          last = this.#figure.render({ restart, budget, preview }, size);
          return last;
        },
        present: (progress) => present(target.resolve(), progress, !signal.aborted),
        progress: (fraction) => {
          isSliced = true;
          this.#listener.progress(fraction);
        },
        isWanted: goesOn,
      });
      if (ending === "done" && preview) economise(pace, last);
      else if (ending === "done") this.#isSlow = isSliced;
      if (ending === "preparing" && (await this.#prepared(device, goesOn))) return false;
      return hasEnded(device) ? this.#judgeLoss(device, pace.lastTime) : ending === "done";
    } catch (error) {
      if (error === this.hold || !hasEnded(device)) throw error;
      if (device.end === "lost") return this.#judgeLoss(device);
      // The core trapped here, and would again for as long as the view kept trying.
      this.hold = error as Error;
      throw error;
    } finally {
      if (isSliced) this.#listener.progress(1);
      this.#targetTimer = setTimeout(() => this.#dropTarget(), TARGET_LIFE);
    }
  }

  /**
   * Browsers ban WebGL for a whole site after two resets of the GPU. So if the context went while
   * the GPU was running an author's own shader, or any slow one, that is not run again unasked.
   */
  #judgeLoss(device: Device, time = 0): false {
    const { isEdited, name = "" } = this.#figure.effect ?? {};
    if (device.end === "lost" && (isEdited || isUrl(name) || time > SUSPECT_TIME)) {
      this.hold = new Error(
        "The graphics were reset while this shader was running, so it is stopped.",
      );
      throw this.hold;
    }
    return false;
  }
}
