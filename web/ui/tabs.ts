import { element } from "./dom.ts";
import { button } from "./widgets.ts";

export interface Tab<Name> {
  name: Name;
  label: string;
  panel: HTMLElement;
}

/** An ARIA tab list: one Tab stop, with the arrow keys moving between the tabs. */
export class Tabs<Name extends string> {
  readonly list: HTMLElement;
  current: Name;
  onSelect: (name: Name) => void = () => {};
  readonly #tabs: (Tab<Name> & { handle: HTMLElement })[];

  constructor(label: string, tabs: Tab<Name>[], first: Name) {
    this.#tabs = tabs.map((tab) => {
      const { name, panel } = tab;
      panel.id = `${name}-panel`;
      panel.setAttribute("role", "tabpanel");
      panel.setAttribute("aria-labelledby", `${name}-tab`);
      const attributes = { id: `${name}-tab`, role: "tab", "aria-controls": panel.id };
      return { ...tab, handle: button(tab.label, () => this.select(name), attributes) };
    });
    const handles = this.#tabs.map(({ handle }) => handle);
    this.list = element("div", { role: "tablist", "aria-label": label }, ...handles);
    this.list.onkeydown = (event) => this.#move(event);
    this.current = first;
    this.select(first);
  }

  handle(name: Name): HTMLElement {
    return this.list.querySelector(`#${name}-tab`) as HTMLElement;
  }

  select(wanted: Name): void {
    this.current = wanted;
    for (const { name, handle, panel } of this.#tabs) {
      handle.setAttribute("aria-selected", String(name === wanted));
      handle.tabIndex = name === wanted ? 0 : -1;
      panel.hidden = name !== wanted;
    }
    this.onSelect(wanted);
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
