// Gives a view that has never been in sight a picture when the page is printed.

import { siteUrl } from "../engine/downloads.ts";

/** In milliseconds. Chromium waits no longer. */
const LONGEST_WAIT = 2000;

/** The views that the printing waits for, each as its drawing. */
const awaited = new Set<Promise<unknown>>();

/**
 * No standard lets a page delay its printing, but Chromium waits while an image is loading. So this
 * loads one again and again, all but the first time from memory, until every view is drawn.
 */
export async function holdPrinting(drawing: Promise<unknown>): Promise<void> {
  if (!awaited.size) {
    const image = new Image();
    const url = siteUrl(`icon.svg?${Date.now()}`).href;
    image.onload = () => {
      if (awaited.size) image.src = url;
    };
    image.src = url;
  }
  awaited.add(drawing);
  const timeUp = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT));
  await Promise.race([drawing.catch(() => {}), timeUp]);
  awaited.delete(drawing);
}
