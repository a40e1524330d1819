// The Debugger tab: the step buttons, the pixel and its causes, beside the tables.

import type {
  DebugRequest,
  DebugState,
  Motion,
  PixelFragment,
  PixelHistory,
  Stage,
  StageInfo,
} from "../../element/types.ts";
import { element } from "../../ui/dom.ts";
import { button, byId, setText } from "../../ui/widgets.ts";
import { causeRows } from "./causes.ts";
import styles from "./debugger.css" with { type: "text" };
import { refill } from "./parts.ts";
import { type PixelListener, PixelPanel } from "./pixel.ts";
import { Toolbar } from "./toolbar.ts";

const INVITATION =
  "Click a pixel of the picture, or type its place. You can then step through every shader that went into it.";
const EMPTY = "None of the effect's fragments fell on this pixel.";
const BARE = "The effect draws nothing that shows at this pixel.";
const OLD_TEXT = "The edit does not compile, so this is the last text that ran.";
const OLD_MOMENT = "The clock is running, so these values are old. A step stops it.";

interface PanelListener extends PixelListener {
  move(motion: Motion): unknown;
  goToStep(step: number): unknown;
  /** The input primitive under a bare pixel. */
  chooseInput(): unknown;
  chooseCause(stage: Stage, cause: number): unknown;
  debugPrimitive(request: DebugRequest): unknown;
  inspect(primitive: number): unknown;
}

interface Contents {
  history: PixelHistory | undefined;
  fragment: PixelFragment | undefined;
  state: DebugState | undefined;
  isBare: boolean;
  isOldMoment: boolean;
  isOldText: boolean;
}

export class Panel {
  readonly root = byId("debugger-panel");
  readonly pixel: PixelPanel;
  readonly #stages: StageInfo[];
  readonly #listener: PanelListener;
  readonly #toolbar: Toolbar;
  readonly #hint = element("p", { class: "hint" });
  readonly #inputButton = button(
    "Debug the input primitive here",
    () => {
      // The button is about to be hidden.
      this.root.focus({ preventScroll: true });
      this.#listener.chooseInput();
    },
    { class: "link" },
  );
  readonly #progress = element("progress", { "aria-label": "Searching the picture", hidden: "" });
  readonly #fault = element("p", { class: "fault", role: "alert" });
  readonly #causes = element("ol", { class: "causes", "aria-label": "Causes" });

  constructor(stages: StageInfo[], tables: HTMLElement, listener: PanelListener) {
    this.#stages = stages;
    this.#listener = listener;
    this.#toolbar = new Toolbar(listener.move, listener.goToStep);
    this.pixel = new PixelPanel(listener);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    const origin = element(
      "div",
      {},
      this.pixel.root,
      this.#progress,
      this.#hint,
      this.#inputButton,
      this.#fault,
      this.#causes,
    );
    this.root.append(this.#toolbar.root, element("div", { class: "debug-body" }, origin, tables));
    this.root.tabIndex = -1;
  }

  show({ history, fragment, state, isBare, isOldMoment, isOldText }: Contents): void {
    this.root.classList.toggle("has-run", !!state);
    this.root.classList.toggle("is-stale", isOldMoment);
    this.#toolbar.root.hidden = !state;
    this.#hint.hidden = !!state;
    setText(this.#hint, isBare ? BARE : history ? EMPTY : INVITATION);
    this.#inputButton.hidden = !isBare;
    this.pixel.show(history, fragment);
    if (!state) this.#causes.replaceChildren();
    else this.#showRun(state, isOldMoment ? OLD_MOMENT : isOldText ? OLD_TEXT : "");
  }

  showFault(text: string): void {
    setText(this.#fault, text);
  }

  showProgress(share?: number): void {
    this.#progress.hidden = share === undefined;
    this.#progress.value = share ?? 0;
  }

  #showRun(state: DebugState, caveat: string): void {
    const { chooseCause, debugPrimitive, inspect } = this.#listener;
    const { stage, input } = state;
    this.#toolbar.show(state, this.#stages.find(({ name }) => name === stage)?.label ?? "", caveat);
    const rows = causeRows(state, this.#stages, {
      chooseCause,
      chooseOutput: (output) => debugPrimitive({ primitive: input.number, output, stage }),
      inspectInput: () => inspect(input.number),
    });
    refill(this.#causes, ...rows);
  }
}
