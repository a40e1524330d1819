// A step's variables: in tables, as arrows over the picture, and as its colours.

import type {
  DebugRequest,
  DebugState,
  HedgehogView,
  PixelHistory,
  Reading,
  Variable,
} from "../../element/types.ts";
import { element } from "../../ui/dom.ts";
import { shape } from "../../ui/svg.ts";
import { byId } from "../../ui/widgets.ts";
import { Legend } from "./legend.ts";
import { drawOverlay } from "./overlay.ts";
import { refill } from "./parts.ts";
import { variableTables } from "./variables.ts";

type GoTo = (position: Pick<DebugRequest, "stage" | "cause" | "step">) => unknown;

interface InHand {
  history?: PixelHistory | undefined;
  state?: DebugState | undefined;
  draw?: number | undefined;
}

export class Values {
  readonly tables = element("div", { id: "debug-variables" });
  readonly #overlay = shape("svg", {
    class: "overlay",
    id: "debug-overlay",
    "aria-hidden": "true",
  });
  readonly #drawn = new Map<string, Reading>();
  readonly #legend: Legend;
  readonly #goTo: GoTo;
  #inHand: InHand = {};

  constructor(view: HedgehogView, goTo: GoTo) {
    this.#legend = new Legend(view, () => this.show());
    this.#goTo = goTo;
    byId("overlay").after(this.#overlay);
    view.addEventListener("change", ({ detail: { changed } }) => {
      if (changed === "shaders") this.#legend.check();
    });
  }

  show(inHand = this.#inHand): void {
    const { history, state } = inHand;
    this.#inHand = inHand;
    drawOverlay(this.#overlay, history, state, this.#drawn);
    refill(this.tables, ...(state ? this.#tablesFor(state) : []));
  }

  /** Takes the arrows and the colours off the picture. */
  clear(): void {
    this.#legend.show(null);
    this.#drawn.clear();
  }

  #tablesFor(state: DebugState): HTMLElement[] {
    const { shown } = this.#legend;
    const isShown = ({ name }: Variable) => shown?.name === name && shown.stage === state.stage;
    return variableTables(state, {
      drawn: this.#drawn,
      draw: (key, reading) => {
        if (reading) this.#drawn.set(key, reading);
        else this.#drawn.delete(key);
        this.show();
      },
      isShown,
      toggleColor: (variable) => {
        const { name, type, written } = variable;
        const choice = { name, stage: state.stage, line: written?.line, draw: this.#inHand.draw };
        this.#legend.show(isShown(variable) ? null : choice, !type.includes("vec"), written?.file);
      },
      goTo: ({ stage, cause = state.cause, step }) => this.#goTo({ stage, cause, step }),
    });
  }
}
