// While a picture stands still, the time before a click is used to get ready for it.

import type { HedgehogView } from "../../element/types.ts";
import { debounced } from "../../ui/widgets.ts";

/** After so long with no change and no frame, the next thing is more likely a click than a change. */
const STILL = 200;

export class Preparation {
  readonly startSoon = debounced(STILL, () => this.#start());
  readonly #view: HedgehogView;
  readonly #isWanted: () => boolean;
  #work = new AbortController();

  constructor(view: HedgehogView, isWanted: () => boolean) {
    this.#view = view;
    this.#isWanted = isWanted;
    view.addEventListener("frame", () => this.startSoon());
    view.addEventListener("change", () => {
      this.end();
      this.startSoon();
    });
  }

  end(): void {
    this.#work.abort();
    this.#work = new AbortController();
  }

  async #start(): Promise<void> {
    if (!this.#view.paused || !this.#isWanted()) return;
    const { signal } = this.#work;
    try {
      await (await this.#view.inspect()).prepareSearch({ signal });
    } catch {
      // Unless it was a change, it will happen again to the click, which reports it.
    }
  }
}
