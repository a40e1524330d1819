import type { Counts, HedgehogView } from "../element/types.ts";

const NOTHING: Counts = {
  inputPrimitives: 0,
  outputPrimitives: 0,
  emittedVertices: 0,
  droppedVertices: 0,
  mostAsked: 0,
};

/** Calls `listener` for each frame, and when shaders that do not compile leave no picture. */
export function onPicture(view: HedgehogView, listener: (counts: Counts) => void): void {
  view.addEventListener("frame", () => listener(view.stats));
  view.addEventListener("change", () => view.description || listener(NOTHING));
}
