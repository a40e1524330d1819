import type { Shaders, Stage } from "../element/types.ts";

export const STAGES: Stage[] = ["vertex", "geometry", "fragment"];

export const EXTENSIONS: Record<Stage, string> = {
  vertex: "vert",
  geometry: "geom",
  fragment: "frag",
};

/** A blank stage counts as a missing one, since both get the default. */
export function ownText(shaders: Shaders | null | undefined, stage: Stage): string | undefined {
  return shaders?.[stage]?.trim() ? shaders[stage] : undefined;
}

export function sameShaders(a?: Shaders | null, b?: Shaders | null): boolean {
  return STAGES.every((stage) => ownText(a, stage) === ownText(b, stage));
}
