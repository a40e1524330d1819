// The commands for targets, passes and the light, on every path.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, rendered, run } from "../support/scenes.mjs";

const PATHS = ["stage", "instanced", "cpu"];

const fragment = (declarations, body) => `#version 330 compatibility
in vec2 st;
${declarations}
void main() { ${body}; }`;

const FILES = {
  "flat.vert": `#version 330 compatibility
out vec2 st;
void main() { st = gl_MultiTexCoord0.st; gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex; }`,
  "paint.frag": fragment("uniform vec4 uPaint;", "gl_FragColor = uPaint"),
  "two.frag": fragment("", "gl_FragData[0] = vec4(1, 0, 0, 1); gl_FragData[1] = vec4(0, 0, 1, 1)"),
  "show.frag": fragment(
    "uniform sampler2D uImage;",
    "gl_FragColor = vec4(texture(uImage, st).rgb, 1)",
  ),
  "layer.frag": fragment(
    "uniform sampler2DArray uLayers;",
    "gl_FragColor = vec4(texture(uLayers, vec3(st, floor(st.x * 3.0))).rgb, 1)",
  ),
};
const START = "Ortho -1 1 -1 1\nLookAt 0 0 1  0 0 0  0 1 0\nVertex flat.vert\n";
const paint = (color, size = 1) =>
  `Fragment paint.frag\nProgram P uPaint [${color} 1]\nQuadXY 0 ${size}\n`;
const show = (unit = 0, file = "show") =>
  `Fragment ${file}.frag\nProgram S${file === "show" ? ` uImage ${unit}` : ""}\nQuadXY 0 1\n`;

/** Checks the colours at some places across the middle, from 0 to 1, on each path. */
function assertColors(scene, expected, files = {}, ...options) {
  for (const path of PATHS) {
    const { colorAt, stderr } = rendered(
      START + scene,
      { ...FILES, ...files },
      "--size",
      "60x60",
      "--path",
      path,
      ...options,
    );
    assert.equal(stderr, "");
    for (const [x, color] of expected)
      assertNear(
        colorAt(x, 0.5).map((level) => level / 255),
        color,
        0.01,
      );
  }
}

test("RenderToTexture draws in an empty texture, from the Background and with no transform", () => {
  const scene = `Texture2D 6 32 32\nBackground 0 1 0\nTranslate 9 9 0\nRenderToTexture 6\n${paint("1 0 0", 0.5)}
Translate 9 9 0\nRenderToTexture\nBackground 0 0 0\n${show(6)}`;
  assertColors(scene, [
    [0.1, [0, 1, 0]],
    [0.5, [1, 0, 0]],
  ]);
});

test("the quad that shows a target stays put, while the camera turns what was drawn in it", () => {
  const scene = `Texture2D 6 32 32\nBackground 0 1 0\nRenderToTexture 6\n${paint("1 0 0", 0.9)}RenderToTexture\nBackground 0 0 1\n${show(6)}`;
  assertColors(
    scene,
    [
      [0.1, [0, 1, 0]],
      [0.5, [1, 0, 0]],
    ],
    {},
    "--camera",
    "60,0,3",
  );
});

test("RenderToTexture takes several units, and a file takes a unit back", () => {
  const both =
    "Texture2D 5 8 8\nTexture2D 6 8 8\nRenderToTexture 5 6\nFragment two.frag\nProgram T\nQuadXY 0 1\nRenderToTexture\n";
  assertColors(both + show(5), [[0.5, [1, 0, 0]]]);
  assertColors(both + show(6), [[0.5, [0, 0, 1]]]);
  const { stderr } = run(
    "check",
    `${START}Texture2D 5 8 8\nTexture2D 5 a.bmp\nRenderToTexture 5\nSphere`,
    FILES,
  );
  assert.match(stderr, /a\.glib:6:17: error: unit 5 has no empty texture/);
});

test("a target keeps its picture from pass to pass, until Clear", () => {
  const twice = (between) =>
    `Target uImage color\nRenderTo uImage\n${paint("1 0 0")}RenderTo\nRenderTo uImage\n${between}\n${paint("0 1 0", 0.5)}RenderTo\n${show()}`;
  assertColors(twice(""), [
    [0.1, [1, 0, 0]],
    [0.5, [0, 1, 0]],
  ]);
  assertColors(twice("Background 0 0 1\nClear"), [
    [0.1, [0, 0, 1]],
    [0.5, [0, 1, 0]],
  ]);
  assertColors(twice("Background 0 0 1\nClear depth stencil"), [[0.1, [1, 0, 0]]]);
});

test("BindTarget lets one shader go back and forth between two targets, which hold more than 1", () => {
  const files = {
    "half.frag": fragment(
      "uniform sampler2D uImage;",
      "gl_FragColor = vec4(texture(uImage, st).rgb / 2.0, 1)",
    ),
  };
  const halve = (from, to) =>
    `RenderTo ${to}\nBindTarget 0 ${from}\nFragment half.frag\nProgram H\nQuadXY 0 1\n`;
  const scene = `blend none\nTarget a half 8 8\nTarget b float 4 4\nRenderTo a\n${paint("8 4 0")}${halve("a", "b")}${halve("b", "a")}${halve("a", "")}`;
  assertColors(scene, [[0.5, [1, 0.5, 0]]], files);
});

test("a pass may draw in one layer, and the others start out black", () => {
  const scene = `Target uLayers color 8 8 3\nRenderTo uLayers layer 2\n${paint("1 0 0")}RenderTo uLayers layer 0\n${paint("0 1 0")}RenderTo\n${show(0, "layer")}`;
  assertColors(scene, [
    [0.1, [0, 1, 0]],
    [0.5, [0, 0, 0]],
    [0.9, [1, 0, 0]],
  ]);
});

test("Viewports confines what has no gl_ViewportIndex to the first", () => {
  const scene = `Background 0 0 1\nOrtho -1 1 -1 1\nViewports 0.5 0.25 0.5 0.5\n${paint("1 0 0", 5)}Viewports\ndepth off\n${paint("0 1 0", 0.1)}`;
  assertColors(scene, [
    [0.4, [0, 0, 1]],
    [0.5, [0, 1, 0]],
    [0.9, [1, 0, 0]],
  ]);
});

test("stencil and colormask mean the same as commands and as pragmas", () => {
  const pragmas =
    "#pragma hedgehog stencil always 7 keep keep replace\n#pragma hedgehog colormask b";
  const files = { "mark.frag": fragment(pragmas, "gl_FragColor = vec4(1)") };
  const after = `stencil notequal 7\ncolormask rgba\n${paint("1 0 0")}`;
  const expected = [
    [0.1, [1, 0, 0]],
    [0.5, [0, 0, 1]],
  ];
  const start = "Background 0 0 0\ndepth off\n";
  assertColors(
    `${start}stencil always 7 keep keep replace\ncolormask b\n${paint("1 1 1", 0.5)}${after}`,
    expected,
  );
  assertColors(`${start}Fragment mark.frag\nProgram M\nQuadXY 0 0.5\n${after}`, expected, files);
  assertColors(
    `${start}Fragment mark.frag\nProgram M\nQuadXY 0 0.5\nClear stencil\n${after}`,
    [[0.5, [1, 0, 0]]],
    files,
  );
});

test("a pass from the light fills a shadow map, and later draws get its matrix", () => {
  const files = {
    "lit.frag": fragment(
      "uniform sampler2DShadow uShadow;\nuniform mat4 lightSpaceMatrix;",
      "gl_FragColor = vec4(vec3(textureProj(uShadow, lightSpaceMatrix * vec4(st * 2.0 - 1.0, 0.1, 1) * mat4(.5, 0, 0, .5, 0, .5, 0, .5, 0, 0, .5, .495, 0, 0, 0, 1))), 1)",
    ),
  };
  // A ball at height 1 under a light at 45 degrees throws its shadow a unit to the side. The
  // shader has a textbook's bias of 0.005.
  const scene = `Light 4 0 4\nTarget uShadow depth 128 128\nRenderTo uShadow\nFromLight\nOrtho -2 2 -2 2
PushMatrix\nTranslate 0.4 0 1\nFragment paint.frag\nProgram P\nSphere 0.2\nPopMatrix\nRenderTo\n${show(0, "lit")}`;
  assertColors(
    scene,
    [
      [0.25, [0, 0, 0]],
      [0.5, [1, 1, 1]],
      [0.7, [1, 1, 1]],
    ],
    files,
    "--camera",
    "50,20,3",
  );
});

for (const [scene, line, message] of [
  ["RenderTo glow", 1, "there is no target 'glow'"],
  ["BindTarget 0 glow", 1, "there is no target 'glow'"],
  ["Target a color\nTarget a depth", 2, "line 4 has a target 'a' already"],
  ["Target a", 1, "this needs a format"],
  ["Target a color 4097 1", 1, "4097 is not from 1 to 4096"],
  ["Target a color 8 8 65", 1, "65 is not from 1 to 64"],
  ["Target a depth cube 4096", 1, "100663296 texels, and the limit is 33554432"],
  [
    "Target a float 4096 4096\nTarget b float 4096 4096\nTarget c color",
    3,
    "at most 512 megabytes",
  ],
  ["Target a color 8 8\nTarget b depth\nRenderTo a b", 3, "must have one size"],
  ["Target a depth\nTarget b depth\nRenderTo a b", 3, "one for depth"],
  ["Target a color\nRenderTo a a", 2, "names a twice"],
  ["Target a color\nRenderTo a layer 0", 2, "only a cube or an array has layers"],
  ["Target a color cube 8\nRenderTo a layer 6", 2, "6 is not from 0 to 5"],
  [`Target uImage color\nRenderTo uImage\n${show()}`, 5, "which this pass draws in"],
  [`Target uImage color\n${show()}RenderTo uImage`, 4, "which nothing has drawn yet"],
  [`Target uImage color cube 8\nRenderTo uImage\nRenderTo\n${show()}`, 6, "needs a samplerCube"],
  ["Viewports 0.5 0 0.6 1", 1, "viewport 0 must lie within 0 to 1"],
  ["Clear everything", 1, "there is no such buffer"],
  ["FromLight", 1, "needs a line 'Light X Y Z'"],
  ["Light 1 1 1\nFromLight", 2, "needs a RenderTo"],
  ["stencil always 256", 1, "from 0 to 255"],
  ["stencil back less 0 keep add keep", 1, "not 'add'"],
  ["colormask bgr", 1, "some letters of rgba"],
]) {
  test(`refused, on its line: ${message}`, () => {
    const { status, stderr } = run(
      "check",
      `${START}${scene}\nFragment paint.frag\nProgram P\nSphere`,
      FILES,
    );
    assert.equal(status, 1);
    const [first] = stderr.split("\n");
    assert.ok(first.startsWith(`a.glib:${line + 3}:`) && first.includes(message), first);
  });
}
