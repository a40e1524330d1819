import type { ShaderEditor } from "../editor/index.ts";
import type { WorkingCopy } from "../editor/working-copy.ts";
import type { Diagnostic, HedgehogView, Place } from "../element/types.ts";
import { lazily } from "../engine/downloads.ts";
import { asSentence, byId } from "../ui/widgets.ts";
import { clearMessage, reporting, showMessage } from "./messages.ts";
import { recall, remember } from "./preferences.ts";
import { mountSplitter } from "./splitter.ts";

const OPEN_KEY = "hedgehog.code";

/** The pane beside the picture. It downloads the editor when it is first opened. */
export class CodePane {
  readonly #pane = byId("code");
  readonly #toggle = byId("code-toggle");
  readonly #view: HedgehogView;
  readonly #copy: WorkingCopy;
  #editor: ShaderEditor | undefined;
  #markedLine: number | null = null;
  #explanations: Diagnostic[] = [];

  constructor(view: HedgehogView, copy: WorkingCopy) {
    this.#view = view;
    this.#copy = copy;
    this.#toggle.onclick = () => this.setOpen(!this.isOpen);
    mountSplitter(byId("splitter"), this.#pane);
    copy.addEventListener("check", () => this.#mentionProblems());
    if (recall(OPEN_KEY)) this.setOpen(true);
  }

  get isOpen(): boolean {
    return !this.#pane.hidden;
  }

  async setOpen(isOpen: boolean): Promise<void> {
    this.#pane.hidden = !isOpen;
    this.#toggle.setAttribute("aria-expanded", String(isOpen));
    remember(OPEN_KEY, isOpen ? "open" : "");
    this.#mentionProblems();
    if (!isOpen) return;
    await reporting("editor", async () => {
      const { ShaderEditor } = await lazily(import("../editor/index.ts"));
      this.#editor ??= new ShaderEditor(this.#pane, this.#view, this.#copy);
      this.#editor.setExplanations(this.#explanations);
      this.#editor.markLine(this.#markedLine);
      this.#pane.scrollIntoView({ block: "nearest" });
    });
  }

  async reveal(place: Place): Promise<void> {
    await this.setOpen(true);
    this.#editor?.reveal(place);
  }

  markLine(line: number | null): void {
    if (line === this.#markedLine) return;
    this.#markedLine = line;
    this.#editor?.markLine(line);
  }

  setExplanations(explanations: Diagnostic[]): void {
    this.#explanations = explanations;
    this.#editor?.setExplanations(explanations);
  }

  /** With the pane closed, the compiler's first word on the shaders goes over the picture. */
  #mentionProblems(): void {
    const { errors, diagnostics } = this.#copy;
    const first = errors[0] ?? diagnostics[0];
    clearMessage("compile");
    if (!first || this.isOpen) return;
    const lead = errors.length
      ? "The shaders do not compile, so this is the last good picture. "
      : "";
    showMessage("compile", {
      text: lead + asSentence(first.message),
      tone: "warning",
      actions: [{ label: "Show the code", run: () => this.reveal(first) }],
    });
  }
}
