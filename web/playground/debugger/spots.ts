// Places that stay on the model when the picture changes its size.

import type { Size } from "../../engine/types.ts";

/** A place in the picture, from its middle and in lengths of its shorter side, which the camera fits. */
export type Spot = [x: number, y: number];

/** Takes a place in a picture of that size. */
export function spotAt(x: number, y: number, { width, height }: Size): Spot {
  const side = Math.min(width, height);
  return [(x - width / 2) / side, (y - height / 2) / side];
}

/** From 0 to 1 across and down. */
export function placeOf(spot: Spot, { width, height }: Size): number[] {
  const share = (length: number, axis: number) =>
    0.5 + (spot[axis] * Math.min(width, height)) / length;
  return [width, height].map((length, axis) => Math.min(Math.max(share(length, axis), 0), 1));
}
