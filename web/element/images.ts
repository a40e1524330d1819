// The images that an author gives to 2D samplers. They need inspect.wasm.

import { setImage } from "../core/inspect.ts";
import type { Scene } from "../core/scene.ts";
import { decodeImage } from "../files/image.ts";
import type { Download } from "./downloads.ts";
import type { Figure } from "./figure.ts";

/** Null brings back the built-in picture. Only an image with a URL is part of the state. */
export function giveImage(figure: Figure, sampler: string, image: ImageData | null, url?: string) {
  setImage(figure.scene, sampler, image);
  // A scene keeps an image through later shaders, but takes one only for a sampler that it has.
  const holders = new WeakSet([figure.scene]);
  const giveAgain = (scene: Scene) => {
    if (holders.has(scene) || !figure.hasSampler(sampler)) return;
    setImage(scene, sampler, image);
    holders.add(scene);
  };
  if (image) figure.extras.set(`image ${sampler}`, giveAgain);
  else figure.extras.delete(`image ${sampler}`);
  const { [sampler]: _replaced, ...others } = figure.imageUrls;
  figure.imageUrls = url ? { ...others, [sampler]: url } : others;
}

async function obtainImage(sampler: string, url: string, download: Download): Promise<ImageData> {
  // A strict Content-Security-Policy forbids fetching even a data: URL.
  const base64 = /^data:[^,]*;base64,([\w+/]*)=*$/.exec(url)?.[1];
  const file = base64
    ? new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))])
    : await (await download(new URL(url, document.baseURI))).blob();
  return decodeImage(file, `The file for ${sampler}`);
}

/**
 * Returns the steps that put these images in place of those that the figure has by URL. The step of
 * an image that could not be had throws the cause.
 */
export function obtainImages(
  figure: Figure,
  urls: Record<string, string>,
  download: Download,
): Promise<(() => void)[]> {
  const dropped = Object.keys(figure.imageUrls).filter((sampler) => !Object.hasOwn(urls, sampler));
  return Promise.all([
    ...dropped.map((sampler) => () => giveImage(figure, sampler, null)),
    ...Object.entries(urls).map(([sampler, url]) =>
      obtainImage(sampler, url, download).then(
        (image) => () => giveImage(figure, sampler, image, url),
        (error) => () => {
          throw error;
        },
      ),
    ),
  ]);
}
