// The inspector's calls that debug, and those that change how the picture is shown.

import * as core from "../core/debugger.ts";
import type { Scene } from "../core/scene.ts";
import { nextTask } from "../core/tasks.ts";
import type { Figure } from "./figure.ts";
import type { Size } from "./types.ts";
import type { Viewer } from "./viewer.ts";

export interface SearchOptions {
  /** Hears the share that is done, while a large picture is searched for the first time. */
  onProgress?(share: number): void;
  signal?: AbortSignal;
}

export interface PixelOptions extends SearchOptions {
  /** Takes the nearest pixel that the shaders drew, if one lies within a few. */
  snaps?: boolean;
}

export interface Debugging {
  /** One step of one run of a shader. Nothing is kept from one call to the next. */
  debug(request: core.DebugRequest): Promise<core.DebugState>;
  /** Of the whole picture, in pixels. */
  size(): Promise<Size>;
  /** The fragments at the place of a `tap`. A later search, or any change, aborts this one. */
  pixel(x: number, y: number, options?: PixelOptions): Promise<core.PixelHistory>;
  /** Searches for the colours round that place. */
  magnify(x: number, y: number, options?: SearchOptions): Promise<core.Surroundings>;
  /**
   * Does now what the first search of this picture would, so that none has to wait for it. It gives
   * way to another search, and then does nothing.
   */
  prepareSearch(options?: SearchOptions): Promise<void>;
  /** Draws a variable as colour, over its range in the picture unless `low` and `high` are given. */
  showVariable(choice: (core.VariableChoice & Range) | null): Promise<core.ShownVariable | null>;
  /** Draws lines at least so wide, in pixels of the picture. The shaders' output is unchanged. */
  setLineWidth(pixels: number): Promise<void>;
}

type Range = { low?: number; high?: number };

/** In milliseconds: how long a search runs between turns of the page. */
const SEARCH_TIME = 15;

interface Tools {
  shown: core.ShownVariable | null;
  lineWidth: number;
  /** Names the search that is under way. */
  search?: object | undefined;
}

const toolsByFigure = new WeakMap<Figure, Tools>();

function toolsOf(figure: Figure): Tools {
  const tools = toolsByFigure.get(figure) ?? { shown: null, lineWidth: 0 };
  toolsByFigure.set(figure, tools);
  figure.dress = (scene, { width }) => {
    core.showVariable(scene, tools.shown);
    core.setLineWidth(scene, (tools.lineWidth * width) / figure.size.width);
  };
  return tools;
}

export function createDebugging(
  { figure, painter }: Viewer,
  ask: <Result>(question: (scene: Scene) => Result | Promise<Result>) => Promise<Result>,
): Debugging {
  async function search(
    scene: Scene,
    aim: core.PixelAim,
    x: number,
    y: number,
    options: SearchOptions = {},
  ) {
    if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
      throw new RangeError("A place in the picture runs from 0 to 1, across and down.");
    }
    const { onProgress, signal } = options;
    signal?.throwIfAborted();
    const { effect, mesh, size, seconds } = figure;
    const tools = toolsOf(figure);
    const own = {};
    tools.search = own;
    const pixelAt = (share: number, side: number) => Math.min(Math.floor(share * side), side - 1);
    core.startPixel(scene, aim, pixelAt(x, size.width), pixelAt(y, size.height));
    try {
      for (;;) {
        const result = core.searchPixel(scene, SEARCH_TIME);
        if (typeof result !== "number") return result;
        if (result < 1) onProgress?.(result);
        await nextTask();
        signal?.throwIfAborted();
        const then = Object.entries({ effect, mesh, size, scene });
        if (tools.search !== own || then.some(([key, was]) => figure[key as "size"] !== was)) {
          throw new DOMException("The picture has changed.", "AbortError");
        }
        // A preview may have given the scene another size, and the clock may be running.
        figure.posedScene().setTime(seconds);
      }
    } finally {
      if (tools.search === own) tools.search = undefined;
    }
  }

  return {
    debug: (request) => ask((scene) => core.debug(scene, request)),
    size: () => ask(() => ({ ...figure.size })),
    pixel: (x, y, options) =>
      ask((scene) => search(scene, options?.snaps ? "nearest" : "that", x, y, options)),
    magnify: (x, y, options) =>
      ask(async (scene) => (await search(scene, "around", x, y, options)).around),
    prepareSearch: (options) =>
      ask(async (scene) => {
        if (!toolsOf(figure).search) await search(scene, "none", 0, 0, options);
      }),
    showVariable: (choice) =>
      ask((scene) => {
        const shown = choice && core.measureVariable(scene, choice);
        const { low = shown?.low, high = shown?.high } = choice ?? {};
        if (shown && !(Number.isFinite(Number(high) - Number(low)) && low !== high)) {
          throw new RangeError("The two ends of the colours must be different numbers.");
        }
        const tools = toolsOf(figure);
        if (shown || tools.shown) painter.invalidate();
        tools.shown = shown && Object.assign(shown, { low, high });
        return tools.shown && { ...tools.shown };
      }),
    async setLineWidth(pixels) {
      if (!(pixels >= 0)) throw new RangeError(`A line cannot be ${pixels} pixels wide.`);
      toolsOf(figure).lineWidth = pixels;
      painter.invalidate();
    },
  };
}
