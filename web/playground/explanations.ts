// Why the picture is blank or odd, in notes over it.

import type { WorkingCopy } from "../editor/working-copy.ts";
import type { Explanation, HedgehogView } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { asSentence, button, byId, debounced, formatCount, setText } from "../ui/widgets.ts";
import type { CodePane } from "./code-pane.ts";
import { reporting } from "./messages.ts";
import { onPicture } from "./picture.ts";

/** A drag sends changes faster than this, so the shaders are examined once it rests. */
const REST = 250;

const PASSING: Explanation["kind"][] = [
  "nothing",
  "outside",
  "flat",
  "color",
  "discarded",
  "strip",
  "culled",
  "depth",
  "level",
];

/** Fills a `.budget` bar: the part that fits, then the part that is dropped. */
function showBudget(bar: HTMLElement, asked: number, limit: number): void {
  bar.style.setProperty("--kept", `${(100 * Math.min(asked, limit)) / Math.max(asked, limit)}%`);
  bar.classList.toggle("is-over", asked > limit);
  bar.setAttribute("aria-label", `${asked} vertices asked for, and max_vertices is ${limit}`);
}

export function mountExplanations(
  view: HedgehogView,
  copy: WorkingCopy,
  code: CodePane,
  stepThrough: (primitive: number, isOverflow: boolean) => unknown,
): void {
  let shown = "";
  let round = 0;

  function actions(explanation: Explanation): HTMLElement[] {
    const { kind, stage, file, line, primitive, fix } = explanation;
    const place = `Line ${line} of ${file ?? `the default ${stage} shader`}`;
    const link = { class: "link" };
    const write = ({ keyword, value }: NonNullable<typeof fix>) =>
      code.rewrite((rewriter) => rewriter.setPragma(keyword, value));
    return [
      ...(fix ? [button(fix.label, () => write(fix), link)] : []),
      ...(line ? [button(place, () => code.reveal(explanation), link)] : []),
      ...(primitive === null
        ? []
        : [button("Step through it", () => stepThrough(primitive, kind === "overflow"), link)]),
    ];
  }

  function show(explanations: Explanation[]): void {
    code.setExplanations(explanations);
    if (JSON.stringify(explanations) === shown) return;
    shown = JSON.stringify(explanations);
    // The view's own notice tells of an overflow at once, and keeps up with a slider.
    const isOverflow = ({ kind }: Explanation) => kind === "overflow";
    const isNoticed = (each: Explanation) => isOverflow(each) || view.notice.includes(each.message);
    byId("notice-actions").replaceChildren(...explanations.filter(isOverflow).flatMap(actions));
    byId("explanations").replaceChildren(
      ...explanations
        .filter((each) => !isNoticed(each))
        .map((each) =>
          element(
            "div",
            { class: "note warning" },
            element("p", {}, asSentence(each.message)),
            ...actions(each),
          ),
        ),
    );
  }

  const examineSoon = debounced(REST, async () => {
    const thisRound = ++round;
    // Once the text has errors, the lines of the last good picture are no longer its lines.
    if (!view.description || copy.errors.length) return show([]);
    await reporting("core", async () => {
      const { explanations } = await (await view.inspect()).explain();
      if (thisRound !== round) return;
      show(explanations);
      // What is true of one moment, as that nothing has grown yet, must not stay up.
      if (!view.paused && explanations.some(({ kind }) => PASSING.includes(kind))) examineSoon();
    });
  });

  let counted = "";
  onPicture(view, ({ mostAsked, droppedVertices, outputPrimitives }) => {
    const limit = view.description?.maxVertices ?? 0;
    byId("budget-field").hidden = !limit;
    byId("notice").hidden = !view.notice;
    byId("notice-budget").hidden = !droppedVertices;
    setText(byId("notice-text"), view.notice);
    setText(byId("budget-text"), `${formatCount(mostAsked)} of ${formatCount(limit)}`);
    for (const id of ["notice-budget", "budget"]) showBudget(byId(id), mostAsked, limit);

    // A slow frame brings its counts long after the change that started it.
    const counts = [droppedVertices > 0, outputPrimitives > 0].join();
    if (counts !== counted) examineSoon();
    counted = counts;
  });
  view.addEventListener("change", examineSoon);
  copy.addEventListener("check", examineSoon);
  copy.addEventListener("edit", examineSoon.cancel);
}
