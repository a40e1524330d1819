// The downloads and readings under way for one view, which show their progress and can be given up.

import type { ReadOptions } from "../files/types.ts";

export type Task = "shaders" | "mesh";

/** `cancel` is missing once the fraction is 1. */
export type TransferListener = (task: Task, fraction: number, cancel?: () => void) => void;

type Options = Pick<ReadOptions, "signal" | "onProgress">;

export class Transfers {
  #latest = new Map<Task, AbortController>();
  #listener: TransferListener;

  constructor(listener: TransferListener) {
    this.#listener = listener;
  }

  /** Gives up the transfer that is under way, unless it ends within `patience` milliseconds. */
  overtake(task: Task, patience = 0): void {
    const transfer = this.#latest.get(task);
    if (patience) setTimeout(() => transfer?.abort(), patience);
    else transfer?.abort();
  }

  /** Rejects as soon as it is given up, even if `obtain` goes on for the sake of other views. */
  async run<Result>(
    task: Task,
    obtain: (options: Options) => Promise<Result>,
    { signal: given, onProgress }: Options = {},
  ): Promise<Result> {
    given?.throwIfAborted();
    const transfer = new AbortController();
    const { signal } = transfer;
    const follow = () => transfer.abort(given?.reason);
    const report = (fraction: number) => {
      if (this.#latest.get(task) !== transfer) return;
      this.#listener(task, fraction, fraction < 1 ? () => transfer.abort() : undefined);
    };
    this.#latest.set(task, transfer);
    given?.addEventListener("abort", follow);
    try {
      return await new Promise((resolve, reject) => {
        signal.onabort = () => reject(signal.reason);
        report(0);
        const progress = (fraction: number) => {
          onProgress?.(fraction);
          if (fraction < 1) report(fraction);
        };
        obtain({ signal, onProgress: progress }).then(resolve, reject);
      });
    } finally {
      given?.removeEventListener("abort", follow);
      report(1);
      if (this.#latest.get(task) === transfer) this.#latest.delete(task);
    }
  }
}
