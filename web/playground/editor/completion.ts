import {
  autocompletion,
  type Completion,
  type CompletionContext,
  completeAnyWord,
  ifNotIn,
} from "@codemirror/autocomplete";
import type { HedgehogView } from "../../element/types.ts";
import { KEYWORDS, LAYOUT_WORDS, TYPES } from "./glsl.ts";

const ofType = (type: string) => (label: string) => ({ label, type });

const LANGUAGE_WORDS: Completion[] = [
  ...[...KEYWORDS, ...LAYOUT_WORDS].map(ofType("keyword")),
  ...TYPES.map(ofType("type")),
];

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
    // One letter is more often a whole name, and Enter must then still start a new line.
    if (!context.explicit && !/^[a-z_]\w/i.test(typed?.text ?? "")) return null;
    fromCore ??= await coreWords(view).catch(() => undefined);
    const inText = (await completeAnyWord(context))?.options ?? [];
    const isMember = context.matchBefore(/\.\w*/);
    const all = isMember ? inText : [...inText, ...LANGUAGE_WORDS, ...(fromCore ?? [])];
    const options = [...new Map(all.map((option) => [option.label, option])).values()];
    return { from: typed?.from ?? context.pos, options, validFor: /^\w*$/ };
  };
  return autocompletion({ override: [ifNotIn(["comment"], source)], icons: false });
}
