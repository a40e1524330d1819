// The page's side of worker.ts.
import type { ReadOptions } from "./types.ts";
import type { Reply, Task } from "./worker.ts";

const compiled = new Map<string, WebAssembly.Module>();

/** Starting a worker takes as long as reading a large file, so after each task one stands by. */
let spare: Worker | undefined;

function startWorker() {
  const worker = new Worker(new URL("files-worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    if (spare === worker) spare = undefined;
  };
  return worker;
}

export async function compileModule(name: string, signal?: AbortSignal) {
  let module = compiled.get(name);
  if (module) return module;
  const url = new URL(name, import.meta.url);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`Could not load ${url}: ${response.status}`);
  module = await WebAssembly.compile(await response.arrayBuffer());
  compiled.set(name, module);
  return module;
}

/** Resolves to nothing where the page's origin or its CSP forbids the worker. */
export function runInWorker<Result>(task: Promise<Task>, { signal, onProgress }: ReadOptions = {}) {
  let worker: Worker | undefined;
  const listening = new AbortController();
  return new Promise<Result | undefined>((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: listening.signal });
    task.then((ready) => worker?.postMessage(ready)).catch(() => resolve(undefined));
    try {
      worker = spare ?? startWorker();
      spare = undefined;
    } catch {
      return resolve(undefined);
    }
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
      if ("fraction" in data) return onProgress?.(data.fraction);
      if ("error" in data) return reject(new Error(data.error));
      resolve(data.result);
      setTimeout(() => {
        spare ??= startWorker();
      });
    };
  }).finally(() => {
    listening.abort();
    worker?.terminate();
  });
}
