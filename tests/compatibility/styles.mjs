// Finds CSS that a supported browser lacks. What stands inside @supports may be newer.
import { parse, walk } from "css-tree";
import { complaint, data } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Functions lie at several depths of the data, as color.color-mix does. */
function functionsIn(group, found = new Map()) {
  for (const [name, feature] of Object.entries(group)) {
    if (name === "__compat") continue;
    if (feature.__compat?.description?.includes(`${name}()`) && !found.has(name))
      found.set(name, feature);
    functionsIn(feature, found);
  }
  return found;
}
const functions = functionsIn(types);

/** A browser that ignores these shows its own scroll bars and pointer, and loses nothing. */
const NICETIES = /^(scrollbar-(color|width)|cursor|resize|text-size-adjust|forced-color-adjust)$/;

function checkDeclaration({ property, value }, block) {
  if (NICETIES.test(property)) return [];
  const prefixes = (block?.children.toArray() ?? [])
    .filter((each) => each.property?.endsWith(`-${property}`))
    .map((each) => each.property.slice(0, -property.length));
  const words = value.children?.toArray().filter(({ type }) => type === "Identifier") ?? [];
  const missing = complaint(property, properties[property], prefixes);
  // The data dates the values of a property only from when it lost its prefix.
  if (missing.length || prefixes.length) return missing;
  return words.flatMap(({ name }) =>
    complaint(`${property}: ${name}`, properties[property]?.[name]),
  );
}

function checkNode(node, { block }) {
  switch (node.type) {
    case "Declaration":
      return checkDeclaration(node, block);
    case "Function":
      return complaint(`${node.name}()`, functions.get(node.name));
    case "Dimension":
      return complaint(`the unit ${node.unit}`, types.length[node.unit]);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A rule for one engine's own parts is meant for that engine alone.
      return node.name.startsWith("-") ? [] : complaint(`:${node.name}`, selectors[node.name]);
    case "NestingSelector":
      return complaint("nesting", selectors.nesting);
    case "Atrule":
      return complaint(`@${node.name}`, atRules[node.name]);
    case "Feature":
      return complaint(`(${node.name})`, atRules.media[node.name]);
    default:
      return [];
  }
}

export function checkStyles(text) {
  const found = [];
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    found.push(...checkNode(node, this));
  });
  return [...new Set(found)];
}
