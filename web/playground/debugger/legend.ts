// The variable that the picture shows as colour, with the range of those colours.

import type { HedgehogView, ShownVariable, VariableChoice } from "../../element/types.ts";
import { element } from "../../ui/dom.ts";
import { byId, setText } from "../../ui/widgets.ts";
import { reporting, showError } from "../messages.ts";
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
    hidden: "",
  });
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
    byId("picture").append(this.#root);
  }

  show(choice: VariableChoice | null, isScalar = true): void {
    this.#inTurn(() => {
      if (choice) this.#showScale(isScalar);
      return (choice || this.shown) && this.#apply(choice);
    });
  }

  /** After an edit. The variable may be gone. */
  check(): void {
    this.#inTurn(async () => {
      const { shown } = this;
      if (!shown) return;
      await (await this.#view.inspect()).showVariable(shown).catch(() => this.#apply(null));
    });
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
    await reporting("colour", async () => {
      this.shown = await (await this.#view.inspect()).showVariable(choice);
    });
    const { shown } = this;
    this.#root.hidden = !shown;
    byId("picture").classList.toggle("shows-variable", !!shown);
    setText(this.#title, shown?.line ? `${shown.name}, line ${shown.line}` : (shown?.name ?? ""));
    for (const [at, end] of [shown?.low, shown?.high].entries())
      this.#ends[at].value = `${Number(end?.toPrecision(6))}`;
    this.#onChange();
  }
}
