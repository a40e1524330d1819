import styles from "./panels.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** Styles a panel under the picture, and empties it when `signal` aborts. */
export function openPanel(parent: HTMLElement, signal: AbortSignal): void {
  const root = parent.getRootNode() as ShadowRoot;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  signal.addEventListener("abort", () => parent.replaceChildren());
}
