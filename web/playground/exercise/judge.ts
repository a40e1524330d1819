// The page's side of worker.ts.

import type { Argument } from "../../core/engine.ts";
import type { EffectFiles } from "../../element/types.ts";
import { siteUrl } from "../../engine/downloads.ts";
import { asSentence } from "../../ui/widgets.ts";
import type { Exercise, Mark, Report, Submission } from "./types.ts";
import type { Call, Reply } from "./worker.ts";

/** The core refuses what it can tell will be slow. This is for the rest. */
const secondsFor = ({ work }: Exercise) => 20 + Math.floor(work / 1e6);

const pairsOf = (files: EffectFiles) => Object.entries(files).flat();

/** One exercise in one worker. Calls take turns, and a worker that is lost is started again. */
export class Judge {
  readonly #file: Uint8Array;
  #worker: Worker | undefined;
  #exercise: Exercise | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** Takes a published exercise, the text of a link that holds one, or the zip of a source. */
  constructor(file: Uint8Array) {
    this.#file = file;
  }

  open(): Promise<Exercise> {
    return this.#inTurn(async (exercise) => exercise);
  }

  /** The text of the file to publish. */
  publish(): Promise<string> {
    return this.#call("publish", []);
  }

  linkTo(published: string): Promise<string> {
    return this.#call("link", [location.href, published]);
  }

  /** Shows the check at `index` in full, or with -1 the first that fails. */
  check(files: EffectFiles, index: number): Promise<Report> {
    return this.#runAnswer("check", [index, ...pairsOf(files)]);
  }

  /** The files that run once those `given` have taken their places in the answer. */
  join(inHand: EffectFiles, given: EffectFiles): Promise<EffectFiles> {
    return this.#call("join", [Object.keys(inHand).length, ...pairsOf(inHand), ...pairsOf(given)]);
  }

  findSubmissions(files: [path: string, bytes: Uint8Array][]): Promise<Submission[]> {
    return this.#call("findSubmissions", files.flat());
  }

  mark({ name, fault, files }: Submission): Promise<Mark> {
    const values = [name, fault, ...pairsOf(files)];
    return this.#runAnswer<Mark>("mark", values).catch((error) =>
      this.#call("mark", [name, `It could not be run. ${error.message}`]),
    );
  }

  csvHeader(): Promise<string> {
    return this.#call("csvHeader", []);
  }

  /** Ends the worker once the calls made so far are answered. */
  close(): void {
    this.#last = this.#last.then(() => this.#stop());
  }

  #call<Result>(name: string, values: Argument[]): Promise<Result> {
    return this.#inTurn(() => this.#send({ name, values }));
  }

  #runAnswer<Result>(name: string, values: Argument[]): Promise<Result> {
    return this.#inTurn((exercise) => this.#send({ name, values }, secondsFor(exercise)));
  }

  #inTurn<Result>(task: (exercise: Exercise) => Promise<Result>): Promise<Result> {
    const result = this.#last.then(async () => {
      this.#exercise ??= await this.#send<Exercise>({ name: "open", values: [this.#file] });
      return task(this.#exercise);
    });
    this.#last = result.catch(() => {});
    return result;
  }

  #send<Result>(call: Call, seconds?: number): Promise<Result> {
    this.#worker ??= new Worker(siteUrl("exercise-worker.js"), { type: "module" });
    const worker = this.#worker;
    let timer: number | undefined;
    return new Promise<Result>((resolve, reject) => {
      const lose = (message: string) => {
        this.#stop();
        reject(new Error(message));
      };
      if (seconds) timer = setTimeout(lose, seconds * 1000, `It took over ${seconds} seconds.`);
      worker.onerror = (event) => {
        event.preventDefault();
        lose("The part of Hedgehog that checks answers could not be started.");
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("result" in data) resolve(data.result as Result);
        else if (data.isOfInput) reject(new Error(asSentence(data.error)));
        else lose(asSentence(data.error));
      };
      worker.postMessage(call);
    }).finally(() => clearTimeout(timer));
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = this.#exercise = undefined;
  }
}
