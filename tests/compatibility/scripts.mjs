// Finds uses of web and JavaScript APIs that a supported browser lacks. The type checker says which
// interface each name belongs to.
import { createRequire } from "node:module";
import { relative } from "node:path";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { complaint, data } from "./support.mjs";

// TypeScript's API needs this, which Debian 12's Node.js 18 lacks.
process.getBuiltinModule ??= createRequire(import.meta.url);

/** A comment that starts so, on the line above, says how the code does without the feature. */
const EXCUSE = "// Not in every browser:";

/** A browser that never sends one of these has nothing to tell. */
const OPTIONAL_EVENTS = ["wheel", "contextlost", "contextrestored"];

const interfaceNamed = (name) =>
  data.api[name] ?? data.javascript.builtins[name] ?? data.webassembly.api[name];

const isBuiltIn = (symbol) =>
  symbol?.declarations.some(({ path }) => /[/]lib[.][\w.]+[.]d[.]ts$/.test(path));

/** The names under which the data may list a type's members. It has no mixins. */
function ownersOf(checker, type) {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((each) => ownersOf(checker, each));
  const symbol = type.getSymbol();
  if (!symbol) return [];
  const name = symbol.name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^\w+\dArray$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [name, ...bases.flatMap((base) => ownersOf(checker, base))];
}

function checkMember(checker, receiver, keys) {
  if (OPTIONAL_EVENTS.some((type) => keys.includes(`${type}_event`))) return [];
  const type = checker.getApparentType(
    checker.getNonNullableType(checker.getTypeAtLocation(receiver)),
  );
  // A class such as AbortSignal has a type with no name.
  const spelt = is.isIdentifier(receiver) ? [receiver.text] : [];
  const owners = [...spelt, ...ownersOf(checker, type)];
  if (receiver.text === "WebAssembly") return complaint(keys[0], data.webassembly.api[keys[1]]);
  for (const owner of owners) {
    const key = keys.find((each) => interfaceNamed(owner)?.[each]?.__compat);
    if (key) return complaint(`${owner}.${keys[0]}`, interfaceNamed(owner)[key]);
  }
  return [];
}

const keysOf = (name) => [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];

/** `navigator.storage.persist?.()` does without what is missing. */
const isOptional = (node) => node.parent.questionDotToken && node.parent.expression === node;

function checkNode(checker, node) {
  if (is.isPropertyAccessExpression(node)) {
    if (isOptional(node) || !isBuiltIn(checker.getSymbolAtLocation(node.name))) return [];
    return checkMember(checker, node.expression, keysOf(node.name.text));
  }
  if (is.isBindingElement(node) && is.isObjectBindingPattern(node.parent)) {
    const name = (node.propertyName ?? node.name).text ?? "";
    const member = checker.getPropertyOfType(checker.getTypeAtLocation(node.parent), name);
    if (!isBuiltIn(member)) return [];
    return checkMember(checker, node.parent.parent.initializer ?? node.parent, keysOf(name));
  }
  if (is.isCallExpression(node) && node.expression.name?.text === "addEventListener") {
    const type = node.arguments[0].text;
    return checkMember(checker, node.expression.expression, [`on${type}`, `${type}_event`]);
  }
  if (is.isIdentifier(node) && node.parent.name !== node && node.parent.propertyName !== node) {
    const feature = interfaceNamed(node.text) ?? data.api.Window[node.text];
    if (feature && isBuiltIn(checker.getSymbolAtLocation(node)))
      return complaint(node.text, feature);
  }
  return [];
}

/** `files` are TypeScript sources. Returns lines such as "a.ts:3: X is not in safari 16.4". */
export function checkScripts(files, folder) {
  const api = new API({ cwd: folder });
  try {
    const options = {
      lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
      allowImportingTsExtensions: true,
      noEmit: true,
    };
    const program = api.createProgram(files, options);
    const { checker } = program.getProject();
    const found = [];
    for (const file of files) {
      const source = program.getSourceFile(file);
      const visit = (node) => {
        if (is.isTypeReferenceNode(node)) return;
        for (const text of checkNode(checker, node)) {
          const lines = source.text.slice(0, node.end).split("\n");
          if (!lines.at(-2)?.includes(EXCUSE))
            found.push(`${relative(folder, file)}:${lines.length}: ${text}`);
        }
        node.forEachChild(visit);
      };
      visit(source);
    }
    return found;
  } finally {
    api.close();
  }
}
