// What the `editor` attribute shows.

import { mountEditor } from "../editor/index.ts";
import { openPanel } from "./panel-style.ts";
import type { Check } from "./panels.ts";
import type { HedgehogView } from "./types.ts";

export function mount(parent: HTMLElement, view: HedgehogView, signal: AbortSignal): Check {
  const editor = mountEditor(parent, view);
  signal.addEventListener("abort", () => editor.destroy());
  openPanel(parent, signal);
  return () => "";
}
