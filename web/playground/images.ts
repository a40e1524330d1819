// A control for each sampler, which picks its built-in picture or gives it the user's own images,
// and for each array that a table may fill.

import type { HedgehogView, Parameter } from "../element/types.ts";
import { samplerOf } from "../engine/assignments.ts";
import { element } from "../ui/dom.ts";
import { button, byId } from "../ui/widgets.ts";
import { chooseAnew } from "./choices.ts";
import { reporting } from "./messages.ts";
import { hasLayers, inLayerOrder } from "./opening/images.ts";
import type { OwnFiles } from "./own-files.ts";

/** By the names in src/effect/parameters.c. */
const PICTURES = {
  squares: "Squares",
  heights: "Height map",
  noise: "Noise",
  normals: "Normal map",
  sky: "Sky",
  density: "Density field",
  spot: "Soft spot",
};

export function mountImages(view: HedgehogView, own: OwnFiles): void {
  const list = byId("images");

  function set(sampler: string, files: File[]): void {
    reporting("open", async () => {
      const named = new Map(files.map((file) => [file.name, file]));
      await own.setImages(sampler, (await inLayerOrder(named, await view.inspect())).files);
      list.querySelectorAll<HTMLElement>(".choose")[own.samplers.indexOf(sampler)]?.focus();
      if (view.choice) await chooseAnew(view);
    });
  }

  /** What to call the images that a sampler has, if it has any. */
  function nameOf(sampler: string): string | undefined {
    const [first, ...more] = [...own.images].filter(([name]) => samplerOf(name) === sampler);
    if (first) return first[1].name + (more.length ? ` and ${more.length} more` : "");
    const isLinked = Object.keys(view.state.images ?? {}).some((n) => samplerOf(n) === sampler);
    return isLinked ? "From the link" : undefined;
  }

  function pictureMenu({ name, value }: Parameter): HTMLElement {
    const menu = element(
      "select",
      { "aria-label": `Built-in picture for ${name}`, "data-sampler": name },
      ...Object.entries(PICTURES).map(([value, label]) => element("option", { value }, label)),
    );
    menu.value = String(value);
    menu.onchange = () => view.setParams({ [name]: menu.value });
    return menu;
  }

  function control(name: string): HTMLElement {
    const sampler = samplers().find((each) => each.name === name);
    const isTable = !sampler || /^[iu]|Buffer/.test(sampler.type);
    const given = nameOf(name);
    const input = element("input", { type: "file", hidden: "" });
    input.accept = isTable ? "" : "image/*,.tex";
    input.multiple = !!sampler && hasLayers(sampler);
    input.onchange = () => input.files?.length && set(name, [...input.files]);
    const label = (text: string) => ({ "aria-label": `${text} for ${name}` });
    const choose = `Choose ${isTable ? "a table" : input.multiple ? "images" : "an image"}`;
    return element(
      "div",
      { class: "parameter" },
      element(
        "span",
        { class: "parameter-label" },
        element("span", {}, given ?? (isTable ? "No table" : "Built-in picture")),
        element("code", {}, name),
      ),
      element(
        "div",
        { class: "row" },
        input,
        given || isTable ? "" : pictureMenu(sampler),
        button(choose, () => input.click(), { class: "choose", ...label(choose) }),
        given ? button("Remove", () => set(name, []), label("Remove the image")) : "",
      ),
    );
  }

  const samplers = () =>
    view.description?.parameters.filter(({ kind }) => kind === "sampler") ?? [];
  const update = () => list.replaceChildren(...own.samplers.map(control));
  own.addEventListener("change", update);
  view.addEventListener("change", ({ detail: { changed } }) => {
    if (changed === "shaders" || changed === "images") update();
    if (changed !== "params") return;
    for (const menu of list.querySelectorAll("select")) {
      menu.value = String(samplers().find(({ name }) => name === menu.dataset.sampler)?.value);
    }
  });
}
