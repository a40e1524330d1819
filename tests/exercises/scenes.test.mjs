// Exercises that are scenes, or that bring images and models.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { PNG } from "pngjs";
import { hedgehog, output } from "../support/cli.mjs";
import { tempFolder } from "../support/paths.mjs";
import { difference } from "../support/pictures.mjs";
import { inFolder, zip } from "./class.mjs";
import { MIRROR, SHADOW } from "./textured.mjs";

const published = (source) => JSON.parse(output(["exercise", tempFolder(source)]));
const refusal = (source) => hedgehog(["exercise", tempFolder(source)]).stderr;
const compare = (source, files) =>
  JSON.parse(hedgehog(["compare", tempFolder(source), tempFolder(files), "--json"]).stdout);

/** A cube map of one colour. */
const plainStrip = (...color) =>
  PNG.sync.write(
    Object.assign(new PNG({ width: 6, height: 1 }), {
      data: Buffer.alloc(24, Buffer.of(...color, 255)),
    }),
  );

/** The judge's picture of the solution is the one that GL draws. */
function assertDrawnAsByGl(source, ...options) {
  const cwd = tempFolder(source);
  output(["render", "solution", "--size", "192x192", "-o", "gl.png", ...options], { cwd });
  const poster = Buffer.from(published(source).poster.split(",")[1], "base64");
  const share = difference(poster, readFileSync(join(cwd, "gl.png")));
  assert.ok(share < 0.02, `${share} of the picture differs`);
}

it("draws a shadow map, an image and a model as GL does", () => assertDrawnAsByGl(SHADOW.source));

it("draws layers, and targets of floats, as GL does", () => {
  const scene = (format) => `Camera 25,15,3
Target uCube ${format} cube 16
RenderTo uCube
Geometry faces.geom
Fragment faces.frag
Program Faces
PointCloud 1 1 1
RenderTo
Geometry
Vertex place.vert
Fragment look.frag
Program Look
Box 1 1 1
`;
  const files = {
    "place.vert": SHADOW.files["place.vert"],
    "faces.geom": `#version 400
layout(points, invocations = 6) in;
layout(triangle_strip, max_vertices = 3) out;
flat out float gFace;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Layer = gl_InvocationID;
        gFace = gl_InvocationID;
        gl_Position = vec4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
        EmitVertex();
    }
}`,
    "faces.frag": `#version 400
flat in float gFace;
out vec4 color;
void main() { color = vec4(0.4 * gFace, 2.0 - 0.3 * gFace, 1, 1); }`,
    "look.frag": `#version 400
uniform samplerCube uCube;
in vec3 vNormal;
out vec4 color;
void main() { color = vec4(0.5 * texture(uCube, vNormal).rgb, 1); }`,
  };
  for (const format of ["color", "half"]) {
    const solution = Object.entries({ ...files, "cube.glib": scene(format) });
    assertDrawnAsByGl({
      ...Object.fromEntries(solution.map(([name, text]) => [`solution/${name}`, text])),
      "lesson.md": "# Cube",
      "starter/cube.glib": "Box 1 1 1",
    });
  }
});

it("gives a lone program the images and the noise that its samplers are named for", () => {
  const options = ["--texture", "uSky=solution/uSky", "--set", "Noise3=noise"];
  assertDrawnAsByGl(MIRROR.source, ...options);
  assert.ok(compare(MIRROR.source, MIRROR.files).matches);
  const renamed = MIRROR.files["mirror.frag"].replaceAll("uSky", "uCube");
  const { message } = compare(MIRROR.source, { ...MIRROR.files, "mirror.frag": renamed });
  assert.match(message, /no texture named uCube/);
});

it("starts, checks and marks a scene, from whole folders or the one shader that changed", () => {
  const cwd = tempFolder({
    "week.json": JSON.stringify(published(SHADOW.source)),
    "class.zip": zip({
      "ann/yard.glib": SHADOW.files["yard.glib"].replace(/\w+\.(vert|frag)/g, "glsl/$&"),
      "ann/glsl/place.vert": SHADOW.files["place.vert"],
      "ann/glsl/lit.frag": SHADOW.answer("step(0.5, texture(uShadow, p))"),
      "bo/lit.frag": SHADOW.files["lit.frag"],
      "bob/lit (1).frag": SHADOW.files["lit.frag"],
      "boris/mine.frag": SHADOW.files["lit.frag"],
      "boris/other.vert": SHADOW.files["place.vert"],
      "boris/mine_old.geom": "void main() {}",
      ...inFolder("bree", { ...SHADOW.starter, "lit (1).frag": SHADOW.files["lit.frag"] }),
      ...inFolder("bret", { ...SHADOW.files, "lit_old.frag": SHADOW.answer("0.5") }),
      "cy/lit.frag": SHADOW.answer("texture(uShadow, 2.0 * p - 1.0)"),
    }),
  });
  output(["exercise", "week.json", "--starter", "mine"], { cwd });
  assert.doesNotMatch(hedgehog(["check", "mine"], { cwd }).stderr, /missing/);
  assert.match(hedgehog(["compare", "week.json", "mine"], { cwd }).stdout, /too bright/);
  const marks = JSON.parse(hedgehog(["grade", "week.json", "class.zip", "--json"], { cwd }).stdout);
  assert.deepEqual(
    marks.map(({ name, result }) => `${name} ${result}`),
    ["ann right", "bo right", "bob right", "boris right", "bree right", "bret right", "cy wrong"],
  );
});

it("gives a starter on the disk its images, which an option replaces and no output does", () => {
  const cwd = tempFolder({
    "week.json": JSON.stringify(published(MIRROR.source)),
    "red.png": plainStrip(250, 0, 0),
    ...Object.fromEntries(Object.entries(MIRROR.starter).map(([n, text]) => [`bare/${n}`, text])),
  });
  output(["exercise", "week.json", "--starter", "mine"], { cwd });
  const picture = (...words) => {
    output(["render", ...words, "--size", "64x64", "-o", "out.png"], { cwd });
    return readFileSync(join(cwd, "out.png"));
  };
  assert.notDeepEqual(picture("mine"), picture("bare"));
  assert.deepEqual(picture("mine"), picture("bare", "--texture", "uSky=mine/uSky"));
  assert.deepEqual(picture("mine/mirror.frag"), picture("mine"));
  const red = ["--texture", "uSky=red.png"];
  assert.deepEqual(picture("mine", ...red), picture("bare", ...red));
  const { stderr } = hedgehog(["render", "mine", "-o", "mine/uSky/posx.png"], { cwd });
  assert.match(stderr, /named for a sampler/);
});

it("has its first check once, though its preset names a mesh that the scene lacks", () => {
  const scene = `${SHADOW.files["yard.glib"]}\npreset "As it opens" mesh=triangle\n`;
  const { cases } = published({ ...SHADOW.source, "solution/yard.glib": scene });
  assert.equal(cases.filter(({ name }) => name === "As it opens").length, 1);
});

it("opens as its preset says, and leaves the background out", () => {
  const frag = MIRROR.files["mirror.frag"];
  const preset = '#pragma hedgehog preset "As it opens" Noise3=density mesh=cube camera=1,2,4\n';
  const source = { ...MIRROR.source, "solution/mirror.frag": frag + preset };
  const { mesh, camera, values } = published(source).opening;
  assert.deepEqual([mesh, camera, values], ["cube", "1,2,4", "uSky=squares Noise3=density"]);
  const onWhite = `${frag}#pragma hedgehog background 1,1,1\n`;
  assert.ok(compare(source, { ...MIRROR.files, "mirror.frag": onWhite }).matches);
});

it("refuses what it would judge with a stand-in, or cannot draw", () => {
  const { "solution/paint.png": paint, ...rest } = SHADOW.source;
  assert.match(refusal(rest), /yard.glib, line 4: 'paint.png' is missing/);
  assert.match(refusal({ ...rest, "solution/paint.png": paint.subarray(0, 20) }), /'paint.png' /);
  assert.match(refusal({ ...MIRROR.source, "solution/oak.png": paint }), /No sampler reads 'oak/);
  assert.match(hedgehog(["compare", "fireworks", "fireworks"]).stderr, /particles .* only with GL/);
  assert.match(hedgehog(["compare", "normals", "shadows"]).stdout, /one program, and .* a scene/);
});
