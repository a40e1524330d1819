// What `effect` may be, and what the files are called that are given only by their stage.

export const DEFAULT_EFFECT = "hedgehog";

/** Starts from no shaders at all. */
export const NO_EFFECT = "none";

/** A built-in effect lends its name. */
export function stemOf(effect: string | undefined): string {
  return effect && effect !== NO_EFFECT && /^[\w-]+$/.test(effect) ? effect : "shader";
}
