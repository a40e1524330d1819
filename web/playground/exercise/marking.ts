// Marking a class's answers, on as many workers as there are cores.

import { element } from "../../ui/dom.ts";
import { button, download, fileStem, setText } from "../../ui/widgets.ts";
import { attempt } from "../dialogs/dialog.ts";
import { showMessage } from "../messages.ts";
import { filesIn, type Given } from "../opening/gather.ts";
import { field, hint, makeDialog, row, statusLine } from "./dialog.ts";
import { Judge } from "./judge.ts";
import { hold, openAnswer } from "./library.ts";
import { exerciseAmong } from "./recognising.ts";
import type { Exercise, Mark, Page, Submission } from "./types.ts";

const MOST_WORKERS = 4;
const MOST_FILES = 20_000;
const MOST_BYTES = 1e9;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

function picker(label: string, take: (files: File[]) => unknown): HTMLElement {
  const input = element("input", { type: "file", multiple: "", hidden: "" });
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = "";
  };
  return element(
    "span",
    {},
    input,
    button(label, () => input.click()),
  );
}

/** It lasts as long as the page, so the marks are still there after a look at an answer. */
export class MarkingDialog {
  readonly #page: Page;
  readonly #dialog: HTMLDialogElement;
  readonly #exerciseName = element(
    "p",
    { class: "remark" },
    "First give the exercise: its source, or else its published file.",
  );
  readonly #links = element("textarea", {
    rows: 2,
    spellcheck: "false",
    placeholder: "Ada Lovelace, https://…",
  });
  readonly #progress = element("progress", { "aria-label": "Marking", hidden: "" });
  readonly #sheet = element("ul", { id: "marks", "aria-label": "Marks" });
  readonly #save = button("Save CSV", () => this.#saveCsv(), { class: "primary", hidden: "" });
  #key: { file: Uint8Array; exercise: Exercise } | undefined;
  /** Files that came before their exercise. */
  #waiting: [string, Uint8Array][] = [];
  #submissions: Submission[] = [];
  #marks: Mark[] = [];
  #csvHeader = "";
  #work: Promise<unknown> = Promise.resolve();

  constructor(page: Page) {
    this.#page = page;
    this.#dialog = makeDialog(
      "marking",
      "Mark answers",
      hint(
        "Drop the exercise and the answers here: shaders, folders, zips, or a course platform's zip of all submissions. Nothing is uploaded.",
      ),
      this.#exerciseName,
      row(
        picker("Choose files", (files) => this.take(files)),
        button("Clear", () => this.#inTurn(() => this.#clear())),
        this.#save,
      ),
      row(
        field("Or links, one on a line, each after its name", this.#links),
        button("Mark the links", () => this.#takeLinks()),
      ),
      this.#progress,
      statusLine(),
      this.#sheet,
    );
  }

  show(): void {
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** Another exercise takes the place of the last and its answers. Answers join those here. */
  take(given: Given[]): Promise<void> {
    return this.#inTurn(async () => {
      const answers: [string, File][] = [];
      let key: Uint8Array | undefined;
      for (const each of given) {
        const files = await filesIn(each, MOST_FILES);
        const exercise = await exerciseAmong(files);
        if (exercise) key = exercise.file;
        else answers.push(...files);
      }
      if (answers.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES) {
        throw new Error("That is more than 1 GB. Give it in parts.");
      }
      for (const [path, file] of answers) this.#waiting.push([path, await bytesOf(file)]);
      return this.#mark(key);
    });
  }

  #takeLinks(): Promise<void> {
    return this.#inTurn(() => {
      const text = this.#links.value;
      const [exercise] = /https?:\S*#exercise=\S+/.exec(text) ?? [];
      if (!exercise && !text.includes("#shaders="))
        throw new Error("There is no answer's link in that.");
      const encoder = new TextEncoder();
      this.#waiting.push(["link.txt", encoder.encode(text)]);
      this.#links.value = "";
      return this.#mark(exercise ? encoder.encode(exercise) : undefined);
    });
  }

  #inTurn(task: () => unknown): Promise<void> {
    this.show();
    const turn = this.#work.then(() => attempt(this.#dialog, task));
    this.#work = turn;
    return turn;
  }

  #clear(): void {
    this.#waiting = [];
    this.#submissions = [];
    this.#forgetMarks();
  }

  #forgetMarks(): void {
    this.#marks = [];
    this.#sheet.replaceChildren();
    this.#save.hidden = true;
  }

  async #mark(newFile?: Uint8Array): Promise<string> {
    const file = newFile ?? this.#key?.file;
    if (!file) return "The answers will be marked once the exercise is here.";
    const judges = [new Judge(file)];
    this.#progress.removeAttribute("value");
    this.#progress.hidden = false;
    this.#save.hidden = true;
    try {
      const exercise = await judges[0].open();
      if (newFile) this.#useExercise(file, exercise);
      this.#csvHeader = await judges[0].csvHeader();
      this.#submissions.push(...(await judges[0].findSubmissions(this.#waiting.splice(0))));
      const unmarked = this.#submissions.length - this.#marks.length;
      const count = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, unmarked);
      while (judges.length < count) judges.push(new Judge(file));
      await this.#markOn(judges);
    } finally {
      for (const judge of judges) judge.close();
      this.#progress.hidden = true;
      this.#save.hidden = !this.#marks.length;
    }
    const right = this.#marks.filter(({ result }) => result === "right").length;
    return this.#marks.length
      ? `${right} of ${this.#marks.length} answers pass every check.`
      : "Now give the answers.";
  }

  #useExercise(file: Uint8Array, exercise: Exercise): void {
    // A mended solution, or the source after the published file, marks the same answers again.
    if (exercise.title !== this.#key?.exercise.title) this.#submissions = [];
    this.#key = { file, exercise };
    this.#forgetMarks();
    const cases = exercise.isFromSource
      ? "with the cases that were not published"
      : "with only its published cases. Give its source to run the others too";
    setText(this.#exerciseName, `Marking “${exercise.title}”, ${cases}.`);
  }

  /** Marks those that have no mark yet. The rows keep the order of the submissions. */
  async #markOn(judges: Judge[]): Promise<void> {
    const todo = this.#submissions.slice(this.#marks.length);
    const marks: Mark[] = [];
    const queue = todo.entries();
    Object.assign(this.#progress, { max: todo.length, value: 0 });
    await Promise.all(
      judges.map(async (judge) => {
        for (const [at, submission] of queue) {
          marks[at] = await judge.mark(submission);
          this.#progress.value++;
        }
      }),
    );
    this.#marks.push(...marks);
    this.#sheet.append(...marks.map((mark) => this.#cardOf(mark)));
  }

  #cardOf({ name, result, passed, checks, remark, thumbnail, files }: Mark) {
    const picture = thumbnail ? element("img", { src: thumbnail, alt: "" }) : element("div");
    const card = button(picture, () => this.#openAnswer(name, files), {
      class: result,
      title: remark,
    });
    card.append(
      element("b", {}, name),
      element("i", {}, `${result}: ${passed} of ${checks}`),
      element("span", {}, remark),
    );
    card.disabled = !Object.keys(files).length;
    return element("li", {}, card);
  }

  async #openAnswer(name: string, files: Submission["files"]): Promise<void> {
    if (!this.#key) return;
    this.#dialog.close();
    await openAnswer(this.#page, hold(this.#key.file), this.#key.exercise, files);
    await this.#page.code.setOpen(true);
    const actions = [{ label: "Back to the marks", run: () => this.show() }];
    showMessage("drop", { text: `This is the answer of ${name}.`, actions });
  }

  /** The mark at the start has a spreadsheet read the names as UTF-8. */
  #saveCsv(): void {
    const rows = this.#marks.map(({ csvRow }) => csvRow);
    const stem = fileStem(this.#key?.exercise.title ?? "");
    download(
      `${stem}-marks.csv`,
      new Blob(["\ufeff", this.#csvHeader, ...rows], { type: "text/csv" }),
    );
  }
}
