// Which of some images go to which sampler.

import type { Inspector, Parameter } from "../../element/types.ts";

const FACES = 6;

const isCube = ({ type }: Parameter) => type.includes("Cube");

/** It is a cube map, a volume or an array of pictures. */
export const hasLayers = ({ type }: Parameter) => /Cube|3D|2D.*Array/.test(type);

/** Takes files by path. Of those among which six name their faces, it gives only these. */
export async function inLayerOrder(images: Map<string, File>, core: Inspector) {
  const { paths, areFaces } = await core.sortLayers([...images.keys()]);
  const files = paths.slice(0, areFaces ? FACES : undefined).flatMap((at) => images.get(at) ?? []);
  return { files, areFaces };
}

/** As uBark.jpg and uSky/posx.jpg are. */
const isNamedFor = ({ name }: Parameter, path: string) =>
  path
    .replace(/\.\w+$/, "")
    .split("/")
    .slice(-2)
    .includes(name);

/**
 * A sampler takes the images that are named for it. Failing that, a cube map takes six files that
 * name their faces, and a volume a raw texture. The other images go to the flat samplers in order,
 * and what is then left to the first that has layers.
 */
export async function dealImages(
  images: Map<string, File>,
  wanting: Parameter[],
  core: Inspector,
): Promise<Map<string, File[]>> {
  const dealt = new Map<string, File[]>();
  let left = [...images];
  const deal = (sampler: Parameter | undefined, files: File[]) => {
    if (!sampler || !files.length) return;
    dealt.set(sampler.name, files);
    left = left.filter(([, file]) => !files.includes(file));
  };
  const first = (pattern: RegExp) =>
    left
      .filter(([path]) => pattern.test(path))
      .map(([, file]) => file)
      .slice(0, 1);

  for (const sampler of wanting) {
    const named = new Map(left.filter(([path]) => isNamedFor(sampler, path)));
    const { files } = await inLayerOrder(named, core);
    deal(sampler, hasLayers(sampler) ? files : files.slice(0, 1));
  }
  const samplers = wanting.filter(({ name }) => !dealt.has(name));
  const all = await inLayerOrder(new Map(left), core);
  if (all.areFaces) deal(samplers.find(isCube), all.files);
  const layered = samplers.filter(hasLayers);
  for (const volume of layered.filter((each) => !isCube(each))) deal(volume, first(/\.tex$/i));
  for (const flat of samplers.filter((each) => !hasLayers(each))) deal(flat, first(/./));
  const last = layered.find(({ name }) => !dealt.has(name));
  const { files } = await inLayerOrder(new Map(left), core);
  deal(last, last && isCube(last) && files.length !== FACES ? files.slice(0, 1) : files);
  return dealt;
}
