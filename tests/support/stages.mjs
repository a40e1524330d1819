// The core's table of stages, so that no test lists them itself.
import { output } from "./cli.mjs";

/** In the order of the pipeline, as [{name: "vertex", extension: ".vert"}, ...]. */
export const STAGES = JSON.parse(output(["list", "normals", "--json"])).stages;

/** By the stage's name, with its dot. */
export const EXTENSIONS = Object.fromEntries(
  STAGES.map(({ name, extension }) => [name, extension]),
);

export const stageOf = (file) => STAGES.find(({ extension }) => file.endsWith(extension))?.name;
