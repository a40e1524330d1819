import type { Diagnostic, HedgehogView, Shaders } from "../element/types.ts";
import { debounced, wasAborted } from "../ui/widgets.ts";
import { sameShaders } from "./stages.ts";

/** Long enough to skip the keys inside a word, and short enough to feel live. */
const TYPING_PAUSE = 150;

/**
 * The shaders as the author has them, which may not compile. The view holds the last that did.
 *
 * Events: "replace" when another text takes their place, "edit" when the author changes them, and
 * "check" when `diagnostics` is new.
 */
export class WorkingCopy extends EventTarget {
  shaders: Shaders;
  diagnostics: Diagnostic[];
  readonly #view: HedgehogView;
  /** The view's shaders as last seen, and those on their way to it. */
  #running: Shaders | null;
  readonly #submitted = new Set<Shaders>();
  readonly #checkSoon = debounced(TYPING_PAUSE, () => this.check());

  constructor(view: HedgehogView, signal?: AbortSignal) {
    super();
    this.#view = view;
    this.#running = view.shaders;
    this.shaders = view.shaders ?? { geometry: "" };
    this.diagnostics = view.warnings;
    view.addEventListener("change", () => this.#follow(), { signal });
    signal?.addEventListener("abort", this.#checkSoon.cancel);
  }

  get errors(): Diagnostic[] {
    return this.diagnostics.filter(({ severity }) => severity === "error");
  }

  /** The picture shows this very text. */
  get isRunning(): boolean {
    return sameShaders(this.shaders, this.#view.shaders);
  }

  edit(shaders: Shaders): void {
    this.shaders = shaders;
    this.#checkSoon();
    this.dispatchEvent(new Event("edit"));
  }

  /** Starts again from another text, or from what the view runs. */
  async replace(shaders = this.#view.shaders ?? { geometry: "" }): Promise<void> {
    this.shaders = shaders;
    this.dispatchEvent(new Event("replace"));
    await this.check();
  }

  /** Changes the role of a uniform or an attribute, which the core does by editing the text. */
  async bind(name: string, role: string): Promise<void> {
    const inspector = await this.#view.inspect();
    await inspector.bind(name, role);
    this.dispatchEvent(new Event("edit"));
  }

  /** Hands the text to the view now, without waiting for a pause in the typing. */
  async check(): Promise<void> {
    this.#checkSoon.cancel();
    const { shaders } = this;
    let diagnostics: Diagnostic[];
    this.#submitted.add(shaders);
    try {
      if (!this.isRunning || this.#submitted.size > 1) await this.#view.setShaders(shaders);
      diagnostics = this.#view.warnings;
    } catch (error) {
      if (wasAborted(error)) return;
      diagnostics = diagnosticsOf(error);
    } finally {
      this.#submitted.delete(shaders);
    }
    // After more typing, their lines would point at the wrong text.
    if (shaders !== this.shaders) return;
    this.diagnostics = diagnostics;
    this.dispatchEvent(new Event("check"));
  }

  #follow(): void {
    const { shaders } = this.#view;
    if (sameShaders(shaders, this.#running)) return;
    this.#running = shaders;
    if (![...this.#submitted].some((ours) => sameShaders(ours, shaders))) this.replace();
  }
}

function diagnosticsOf(error: unknown): Diagnostic[] {
  const { diagnostics, message } = error as Error & { diagnostics?: Diagnostic[] };
  if (diagnostics?.length) return diagnostics;
  return [{ stage: "geometry", file: null, line: 0, column: 0, severity: "error", message }];
}
