// The shaders that WebGL2 is really given, and how they stand in for the geometry stage.

import type { Inspector, Path, Place, Translation } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { CodeView } from "./code-view.ts";

const CPU = `The core runs your vertex and geometry shaders and fills buffers with their output.
  WebGL2 only draws them.`;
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
    this.#code = new CodeView(this.panel, root, "Generated shaders");
    this.#reveal = reveal;
  }

  async update(inspector: Inspector, path: Path): Promise<void> {
    const { vertex, fragment, replay } = await inspector.translate(path);
    this.#method.replaceChildren(...this.#describe(path, replay));
    const listings = Object.entries({ vertex, fragment })
      .filter(([, text]) => text)
      .map(([stage, text]) => `// WebGL2's ${stage} shader\n${text}`);
    this.#code.show(listings.join("\n"));
  }

  destroy(): void {
    this.#code.destroy();
  }

  #describe(path: Path, replay: Translation["replay"]): (Node | string)[] {
    const name = (text: string) => element("strong", {}, `${text}. `);
    if (path === "cpu") return [name("CPU"), CPU];
    if (!replay) return [name("Plan"), PLAN];
    const place = button(`line ${replay.line}`, () => this.#reveal(replay), { class: "link" });
    return [
      name("Replay"),
      `${REPLAY} There is no plan: ${replay.reason} `,
      replay.line ? place : "",
    ];
  }
}
