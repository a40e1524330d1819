// Turns the table of built-ins into the C arrays of src/glsl/builtins/table.h, so that a compile reads only
// the definitions that its shader names. Usage: index-builtins.mjs OUTPUT.c TABLE.glsl...
import { readFileSync, writeFileSync } from "node:fs";

const [output, ...files] = process.argv.slice(2);

/** The words that may start a definition, and their flags in table.h. */
const FLAGS = new Map(
  Object.entries({
    vertex: "IN_VERTEX",
    control: "IN_CONTROL",
    evaluation: "IN_EVALUATION",
    geometry: "IN_GEOMETRY",
    fragment: "IN_FRAGMENT",
    legacy: "IS_LEGACY",
    later: "IS_LATER",
    emulated: "IS_EMULATED",
    internal: "IS_INTERNAL",
    vectors: "IS_VECTOR_ONLY",
    refused: "IS_REFUSED",
    reserved: "IS_RESERVED",
    extension: "IS_EXTENSION",
  }),
);

const isWord = (token = "") => /^\w/.test(token);

/** Words, and the runs of anything else, less the comments. Each bracket and comma stands alone. */
const tokensOf = (text) =>
  text.replace(/\/\/.*/g, "").match(/[\w.]+|[(){}[\],;]|[^\w\s.(){}[\],;]+/g);

/** Takes the first definition off `tokens`. Its `names` are the indices of those that it declares. */
function takeDefinition(tokens) {
  const flags = [];
  while (FLAGS.has(tokens[0])) flags.push(FLAGS.get(tokens.shift()));
  const isFunction = tokens.find((token) => "(;=".includes(token)) === "(";
  if (isFunction) flags.push("IS_FUNCTION");
  const names = [];
  for (let i = 0, depth = 0; i < tokens.length; i++) {
    const token = tokens[i];
    depth += "({[".includes(token) - ")}]".includes(token);
    if (depth) continue;
    if (token === ";" || (isFunction && token === "}")) {
      return { flags, names, words: tokens.splice(0, i + 1) };
    }
    if (isWord(token) && !isWord(tokens[i + 1]) && tokens[i - 1] !== "=") names.push(i);
  }
  throw new Error(`This definition has no end: ${tokens.slice(0, 8).join(" ")}`);
}

const needsSpace = (left, right) =>
  [/^[\w.]+$/, /^[-+*/%<>=!&|^~]+$/].some((kind) => kind.test(left) && kind.test(right));

let text = "";
const rows = [];
for (const file of files) {
  const tokens = tokensOf(readFileSync(file, "utf8"));
  while (tokens.length) {
    const { flags, names, words } = takeDefinition(tokens);
    text += "\n";
    for (const [i, word] of words.entries()) {
      if (i && needsSpace(words[i - 1], word)) text += " ";
      const own = words[i - 1] === "struct" ? ["IS_STRUCT"] : [];
      if (names.includes(i)) rows.push({ word, at: text.length, flags: [...flags, ...own] });
      text += word;
    }
  }
}
// The sort is stable, so the definitions of one name stay in the order of the files.
rows.sort(({ word: a }, { word: b }) => a.length - b.length || (a > b) - (a < b));

const printRow = ({ word, at, flags }) => `    {${at}, ${word.length}, ${flags.join(" | ") || 0}},`;
writeFileSync(
  output,
  `#include "glsl/builtins/table.h"
const char glsl_table_text[] = ${JSON.stringify(`${text}\n`)};
_Static_assert(sizeof glsl_table_text <= UINT16_MAX, "a row cannot point this far");
const Row glsl_table_rows[] = {
${rows.map(printRow).join("\n")}
};
const int glsl_table_row_count = ${rows.length};
`,
);
