// Colours and indentation for GLSL. Only the look of the text is decided here: the core judges it.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { tags } from "@lezer/highlight";

const words = (text: string) => text.trim().split(/\s+/);
const lookup = (list: string[]) => Object.fromEntries(list.map((word) => [word, true]));

const BLOCK_KEYWORDS = words("if else for while do switch struct");

export const KEYWORDS = [
  ...BLOCK_KEYWORDS,
  ...words(`case default break continue return discard const uniform in out inout layout flat smooth
    noperspective centroid patch invariant precise attribute varying precision highp mediump lowp`),
];

export const LAYOUT_WORDS = words(`points lines lines_adjacency triangles triangles_adjacency
  line_strip triangle_strip max_vertices invocations location binding std140 vertices quads isolines
  equal_spacing fractional_even_spacing fractional_odd_spacing cw ccw point_mode`);

export const BUILT_IN_NAMES = words(`EmitVertex EndPrimitive gl_in gl_Position gl_PointSize
  gl_PrimitiveIDIn gl_PrimitiveID gl_InvocationID gl_VertexID gl_FragCoord gl_FrontFacing
  gl_PointCoord gl_FragDepth gl_out gl_TessLevelOuter gl_TessLevelInner gl_TessCoord
  gl_PatchVerticesIn`);

export const TYPES = [
  ...words("void bool int uint float sampler1D sampler2D sampler3D samplerCube sampler2DRect"),
  ...words("sampler2DArray isampler2D usampler2D"),
  ...words("vec ivec uvec bvec mat mat2x mat3x mat4x").flatMap((stem) =>
    [2, 3, 4].map((size) => stem + size),
  ),
];

const cFamily = clike({
  name: "glsl",
  keywords: lookup(KEYWORDS),
  blockKeywords: lookup(BLOCK_KEYWORDS),
  types: lookup(TYPES),
  atoms: lookup(["true", "false"]),
  hooks: {
    "#": (stream: { match(pattern: RegExp): unknown }) => {
      stream.match(/^(?:(?!\/[/*]).)*/);
      return "meta";
    },
  },
});

const glslLanguage = StreamLanguage.define({
  ...cFamily,
  token(stream, state) {
    const style = cFamily.token(stream, state);
    if (style !== "variable" && style !== "def") return style;
    const word = stream.current();
    if (/^(gl_\w+|EmitVertex|EndPrimitive|barrier)$/.test(word)) return "builtin";
    return stream.match(/^\s*\(/, false) ? "variableName.function" : "variable";
  },
});

export const glsl = [
  glslLanguage,
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: "glsl-comment" },
      { tag: tags.keyword, class: "glsl-keyword" },
      { tag: tags.typeName, class: "glsl-type" },
      { tag: [tags.number, tags.atom], class: "glsl-number" },
      { tag: tags.meta, class: "glsl-directive" },
      { tag: tags.standard(tags.variableName), class: "glsl-builtin" },
      { tag: tags.function(tags.variableName), class: "glsl-function" },
    ]),
  ),
];
