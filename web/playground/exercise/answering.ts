// Doing an exercise: the checks, which follow the typing, and the target beside and over the picture.

import type { EffectFiles } from "../../element/types.ts";
import { element } from "../../ui/dom.ts";
import { shape } from "../../ui/svg.ts";
import { button, byId, setText } from "../../ui/widgets.ts";
import { clearMessage, showError, showMessage } from "../messages.ts";
import { LESSON, withAddress, withoutAddress } from "./address.ts";
import { nextInCourse } from "./course.ts";
import { ghostOf, sideOf } from "./figures.ts";
import { showHandIn } from "./hand-in.ts";
import { exerciseOf, judgeAt, noteSolved, openAnswer, openExercise } from "./library.ts";
import { isPosed, pose, supply } from "./posing.ts";
import { IN_SHEET } from "./sheet.ts";
import type { Check, Exercise, Page, Report } from "./types.ts";

const TOPIC = "exercise";
const TASK_TOPIC = "exercise-task";
const FIRST_FAILED = -1;
const SIGNS = { passed: "✓", failed: "✗", untried: "–" };

const figure = (label: string) =>
  shape("svg", { viewBox: "-1 -1 2 2", role: "img", "aria-label": label });

export class AnswerPanel {
  readonly #page: Page;
  readonly #score = element("p", { id: "exercise-score" });
  readonly #advice = element("p", { id: "exercise-advice" });
  readonly #target = figure("The target");
  readonly #answer = figure("Your answer");
  readonly #poster = element("img", { alt: "The solution's picture" });
  readonly #ghost = shape("svg", { id: "ghost", viewBox: "-1 -1 2 2", "aria-hidden": "true" });
  readonly #showsGhost = element("input", { type: "checkbox", role: "switch" });
  readonly #list = element("ul", { id: "exercise-checks", "aria-label": "Checks" });
  readonly #key = element(
    "p",
    { class: "hint" },
    element("span", { class: "missing" }, "Missing"),
    " and ",
    element("span", { class: "extra" }, "extra"),
    " primitives are marked. In the ghost, a click opens one in the inspector.",
  );
  readonly #section: HTMLElement;
  #open: { address: string; exercise: Exercise } | undefined;
  #report: Report | undefined;
  #chosen = FIRST_FAILED;
  #isChecking = false;
  #isStale = false;
  /** Calls that set the view to a check. Its changes meanwhile are not the user's. */
  #posings = 0;

  constructor(page: Page) {
    this.#page = page;
    const captioned = (picture: Element, caption: string) =>
      element("figure", {}, picture, element("figcaption", {}, caption));
    this.#section = element(
      "section",
      { id: "exercise", "aria-label": "Exercise", hidden: "" },
      element(
        "div",
        { class: "heading" },
        element("h3", {}, "Checks"),
        button("Start again", () => this.#startAgain(), {
          class: "link",
          title: "Your answer stays among the drafts",
        }),
      ),
      this.#score,
      this.#advice,
      element(
        "div",
        { class: "figures" },
        captioned(this.#poster, "Finished"),
        captioned(this.#target, "Target"),
        captioned(this.#answer, "Yours"),
      ),
      this.#key,
      element("label", { class: "check" }, this.#showsGhost, "Show the target as a ghost"),
      this.#list,
      button("Hand in", () => this.#handIn(), { class: "primary" }),
    );
    byId("controls").before(this.#section);
    byId("picture").append(this.#ghost);
    this.#showsGhost.onchange = () => this.#drawGhost();
    // The target is known only as its check sees it.
    page.view.addEventListener("change", ({ detail: { changed } }) => {
      if (this.#posings || !["camera", "params", "mesh", "time"].includes(changed)) return;
      if (this.#report && !isPosed(page.view, this.#shownCheck(this.#report))) this.#hideGhost();
    });
    page.session.addEventListener("open", () => this.#close());
  }

  /** Checks the files as they are now. Of several calls during a check, only the last is run. */
  async update(): Promise<void> {
    this.#isStale = true;
    if (this.#isChecking) return;
    this.#isChecking = true;
    while (this.#isStale) {
      this.#isStale = false;
      const { files } = this.#page.session.copy;
      await this.#check(files).catch((error) => this.#isCurrent(files) && this.#fail(error));
    }
    this.#isChecking = false;
  }

  #isCurrent(files: EffectFiles): boolean {
    return files === this.#page.session.copy.files;
  }

  async #check(files: EffectFiles): Promise<void> {
    const address = exerciseOf(files);
    if (!address) return this.#close();
    const judge = await judgeAt(address);
    const exercise = await judge.open();
    if (!this.#isCurrent(files)) return;
    if (this.#open?.address !== address) await supply(this.#page, exercise);
    const report = await judge.check(files, this.#chosen);
    if (!this.#isCurrent(files)) return;
    if (this.#open?.address !== address) this.#begin(address, exercise, report);
    if (report.matches) noteSolved(address);
    this.#report = report;
    this.#show(report);
    await Promise.all([this.#announce(report, address), this.#drawGhost()]);
  }

  #begin(address: string, exercise: Exercise, { shown }: Report): void {
    this.#open = { address, exercise };
    this.#section.hidden = false;
    this.#section.before(byId("lesson"));
    // A picture laid over the student's own would hide its colours.
    this.#showsGhost.checked = !shown.expectedPicture;
    (this.#poster.parentElement as HTMLElement).hidden = !exercise.poster;
    if (exercise.poster) this.#poster.src = exercise.poster;
    if (!address.startsWith(IN_SHEET)) this.#offerNewTask(exercise, address);
  }

  /** A file may be published again at its address. The answer's lesson may hold the student's notes. */
  #offerNewTask({ lesson }: Exercise, address: string): void {
    const { session, code } = this.#page;
    const wordsOf = (text: string) => withoutAddress(text).split(/\s+/).join(" ").trim();
    if (wordsOf(session.copy.files[LESSON]) === wordsOf(lesson)) return;
    const run = () =>
      code.rewrite((rewriter) => {
        clearMessage(TASK_TOPIC);
        const files = { ...session.copy.files, [LESSON]: withAddress(lesson, address) };
        return rewriter.apply("Took the new task", files);
      });
    showMessage(TASK_TOPIC, {
      text: "The exercise's task is no longer the one that this answer has.",
      tone: "warning",
      actions: [{ label: "Take the new task", run }],
    });
  }

  #close(): void {
    this.#open = this.#report = undefined;
    this.#chosen = FIRST_FAILED;
    this.#section.hidden = true;
    byId("controls").after(byId("lesson"));
    this.#hideGhost();
    [TOPIC, TASK_TOPIC].forEach(clearMessage);
  }

  #fail(error: unknown): void {
    this.#report = undefined;
    this.#ghost.replaceChildren();
    this.#list.replaceChildren();
    setText(this.#score, "It could not be checked.");
    this.#score.className = "";
    showError(TOPIC, error);
  }

  #shownCheck({ checks, shown }: Report): Check {
    return checks[shown.index];
  }

  #show(report: Report): void {
    const { shown, checks } = report;
    const { name, outcome } = this.#shownCheck(report);
    setText(this.#score, scoreOf(report));
    this.#score.className = report.matches ? "passed" : "";
    setText(
      this.#advice,
      outcome === "passed" ? "" : `${name}: ${shown.message ?? report.message}`,
    );
    this.#target.replaceChildren(...sideOf(shown.expected, shown.expectedPicture, "missing"));
    this.#answer.replaceChildren(...sideOf(shown.given, shown.givenPicture, "extra"));
    this.#key.hidden = !shown.expected.length && !shown.given.length;
    const hasFocus = this.#list.contains(document.activeElement);
    const buttons = checks.map(({ name, outcome }, index) =>
      button(`${SIGNS[outcome]} ${name}`, () => this.#choose(index), {
        class: outcome,
        "aria-label": `${name}: ${outcome}`,
        "aria-pressed": String(index === shown.index),
      }),
    );
    this.#list.replaceChildren(...buttons.map((each) => element("li", {}, each)));
    if (hasFocus) buttons[shown.index].focus();
  }

  /** Over the picture, where it is in sight while the student types. */
  async #announce(report: Report, address: string): Promise<void> {
    const next = report.matches ? await nextInCourse(address) : undefined;
    const actions = [
      { label: "Hand in", run: () => this.#handIn() },
      ...(next ? [{ label: "Next exercise", run: () => openExercise(this.#page, next) }] : []),
    ];
    if (report !== this.#report) return;
    const failed = report.firstFailed ? `${report.checks[report.firstFailed].name}: ` : "";
    // The editor, or a note of its own, tells of an error.
    if (this.#page.session.copy.errors.length) return clearMessage(TOPIC);
    showMessage(TOPIC, {
      text: `${scoreOf(report)} ${failed}${report.message ?? ""}`.trim(),
      actions: report.matches ? actions : [],
    });
  }

  #choose(index: number): Promise<void> {
    this.#chosen = index === this.#chosen ? FIRST_FAILED : index;
    this.#showsGhost.checked = true;
    return this.update();
  }

  #hideGhost(): void {
    this.#showsGhost.checked = false;
    this.#ghost.replaceChildren();
  }

  async #drawGhost(): Promise<void> {
    const { view, inspect } = this.#page;
    const report = this.#report;
    if (!report || !this.#showsGhost.checked) return this.#hideGhost();
    if (!view.description) return this.#ghost.replaceChildren();
    const check = this.#shownCheck(report);
    const isDone = report.matches && this.#chosen === FIRST_FAILED;
    this.#ghost.setAttribute("preserveAspectRatio", report.shown.isProjected ? "xMidYMid" : "none");
    this.#ghost.replaceChildren(...(isDone ? [] : ghostOf(report.shown, inspect)));
    if (isPosed(view, check)) return;
    this.#posings++;
    await pose(view, check);
    this.#posings--;
  }

  #handIn(): void {
    if (this.#open)
      showHandIn(this.#page, this.#open.exercise, this.#report && scoreOf(this.#report));
  }

  async #startAgain(): Promise<void> {
    if (!this.#open) return;
    const { address, exercise } = this.#open;
    await openAnswer(this.#page, address, exercise, exercise.starter);
  }
}

function scoreOf({ matches, passed, checks }: Report): string {
  return matches ? `All ${passed} checks pass.` : `${passed} of ${checks.length} checks pass.`;
}
