// A lesson as DOM. Nodes are made from the tokens one by one, so markup in the text stays text.

import { Lexer, type MarkedToken, type Token } from "marked";
import { element } from "../ui/dom.ts";

type Content = Node | string;

const renderAll = (tokens: Token[]) => tokens.flatMap((token) => render(token as MarkedToken));

function render(token: MarkedToken): Content | Content[] {
  switch (token.type) {
    case "space":
      return [];
    case "heading":
      // The page has the only h1, and it shows the lesson's title by itself.
      return token.depth === 1 ? [] : element("h3", {}, ...renderAll(token.tokens));
    case "paragraph":
      return element("p", {}, ...renderAll(token.tokens));
    case "strong":
    case "em":
      return element(token.type, {}, ...renderAll(token.tokens));
    case "list":
      return element(token.ordered ? "ol" : "ul", {}, ...renderAll(token.items));
    case "list_item":
      return element("li", {}, ...renderAll(token.tokens));
    case "code":
      // Each line is a block, so that one too long for the panel wraps with a hanging indent.
      return element(
        "pre",
        {},
        ...token.text.split("\n").map((line) => element("span", { class: "line" }, line || " ")),
      );
    case "codespan":
      return element("code", {}, token.text);
    case "link": {
      const label = renderAll(token.tokens);
      return /^(\?|https:)/.test(token.href) ? element("a", { href: token.href }, ...label) : label;
    }
    case "text":
      return token.tokens ? renderAll(token.tokens) : token.text;
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}

export function renderMarkdown(text: string): Content[] {
  return renderAll(Lexer.lex(text));
}
