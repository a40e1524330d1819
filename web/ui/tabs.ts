import { element } from "./dom.ts";
import { button, setText } from "./widgets.ts";

export interface Tab {
  name: string;
  label: string;
  /** Shown in place of the label, where room is short. */
  symbol?: string;
  panel: HTMLElement;
}

let panelsNamed = 0;

/** An ARIA tab list: one Tab stop, with the arrow keys moving between the tabs. */
export class Tabs {
  readonly list: HTMLElement;
  current = "";
  onSelect: (name: string) => void = () => {};
  #tabs: (Tab & { handle: HTMLElement })[] = [];

  constructor(label: string) {
    this.list = element("div", { role: "tablist", "aria-label": label });
    this.list.onkeydown = (event) => this.#move(event);
  }

  /** The panel in sight stays so if it is still among the tabs. Otherwise `first` is selected. */
  set(tabs: Tab[], first = tabs[0].name): void {
    const before = this.#tabs;
    const shown = before.find(({ name }) => name === this.current)?.panel;
    // A tab that stays keeps its handle, and so the focus.
    this.#tabs = tabs.map((tab) => ({
      ...tab,
      handle: before.find(({ panel }) => panel === tab.panel)?.handle ?? this.#makeHandle(tab),
    }));
    for (const { panel, handle } of before) {
      if (tabs.some((tab) => tab.panel === panel)) continue;
      panel.hidden = true;
      handle.remove();
    }
    for (const [at, { handle, label, symbol }] of this.#tabs.entries()) {
      setText(handle, symbol ?? label);
      const present = this.list.children[at];
      if (present !== handle) this.list.insertBefore(handle, present ?? null);
    }
    this.select(tabs.find(({ panel }) => panel === shown)?.name ?? first);
  }

  handle(name: string): HTMLElement {
    return this.#tabs.find((tab) => tab.name === name)?.handle as HTMLElement;
  }

  select(wanted: string): void {
    this.current = wanted;
    for (const { name, handle, panel } of this.#tabs) {
      handle.setAttribute("aria-selected", String(name === wanted));
      handle.tabIndex = name === wanted ? 0 : -1;
      panel.hidden = name !== wanted;
    }
    this.onSelect(wanted);
  }

  #makeHandle({ name, label, symbol, panel }: Tab): HTMLElement {
    panel.id ||= `panel-${++panelsNamed}`;
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", `${panel.id}-tab`);
    return button(label, () => this.select(name), {
      id: `${panel.id}-tab`,
      role: "tab",
      "aria-controls": panel.id,
      ...(symbol && { "aria-label": label, title: label }),
    });
  }

  #move(event: KeyboardEvent): void {
    const at = this.#tabs.findIndex(({ name }) => name === this.current);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = next !== undefined && this.#tabs.at(next % this.#tabs.length);
    if (!tab) return;
    event.preventDefault();
    this.select(tab.name);
    tab.handle.focus();
  }
}
