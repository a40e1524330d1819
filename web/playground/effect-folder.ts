// An effect as a zipped folder that the native program opens.

import { strToU8, type Zippable, zipSync } from "fflate";
import { EXTENSIONS, ownText, STAGES } from "../editor/stages.ts";
import type { Shaders, ViewState } from "../element/types.ts";

/** One word for a POSIX shell. */
const quoted = (word: string) =>
  /^[\w.,=+/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** What the picture shows, beside the shaders. */
export interface Contents {
  state: ViewState;
  /** With the name of the one that holds the mesh. */
  model?: { name: string; files: File[] } | undefined;
  /** By sampler. */
  images: Map<string, File>;
}

/** A stage that uses the default is left out, so that it goes on following the geometry shader. */
export async function effectFolder(name: string, shaders: Shaders, contents: Contents) {
  const { model, images, state } = contents;
  const files: Zippable = {};
  for (const stage of STAGES) {
    const text = ownText(shaders, stage);
    if (text) files[`${name}.${EXTENSIONS[stage]}`] = strToU8(text);
  }
  // Compressing a scan would hold the page up for seconds.
  const enclose = async (path: string, file: File) => {
    files[path] = [new Uint8Array(await file.arrayBuffer()), { level: 0 }];
  };

  const { up, normals, camera, time, params = {} } = state;
  const mesh = model ? `${name}/model/${model.name}` : state.mesh;
  const options = Object.entries({ mesh, up, normals, camera, time }).flatMap(([option, value]) =>
    value === undefined ? [] : [`--${option}`, String(value)],
  );
  for (const [uniform, value] of Object.entries(params))
    options.push("--set", `${uniform}=${value}`);
  for (const file of model?.files ?? []) await enclose(`model/${file.name}`, file);
  for (const [sampler, image] of images) {
    const file = await (await import("../files/image.ts")).portableImage(image);
    await enclose(`${sampler}/${file.name}`, file);
    options.push("--texture", `${sampler}=${name}/${sampler}/${file.name}`);
  }

  const words = [name, ...options].map(quoted).join(" ");
  files["README.txt"] = strToU8(`A Hedgehog effect, format 1. From the folder that holds this one:

hedgehog view ${words}
hedgehog render ${words} -o ${name}.png
`);
  return new Blob([zipSync({ [name]: files }) as BlobPart], { type: "application/zip" });
}
