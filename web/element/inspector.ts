// The calls that need inspect.wasm.

import * as core from "../core/inspect.ts";
import type { Scene } from "../core/scene.ts";
import { decodeImage } from "../files/image.ts";
import type { Figure } from "./figure.ts";
import { giveImage } from "./images.ts";
import type { Inspector, Shaders } from "./types.ts";

export interface InspectorHost {
  figure: Figure;
  /** Resolves when the figure is loaded and the larger core is there. */
  prepare(): Promise<unknown>;
  redraw(): void;
  setShaders(shaders: Shaders): Promise<void>;
}

/** WebAssembly would turn 1.5, -1 or "a" into some other primitive without a word. */
function checkCount(name: string, value: number | undefined): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= 0)) {
    throw new RangeError(`${name} must be a whole number from 0 up, not ${value}.`);
  }
}

/** Unlike a timer, this is not slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

export function createInspector({ figure, prepare, redraw, setShaders }: InspectorHost): Inspector {
  const ask = async <Result>(question: (scene: Scene) => Result | Promise<Result>) => {
    await prepare();
    return question(figure.posedScene());
  };
  /** Changes the scene's mark, and keeps the call for scenes made later unless it only `clears`. */
  const mark = (clears: boolean, call: (scene: Scene) => void) =>
    ask((scene) => {
      call(scene);
      if (clears) figure.extras.delete("mark");
      else figure.extras.set("mark", call);
      redraw();
    });

  return {
    async trace(primitive) {
      checkCount("The primitive", primitive ?? null);
      return ask((scene) => core.trace(scene, primitive));
    },
    async expand(range = {}) {
      checkCount("first", range.first);
      checkCount("count", range.count);
      return ask((scene) => core.expand(scene, figure.path, range));
    },
    pick: (x, y) => ask((scene) => core.pick(scene, x, y)),
    select: (selection) => mark(!selection, (scene) => core.select(scene, selection)),
    markFinding: (kind) => mark(!kind, (scene) => core.markFinding(scene, kind)),
    explain: () => ask(core.explain),
    translate: (path) => ask((scene) => core.translate(scene, path)),
    sources: () => ask(core.sources),
    bindings: () => ask(core.bindings),
    bind: (name, role) =>
      ask((scene) => {
        const files = core.rebind(scene, name, role);
        const texts = core
          .sources(scene)
          .flatMap(({ stage, file }) => (file ? [[stage, files[file]]] : []));
        return Object.fromEntries(texts);
      }).then(setShaders),
    completions: () => ask((scene) => core.completions(scene.engine)),
    findings: () => ask(core.findings),
    exportGeometry: (format, { signal, onProgress } = {}) =>
      ask((scene) =>
        core.exportGeometry(scene, format, async (fraction) => {
          onProgress?.(fraction);
          await nextTask();
          signal?.throwIfAborted();
          if (figure.scene !== scene) throw new Error("The view was reset during the export.");
        }),
      ),
    async setTexture(sampler, file) {
      const image = file && (await decodeImage(file, (file as File).name ?? "The file"));
      await ask(() => giveImage(figure, sampler, image));
      redraw();
    },
  };
}
