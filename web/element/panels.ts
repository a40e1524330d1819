// The controls and the editor under a view's picture. Each is downloaded only when it is shown.

import { lazily } from "./downloads.ts";
import type { Shell } from "./shell.ts";
import type { HedgehogView } from "./types.ts";

const MODULES = {
  controls: () => import("./control-panel.ts"),
  editor: () => import("./editor-panel.ts"),
};

export class Panels {
  #view: HedgehogView;
  #shell: Shell;
  #failed: (error: unknown, retry: () => void) => void;
  #shown = new Map<string, { life: AbortController; load: Promise<void> }>();

  constructor(
    view: HedgehogView,
    shell: Shell,
    failed: (error: unknown, retry: () => void) => void,
  ) {
    this.#view = view;
    this.#shell = shell;
    this.#failed = failed;
  }

  /** Makes a panel anew, or both with no name, from the attribute of that name. */
  renew(isLive: boolean, only?: string): void {
    for (const [name, download] of Object.entries(MODULES)) {
      if (only && only !== name) continue;
      this.#shown.get(name)?.life.abort();
      this.#shown.delete(name);
      if (!isLive || !this.#view.hasAttribute(name)) continue;
      const life = new AbortController();
      const { signal } = life;
      const load = lazily(download()).then(({ mount }) => {
        if (!signal.aborted) mount(this.#shell.part(`#${name}`), this.#view, signal);
      });
      load.catch((error) => this.#failed(error, () => signal.aborted || this.renew(true, name)));
      this.#shown.set(name, { life, load });
    }
  }

  loaded(): Promise<unknown> {
    return Promise.all([...this.#shown.values()].map(({ load }) => load));
  }
}
