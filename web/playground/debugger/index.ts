// The debugger: from a pixel or a primitive to any run of a shader that went into it, line by line.

import type {
  DebugRequest,
  DebugState,
  HedgehogView,
  Motion,
  PixelFragment,
  PixelHistory,
  StageInfo,
} from "../../element/types.ts";
import { asSentence, byId, debounced, wasAborted } from "../../ui/widgets.ts";
import type { CodePane } from "../code-pane.ts";
import { markCode, readBreakpoints } from "./code-marks.ts";
import { Panel } from "./panel.ts";
import { Preparation } from "./preparation.ts";
import { placeOf, type Spot, spotAt } from "./spots.ts";
import { motionFor } from "./toolbar.ts";
import { Values } from "./values.ts";

/** A drag draws frames faster than this, so the debugger follows once it rests. */
const REST = 60;

type Subject = Pick<DebugRequest, "draw" | "primitive" | "output" | "pixel">;
type Position = Pick<DebugRequest, "stage" | "cause" | "step" | "motion">;

interface Look {
  /** For a tap, which moves to the nearest pixel of the effect. */
  snaps?: boolean | undefined;
  /** Stays with the fragment and the step in hand, as far as they are still there. */
  keeps?: boolean | undefined;
}

const isSameFragment = (a: PixelFragment, b: PixelFragment) =>
  a.draw === b.draw && a.primitive === b.primitive && a.output === b.output;

export interface DebuggerHost {
  view: HedgehogView;
  code: CodePane;
  stages: StageInfo[];
  inspect(primitive: number, object?: number): unknown;
}

export class Debugger {
  readonly #host: DebuggerHost;
  readonly #panel: Panel;
  readonly #refreshSoon = debounced(REST, () => this.#host.view.paused && this.#refresh());
  readonly #preparation: Preparation;
  readonly #values: Values;
  /** An edit that is refused or taken back changes nothing in the view, so no refresh follows it. */
  readonly #onCheck = () => (!this.#isStale || !this.#isTextRunning) && this.#show();

  #isOpen = false;
  #spot: Spot | undefined;
  #history: PixelHistory | undefined;
  #fragment: PixelFragment | undefined;
  #subject: Subject | undefined;
  #state: DebugState | undefined;
  #search = new AbortController();
  /** The user's choice of a pixel, until it is answered. A refresh must not cancel it. */
  #unanswered: Look | undefined;
  /** Keys may come faster than answers, and each step starts from the one before. */
  #turns = Promise.resolve();
  /** The picture is no longer the one that was debugged. */
  #isStale = false;
  /** The last refresh, which steps wait for. */
  #refreshed = Promise.resolve();

  constructor(host: DebuggerHost) {
    const { view } = host;
    this.#host = host;
    this.#preparation = new Preparation(view, () => !this.#spot && !this.#panel.root.hidden);
    this.#values = new Values(view, (position) => this.#go(position));
    this.#panel = new Panel(host.stages, this.#values.tables, {
      move: (motion) => this.#move(motion),
      goToStep: (step) => this.#go({ ...this.#position, step }),
      choosePixel: (x, y) => this.#choosePixel(x, y),
      chooseFragment: (fragment) => this.#step(() => this.#chooseFragment(fragment)),
      chooseInput: () => this.#chooseInput().catch((error) => this.#fail(error)),
      chooseCause: (stage, cause) => this.#go({ stage, cause }),
      debugPrimitive: (request) => this.debugPrimitive(request),
      inspect: (primitive) => host.inspect(primitive, this.#fragment?.object),
    });

    view.addEventListener("frame", () => this.#isStale && this.#refreshSoon());
    view.addEventListener("change", ({ detail: { changed } }) => {
      this.#isStale = this.isActive;
      if (changed === "mesh") this.#forget();
      else if (this.isActive && !view.paused) this.#show();
    });
    new ResizeObserver(() => this.#outdate()).observe(byId("picture"));
    addEventListener("keydown", (event) => {
      const motion = this.#state && motionFor(event);
      if (!motion) return;
      event.preventDefault();
      this.#move(motion);
    });
  }

  /** It is looking into something. */
  get isActive(): boolean {
    return Boolean(this.#spot ?? this.#subject);
  }

  /** Stops the clock, since a pixel has its causes only at one moment. */
  open(): void {
    this.#host.code.editor?.copy.addEventListener("check", this.#onCheck);
    if (!this.#isOpen) this.#stopClock();
    this.#isOpen = true;
    this.#show();
    this.#preparation.startSoon();
  }

  close(): void {
    this.#isOpen = false;
    this.#preparation.end();
    this.clear();
  }

  clear(): void {
    this.#values.clear();
    this.#forget();
  }

  /** At the place of a `tap`. */
  pick(x: number, y: number): Promise<void> {
    const box = byId("picture").getBoundingClientRect();
    return this.#look(spotAt(x * box.width, y * box.height, box), { snaps: true });
  }

  debugPrimitive({ primitive, output, ...position }: DebugRequest): Promise<void> {
    this.#forget();
    this.#subject = { primitive, output };
    this.#stopClock();
    return this.#inTurn(() => this.#ask(position, true));
  }

  get #position(): Position {
    const { stage, cause, step } = this.#state ?? {};
    return { stage, cause, step };
  }

  /** Only then do the editor and the run mean the same by a line's number. */
  get #isTextRunning(): boolean {
    return this.#host.code.editor?.copy.isRunning ?? true;
  }

  #stopClock(): void {
    const { view } = this.#host;
    if (!view.paused) view.pause();
  }

  #forget(): void {
    this.#newSearch();
    this.#spot = this.#history = this.#fragment = this.#subject = this.#state = undefined;
    this.#panel.showFault("");
    this.#show();
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#turns = this.#turns.then(task).catch((error) => this.#fail(error));
    return this.#turns;
  }

  #fail(error: unknown): void {
    if (wasAborted(error)) return;
    this.#state = undefined;
    this.#panel.showProgress();
    this.#show();
    this.#panel.showFault(asSentence((error as Error).message));
  }

  // Pixels

  async #choosePixel(x: number, y: number): Promise<void> {
    const { width, height } = await (await this.#host.view.inspect()).size();
    if (x < 0 || y < 0 || x >= width || y >= height) {
      return this.#panel.showFault(`The picture is ${width} by ${height} pixels, counted from 0.`);
    }
    await this.#look(spotAt(x + 0.5, y + 0.5, { width, height }), {});
  }

  async #look(spot: Spot, { snaps = false, keeps = false }: Look): Promise<void> {
    const { view } = this.#host;
    const signal = this.#newSearch();
    this.#spot = spot;
    this.#unanswered = keeps ? undefined : { snaps };
    if (!keeps) this.#stopClock();
    const onProgress = (share: number) => signal.aborted || this.#panel.showProgress(share);
    const fail = (error: unknown) => {
      if (signal.aborted) return;
      // A change has ended the search.
      if (wasAborted(error)) this.#outdate();
      this.#fail(error);
    };
    try {
      const inspector = await view.inspect();
      const [x, y] = placeOf(spot, await inspector.size());
      const history = await inspector.pixel(x, y, { snaps, signal, onProgress });
      await this.#inTurn(async () => {
        if (!signal.aborted) await this.#take(history, { snaps, keeps });
      });
      // A tap on the bare surface means the input there, whose output lies elsewhere.
      if (snaps && !signal.aborted && this.#isBare && (await this.#debugInputAt(history))) return;
      this.#magnify(history, signal).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  /** Something fell on the pixel, but nothing of the effect's shows there. */
  get #isBare(): boolean {
    return !this.#fragment && !!this.#history?.fragments.length;
  }

  /** False if no input primitive lies there. */
  async #debugInputAt({ x, y, width, height }: PixelHistory): Promise<boolean> {
    const inspector = await this.#host.view.inspect();
    const primitive = await inspector.pick((x + 0.5) / width, (y + 0.5) / height);
    if (primitive !== null) await this.debugPrimitive({ primitive });
    return primitive !== null;
  }

  /** Typing passes through other pixels on its way, so a typed one waits to be asked for its input. */
  async #chooseInput(): Promise<void> {
    if (this.#history && !(await this.#debugInputAt(this.#history))) {
      this.#panel.showFault("No input primitive lies at this pixel.");
    }
  }

  async #magnify({ x, y, width, height }: PixelHistory, signal: AbortSignal): Promise<void> {
    // The answer is painted first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const inspector = await this.#host.view.inspect();
    const around = await inspector.magnify((x + 0.5) / width, (y + 0.5) / height, { signal });
    if (!signal.aborted) this.#panel.pixel.magnify(around);
  }

  async #take(history: PixelHistory, { snaps, keeps }: Look): Promise<void> {
    const { x, y, fragments, chosen } = history;
    this.#unanswered = undefined;
    this.#panel.showProgress();
    if (snaps) this.#spot = spotAt(x + 0.5, y + 0.5, history);
    const same = keeps ? fragments.find((each) => this.#isUsersChoice(each)) : undefined;
    this.#history = history;
    await this.#follow(same ?? fragments[chosen ?? -1], keeps ? this.#lastingPosition : {}, !keeps);
  }

  #newSearch(): AbortSignal {
    this.#search.abort();
    this.#search = new AbortController();
    this.#panel.showProgress();
    return this.#search.signal;
  }

  /** Whether it is the fragment in hand, and that is not just the one that showed. */
  #isUsersChoice(fragment: PixelFragment): boolean {
    const [history, held] = [this.#history, this.#fragment];
    if (!held || held === history?.fragments[history.chosen ?? -1]) return false;
    return isSameFragment(held, fragment);
  }

  /** The list that it was chosen from may since have been made again. */
  async #chooseFragment(chosen: PixelFragment): Promise<void> {
    const listed = this.#history?.fragments ?? [];
    const fragment = listed.includes(chosen)
      ? chosen
      : listed.find((each) => isSameFragment(each, chosen));
    if (fragment) await this.#follow(fragment, {}, true);
  }

  async #follow(
    fragment: PixelFragment | undefined,
    position: Position,
    reveals: boolean,
  ): Promise<void> {
    const history = this.#history;
    this.#fragment = fragment;
    this.#subject = fragment && history && { ...fragment, pixel: { x: history.x, y: history.y } };
    await this.#ask(position, reveals);
  }

  // Runs

  /** The end of a run stays its end, however a change alters its length. */
  get #lastingPosition(): Position {
    const state = this.#state;
    return state && state.step === state.stepCount - 1
      ? { ...this.#position, step: 2 ** 30 }
      : this.#position;
  }

  /** For a change whose frame may have come already. */
  #outdate(): void {
    this.#isStale = this.isActive;
    if (this.#isStale) this.#refreshSoon();
  }

  #refresh(): Promise<void> {
    if (!this.#isStale) return this.#refreshed;
    this.#isStale = false;
    this.#refreshed = this.#spot
      ? this.#look(this.#spot, this.#unanswered ?? { keeps: true })
      : this.#inTurn(() => this.#ask(this.#lastingPosition, false));
    return this.#refreshed;
  }

  /** A step starts from the picture as it is now, where the pixel may have another fragment. */
  async #step(task: () => Promise<void>): Promise<void> {
    this.#stopClock();
    await this.#refresh();
    return this.#inTurn(task);
  }

  #go(position: Position): Promise<void> {
    return this.#step(() => this.#ask(position, true));
  }

  #move(motion: Motion): Promise<void> {
    return this.#step(() => this.#ask({ ...this.#position, motion }, true));
  }

  /** `reveals` is for what the user has asked to see. Anything else leaves the editor where it is. */
  async #ask(position: Position, reveals: boolean): Promise<void> {
    const { view, code } = this.#host;
    const subject = this.#subject;
    let state: DebugState | undefined;
    if (subject) {
      const inspector = await view.inspect();
      const breakpoints = this.#isTextRunning ? await readBreakpoints(code) : {};
      state = await inspector.debug({ ...subject, ...position, breakpoints }).catch((error) => {
        // A change may have taken that stage or that cause away.
        if (reveals) throw error;
        return inspector.debug(subject);
      });
    }
    if (subject !== this.#subject) return;
    this.#state = state;
    this.#panel.showFault("");
    this.#show(reveals);
  }

  #show(reveals = false): void {
    const { view, code } = this.#host;
    const [history, state] = [this.#history, this.#state];
    const isOldMoment = this.isActive && !view.paused;
    const isOldText = !this.#isTextRunning && !!code.editor?.copy.errors.length;
    const isBare = this.#isBare;
    this.#panel.show({ history, fragment: this.#fragment, state, isBare, isOldMoment, isOldText });
    const marked = this.#isTextRunning && !isOldMoment ? state : undefined;
    markCode(code, marked ?? (this.#isOpen ? "ready" : "off"), reveals);
    this.#values.show({ history, state, draw: this.#subject?.draw });
  }
}
