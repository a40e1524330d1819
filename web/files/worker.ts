// Reads one mesh off the main thread. The page ends the worker afterwards, and its memory with it.
import { type Job, read } from "./read.ts";
import type { ReadResult } from "./types.ts";

export type Reply = { fraction: number } | { result: ReadResult } | { error: string };

const PROGRESS_STEP = 0.02;

function reply(message: Reply, transfer: Transferable[] = []) {
  postMessage(message, { transfer });
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  try {
    let reported = 0;
    const result = await read(data, (fraction) => {
      if (fraction < reported + PROGRESS_STEP) return;
      reported = fraction;
      reply({ fraction });
    });
    reply({ result }, [result.packed]);
  } catch (error) {
    reply({ error: (error as Error).message });
  }
});

// Some browsers cannot take a compiled module from the page. Throwing has the page do the reading.
addEventListener("messageerror", () => {
  throw new Error("The job did not arrive");
});
