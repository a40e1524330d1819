// An effect as a zipped folder that the native program opens.

import { strToU8, zipSync } from "fflate";
import type { Shaders, ViewState } from "../element/types.ts";
import { EXTENSIONS, ownText, STAGES } from "./stages.ts";

/** One word for a POSIX shell. */
const quoted = (word: string) =>
  /^[\w.,=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The command line's options for the picture that the page shows. */
function optionsFor({ mesh, up, camera, time, params = {} }: ViewState): string[] {
  const settings = Object.entries({ mesh, up, camera, time }).filter(
    ([, value]) => value !== undefined,
  );
  return [
    ...settings.flatMap(([name, value]) => [`--${name}`, String(value)]),
    ...Object.entries(params).flatMap(([name, value]) => ["--set", `${name}=${value}`]),
  ].map(quoted);
}

/** A stage that uses the default is left out, so that it goes on following the geometry shader. */
export function effectFolder(name: string, shaders: Shaders, state: ViewState): Blob {
  const options = [name, ...optionsFor(state)].join(" ");
  const files: Record<string, Uint8Array> = {
    "README.txt": strToU8(`A Hedgehog effect, format 1. From the folder that holds this one:

hedgehog view ${options}
hedgehog render ${options} -o ${name}.png
`),
  };
  for (const stage of STAGES) {
    const text = ownText(shaders, stage);
    if (text) files[`${name}.${EXTENSIONS[stage]}`] = strToU8(text);
  }
  return new Blob([zipSync({ [name]: files }) as BlobPart], { type: "application/zip" });
}
