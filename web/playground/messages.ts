// Notes over the picture. Each has a topic, and a new one takes the place of its topic's last.

import { element } from "../ui/dom.ts";
import { button, byId, wasAborted } from "../ui/widgets.ts";

interface Message {
  text: string;
  tone?: "error" | "warning" | "info";
  action?: { label: string; run(): unknown };
}

export function clearMessage(topic: string): void {
  byId("messages").querySelector(`[data-topic="${topic}"]`)?.remove();
}

export function showMessage(topic: string, { text, tone = "info", action }: Message): void {
  clearMessage(topic);
  const note = element(
    "div",
    { class: `note ${tone}`, "data-topic": topic },
    element("p", {}, text),
  );
  if (tone === "error") note.setAttribute("role", "alert");
  if (action) note.append(button(action.label, action.run, { class: "link" }));
  note.append(button("×", () => note.remove(), { class: "dismiss", "aria-label": "Dismiss" }));
  byId("messages").append(note);
}

export function showError(error: unknown): void {
  if (!wasAborted(error)) showMessage("error", { text: (error as Error).message, tone: "error" });
}
