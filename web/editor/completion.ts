import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  completeAnyWord,
  currentCompletions,
  ifNotIn,
  selectedCompletion,
  setSelectedCompletion,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { HedgehogView } from "../element/types.ts";
import { BUILT_IN_NAMES, KEYWORDS, LAYOUT_WORDS, TYPES } from "./glsl.ts";

const ofType = (type: string) => (label: string) => ({ label, type });

const LANGUAGE_WORDS: Completion[] = [
  ...[...KEYWORDS, ...LAYOUT_WORDS].map(ofType("keyword")),
  ...TYPES.map(ofType("type")),
  ...BUILT_IN_NAMES.map(ofType("variable")),
];

const VERTEX_MEMBERS = ["gl_Position", "gl_PointSize"].map(ofType("variable"));

async function coreWords(view: HedgehogView): Promise<Completion[]> {
  const completions = await (await view.inspect()).completions();
  return completions.map(({ name, kind, detail }) => ({
    label: name,
    type: kind === "function" ? kind : "variable",
    detail,
  }));
}

function selectFirst(editor: EditorView): void {
  const { state } = editor;
  if (currentCompletions(state).length && !selectedCompletion(state)) {
    editor.dispatch({ effects: setSelectedCompletion(0) });
  }
}

function takeSelectedOrFirst(editor: EditorView): boolean {
  selectFirst(editor);
  return acceptCompletion(editor);
}

/**
 * Offers the language's words, the core's built-in and automatic names, and the text's own.
 *
 * Any word may be a new name at the end of its line. So a list that opens unasked has nothing
 * selected, and Enter starts a new line.
 */
export function completion(view: HedgehogView) {
  let fromCore: Completion[] | undefined;
  let wasAsked = false;
  const source = async (context: CompletionContext) => {
    wasAsked = context.explicit;
    const typed = context.matchBefore(/\w+/);
    const from = typed?.from ?? context.pos;
    if (context.matchBefore(/\bgl_(in|out)\[[^;]*\]\.\w*/)?.text.match(/\]\.(g\w*)?$/)) {
      return { from, options: VERTEX_MEMBERS };
    }
    // One letter is more often a whole name, and a directive has words of its own.
    const isWanted = /^[a-z_]\w/i.test(typed?.text ?? "") && !context.matchBefore(/^\s*#.*/);
    if (!context.explicit && !isWanted) return null;
    fromCore ??= await coreWords(view).catch(() => undefined);
    const inText = (await completeAnyWord(context))?.options ?? [];
    const isMember = context.matchBefore(/\.\w*/);
    const all = isMember ? inText : [...inText, ...LANGUAGE_WORDS, ...(fromCore ?? [])];
    const options = [...new Map(all.map((option) => [option.label, option])).values()];
    return { from, options };
  };
  return [
    autocompletion({ override: [ifNotIn(["comment"], source)], icons: false, selectOnOpen: false }),
    EditorView.updateListener.of((update) => wasAsked && selectFirst(update.view)),
    Prec.high(keymap.of([{ key: "Tab", run: takeSelectedOrFirst }])),
  ];
}
