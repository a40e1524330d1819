// The one WebGL2 context and the one instance of the core that all views of a page share.
//
// A lost context, a trap and the move to inspect.wasm all take the same road: the device is
// retired, the next view to need one makes another, and each view rebuilds its scene there.

import { createEngine, type Engine, InputError } from "../core/engine.ts";
import { brokenOff, download, passingError, shared, siteUrl } from "./downloads.ts";

export interface Device {
  gl: WebGL2RenderingContext;
  engine: Engine;
  /** Set once the device is out of use. "lost" means that the browser took the context away. */
  end?: "lost" | "retired";
}

/** Called when the device goes out of use. */
export const deviceUsers = new Set<() => void>();

/** The newest device. Until it has a successor, a retired one still serves calls that need no GL. */
export let latestDevice: Device;

let pending: Promise<Device> | undefined;
let coreFile = "draw.wasm";
let createCanvas: () => HTMLCanvasElement;

/** Safari has WebGL only on a canvas of the page, so the page must say how to make one. */
export function provideCanvases(create: typeof createCanvas): void {
  createCanvas = create;
}

function retire(device: Device, end: Device["end"]): void {
  if (device.end) return;
  device.end = end;
  pending = undefined;
  // This frees all its GL objects, which a core that has trapped could not do.
  device.gl.getExtension("WEBGL_lose_context")?.loseContext();
  for (const user of [...deviceUsers]) user();
}

/** Also notices a loss whose event is still on its way. */
export function hasEnded(device: Device): boolean {
  if (device.gl.isContextLost()) retire(device, "lost");
  return Boolean(device.end);
}

function createContext(): WebGL2RenderingContext {
  // Views draw into antialiased targets of their own, and this canvas only passes pictures on.
  const gl = createCanvas().getContext("webgl2", { antialias: false, depth: false });
  // Only what is linked after this is compiled in the background.
  gl?.getExtension("KHR_parallel_shader_compile");
  if (gl) return gl;
  throw latestDevice
    ? passingError("The browser has taken WebGL2 away and has not given it back.")
    : new Error("This view needs WebGL2, which this browser lacks or has switched off.");
}

const compile = shared(async (file) => {
  const url = siteUrl(file);
  // Streaming insists on this type, which some servers do not give.
  const headers = { "Content-Type": "application/wasm" };
  const response = new Response((await download(url)).body, { headers });
  return WebAssembly.compileStreaming(response).catch((cause) => {
    if (cause instanceof TypeError) throw brokenOff(url);
    throw new Error(`The browser cannot run ${file}: ${cause.message}`);
  });
});

async function createDevice(): Promise<Device> {
  // Making a context takes a while, so it comes after the downloads of this turn have set out.
  const [module, gl] = await Promise.all([
    compile(coreFile),
    new Promise((resolve) => setTimeout(resolve)).then(createContext),
  ]);
  const engine = await createEngine(module, gl);
  const device: Device = { gl, engine };
  const { call } = engine;
  engine.call = (name, ...values) => {
    try {
      return call(name, ...values);
    } catch (error) {
      if (error instanceof InputError) throw error;
      retire(device, "retired");
      throw new Error(`Hedgehog's core stopped and was started again (${error}).`);
    }
  };
  gl.canvas.addEventListener("webglcontextlost", () => retire(device, "lost"));
  latestDevice = device;
  return device;
}

export async function sharedDevice(): Promise<Device> {
  pending ??= createDevice().catch((error) => {
    pending = undefined;
    throw error;
  });
  const device = await pending;
  return hasEnded(device) ? sharedDevice() : device;
}

/** Moves the page to the module that has the inspector's exports too, if it is not there yet. */
export async function inspectingDevice(): Promise<Device> {
  await compile("inspect.wasm");
  coreFile = "inspect.wasm";
  const device = await sharedDevice();
  if (device.engine.canInspect) return device;
  retire(device, "retired");
  return inspectingDevice();
}

/** Marks the end of all that the GPU has been given so far, and sets it to work. */
export class Fence {
  #gl: WebGL2RenderingContext;
  #sync: WebGLSync | null;

  constructor({ gl }: Device) {
    this.#gl = gl;
    this.#sync = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  /** Waits without blocking the page, and disposes. `expected` is a guess in milliseconds. */
  async passed(expected: number): Promise<void> {
    const gl = this.#gl;
    const started = performance.now();
    // Each look wakes the page, so they close in on the guess and then grow further apart.
    do {
      const waited = performance.now() - started;
      const pause = 1 + Math.max((expected - waited) * 0.6, waited / 8);
      await new Promise((resolve) => setTimeout(resolve, pause));
    } while (this.#sync && gl.getSyncParameter(this.#sync, gl.SYNC_STATUS) === gl.UNSIGNALED);
    this.dispose();
  }

  dispose(): void {
    this.#gl.deleteSync(this.#sync);
  }
}
