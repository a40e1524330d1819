// Orbiting and zooming by mouse, touch and keyboard, leaving the page all that it needs to scroll.

export interface GestureHost {
  /** The view owns the page, so a plain wheel zooms. */
  isGreedy(): boolean;
  /** The moves that keys share with the buttons. */
  act(action: string): void;
  orbit(right: number, down: number, zoom: number): void;
  tap(x: number, y: number): void;
  /** The wheel went to the page. */
  hint(): void;
}

/** What a button or a key passes to `orbit`. */
export const MOVES: Record<string, [number, number, number?]> = {
  left: [-1 / 12, 0],
  right: [1 / 12, 0],
  up: [0, -1 / 12],
  down: [0, 1 / 12],
  in: [0, 0, 0.8],
  out: [0, 0, 1.25],
};

const KEYS: Record<string, string> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  "+": "in",
  "=": "in",
  "-": "out",
  "0": "reset",
};

/** In CSS pixels: how far a pointer may slip and still make a tap. */
const TAP_SLOP = 4;

function listenToPointers(canvas: HTMLCanvasElement, host: GestureHost): void {
  const pointers = new Map<number, PointerEvent>();
  let isDragging = false;

  canvas.onpointerdown = (event) => {
    if (event.button) return;
    isDragging = pointers.size > 0;
    pointers.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    // A slide deck would take the drag for a swipe.
    event.stopPropagation();
    const distance = (from: PointerEvent, to: PointerEvent) =>
      Math.hypot(to.x - from.x, to.y - from.y);
    const [right, down] = [event.x - last.x, event.y - last.y];
    if (!isDragging) {
      if (distance(last, event) < TAP_SLOP) return;
      // The browser is about to take this finger for scrolling.
      const scrolls = event.pointerType === "touch" && Math.abs(down) > Math.abs(right);
      if (scrolls && !host.isGreedy()) return;
    }
    isDragging = true;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((each) => each !== event);
    const zoom = other ? (distance(last, other) + 1) / (distance(event, other) + 1) : 1;
    const { width, height } = canvas.getBoundingClientRect();
    const side = Math.min(width, height) * pointers.size;
    host.orbit(right / side, down / side, zoom);
  };
  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && !isDragging) {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      host.tap((event.x - x) / width, (event.y - y) / height);
    }
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
}

function listenToKeys(canvas: HTMLCanvasElement, host: GestureHost): void {
  let wasClicked = false;
  canvas.onmousedown = (event) => {
    wasClicked = true;
    // Focus inside an iframe would cut the page around it off from every key.
    if (top !== self && !host.isGreedy()) event.preventDefault();
  };
  canvas.onblur = () => {
    wasClicked = false;
  };
  canvas.onkeydown = (event) => {
    const action = KEYS[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const take = () => {
      if (event.defaultPrevented) return;
      event.preventDefault();
      event.stopPropagation();
      host.act(action);
    };
    // Who tabs to the view means to steer it. A presenter who has dragged it still means the next
    // slide, so after a click the page has the first say.
    if (wasClicked) addEventListener("keydown", (last) => last === event && take(), { once: true });
    else take();
  };
}

export function listenToGestures(canvas: HTMLCanvasElement, host: GestureHost): void {
  listenToPointers(canvas, host);
  listenToKeys(canvas, host);
  canvas.onwheel = (event) => {
    // A pinch on a trackpad arrives as a wheel with Ctrl, in small steps.
    if (!event.ctrlKey && !event.metaKey && !host.isGreedy()) return host.hint();
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 20 : 1) * (event.ctrlKey ? 5 : 1);
    host.orbit(0, 0, Math.exp(Math.max(Math.min(pixels, 100), -100) / 700));
  };
}
