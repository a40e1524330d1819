import { element } from "../element/dom.ts";
import type { HedgehogView } from "../element/types.ts";
import { clearMessage, showError } from "./messages.ts";
import { button, byId } from "./widgets.ts";

/** The user's own images for 2D samplers, with a control for each sampler. */
export class Images {
  readonly #view: HedgehogView;
  /** File names by sampler. The core keeps an image through later shaders, so this does too. */
  readonly #chosen = new Map<string, string>();

  constructor(view: HedgehogView) {
    this.#view = view;
  }

  get samplers(): string[] {
    const parameters = this.#view.description?.parameters ?? [];
    return parameters.filter(({ type }) => type === "sampler2D").map(({ name }) => name);
  }

  /** The names of the files that the present shaders use. */
  get inUse(): string[] {
    return this.samplers.flatMap((sampler) => this.#chosen.get(sampler) ?? []);
  }

  async set(sampler: string, file: File | null): Promise<void> {
    clearMessage("error");
    try {
      await (await this.#view.inspect()).setTexture(sampler, file);
    } catch (error) {
      return showError(error);
    }
    if (file) this.#chosen.set(sampler, file.name);
    else this.#chosen.delete(sampler);
    this.list();
    byId("images")
      .querySelectorAll<HTMLElement>(".choose")
      [this.samplers.indexOf(sampler)]?.focus();
  }

  list(): void {
    byId("images").replaceChildren(...this.samplers.map((sampler) => this.#control(sampler)));
  }

  #control(sampler: string): HTMLElement {
    const name = this.#chosen.get(sampler);
    const input = element("input", { type: "file", accept: "image/*", hidden: "" });
    input.onchange = () => input.files?.[0] && this.set(sampler, input.files[0]);
    const label = (text: string) => ({ "aria-label": `${text} for ${sampler}` });
    return element(
      "div",
      { class: "parameter" },
      element(
        "span",
        { class: "parameter-label" },
        element("span", {}, name ?? "Built-in picture"),
        element("code", {}, sampler),
      ),
      element(
        "div",
        { class: "row" },
        input,
        button("Choose an image", () => input.click(), {
          class: "choose",
          ...label("Choose an image"),
        }),
        name ? button("Remove", () => this.set(sampler, null), label("Remove the image")) : "",
      ),
    );
  }
}
