// Turns a view's markup into requests: the one that opens it, and one for each later change.

import type { Changes } from "../engine/changes.ts";
import { overriding } from "../engine/requests.ts";
import type { Request } from "../engine/types.ts";
import { attributeState, changedState, innerShaders, linkState } from "./markup.ts";

/** What a call can set too, so that it matters which came first. */
const ALSO_SET_BY_CALLS = ["params", "camera", "time"];

/** "called" is a view that has yet to start loading, and has calls waiting for that. */
type Phase = "idle" | "called" | "started";

/** The view shows how a change that its page asked for has failed. */
const shownByView = () => {};

export class Attributes {
  #element: HTMLElement;
  #changes: Changes;
  #onStart: () => void;
  #phase: Phase = "idle";
  /** Those set in one turn of a script make one request. */
  #changed = new Set<string>();

  constructor(element: HTMLElement, changes: Changes, onStart: () => void) {
    this.#element = element;
    this.#changes = changes;
    this.#onStart = onStart;
  }

  get hasStarted(): boolean {
    return this.#phase === "started";
  }

  changed(name: string): void {
    // Until the start, the opening will read it.
    if (!this.hasStarted && !(this.#phase === "called" && ALSO_SET_BY_CALLS.includes(name))) return;
    this.#changed.add(name);
    queueMicrotask(() => this.flush());
  }

  /** Queues the changes made so far. */
  flush(): void {
    if (!this.#changed.size) return;
    const request = changedState(this.#element, this.#changed);
    this.#changed.clear();
    this.#changes.request(request, "page").catch(shownByView);
  }

  /** For a call that may wait until the view starts. */
  beforeCall(): void {
    this.flush();
    if (this.#phase === "idle") this.#phase = "called";
  }

  /** For a call that needs the view loaded. */
  start(): void {
    if (!this.hasStarted) this.#open().catch(shownByView);
    this.flush();
  }

  /** A request that comes before all else joins the opening, so that nothing loads in vain. */
  startWith(request: Request): Promise<void> {
    if (this.#phase === "idle" && !this.#element.hasAttribute("link")) return this.#open(request);
    this.start();
    return this.#changes.request(request, "call");
  }

  /** Shaders inside the element may not be there yet. */
  startWhenParsed(): void {
    if (document.readyState !== "loading") this.start();
    else document.addEventListener("readystatechange", () => this.start(), { once: true });
  }

  followLink(): void {
    this.flush();
    if (this.hasStarted) this.#changes.request(linkState(this.#element), "page").catch(shownByView);
  }

  #open(call?: Request): Promise<void> {
    const element = this.#element;
    this.#phase = "started";
    const request = element.hasAttribute("link")
      ? linkState(element)
      : overriding({ ...attributeState(element), ...innerShaders(element) }, call);
    const opened = this.#changes.open(request, call ? "call" : "page");
    this.#onStart();
    return opened;
  }
}
