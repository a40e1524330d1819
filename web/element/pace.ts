// How fast the device draws a view, as learnt from its slices. Times are in milliseconds.

/** How long a slice should take while the view may be changing, and once it has stood still. */
export const SHORT_SLICE = 40;
export const LONG_SLICE = 100;

/** A scene this small may take longer, since a slow device then spends its time on pixels. */
const SMALL_SCENE = 200_000;
const SMALL_SCENE_TIME = 250;
const FIRST_BUDGET = 1_000_000;
const LEAST_BUDGET = 1000;

export class Pace {
  /** How long the last slice took. Before the first, the device is taken to be slow. */
  lastTime = SHORT_SLICE;
  /** In vertices a millisecond. */
  #speed = FIRST_BUDGET / SHORT_SLICE;

  /** The vertices that fit into a slice of that time. */
  budget(time: number): number {
    const small = Math.min(this.#speed * SMALL_SCENE_TIME, SMALL_SCENE);
    return Math.max(this.#speed * time, small, LEAST_BUDGET);
  }

  timeFor(vertices: number): number {
    return vertices / this.#speed;
  }

  /** `frameSpeed` is over the frame so far. A slice that was queued can seem faster than it was. */
  learn(vertices: number, time: number, frameSpeed: number): void {
    this.lastTime = time;
    // A small slice may have spent its time on overheads, so it cannot show the device to be slow.
    const isSmall = vertices < this.budget(SHORT_SLICE) / 2 && time < SMALL_SCENE_TIME;
    // One hiccup, such as a shader being compiled, must not starve the next frames.
    const least = isSmall ? this.#speed : this.#speed / 8;
    const measured = Math.min(vertices / time, frameSpeed) || 0;
    this.#speed = Math.min(Math.max(measured, least), this.#speed * 4);
  }
}
