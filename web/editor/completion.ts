import {
  autocompletion,
  type Completion,
  type CompletionContext,
  completeAnyWord,
  ifNotIn,
} from "@codemirror/autocomplete";
import type { HedgehogView } from "../element/types.ts";
import { BUILT_IN_NAMES, KEYWORDS, LAYOUT_WORDS, TYPES } from "./glsl.ts";

const ofType = (type: string) => (label: string) => ({ label, type });

const LANGUAGE_WORDS: Completion[] = [
  ...[...KEYWORDS, ...LAYOUT_WORDS].map(ofType("keyword")),
  ...TYPES.map(ofType("type")),
  ...BUILT_IN_NAMES.map(ofType("variable")),
];

const INPUT_MEMBERS = ["gl_Position", "gl_PointSize"].map(ofType("variable"));

async function coreWords(view: HedgehogView): Promise<Completion[]> {
  const completions = await (await view.inspect()).completions();
  return completions.map(({ name, kind, detail }) => ({
    label: name,
    type: kind === "function" ? kind : "variable",
    detail,
  }));
}

/** Offers the language's words, the core's built-in and automatic names, and the text's own. */
export function completion(view: HedgehogView) {
  let fromCore: Completion[] | undefined;
  const source = async (context: CompletionContext) => {
    const typed = context.matchBefore(/\w+/);
    const from = typed?.from ?? context.pos;
    if (context.matchBefore(/\bgl_in\[[^;]*\]\.\w*/)?.text.match(/\]\.(g\w*)?$/)) {
      return { from, options: INPUT_MEMBERS };
    }
    // One letter is more often a whole name, and a directive's line has no semicolon to end it.
    // Enter must then still start a new line.
    const isWanted = /^[a-z_]\w/i.test(typed?.text ?? "") && !context.matchBefore(/^\s*#.*/);
    if (!context.explicit && !isWanted) return null;
    fromCore ??= await coreWords(view).catch(() => undefined);
    const inText = (await completeAnyWord(context))?.options ?? [];
    const isMember = context.matchBefore(/\.\w*/);
    const all = isMember ? inText : [...inText, ...LANGUAGE_WORDS, ...(fromCore ?? [])];
    const options = [...new Map(all.map((option) => [option.label, option])).values()];
    // The same goes for a whole word, such as "else".
    if (!context.explicit && KEYWORDS.includes(typed?.text ?? "")) return null;
    return { from, options };
  };
  return autocompletion({ override: [ifNotIn(["comment"], source)], icons: false });
}
