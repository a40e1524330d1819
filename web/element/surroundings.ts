// What a view watches in the page around it.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export interface SurroundingsListener {
  /** The canvas may cover another number of pixels. */
  resized(): void;
  sighted(isInSight: boolean): void;
  motionPreferenceChanged(): void;
}

export function watchSurroundings(
  view: HTMLElement,
  canvas: HTMLCanvasElement,
  { resized, sighted, motionPreferenceChanged }: SurroundingsListener,
  signal: AbortSignal,
): void {
  const resizes = new ResizeObserver(resized);
  const sight = new IntersectionObserver((all) => sighted(all[all.length - 1].isIntersecting));
  resizes.observe(canvas);
  sight.observe(view);
  signal.onabort = () => {
    resizes.disconnect();
    sight.disconnect();
  };

  // A deck's scale and a screen's density change the pixels and not the layout.
  for (const name of ["resize", "transitionend"]) addEventListener(name, resized, { signal });
  const watchDensity = () => {
    resized();
    matchMedia(`(resolution:${devicePixelRatio}x)`).addEventListener("change", watchDensity, {
      signal,
      once: true,
    });
  };
  requestAnimationFrame(watchDensity);
  reducedMotion.addEventListener("change", motionPreferenceChanged, { signal });
}
