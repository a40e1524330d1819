// Changes to the text that a control makes for the author, and taking the last one back.

import type { EffectFiles, HedgehogView, Inspector } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { button, setText } from "../ui/widgets.ts";
import { differingFiles, type WorkingCopy } from "./working-copy.ts";

interface Rewrite {
  summary: string;
  before: EffectFiles;
  after: EffectFiles;
}

export class Rewriter {
  /** Says what was done, with a button that undoes it. Each file's own history holds it too. */
  readonly bar: HTMLElement;
  readonly #summary = element("span", { role: "status" });
  readonly #view: HedgehogView;
  readonly #copy: WorkingCopy;
  #done: Rewrite[] = [];

  constructor(view: HedgehogView, copy: WorkingCopy, signal: AbortSignal) {
    this.#view = view;
    this.#copy = copy;
    const undo = button("Undo", () => this.undo(), { class: "link" });
    this.bar = element("p", { class: "rewritten", hidden: "" }, this.#summary, undo);
    const forget = () => {
      this.#done = [];
      this.#show();
    };
    copy.addEventListener("replace", forget, { signal });
    copy.addEventListener("edit", () => this.#show(), { signal });
  }

  async apply(summary: string, after: EffectFiles): Promise<void> {
    const before = this.#copy.files;
    if (!differingFiles(before, after).length) return;
    this.#done.push({ summary, before, after });
    this.#copy.edit(after);
    await this.#copy.check();
  }

  /** The core edits the text that runs, so this rejects if that would lose what was typed since. */
  async ask(summary: string, edit: (core: Inspector) => Promise<EffectFiles>): Promise<void> {
    await this.#copy.check();
    const edited = this.#copy.isRunning && (await edit(await this.#view.inspect()));
    if (!edited || !this.#copy.isRunning) throw new Error("Fix the errors to change this.");
    await this.apply(summary, edited);
  }

  /** Null takes the line out. */
  setPragma(keyword: string, value: string | null): Promise<void> {
    const line = `#pragma hedgehog ${keyword}`;
    const summary = value === null ? `Removed ${line}` : `Wrote ${line} ${value}`;
    return this.ask(summary, (core) => core.setPragma(keyword, value));
  }

  undo(): void {
    const last = this.#undoable;
    if (!last) return;
    this.#done.pop();
    const files = { ...this.#copy.files };
    for (const name of differingFiles(last.before, last.after)) {
      if (name in last.before) files[name] = last.before[name];
      else delete files[name];
    }
    this.#copy.edit(files);
  }

  /** The last rewrite, while the files that it changed are as it left them. */
  get #undoable(): Rewrite | undefined {
    const last = this.#done.at(-1);
    const isIntact = (name: string) => this.#copy.files[name] === last?.after[name];
    return last && differingFiles(last.before, last.after).every(isIntact) ? last : undefined;
  }

  #show(): void {
    this.bar.hidden = !this.#undoable;
    setText(this.#summary, this.#undoable?.summary ?? "");
  }
}
