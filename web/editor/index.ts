// The shader editor: a tab for each file, the bindings, the settings and the generated code. The
// playground and the element both load it on demand.

import type { Diagnostic, EffectFiles, HedgehogView, Stage } from "../element/types.ts";
import baseStyle from "../ui/base.css" with { type: "text" };
import { element } from "../ui/dom.ts";
import { type Tab, Tabs } from "../ui/tabs.ts";
import { button, capitalised, debounced, download, setText, wasAborted } from "../ui/widgets.ts";
import { AddingPanel } from "./adding.ts";
import { bindingRow, bindingsTable } from "./bindings.ts";
import { type CodeView, editing } from "./code-view.ts";
import { completion } from "./completion.ts";
import editorStyle from "./editor.css" with { type: "text" };
import { FilePanel } from "./file-panel.ts";
import { type FileTab, listFileTabs, mainTab, type TextPlace, tabAt } from "./file-tabs.ts";
import { GeneratedPanel } from "./generated.ts";
import { Rewriter } from "./rewriting.ts";
import { settingRow, settingsTable } from "./settings.ts";
import { WorkingCopy } from "./working-copy.ts";

/** Half-typed text has errors, so they wait for a pause that is longer than one between words. */
const ERROR_PAUSE = 700;

/** A tab that is not a file's. `update` fills it while it is in sight. */
interface Tool extends Tab {
  update(): Promise<unknown>;
}

export class ShaderEditor {
  readonly copy: WorkingCopy;
  readonly rewriter: Rewriter;
  readonly #host = element("div", { class: "shader-editor" });
  readonly #root = this.#host.attachShadow({ mode: "open" });
  readonly #life = new AbortController();
  readonly #view: HedgehogView;
  readonly #tabs = new Tabs("Shader code");
  #fileTabs: FileTab[] = [];
  /** By name. A removed file keeps its panel, and so its history, until other files are opened. */
  readonly #panels = new Map<string, FilePanel>();
  readonly #generated = new GeneratedPanel(this.#root, (place) => this.reveal(place));
  readonly #tools: Tool[];
  readonly #problems = element("ul", { class: "problems", "aria-label": "Problems" });
  readonly #status = element("span", { class: "status", role: "status" });
  readonly #keys = element("span", { class: "keys" }, "Esc then Tab leaves the editor");
  readonly #fileName = element("code");
  readonly #download = button("Download", () => this.#downloadFile(), { class: "link" });
  readonly #remove = button("Remove", () => this.#removeFile(), { class: "link" });
  #explanations: Diagnostic[] = [];
  /** The tabs are made in the order asked, and this resolves once they fit the files. */
  #laidOut = Promise.resolve();
  readonly #showCheckSoon = debounced(ERROR_PAUSE, () => this.#showCheck());

  constructor(parent: HTMLElement, view: HedgehogView, copy?: WorkingCopy) {
    const { signal } = this.#life;
    this.#view = view;
    this.copy = copy ?? new WorkingCopy(view, signal);
    this.rewriter = new Rewriter(view, this.copy, signal);
    this.#tools = this.#makeTools();
    this.#tabs.onSelect = () => this.#updateTab();

    const foot = [this.#status, this.#keys, this.#fileName, this.#download, this.#remove];
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(baseStyle + editorStyle);
    this.#root.adoptedStyleSheets = [sheet, ...this.#root.adoptedStyleSheets];
    this.#root.append(
      this.#tabs.list,
      ...this.#tools.map(({ panel }) => Object.assign(panel, { hidden: true })),
      this.rewriter.bar,
      this.#problems,
      element("div", { class: "foot" }, ...foot),
    );
    parent.append(this.#host);

    const listen = (name: string, listener: () => void) =>
      this.copy.addEventListener(name, listener, { signal });
    listen("replace", () => this.#startAfresh());
    listen("edit", () => this.#showEdit());
    listen("check", () => {
      this.#layOut();
      if (this.copy.errors.length && this.#isTyping) this.#showCheckSoon();
      else this.#showCheck();
    });
    view.addEventListener(
      "change",
      ({ detail }) => detail.changed === "path" && this.#updateTab(),
      { signal },
    );
    this.#host.onkeydown = ({ key, ctrlKey, metaKey, shiftKey }) => {
      const isInField = this.#root.activeElement?.matches(".cm-content, [type=text]");
      if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !isInField) this.rewriter.undo();
    };
    this.#layOut();
    this.#showCheck();
  }

  /** Puts the cursor at a place, or else at the top of the main file. */
  async reveal(place?: TextPlace): Promise<void> {
    await this.#laidOut;
    const tab = (place && tabAt(this.#fileTabs, place)) ?? mainTab(this.#fileTabs, this.copy.files);
    if (!tab) return;
    this.#tabs.select(tab.name);
    this.#panel(tab.name).code.goTo(place?.line ?? 1, place?.column ?? 1);
  }

  /** Marks the line at which the inspector stands. */
  async markLine(place: TextPlace | null): Promise<void> {
    await this.#laidOut;
    const marked = place && tabAt(this.#fileTabs, place)?.name;
    if (marked) this.#tabs.select(marked);
    for (const [name, { code }] of this.#panels)
      code.mark(place && name === marked ? place.line : null);
  }

  /** The text that runs, for each tab. */
  async texts(): Promise<(FileTab & { code: CodeView; select(): void })[]> {
    await this.#laidOut;
    return this.#fileTabs.map((tab) => ({
      ...tab,
      code: this.#panel(tab.name).running,
      select: () => this.#tabs.select(tab.name),
    }));
  }

  /** Underlines what was found by running the shaders, beside what the compiler found. */
  setExplanations(explanations: Diagnostic[]): void {
    this.#explanations = explanations;
    if (this.copy.isRunning) this.#underline();
  }

  destroy(): void {
    this.#life.abort();
    this.#showCheckSoon.cancel();
    for (const panel of this.#panels.values()) panel.destroy();
    this.#generated.destroy();
    this.#host.remove();
  }

  #makeTools(): Tool[] {
    const [view, copy, { rewriter }] = [this.#view, this.copy, this];
    const adding = new AddingPanel(view, copy, rewriter, (file) =>
      this.reveal({ file, line: 1, column: 1 }),
    );
    const [bindings, settings] = [bindingsTable(), settingsTable()];
    const showBindings = async () => {
      const all = view.description ? await (await view.inspect()).bindings() : [];
      bindings.show(
        all.map((each) => bindingRow(each, rewriter)),
        copy.isRunning,
      );
    };
    const showSettings = async () => {
      const all = view.description?.settings ?? [];
      settings.show(
        all.map((each) => settingRow(each, rewriter)),
        copy.isRunning,
      );
    };
    // No file's name starts with a slash.
    const tool = (label: string, { panel }: Pick<Tab, "panel">, update: Tool["update"]) => ({
      name: `/${label}`,
      label,
      panel,
      update,
    });
    return [
      { ...tool("Add a file", adding, () => adding.update(this.#fileTabs)), symbol: "+" },
      tool("Bindings", bindings, showBindings),
      tool("Settings", settings, showSettings),
      tool("Generated", this.#generated, () => this.#generated.update(view)),
    ];
  }

  #panel(name: string): FilePanel {
    let panel = this.#panels.get(name);
    if (panel) return panel;
    const onEdit = (text: string) => this.copy.edit({ ...this.copy.files, [name]: text });
    const isScene = this.#fileTabs.some((tab) => tab.name === name && tab.isScene);
    const behaviour = [isScene ? [] : completion(this.#view), editing(onEdit)];
    const adopt = (stage: Stage) =>
      this.rewriter
        .ask(`Added ${name}`, (core) => core.addStage(stage, name))
        .catch((error) => setText(this.#status, error.message));
    panel = new FilePanel(this.#root, this.copy.files[name] ?? "", behaviour, adopt);
    this.#panels.set(name, panel);
    this.#tabs.list.after(panel.panel);
    return panel;
  }

  /** Other files start other histories, so that Undo cannot pull one draft into another. */
  #startAfresh(): void {
    for (const panel of this.#panels.values()) panel.destroy();
    this.#panels.clear();
    this.#fileTabs = [];
    this.#layOut();
  }

  #showEdit(): void {
    this.#showCheckSoon.cancel();
    for (const [name, { code }] of this.#panels) code.follow(this.copy.files[name] ?? "");
    for (const tab of this.#fileTabs) this.#panel(tab.name).update(tab);
  }

  #layOut(): void {
    this.#laidOut = this.#laidOut.then(async () => {
      let files: EffectFiles;
      let fileTabs: FileTab[];
      // Old files beside the view's new stages would lose a tab, perhaps the one in sight.
      do {
        files = this.copy.files;
        // Without the core to say what the files are, they can still be read and edited by name.
        const byName = Object.keys(files).map((name) => ({ name, label: name, stages: [] }));
        fileTabs = await listFileTabs(this.#view, files).catch(() => byName);
      } while (files !== this.copy.files);
      if (this.#life.signal.aborted) return;
      this.#fileTabs = fileTabs;
      const tabs = fileTabs.map((tab) => {
        const panel = this.#panel(tab.name);
        panel.update(tab);
        return { ...tab, panel: panel.panel };
      });
      this.#tabs.set([...tabs, ...this.#tools], mainTab(fileTabs, files)?.name);
    });
  }

  get #isTyping(): boolean {
    return Boolean(this.#root.activeElement?.matches(".cm-content"));
  }

  async #showCheck(): Promise<void> {
    this.#showCheckSoon.cancel();
    this.#explanations = [];
    await this.#laidOut;
    const { diagnostics, errors } = this.copy;
    this.#underline();
    this.#problems.replaceChildren(...diagnostics.map((each) => this.#problem(each)));
    for (const tab of this.#fileTabs) {
      // The list takes its room from the foot of the text, which is where one often types.
      if (diagnostics.length) this.#panel(tab.name).code.keepCursorInSight();
      const isFaulty = errors.some((error) => tabAt(this.#fileTabs, error) === tab);
      this.#tabs.handle(tab.name).classList.toggle("has-errors", isFaulty);
    }
    const count = errors.length === 1 ? "1 error" : `${errors.length} errors`;
    const picture = this.#view.description ? "Showing the last good picture" : "No picture yet";
    setText(this.#status, errors.length ? `${count}. ${picture}.` : "Running");
    this.#status.classList.toggle("has-errors", errors.length > 0);
  }

  #underline(): void {
    const all = [...this.copy.diagnostics, ...this.#explanations];
    for (const tab of this.#fileTabs) {
      this.#panel(tab.name).code.underline(
        all.filter((each) => tabAt(this.#fileTabs, each) === tab),
      );
    }
  }

  #problem(diagnostic: Diagnostic): HTMLElement {
    const { line, severity, message } = diagnostic;
    const tab = tabAt(this.#fileTabs, diagnostic);
    const place = tab && line ? `${tab.label}, line ${line}` : capitalised(severity);
    const entry = button(element("b", {}, place), () => this.reveal(diagnostic));
    entry.append(" ", message);
    return element("li", { class: severity }, entry);
  }

  async #updateTab(): Promise<void> {
    const name = this.#tabs.current;
    const tool = this.#tools.find((each) => each.name === name);
    this.#keys.hidden = this.#download.hidden = !!tool;
    this.#fileName.hidden = this.#remove.hidden = !Object.hasOwn(this.copy.files, name);
    setText(this.#fileName, name);
    try {
      await tool?.update();
    } catch (error) {
      if (!wasAborted(error)) setText(this.#status, (error as Error).message);
    }
  }

  #downloadFile(): void {
    const name = this.#tabs.current;
    download(name.replace(/.*\//, ""), new Blob([this.#panel(name).running.text]));
  }

  #removeFile(): void {
    const name = this.#tabs.current;
    const { [name]: _removed, ...others } = this.copy.files;
    this.rewriter.apply(`Removed ${name}`, others);
    this.rewriter.bar.querySelector("button")?.focus();
  }
}

export function mountEditor(parent: HTMLElement, view: HedgehogView): ShaderEditor {
  return new ShaderEditor(parent, view);
}
