// Gives the GPU a frame a slice at a time, so that the page stays responsive and a change can end it.

import { learnSpeed, sliceBudget } from "../core/scene.ts";
import type { Progress } from "../core/types.ts";
import { type Device, Fence, hasEnded } from "./device.ts";

/** In milliseconds: how long a slice should take while the view may be changing, and after that. */
const SHORT_SLICE = 40;
const LONG_SLICE = 100;
/** On the cpu path a slice holds up the page, which from 50 ms on feels stuck. */
const CPU_SLICE = 25;

/** A frame starts with short slices, while a change is likely and its speed is least known. */
const SHORT_SLICES = 3;

/** What a view's slices have shown. */
export interface Pace {
  /** In vertices a millisecond, as src/render/pace.h learns it. 0 before the first slice. */
  speed: number;
  /** How long the last slice took. */
  lastTime?: number;
  /**
   * What a preview gives up. At 1 that is antialiasing, and above that its pixels are so many times
   * wider too. Only at the most may it leave primitives out.
   */
  economy: number;
}

export const MOST_ECONOMY = 3;

/** The last slice took too long for a drag to feel smooth, though it may have fitted its budget. */
export const lags = ({ lastTime = 0 }: Pace) => lastTime > SHORT_SLICE;

/** Follows a preview that has been drawn. */
export function economise(pace: Pace, { isPartial }: Progress): void {
  const { economy, lastTime = 0 } = pace;
  if (isPartial) pace.economy = Math.min(economy + 1, MOST_ECONOMY);
  else if (economy && lastTime < SHORT_SLICE / 2) pace.economy--;
}

export interface SlicedFrame {
  /** A preview that has given something up already, and would rather be late than give up more. */
  isEconomical: boolean;
  isOnCpu: boolean;
  /** Draws about `budget` vertices. */
  draw(restart: boolean, budget: number): Progress;
  present(progress: Progress): void;
  progress(fraction: number): void;
  isWanted(): boolean;
}

/** A frame is "dropped" if it was no longer wanted or the device ended. */
type Ending = "done" | "dropped" | "preparing";

export async function drawInSlices(
  device: Device,
  pace: Pace,
  frame: SlicedFrame,
): Promise<Ending> {
  /** The slices that the GPU has been given, oldest first. */
  const queued: { progress: Progress; fence: Fence }[] = [];
  /** The core does the work itself or waits for the GPU, so slices stay short and single. */
  let blocksPage = false;
  let slices = 0;
  const queueSlice = () => {
    const called = performance.now();
    const isShort = (slices < SHORT_SLICES || blocksPage) && !frame.isEconomical;
    const time = frame.isOnCpu ? CPU_SLICE : isShort ? SHORT_SLICE : LONG_SLICE;
    const budget = sliceBudget(device.engine, pace.speed, time);
    const progress = frame.draw(!slices++, budget);
    blocksPage ||= performance.now() - called > SHORT_SLICE / 2;
    queued.push({ progress, fence: new Fence(device) });
    return progress;
  };
  // With a second slice behind the first, the GPU never waits for the page.
  const hasRoom = () => queued.length < (blocksPage ? 1 : 2) && !queued[0]?.progress.isDone;

  try {
    const started = performance.now();
    const done = { vertices: 0, time: 0 };
    const first = queueSlice();
    if (first.isPreparing) return "preparing";
    // Waiting for a quick frame would make it late, and copying a slow one would block the page.
    const isQuick = first.isDone && (pace.lastTime ?? SHORT_SLICE) < SHORT_SLICE;
    if (isQuick && !hasEnded(device)) frame.present(first);
    for (let slice = queued.shift(); slice; slice = queued.shift()) {
      const { progress, fence } = slice;
      const elapsed = () => performance.now() - started - done.time;
      // Waiting on top of the time already spent would make each guess longer than the last.
      await fence.passed((pace.speed && progress.drawn / pace.speed) - elapsed());
      const time = elapsed();
      done.vertices += progress.drawn;
      done.time += time;
      pace.lastTime = time;
      if (hasEnded(device)) return "dropped";
      const frameSpeed = done.vertices / done.time;
      pace.speed = learnSpeed(device.engine, pace.speed, progress.drawn, time, frameSpeed);
      if (progress.isDone) {
        if (!isQuick) frame.present(progress);
        return "done";
      }
      frame.progress(progress.fraction);
      while (hasRoom() && frame.isWanted()) if (queueSlice().isPreparing) return "preparing";
    }
    return "dropped";
  } finally {
    for (const { fence } of queued) fence.dispose();
  }
}
