// What is wrong with a view. Each fault is about one thing, and goes when that thing is put right.

export interface Fault {
  error: unknown;
  /**
   * "page": the markup or the address asked for it, so `render()` rejects for as long as it stands.
   * "call": the caller has been told, so any later success clears it.
   * "view": drawing or a panel failed.
   */
  origin: "page" | "call" | "view";
  /** A button's label, and what it does. */
  action?: readonly [label: string, run: () => void] | undefined;
}

export interface FaultListener {
  /** The message that the view should show, if any. */
  show(fault?: Fault): void;
  failed(error: unknown): void;
}

export const isAbort = (error: unknown) => (error as Error)?.name === "AbortError";

export function retrying(error: unknown, run: () => void): Fault["action"] {
  return (error as { canRetry?: boolean })?.canRetry ? ["Retry", run] : undefined;
}

export class Faults {
  /** By what they are about. The last that has not been dismissed is on show. */
  #standing = new Map<string, Fault>();
  #dismissed = new WeakSet<Fault>();
  #shown?: Fault;
  #listener: FaultListener;

  constructor(listener: FaultListener) {
    this.#listener = listener;
  }

  /** Of faults that come together, the first is shown and announced. */
  report(...faults: [topic: string, fault: Fault][]): void {
    for (const [topic, fault] of [...faults].reverse()) {
      this.#standing.delete(topic);
      this.#standing.set(topic, fault);
    }
    this.#update();
    if (faults.length) this.#listener.failed(faults[0][1].error);
  }

  clear(...topics: string[]): void {
    for (const topic of topics) this.#standing.delete(topic);
    this.#update();
  }

  /** Returns a function that clears the faults that calls have left so far, but no later ones. */
  ofEarlierCalls(): () => void {
    const earlier = [...this.#standing].filter(([, { origin }]) => origin === "call");
    const stands = ([topic, fault]: [string, Fault]) => this.#standing.get(topic) === fault;
    return () => this.clear(...earlier.filter(stands).map(([topic]) => topic));
  }

  /** Hides the messages. The faults still stand. */
  dismiss(): void {
    for (const fault of this.#standing.values()) this.#dismissed.add(fault);
    this.#update();
  }

  /** The newest that has one of these origins. */
  newest(...origins: Fault["origin"][]): Fault | undefined {
    return [...this.#standing.values()].findLast(({ origin }) => origins.includes(origin));
  }

  #update(): void {
    const fault = [...this.#standing.values()].findLast((each) => !this.#dismissed.has(each));
    if (fault === this.#shown) return;
    this.#shown = fault;
    this.#listener.show(fault);
  }
}
