// Small pieces of DOM and timing that several panels use.

import { element } from "./dom.ts";

/** An element that index.html is known to hold. */
export function byId<Type extends Element = HTMLElement>(id: string): Type {
  return document.querySelector(`#${id}`) as Type;
}

export function button(
  label: Node | string,
  action: () => unknown,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.onclick = action;
  return made;
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export const formatCount = (count: number) => count.toLocaleString("en");

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** The core words its diagnostics as a compiler does, to follow a file name and a colon. */
export const asSentence = (text: string) =>
  (/^\w+\(/.test(text) ? text : capitalised(text)).replace(/[^.?]$/, "$&.");

/** A later call overtook this one, or the user cancelled it. Neither needs a message. */
export const wasAborted = (error: unknown) => (error as Error).name === "AbortError";

/** For calls whose faults the view shows by itself. */
export const shownByView = () => {};

export interface Debounced {
  (): void;
  cancel(): void;
}

/** Runs `action` once the calls have stopped for `delay` milliseconds. */
export function debounced(delay: number, action: () => unknown): Debounced {
  let timer: number | undefined;
  const cancel = () => clearTimeout(timer);
  const restart = () => {
    cancel();
    timer = setTimeout(action, delay);
  };
  return Object.assign(restart, { cancel });
}

/** A title as a file name that is safe in any shell and on any system. */
export function fileStem(title: string): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ["untitled"];
  return words.join("-").slice(0, 48);
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  element("a", { href, download: name }).click();
  // Safari reads the blob only once the user has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
