// Decides when a view is drawn, and on what. Nothing is drawn while the picture is
// up to date or out of sight. A change gets a preview at once and the whole picture at rest.

import { type Device, hasEnded, sharedDevice } from "./device.ts";
import { isUrl } from "./downloads.ts";
import type { Figure } from "./figure.ts";
import { Pace } from "./pace.ts";
import { drawInSlices } from "./slices.ts";
import { LONGEST_SIDE, type Size, Target } from "./target.ts";
import type { Progress } from "./types.ts";

// Times are in milliseconds.

/** How long after the last change the view counts as at rest. */
const REST_TIME = 120;
/** How long a view at rest keeps its framebuffer. */
const TARGET_LIFE = 2000;
/** Half of what it takes for Windows to reset a GPU. */
const SUSPECT_TIME = 1000;

/** Lines are one pixel wide, and at a phone's three pixels to the point they all but vanish. */
const HIGHEST_DENSITY = 2;

const ANY_HIDING = { opacityProperty: true, visibilityProperty: true };

export interface PainterHost {
  /** Resolves when the figure is fit to draw, or is undefined if it is so now. */
  blocker(): Promise<unknown> | undefined;
  isPlaying(): boolean;
  /** The canvas has a new picture. Only a whole one has its counts. */
  presented(progress: Progress, isWhole: boolean): void;
  progress(fraction: number): void;
  failed(error: unknown): void;
}

export class Painter {
  /** Why nothing may be drawn until the user says so. */
  hold?: Error;

  #canvas: HTMLCanvasElement;
  #figure: Figure;
  #host: PainterHost;
  #isInSight = false;
  #isLooping = false;
  #queue: Promise<unknown> = Promise.resolve();
  #target?: Target;
  #targetTimer?: number;
  #pace = new Pace();

  // The state's version, the one on the canvas, and the last one drawn whole or found to fail.
  #version = 1;
  #shown = 0;
  #whole = 0;
  #failed = 0;
  /** The last change other than a tick of the clock: the version that it made, and its time. */
  #change = { version: 1, time: 0 };

  constructor(canvas: HTMLCanvasElement, figure: Figure, host: PainterHost) {
    this.#canvas = canvas;
    this.#figure = figure;
    this.#host = host;
  }

  set isInSight(isInSight: boolean) {
    this.#isInSight = isInSight;
    this.measure();
    this.#loop();
  }

  /** `isNewWork` says that what was learnt about the speed no longer holds. */
  invalidate(isNewWork?: boolean): void {
    this.#change = { version: ++this.#version, time: performance.now() };
    if (isNewWork) this.#pace = new Pace();
    this.#loop();
  }

  /** Follows the canvas's size on the screen, which a slide deck may have scaled. */
  measure(): void {
    const box = this.#canvas.getBoundingClientRect();
    const largest = LONGEST_SIDE / Math.max(box.width, box.height);
    const scale = Math.min(devicePixelRatio, HIGHEST_DENSITY, largest);
    const [width, height] = [box.width, box.height].map((side) => Math.round(side * scale));
    const { size } = this.#figure;
    if (!width || !height || (width === size.width && height === size.height)) return;
    this.#figure.size = { width, height };
    this.invalidate();
  }

  /** Resolves when the present state is wholly on the canvas. */
  render(): Promise<void> {
    return this.#enqueue(async () => {
      // A frame can change the layout, as when the counts appear under the picture.
      for (this.measure(); this.#whole !== this.#version; this.measure()) {
        await this.#drawView(false, () => true);
      }
    });
  }

  /** Draws the present state on a new canvas. */
  copy(size: Size): Promise<HTMLCanvasElement> {
    return this.#enqueue(async () => {
      const canvas = document.createElement("canvas");
      try {
        while (!(await this.#draw(canvas, size, false, () => true)));
      } finally {
        this.#dropTarget();
      }
      return canvas;
    });
  }

  /** Resolves when the frames asked for so far are over, and frees what they needed. */
  async rest(): Promise<void> {
    await this.#enqueue(async () => this.#dropTarget());
  }

  /** The core builds one frame of a scene at a time. */
  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #loop(): Promise<void> {
    if (this.#isLooping) return;
    this.#isLooping = true;
    const host = this.#host;
    const hasWork = () =>
      this.#isInSight &&
      this.#figure.description &&
      this.#figure.mesh &&
      !this.hold &&
      this.#failed !== this.#version &&
      (this.#whole < this.#change.version || host.isPlaying());
    let before = 0;
    while (hasWork()) {
      const now = await new Promise(requestAnimationFrame);
      await this.#enqueue(async () => {
        if (!hasWork()) return;
        // A deck keeps the slides next to the present one in place, and only fades them out.
        const isFaded = this.#canvas.checkVisibility?.(ANY_HIDING) === false;
        const isPlaying = host.isPlaying() && !isFaded;
        if (isPlaying && before) {
          // A hidden tab gets no frames, and the clock does not make up for that time.
          this.#figure.seconds += Math.min(now - before, 500) / 1000;
          this.#version++;
        }
        before = isPlaying ? now : 0;
        // A moving figure too gets one whole frame after a change, for the sake of its counts.
        const isDue = this.#whole < this.#change.version && now - this.#change.time > REST_TIME;
        if (isDue || this.#shown !== this.#version) {
          await this.#drawView(!isDue, () => this.#isInSight);
        }
      }).catch(() => {});
    }
    this.#isLooping = false;
  }

  async #drawView(preview: boolean, isWanted: () => boolean): Promise<void> {
    try {
      await this.#draw(this.#canvas, undefined, preview, isWanted);
    } catch (error) {
      this.#failed = this.#version;
      this.#host.failed(error);
      throw error;
    }
  }

  #dropTarget(): void {
    this.#target?.dispose();
    this.#target = undefined;
  }

  #targetFor(device: Device, size: Size): Target {
    if (this.#target?.device !== device || this.#target.size !== size) this.#dropTarget();
    this.#target ??= new Target(device, size);
    return this.#target;
  }

  /**
   * Draws one frame in slices, at `otherSize` or else as the view's own picture. Returns false if it
   * was given up, because the state changed or the device ended.
   */
  async #draw(
    canvas: HTMLCanvasElement,
    otherSize: Size | undefined,
    preview: boolean,
    isWanted: () => boolean,
  ): Promise<boolean> {
    const figure = this.#figure;
    const host = this.#host;
    if (this.hold) throw this.hold;
    const device = await sharedDevice();
    const blocker = host.blocker();
    if (blocker) return blocker.then(() => false);

    const version = this.#version;
    const size = otherSize ?? figure.size;
    const pace = this.#pace;
    let isSliced = false;
    clearTimeout(this.#targetTimer);
    try {
      const target = this.#targetFor(device, size);
      const isDone = await drawInSlices(device, pace, {
        draw(restart, budget) {
          target.bind();
          return figure.render({ restart, budget, preview }, size);
        },
        present: (progress) => {
          target.copyTo(canvas);
          if (otherSize) return;
          this.#shown = version;
          // A preview may leave out nothing but the counting.
          const isWhole = !preview || (!progress.isPartial && progress.counts.inputPrimitives > 0);
          if (isWhole) this.#whole = version;
          host.presented(progress, isWhole);
        },
        progress(fraction) {
          isSliced = true;
          host.progress(fraction);
        },
        isWanted: () => version === this.#version && !host.blocker() && isWanted(),
      });
      return hasEnded(device) ? this.#judgeLoss(device, pace.lastTime) : isDone;
    } catch (error) {
      if (error === this.hold || !hasEnded(device)) throw error;
      if (device.end === "lost") return this.#judgeLoss(device, 0);
      // The core trapped here, and would again for as long as the view kept trying.
      this.hold = error as Error;
      throw error;
    } finally {
      if (isSliced) host.progress(1);
      this.#targetTimer = setTimeout(() => this.#dropTarget(), TARGET_LIFE);
    }
  }

  /**
   * Browsers ban WebGL for a whole site after two resets of the GPU. So if the context went while
   * the GPU was running an author's own shader, or any slow one, that is not run again unasked.
   */
  #judgeLoss(device: Device, time: number): false {
    const { shaders, effect = "" } = this.#figure.state;
    if (device.end === "lost" && (shaders || isUrl(effect) || time > SUSPECT_TIME)) {
      this.hold = new Error(
        "The graphics were reset while this shader was running, so it is stopped.",
      );
      throw this.hold;
    }
    return false;
  }
}
