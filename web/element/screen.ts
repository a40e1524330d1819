// A view's canvas, as the engine sees it.

import type { Screen } from "../engine/painter.ts";
import { fit, LONGEST_SIDE, type Picture } from "../engine/target.ts";
import type { Size } from "../engine/types.ts";
import type { Viewer } from "../engine/viewer.ts";

/** Lines are one pixel wide, and at a phone's three pixels to the point they all but vanish. */
const HIGHEST_DENSITY = 2;

const ANY_HIDING = { opacityProperty: true, visibilityProperty: true };

function copy(picture: Picture, canvas: HTMLCanvasElement): void {
  fit(canvas, picture);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
}

export function screenOf(canvas: HTMLCanvasElement): Screen {
  return {
    // Its size on the screen, which a slide deck may have scaled.
    measure() {
      const box = canvas.getBoundingClientRect();
      const largest = LONGEST_SIDE / Math.max(box.width, box.height);
      const scale = Math.min(devicePixelRatio, HIGHEST_DENSITY, largest);
      const [width, height] = [box.width, box.height].map((side) => Math.round(side * scale));
      return width && height ? { width, height } : undefined;
    },
    nextFrame: () => new Promise(requestAnimationFrame),
    // A deck keeps the slides next to the present one in place, and only fades them out. Where the
    // browser cannot tell, they go on being drawn.
    isFaded: () => canvas.checkVisibility?.(ANY_HIDING) === false,
    show: (picture) => copy(picture, canvas),
  };
}

export async function snapshot(viewer: Viewer, size = viewer.figure.size): Promise<Blob> {
  const { width, height }: Size = size;
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new RangeError("A snapshot needs a width and a height in whole pixels.");
  }
  const canvas = document.createElement("canvas");
  await viewer.painter.drawApart({ width, height }, (picture) => copy(picture, canvas));
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new RangeError("The browser cannot make a PNG of that size.");
  return png;
}
