// Reading mesh files in the browser. The element loads this only when a file arrives.
import type { Job } from "./read.ts";
import type { ReadOptions, ReadResult } from "./types.ts";
import type { Reply } from "./worker.ts";

/** How long reading may hold the main thread before it lets the page draw and take input. */
const SLICE_MILLISECONDS = 12;

let compiled: WebAssembly.Module | undefined;

/** Starting a worker takes as long as reading a large file, so after each reading one stands by. */
let spare: Worker | undefined;

function startWorker() {
  const worker = new Worker(new URL("files-worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    if (spare === worker) spare = undefined;
  };
  return worker;
}

async function compileReaders(signal?: AbortSignal) {
  if (compiled) return compiled;
  const url = new URL("files.wasm", import.meta.url);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`Could not load ${url}: ${response.status}`);
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  return compiled;
}

/** Resolves to nothing where the page's origin or its CSP forbids the worker. */
function readInWorker(job: Promise<Job>, { signal, onProgress }: ReadOptions) {
  let worker: Worker | undefined;
  const listening = new AbortController();
  return new Promise<ReadResult | undefined>((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: listening.signal });
    try {
      worker = spare ?? startWorker();
      spare = undefined;
    } catch {
      return resolve(undefined);
    }
    job.then((ready) => worker?.postMessage(ready)).catch(() => resolve(undefined));
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("fraction" in data) onProgress?.(data.fraction);
      else if ("result" in data) resolve(data.result);
      else reject(new Error(data.error));
    };
  }).finally(() => {
    listening.abort();
    worker?.terminate();
  });
}

/** A message, unlike a timer, is not delayed in a tab that is hidden. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

async function readInSlices(job: Job, { signal, onProgress }: ReadOptions) {
  const { read } = await import("./read.ts");
  let sliceStart = performance.now();
  return read(job, async (fraction) => {
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      onProgress?.(fraction);
      await nextTask();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  });
}

/**
 * Reads the one mesh among `files`; the others may be the buffers of a .gltf. Rejects with an Error
 * that names the file, and the line or offset where there is one.
 */
export async function readMesh(files: File[], options: ReadOptions = {}): Promise<ReadResult> {
  const { up, normals, base, signal } = options;
  signal?.throwIfAborted();
  // The worker starts up while the module is on its way.
  const job = compileReaders(signal).then((module) => ({
    module,
    files,
    up,
    normals,
    base: base?.href,
  }));
  let result = await readInWorker(job, options);
  if (result)
    setTimeout(() => {
      spare ??= startWorker();
    });
  result ??= await readInSlices(await job, options);
  options.onProgress?.(1);
  return result;
}
