// The shaders that WebGL2 is really given, and how they stand in for the geometry stage.

import type { HedgehogView, Path, Place, Translation } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { CodeView } from "./code-view.ts";

const CPU = `The core runs every stage before the fragment shader, and fills buffers with the output.
  WebGL2 only draws them.`;
const DIRECT = "With no geometry shader to stand in for, your shaders are only put into GLSL ES.";
const PATTERNS = `Each patch's levels choose a pattern of vertices. WebGL2 draws
  that pattern, with your evaluation shader as its vertex shader. `;
const PLAN = `Every primitive that emits does so in the same order, which is worked out once.
  Each GPU vertex then runs just the part of your shader that emits it.`;
const REPLAY = "Each GPU vertex runs your whole geometry shader and keeps the emit it stands for.";

export class GeneratedPanel {
  readonly panel: HTMLElement;
  readonly #method = element("p", { class: "hint method" });
  readonly #code: CodeView;
  readonly #reveal: (place: Place) => void;

  constructor(root: ShadowRoot, reveal: (place: Place) => void) {
    this.panel = element("div", {}, this.#method);
    this.#code = new CodeView(this.panel, root);
    this.#code.setLabel("Generated shaders");
    this.#reveal = reveal;
  }

  async update(view: HedgehogView): Promise<void> {
    if (!view.description) {
      this.#method.replaceChildren("Nothing is generated until the shaders compile.");
      return this.#code.show("");
    }
    const { path } = view.stats;
    const isPlain = view.description.output === null;
    const { vertex, fragment, replay } = await (await view.inspect()).translate(path);
    const method = this.#describe(path, isPlain, replay);
    if (view.description.tessellation && path !== "cpu") {
      method.splice(0, isPlain ? method.length : 0, element("strong", {}, "Patterns. "), PATTERNS);
    }
    this.#method.replaceChildren(...method);
    const listings = Object.entries({ vertex, fragment })
      .filter(([, text]) => text)
      .map(([stage, text]) => `// WebGL2's ${stage} shader\n${text}`);
    this.#code.show(listings.join("\n"));
  }

  destroy(): void {
    this.#code.destroy();
  }

  #describe(path: Path, isPlain: boolean, replay: Translation["replay"]): (Node | string)[] {
    const name = (text: string) => element("strong", {}, `${text}. `);
    if (path === "cpu") return [name("CPU"), CPU];
    if (isPlain) return [name("Direct"), DIRECT];
    if (!replay) return [name("Plan"), PLAN];
    const place = button(`line ${replay.line}`, () => this.#reveal(replay), { class: "link" });
    return [
      name("Replay"),
      `${REPLAY} There is no plan: ${replay.reason} `,
      replay.line ? place : "",
    ];
  }
}
