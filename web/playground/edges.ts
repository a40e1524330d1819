// The switch that draws a tessellated surface's edges over it.

import type { HedgehogView } from "../element/types.ts";
import { byId } from "../ui/widgets.ts";
import type { CodePane } from "./code-pane.ts";

export function mountEdges(view: HedgehogView, code: CodePane): void {
  const toggle = byId<HTMLInputElement>("edges");
  const setting = () => view.description?.settings.find(({ keyword }) => keyword === "edges");

  function update(): void {
    const mode = view.description?.tessellation;
    byId("edges-field").hidden = !mode || mode.isPointMode || mode.domain === "isolines";
    toggle.checked = setting()?.value === "on";
  }

  toggle.onchange = async () => {
    const value = toggle.checked ? "on" : "off";
    const written = value === setting()?.default ? null : value;
    await code.rewrite((rewriter) => rewriter.setPragma("edges", written));
    update();
  };
  view.addEventListener("change", ({ detail }) => detail.changed === "shaders" && update());
}
