// The table of what the scene supplies to each uniform and attribute.

import type { Binding, Inspector } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { capitalised } from "../ui/widgets.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** "modelViewProjection" reads "Model view projection". */
function roleLabel(role: string, kind: Binding["kind"]): string {
  if (role === "none") return kind === "uniform" ? "A control" : "Nothing";
  return capitalised(role.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

export class BindingsPanel {
  readonly panel: HTMLElement;
  readonly #copy: WorkingCopy;
  readonly #rows = element("tbody");
  readonly #fault = element("p", { class: "fault", role: "alert" });

  constructor(copy: WorkingCopy) {
    this.#copy = copy;
    const heads = ["Variable", "Gets"].map((text) => element("th", { scope: "col" }, text));
    this.panel = element(
      "div",
      { class: "bindings", tabindex: 0 },
      element(
        "p",
        { class: "hint" },
        "Uniforms and attributes are filled by name. A change here is written into the shader, ",
        "so it travels with links and exports.",
      ),
      this.#fault,
      element("table", {}, element("thead", {}, element("tr", {}, ...heads)), this.#rows),
    );
  }

  async update(inspector: Inspector): Promise<void> {
    const bindings = await inspector.bindings();
    const focused = this.#rows.querySelector<HTMLSelectElement>(":focus")?.name;
    this.#rows.replaceChildren(...bindings.map((binding) => this.#row(binding)));
    for (const picker of this.#rows.querySelectorAll("select")) {
      if (picker.name === focused) picker.focus();
    }
    this.#fault.textContent = this.#copy.errors.length ? "Fix the errors to change these." : "";
  }

  #row({ name, type, kind, role, choices }: Binding): HTMLElement {
    const options = choices.map((choice) => new Option(roleLabel(choice, kind), choice));
    const picker = element("select", { name, "aria-label": `${name} gets` }, ...options);
    picker.value = role;
    // The core edits the text that runs, which would throw away what was typed since.
    picker.disabled = !this.#copy.isRunning || choices.length < 2;
    picker.onchange = () =>
      this.#copy.bind(name, picker.value).catch((error: Error) => {
        picker.value = role;
        this.#fault.textContent = error.message;
      });
    return element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        element("code", {}, name),
        element("small", {}, `${kind} ${type}`),
      ),
      element("td", {}, picker),
    );
  }
}
