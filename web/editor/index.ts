// The shader editor: a tab for each stage, the bindings and the generated code. The playground and
// the element both load it on demand.

import type { Diagnostic, HedgehogView, Place, Stage } from "../element/types.ts";
import baseStyle from "../ui/base.css" with { type: "text" };
import { element } from "../ui/dom.ts";
import { Tabs } from "../ui/tabs.ts";
import {
  button,
  capitalised,
  debounced,
  download,
  fileStem,
  setText,
  wasAborted,
} from "../ui/widgets.ts";
import { BindingsPanel } from "./bindings.ts";
import { CodeView, editing } from "./code-view.ts";
import { completion } from "./completion.ts";
import editorStyle from "./editor.css" with { type: "text" };
import { GeneratedPanel } from "./generated.ts";
import { EXTENSIONS, ownText, STAGES } from "./stages.ts";
import { WorkingCopy } from "./working-copy.ts";

type TabName = Stage | "bindings" | "generated";

/** Half-typed text has errors, so they wait for a pause that is longer than one between words. */
const ERROR_PAUSE = 700;

interface StagePanel {
  panel: HTMLElement;
  defaultHint: HTMLElement;
  code: CodeView;
}

export class ShaderEditor {
  readonly #host = element("div", { class: "shader-editor" });
  readonly #root = this.#host.attachShadow({ mode: "open" });
  readonly #life = new AbortController();
  readonly #view: HedgehogView;
  readonly #copy: WorkingCopy;
  readonly #stages: Record<Stage, StagePanel>;
  readonly #bindings: BindingsPanel;
  readonly #generated = new GeneratedPanel(this.#root, (place) => this.reveal(place));
  readonly #tabs: Tabs<TabName>;
  readonly #problems = element("ul", { class: "problems", "aria-label": "Problems" });
  readonly #status = element("span", { class: "status", role: "status" });
  readonly #download = button("Download", () => this.#downloadStage(), { class: "link" });
  #explanations: Diagnostic[] = [];
  readonly #showCheckSoon = debounced(ERROR_PAUSE, () => this.#showCheck());

  constructor(parent: HTMLElement, view: HedgehogView, copy?: WorkingCopy) {
    const { signal } = this.#life;
    this.#view = view;
    this.#copy = copy ?? new WorkingCopy(view, signal);
    this.#bindings = new BindingsPanel(this.#copy);
    this.#stages = {
      vertex: this.#stagePanel("vertex"),
      geometry: this.#stagePanel("geometry"),
      fragment: this.#stagePanel("fragment"),
    };
    const panels = { ...this.#stages, bindings: this.#bindings, generated: this.#generated };
    const tabs = Object.entries(panels).map(([name, { panel }]) => ({
      name: name as TabName,
      label: capitalised(name),
      panel,
    }));
    this.#tabs = new Tabs("Shader code", tabs, "geometry");
    this.#tabs.onSelect = () => this.#updateTab();

    const keys = element("span", { class: "keys" }, "Esc then Tab leaves the editor");
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(baseStyle + editorStyle);
    this.#root.adoptedStyleSheets = [sheet, ...this.#root.adoptedStyleSheets];
    this.#root.append(
      this.#tabs.list,
      ...tabs.map(({ panel }) => panel),
      this.#problems,
      element("div", { class: "foot" }, this.#status, keys, this.#download),
    );
    parent.append(this.#host);

    this.#copy.addEventListener("replace", () => this.#showText(), { signal });
    this.#copy.addEventListener("edit", this.#showCheckSoon.cancel, { signal });
    this.#copy.addEventListener(
      "check",
      () =>
        this.#copy.errors.length && this.#isTyping ? this.#showCheckSoon() : this.#showCheck(),
      { signal },
    );
    view.addEventListener(
      "change",
      ({ detail }) => detail.changed === "path" && this.#updateTab(),
      { signal },
    );
    this.#showText();
    this.#showCheck();
  }

  /** Puts the cursor at a place. */
  reveal({ stage, line, column }: Place): void {
    this.#tabs.select(stage);
    this.#stages[stage].code.goTo(line, column);
  }

  /** Marks the line of the geometry shader at which the inspector stands. */
  markLine(line: number | null): void {
    if (line !== null) this.#tabs.select("geometry");
    this.#stages.geometry.code.mark(line);
  }

  /** Underlines what was found by running the shaders, beside what the compiler found. */
  setExplanations(explanations: Diagnostic[]): void {
    this.#explanations = explanations;
    if (this.#copy.isRunning) this.#underline();
  }

  destroy(): void {
    this.#life.abort();
    this.#showCheckSoon.cancel();
    for (const stage of STAGES) this.#stages[stage].code.destroy();
    this.#generated.destroy();
    this.#host.remove();
  }

  #stagePanel(stage: Stage): StagePanel {
    const defaultHint = element(
      "p",
      { class: "hint", hidden: "" },
      `This is the default ${stage} shader, made to fit the geometry shader. `,
      "Edit it to make it your own. Empty it to get the default back.",
    );
    const panel = element("div", {}, defaultHint);
    const onEdit = (text: string) => {
      defaultHint.hidden = true;
      this.#copy.edit({ ...this.#copy.shaders, [stage]: text });
    };
    const label = `${capitalised(stage)} shader`;
    const code = new CodeView(panel, this.#root, label, [completion(this.#view), editing(onEdit)]);
    return { panel, defaultHint, code };
  }

  #usesDefault(stage: Stage): boolean {
    return stage !== "geometry" && !ownText(this.#copy.shaders, stage);
  }

  #showText(): void {
    for (const stage of STAGES) {
      this.#stages[stage].code.show(this.#copy.shaders[stage] ?? "");
      this.#stages[stage].defaultHint.hidden = !this.#usesDefault(stage);
    }
  }

  get #isTyping(): boolean {
    return Boolean(this.#root.activeElement?.matches(".cm-content"));
  }

  #showCheck(): void {
    this.#showCheckSoon.cancel();
    const { diagnostics, errors } = this.#copy;
    this.#explanations = [];
    this.#underline();
    this.#problems.replaceChildren(...diagnostics.map((each) => this.#problem(each)));
    for (const stage of STAGES) {
      // The list takes its room from the foot of the text, which is where one often types.
      if (diagnostics.length) this.#stages[stage].code.keepCursorInSight();
      const isFaulty = errors.some((error) => error.stage === stage);
      this.#tabs.handle(stage).classList.toggle("has-errors", isFaulty);
    }
    const count = errors.length === 1 ? "1 error" : `${errors.length} errors`;
    setText(this.#status, errors.length ? `${count}. Showing the last good picture.` : "Running");
    this.#status.classList.toggle("has-errors", errors.length > 0);
    // Someone who has just emptied a stage is about to type, so the default must not jump in.
    if (!this.#isTyping) this.#updateTab();
  }

  #underline(): void {
    const all = [...this.#copy.diagnostics, ...this.#explanations];
    for (const stage of STAGES) {
      this.#stages[stage].code.underline(all.filter((each) => each.stage === stage));
    }
  }

  #problem(diagnostic: Diagnostic): HTMLElement {
    const { stage, line, severity, message } = diagnostic;
    const place = line ? `${capitalised(stage)}, line ${line}` : capitalised(severity);
    const entry = button(element("b", {}, place), () => this.reveal(diagnostic));
    entry.append(" ", message);
    return element("li", { class: severity }, entry);
  }

  /** Fills the tab in sight with what only the core can give. */
  async #updateTab(): Promise<void> {
    const tab = this.#tabs.current;
    const isStage = tab !== "bindings" && tab !== "generated";
    this.#download.hidden = !isStage;
    if (!this.#view.shaders || (isStage && !this.#usesDefault(tab))) return;
    try {
      const inspector = await this.#view.inspect();
      if (tab === "bindings") return await this.#bindings.update(inspector);
      if (tab === "generated")
        return await this.#generated.update(inspector, this.#view.stats.path);
      const source = (await inspector.sources()).find(({ stage }) => stage === tab);
      if (!source?.isDefault || !this.#usesDefault(tab)) return;
      this.#stages[tab].code.show(source.text);
      this.#stages[tab].defaultHint.hidden = false;
    } catch (error) {
      if (!wasAborted(error)) setText(this.#status, (error as Error).message);
    }
  }

  #downloadStage(): void {
    const stage = this.#tabs.current as Stage;
    const name = `${fileStem(this.#view)}.${EXTENSIONS[stage]}`;
    download(name, new Blob([this.#stages[stage].code.text]));
  }
}

export function mountEditor(parent: HTMLElement, view: HedgehogView): ShaderEditor {
  return new ShaderEditor(parent, view);
}
