// Notes over the picture. Each has a topic, and a new one takes the place of its topic's last.

import { element } from "../ui/dom.ts";
import { button, byId, wasAborted } from "../ui/widgets.ts";

export interface Action {
  label: string;
  run(): unknown;
}

interface Message {
  text: string;
  tone?: "error" | "warning" | "info";
  actions?: Action[];
}

export function clearMessage(topic: string): void {
  byId("messages").querySelector(`[data-topic="${topic}"]`)?.remove();
}

export function showMessage(topic: string, { text, tone = "info", actions = [] }: Message): void {
  clearMessage(topic);
  const note: HTMLElement = element(
    "div",
    { class: `note ${tone}`, "data-topic": topic },
    element("p", {}, text),
    ...actions.map(({ label, run }) => button(label, run, { class: "link" })),
    button("×", () => note.remove(), { class: "dismiss", "aria-label": "Dismiss" }),
  );
  if (tone === "error") note.setAttribute("role", "alert");
  byId("messages").append(note);
}

export function showError(topic: string, error: unknown): void {
  if (!wasAborted(error)) showMessage(topic, { text: (error as Error).message, tone: "error" });
}

/** Shows why `task` failed, until a later task of the same topic succeeds. */
export async function reporting<Result>(topic: string, task: () => Promise<Result>) {
  try {
    const result = await task();
    clearMessage(topic);
    return result;
  } catch (error) {
    showError(topic, error);
    return undefined;
  }
}
