// The buttons, the keys and the slider that move through a run.

import type { DebugState, Motion } from "../../element/types.ts";
import { element } from "../../ui/dom.ts";
import { formatCount, setText } from "../../ui/widgets.ts";
import { iconButton } from "./parts.ts";

const DOT = "M10 15.2a.8.8 0 1 0 .01 0";

/** The label, the key and the icon of each. */
const MOTIONS: [Motion, string, string, string][] = [
  ["back-continue", "Run backwards", "Ctrl+F5", "M4.5 5v10M15.5 5l-7.5 5 7.5 5z"],
  ["back-over", "Step back over", "Ctrl+F10", `M16.5 11a6.8 6.8 0 0 0-12.8-1M3.5 5.5V10H8${DOT}`],
  ["back-into", "Step back", "Ctrl+F11", "M16 10H4.5M8.5 6l-4 4 4 4"],
  ["over", "Step over", "F10", `M3.5 11a6.8 6.8 0 0 1 12.8-1M16.5 5.5V10H12${DOT}`],
  ["into", "Step into", "F11", `M10 3v8.5M6.5 8l3.5 3.5L13.5 8${DOT}`],
  ["out", "Step out", "Shift+F11", `M10 12V3.5M6.5 7l3.5-3.5L13.5 7${DOT}`],
  ["continue", "Run on", "F5", "M15.5 5v10M4.5 5l7.5 5-7.5 5z"],
];

export function motionFor({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Motion | undefined {
  const pressed = `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${key}`;
  return MOTIONS.find(([, , keys]) => keys === pressed)?.[0];
}

function describe(state: DebugState, stageName: string): string {
  const { step, stepCount, stack, isCutShort, isDiscarded } = state;
  const isLast = step === stepCount - 1;
  if (!stack[0].line) return `The ${stageName} shader has finished.`;
  const where = `Line ${stack[0].line}, in ${stack.map((each) => each.function).join(" ← ")}`;
  if (isLast && isDiscarded) return `${where}, discards the fragment.`;
  if (isLast && isCutShort) return `${where}. The run goes on, but no later step can be reached.`;
  return `${where}. Step ${formatCount(step + 1)} of ${formatCount(stepCount)}.`;
}

export class Toolbar {
  readonly root = element("div", { class: "debug-toolbar" });
  readonly #slider = element("input", { type: "range", min: 0, "aria-label": "Step of the run" });
  readonly #status = element("p", { id: "debug-status", role: "status" });
  readonly #caveat = element("p", { id: "debug-caveat", role: "status" });

  constructor(move: (motion: Motion) => unknown, goTo: (step: number) => unknown) {
    const buttons = MOTIONS.map(([motion, label, keys, icon]) =>
      iconButton(label, icon, () => move(motion), {
        title: `${label} (${keys})`,
        "aria-keyshortcuts": keys.replace("Ctrl", "Control"),
      }),
    );
    this.#slider.oninput = () => goTo(this.#slider.valueAsNumber);
    this.root.append(
      element("div", { role: "group", "aria-label": "Steps" }, ...buttons),
      this.#slider,
      this.#status,
      this.#caveat,
    );
  }

  /** `caveat` says why the run is not that of the text or the picture in sight. */
  show(state: DebugState, stageName: string, caveat: string): void {
    const sentence = describe(state, stageName);
    this.#slider.max = `${state.stepCount - 1}`;
    this.#slider.valueAsNumber = state.step;
    this.#slider.setAttribute("aria-valuetext", sentence);
    setText(this.#status, sentence);
    setText(this.#caveat, caveat);
  }
}
