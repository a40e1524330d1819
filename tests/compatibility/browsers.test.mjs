// The site uses nothing that the browsers in package.json lack, and each check can fail.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { lowerStyles, scriptTargets } from "../../tools/browsers.mjs";
import { ROOT, SITE, tempFolder } from "../support/paths.mjs";
import { assemble, checkModule } from "./modules.mjs";
import { checkScripts } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";

function filesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  assert.ok(names.length, `${folder} has nothing like ${pattern}`);
  return names.map((name) => join(folder, name));
}

const read = (file) => readFileSync(file, "utf8");
const inEach = (files, check) =>
  files.flatMap((file) => check(file).map((text) => `${file}: ${text}`));
const subjects = (lines) => lines.map((line) => line.replace(/^\S+:\d+: | is not in .*/g, ""));

test("the scripts use no newer API", () => {
  assert.deepEqual(checkScripts(filesIn(join(ROOT, "web"), /\.ts$/), ROOT), []);
});

test("a newer API is found, however it is reached", () => {
  const folder = tempFolder({
    "a.ts": `AbortSignal.any([]);
      AbortSignal.timeout(1);
      Object.groupBy([], () => 1);
      const { withResolvers } = Promise;
      new Set().union(new Set());
      [1].values().map(String);
      new (class extends HTMLElement {})().showPopover();
      document.body.addEventListener("scrollend", () => {});
      requestIdleCallback(() => {});
      new URLPattern();
      document.startViewTransition?.();
      // Not in every browser: the caller catches it.
      Array.fromAsync([]);
      ({ showPopover() {} }).showPopover();`,
  });
  assert.deepEqual(subjects(checkScripts([join(folder, "a.ts")], folder)), [
    "AbortSignal.any",
    "Object.groupBy",
    "Promise.withResolvers",
    "Set.union",
    "Iterator.map",
    "HTMLElement.showPopover",
    "Element.onscrollend",
    "requestIdleCallback",
    "URLPattern",
  ]);
});

test("newer syntax is lowered", () => {
  const { code } = transformSync("{ using a = b(); }", { target: scriptTargets });
  assert.doesNotMatch(code, /using a/);
});

test("the style sheets, once lowered, and the pages' own styles use nothing newer", () => {
  const pageStyles = (file) =>
    [...read(file).matchAll(/<style>(.*?)<\/style>/gs)].map(([, css]) => css);
  const found = [
    ...inEach(filesIn(join(ROOT, "web"), /\.css$/), (file) => checkStyles(lowerStyles(file))),
    ...inEach(filesIn(SITE, /\.css$/), (file) => checkStyles(read(file))),
    ...inEach(filesIn(SITE, /\.html$/), (file) => pageStyles(file).flatMap(checkStyles)),
  ];
  assert.deepEqual(found, []);
});

test("the styles inside scripts, which single files enclose too, are lowered", () => {
  const unlowered = (file) => read(file).match(/light-dark\(|[{;]\s*&[ :.[]\S*?\s*\{/g) ?? [];
  assert.deepEqual(inEach(filesIn(SITE, /\.js$/), unlowered), []);
  assert.match(read(join(SITE, "standalone.js")), /-webkit-user-select/);
});

test("CSS is lowered where it can be, and found where it cannot", () => {
  const lowered = (text) => lowerStyles(join(tempFolder({ "a.css": text }), "a.css"));
  const lowerable = "a { --c: light-dark(red, tan); user-select: none; & b { top: 0 } }";
  assert.deepEqual(subjects(checkStyles(lowerable)), ["light-dark()", "user-select", "nesting"]);
  assert.deepEqual(checkStyles(lowered(lowerable)), []);
  const newer = `a:popover-open { field-sizing: content; grid-template-rows: subgrid; top: 1cap }
    @starting-style { a { top: round(var(--a), 1px) } }
    @supports (anchor-name: --a) { a { anchor-name: --a } }`;
  assert.deepEqual(subjects(checkStyles(lowered(newer))), [
    ":popover-open",
    "field-sizing",
    "grid-template-rows: subgrid",
    "the unit cap",
    "@starting-style",
    "round()",
  ]);
});

test("the WebAssembly modules use no newer feature", () => {
  assert.deepEqual(
    inEach(filesIn(SITE, /\.wasm$/), (file) => checkModule(readFileSync(file))),
    [],
  );
});

test("a newer feature of WebAssembly is found", () => {
  const swizzle = (name) =>
    `(func (param v128) (result v128) (i8x16.${name} (local.get 0) (local.get 0)))`;
  assert.deepEqual(checkModule(assemble(`(module ${swizzle("swizzle")})`)), []);
  for (const newer of [
    swizzle("relaxed_swizzle"),
    "(func $f (return_call $f))",
    "(memory i64 1)",
    "(global i32 (i32.add (i32.const 1) (i32.const 2)))",
  ])
    assert.equal(checkModule(assemble(`(module ${newer})`)).length, 1, newer);
});
