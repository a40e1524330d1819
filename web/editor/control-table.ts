// A panel of labelled controls, each of which edits the shaders' text.

import { element } from "../ui/dom.ts";
import { asSentence, setText } from "../ui/widgets.ts";

export interface Row {
  title: Node | string;
  detail: string;
  control: HTMLInputElement | HTMLSelectElement;
  /** Writes the control's new value. */
  write(value: string): Promise<void>;
}

export class ControlTable {
  readonly panel: HTMLElement;
  readonly #rows = element("tbody");
  readonly #fault = element("p", { class: "fault", role: "alert" });

  constructor(hint: string, heads: string[]) {
    const head = element("tr", {}, ...heads.map((text) => element("th", { scope: "col" }, text)));
    this.panel = element(
      "div",
      { class: "control-table", tabindex: 0 },
      element("p", { class: "hint" }, hint),
      this.#fault,
      element("table", {}, element("thead", {}, head), this.#rows),
    );
  }

  show(rows: Row[], isEditable: boolean): void {
    const focused = this.#rows.querySelector<HTMLSelectElement>(":focus")?.name;
    // A field that is taken away while it has the focus would report a change.
    for (const field of this.#rows.querySelectorAll("input")) field.onchange = null;
    this.#rows.replaceChildren(...rows.map((row) => this.#row(row)));
    for (const { control } of rows) {
      control.disabled ||= !isEditable;
      if (control.name === focused) control.focus();
    }
    setText(this.#fault, isEditable ? "" : "Fix the errors to change these.");
  }

  #row({ title, detail, control, write }: Row): HTMLElement {
    const { value } = control;
    control.onchange = async () => {
      try {
        if (!control.validity.valid) throw new RangeError(control.validationMessage);
        await write(control.value);
      } catch (error) {
        control.value = value;
        setText(this.#fault, asSentence((error as Error).message));
      }
    };
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, title, element("small", {}, detail)),
      element("td", {}, control),
    );
  }
}
