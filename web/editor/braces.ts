// Typing "{" adds its "}", and Enter moves that to a line of its own. Someone who then types the "}"
// too, as from a listing, would be left with one too many at the end.

import { Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

function isBalanced(text: string): boolean {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, "");
  return code.split("{").length === code.split("}").length;
}

/** A "}" that nothing needs moves past the one that comes next. */
export const typingOverBraces = Prec.high(
  EditorView.inputHandler.of((view, from, to, typed) => {
    if (typed !== "}" || from !== to || view.compositionStarted) return false;
    const { doc } = view.state;
    const line = doc.lineAt(from);
    const gap = /^\s*\}/.exec(doc.sliceString(from))?.[0];
    const isInComment = line.text.slice(0, from - line.from).includes("//");
    if (!gap || isInComment || !isBalanced(doc.toString())) return false;
    // The empty line was made for this brace.
    const changes = view.state.changes(
      line.text.trim() ? [] : { from: line.from, to: line.to + 1 },
    );
    view.dispatch({
      changes,
      selection: { anchor: changes.mapPos(from + gap.length) },
      scrollIntoView: true,
      userEvent: "input.type",
    });
    return true;
  }),
);
