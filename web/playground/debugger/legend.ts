// The variable that the picture shows as colour, with the range of those colours.

import type { HedgehogView, ShownVariable, VariableChoice } from "../../element/types.ts";
import { element } from "../../ui/dom.ts";
import { byId, setText } from "../../ui/widgets.ts";
import { reporting, showError } from "../messages.ts";
import { followLine } from "./follow-line.ts";
import { iconButton } from "./parts.ts";

export class Legend {
  shown: ShownVariable | null = null;
  readonly #view: HedgehogView;
  readonly #onChange: () => void;
  readonly #title = element("code");
  readonly #scale = element("span", { class: "scale", role: "img" });
  readonly #ends = ["Lowest value", "Highest value"].map((label) =>
    element("input", { type: "number", step: "any", "aria-label": label }),
  );
  readonly #root = element("div", {
    id: "legend",
    role: "group",
    "aria-label": "Variable as colour",
    "aria-live": "off",
    hidden: "",
  });
  /** The text in which `shown` has its line. */
  #source: { file: string; text: string } | undefined;
  /** A check that overtook a call to show nothing would bring the colours back. */
  #turns = Promise.resolve();

  constructor(view: HedgehogView, onChange: () => void) {
    this.#view = view;
    this.#onChange = onChange;
    const close = iconButton("Show the shader's own colours", "m5 5 10 10m0-10L5 15", () => {
      this.show(null);
      view.shadowRoot?.querySelector("canvas")?.focus();
    });
    for (const field of this.#ends) {
      field.onchange = () => {
        const [low, high] = this.#ends.map(({ valueAsNumber }) => valueAsNumber);
        this.#inTurn(() => this.shown && this.#apply({ ...this.shown, low, high }));
      };
    }
    this.#root.append(this.#title, this.#ends[0], this.#scale, this.#ends[1], close);
    // Among the notes, so that none can cover it.
    byId("notes").prepend(this.#root);
  }

  /** `file` is the one that holds the choice's line. */
  show(choice: VariableChoice | null, isScalar = true, file?: string | null): void {
    const text = file && this.#view.files?.[file];
    this.#inTurn(() => {
      this.#source = file && text ? { file, text } : undefined;
      if (choice) this.#showScale(isScalar);
      return (choice || this.shown) && this.#apply(choice);
    });
  }

  /** After an edit. The line may have moved, and the variable may be gone. */
  check(): void {
    this.#inTurn(async () => {
      if (!this.shown) return;
      const inspector = await this.#view.inspect();
      const moved = this.#followEdit(this.shown);
      const shown = moved && (await inspector.showVariable(moved).catch(() => null));
      if (shown) this.#display(shown);
      else await this.#apply(null);
    });
  }

  #followEdit(shown: ShownVariable): ShownVariable | null {
    const source = this.#source;
    if (!source || !shown.line) return shown;
    const text = this.#view.files?.[source.file] ?? "";
    const line = followLine(source.text, text, shown.line);
    source.text = text;
    return line ? { ...shown, line } : null;
  }

  #inTurn(task: () => Promise<void> | null): void {
    this.#turns = this.#turns
      .then(() => task() ?? undefined)
      .catch((error) => showError("colour", error));
  }

  #showScale(isScalar: boolean): void {
    this.#scale.classList.toggle("is-vector", !isScalar);
    const colors = isScalar ? "From dark blue to yellow" : "Red for x, green for y and blue for z";
    this.#scale.title = `${colors}. Magenta is NaN, and grey is where the line has not run.`;
    this.#scale.setAttribute("aria-label", this.#scale.title);
  }

  async #apply(choice: VariableChoice | ShownVariable | null): Promise<void> {
    const shown = await reporting("colour", async () =>
      (await this.#view.inspect()).showVariable(choice),
    );
    this.#display(shown === undefined ? this.shown : shown);
  }

  #display(shown: ShownVariable | null): void {
    this.shown = shown;
    this.#root.hidden = !shown;
    byId("picture").classList.toggle("shows-variable", !!shown);
    setText(this.#title, shown?.line ? `${shown.name}, line ${shown.line}` : (shown?.name ?? ""));
    for (const [at, end] of [shown?.low, shown?.high].entries())
      this.#ends[at].value = `${Number(end?.toPrecision(6))}`;
    this.#onChange();
  }
}
