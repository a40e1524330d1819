// Keeps a finger that scrolls the page from moving the slider that it lands on.

/** In CSS pixels: how far a finger goes before its direction counts. */
const SLOP = 6;

/** A browser moves the slider at the first touch, long before it knows what the finger means. */
interface Touch {
  slider: HTMLInputElement;
  start: PointerEvent;
  intent: "unknown" | "sliding" | "scrolling";
  before: string;
  /** Where the browser has tried to put the slider. */
  heldBack?: string;
}

/** For every range input under `root`, now and later. */
export function guardSliders(root: HTMLElement | Document, signal?: AbortSignal): void {
  let touch: Touch | undefined;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => root.addEventListener(name, listener as EventListener, { capture: true, signal });
  const decide = (intent: Touch["intent"]) => {
    if (touch?.intent !== "unknown") return;
    const { slider, heldBack } = touch;
    touch.intent = intent;
    if (intent !== "sliding" || heldBack === undefined) return;
    slider.value = heldBack;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };

  on("pointerdown", (start) => {
    const slider = start.target as HTMLInputElement;
    const isGuarded = start.pointerType === "touch" && slider.type === "range";
    touch = isGuarded ? { slider, start, intent: "unknown", before: slider.value } : undefined;
  });
  on("input", (event) => {
    if (touch?.slider !== event.target || touch.intent === "sliding") return;
    event.stopPropagation();
    touch.heldBack = touch.slider.value;
    touch.slider.value = touch.before;
  });
  on("pointermove", ({ x, y }) => {
    if (!touch) return;
    const [across, down] = [Math.abs(x - touch.start.x), Math.abs(y - touch.start.y)];
    if (Math.max(across, down) > SLOP) decide(across > down ? "sliding" : "scrolling");
  });
  // A tap sets the slider too.
  on("pointerup", () => decide("sliding"));
  on("pointercancel", () => decide("scrolling"));
  for (const name of ["touchend", "touchcancel"] as const) {
    on(name, () => {
      touch = undefined;
    });
  }
}
