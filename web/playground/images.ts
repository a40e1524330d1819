// A control for each 2D sampler, which gives it the user's own image.

import type { HedgehogView } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { button, byId } from "../ui/widgets.ts";
import { reporting } from "./messages.ts";
import type { OwnFiles } from "./own-files.ts";

export function mountImages(view: HedgehogView, own: OwnFiles): void {
  const list = byId("images");

  function set(sampler: string, file: File | null): void {
    const refocus = () =>
      list.querySelectorAll<HTMLElement>(".choose")[own.samplers.indexOf(sampler)]?.focus();
    reporting("open", () => own.setImage(sampler, file).then(refocus));
  }

  function control(sampler: string): HTMLElement {
    const name = own.images.get(sampler)?.name ?? (view.state.images?.[sampler] && "From the link");
    const input = element("input", { type: "file", accept: "image/*", hidden: "" });
    input.onchange = () => input.files?.[0] && set(sampler, input.files[0]);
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
        name ? button("Remove", () => set(sampler, null), label("Remove the image")) : "",
      ),
    );
  }

  const update = () => list.replaceChildren(...own.samplers.map(control));
  own.addEventListener("change", update);
  view.addEventListener("change", ({ detail: { changed } }) => {
    if (changed === "shaders" || changed === "images") update();
  });
}
