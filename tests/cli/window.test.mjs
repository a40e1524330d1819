// `hedgehog view`, driven as a user would. The window must show what `hedgehog render` draws.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, it } from "node:test";
import { PNG } from "pngjs";
import { hedgehog, output } from "../support/cli.mjs";
import { HEDGEHOG, tempFolder } from "../support/paths.mjs";
import { assertSamePicture, difference } from "../support/pictures.mjs";
import { eventually, startDesktop } from "./desktop.mjs";
import { fragmentOf, GEOMETRY, TRIANGLE_OBJ } from "./shaders.mjs";

const desktop = await startDesktop();
after(desktop.stop);

const render = (args, size = "200x150") =>
  output(["render", ...args, "--size", size, "-o", "-"], { encoding: "buffer" });

async function open(test, args) {
  const child = spawn(HEDGEHOG, [...args, "--size=200x150"], { env: desktop.env });
  const exit = once(child, "exit");
  test.after(() => child.kill() && exit);
  let messages = "";
  child.stderr.on("data", (text) => {
    messages += text;
  });
  const id = await eventually(() => desktop.xdotool("search --onlyvisible --name [|]").trim());
  desktop.xdotool(`windowmove ${id} 0 0 windowfocus ${id} mousemove 100 75`);
  return {
    id,
    exit,
    press: (keys) => desktop.xdotool(`key ${keys}`),
    hasTitle: (pattern) =>
      eventually(() => assert.match(desktop.xdotool(`getwindowname ${id}`), pattern)),
    says: (pattern) => eventually(() => assert.match(messages, pattern)),
    shows: (png, width = 200, height = 150) =>
      eventually(() => assertSamePicture(desktop.screenshot(width, height), png)),
    leaves: (png) =>
      eventually(() => assert.ok(difference(desktop.screenshot(200, 150), png) > 0.02)),
  };
}

it("has keys for the parameters, preset, path, effect and mesh", async (test) => {
  const args = ["--mesh=cube", "--set=uDetail=1", "--set=uLength=6"];
  const view = await open(test, args);
  await view.hasTitle(/^hedgehog on cube \| stage \| uDetail = 1 \| .* in: 12, .* out: 504/);
  await view.shows(render(["hedgehog", ...args]));

  view.press("Right Down Right");
  await view.hasTitle(/uLength = 7 \| primitives in: 12, vertices out: 1440$/m);
  view.press("Right g");
  await view.hasTitle(/instanced \| uLength = 8 .* out: 1536, dropped past max_vertices: 84/);
  await view.shows(render(["hedgehog", "--mesh=cube", "--set=uDetail=2", "--set=uLength=8"]));

  view.press("shift+p");
  await view.shows(render(["hedgehog", "--mesh=cube", "--preset=Droopy"]));
  view.press("e m g");
  await view.hasTitle(/^normals on tetrahedron \| cpu/);
  await view.shows(render(["normals", "--mesh=tetrahedron"]));

  view.press("q");
  assert.deepEqual(await view.exit, [0, null]);
});

it("orbits, zooms, resets and follows the window's size", async (test) => {
  const args = ["wireframe", "--mesh=cube"];
  const view = await open(test, ["view", ...args]);
  const first = render(args);
  for (const gesture of ["mousedown 1 mousemove 130 90 mouseup 1", "click 4 click 4", "key a a"]) {
    await view.shows(first);
    desktop.xdotool(gesture);
    await view.leaves(first);
    view.press("r");
  }
  desktop.xdotool(`windowsize ${view.id} 120 180`);
  await view.shows(render(args, "120x180"), 120, 180);
});

it("holds the clock at --time until Space", async (test) => {
  const args = ["shatter", "--mesh=octahedron", "--time=0"];
  const view = await open(test, args);
  const still = render(args);
  await view.shows(still);
  view.press("space");
  await view.leaves(still);
});

it("reloads on save, and keeps the last good program and the user's values", async (test) => {
  const folder = tempFolder({ "a.geom": GEOMETRY, "a.frag": fragmentOf("vec4(1, 0, 0, 1)") });
  const save = (text) => {
    writeFileSync(join(folder, "next"), text);
    renameSync(join(folder, "next"), join(folder, "a.frag"));
  };
  const args = [folder, "--set=uShift=0.5"];
  const view = await open(test, args);
  const red = render(args);
  await view.shows(red);

  save(fragmentOf("purple"));
  await view.says(/a.frag:3:\d+: error: .*'purple'/);
  await view.hasTitle(/^ERROR/);
  save(fragmentOf("vec4(0);\n  while (color.x < 1.0) color.y++"));
  await view.says(/a.frag:4:\d+: error: /);
  view.press("g");
  await view.hasTitle(/^ERROR.*instanced/);
  await view.shows(red);

  save(fragmentOf("vec4(0, 1, 0, 1)"));
  await view.shows(render(args));
  await view.hasTitle(/^\/.* uShift = 0.5 /);
});

it("reloads a plain program when an include is saved, and when a stage is added", async (test) => {
  const folder = tempFolder({
    "a_fs.glsl": fragmentOf("TINT").replace("out", '#include "lib/tint.h"\nout'),
    "lib/tint.h": "#define TINT vec4(1, 0, 0, 1)",
  });
  const args = [join(folder, "a_fs.glsl"), "--mesh=square", "--camera=none"];
  const view = await open(test, args);
  await view.shows(render(args));
  await view.hasTitle(/primitives in: 2/);
  view.press("Up Down Right g p");

  writeFileSync(join(folder, "lib/tint.h"), "\nvec4 TINT = green;");
  await view.says(/lib\/tint.h:2:13: error: .*'green'/);
  writeFileSync(join(folder, "lib/tint.h"), "#define TINT vec4(0, 1, 0, 1)");
  await view.shows(render(args));
  writeFileSync(join(folder, "a_gs.glsl"), GEOMETRY.replace("= 0.0", "= 0.5"));
  await view.shows(render(args));
});

for (const [fault, color] of [
  ["does not compile", "purple"],
  ["never ends", "vec4(0);\n  while (color.x < 1.0) color.y++"],
]) {
  it(`opens on an effect that ${fault}, and shows it once it is mended`, async (test) => {
    const folder = tempFolder({ "a.geom": GEOMETRY, "a.frag": fragmentOf(color) });
    const args = [folder, "--set=uShift=0.5", "--mesh=cube"];
    const view = await open(test, args);
    await view.says(/a.frag:\d:\d+: error: /);
    await view.hasTitle(/^ERROR/);
    view.press("Up Down space space");
    writeFileSync(join(folder, "a.frag"), fragmentOf("vec4(0, 1, 0, 1)"));
    await view.shows(render(args));
    await view.hasTitle(/^\/.* on cube .* uShift = 0.5 /);
  });
}

it("does not open on an effect or a value that is not there", () => {
  for (const args of [["lost.geom"], ["normals", "--set=uLost=1"]]) {
    const { status, stderr } = hedgehog(args, { env: desktop.env });
    assert.equal(status, 1);
    assert.match(stderr, /lost/i);
  }
});

it("takes a dropped effect, mesh and image, and keeps them after a bad file", async (test) => {
  const fragment = fragmentOf("texture(uMap, vec2(0))").replace(
    "out",
    "uniform sampler2D uMap; out",
  );
  const folder = tempFolder({
    "my fur/a.geom": GEOMETRY,
    "my fur/a.frag": fragment,
    "a.obj": TRIANGLE_OBJ,
    "cut.obj": "v 0 0 0\nf 1 2 3\n",
    "a.png": PNG.sync.write({ width: 1, height: 1, data: Buffer.from([0, 255, 0, 255]) }),
  });
  const [effect, mesh, image, cut] = ["my fur", "a.obj", "a.png", "cut.obj"].map((name) =>
    join(folder, name),
  );
  const view = await open(test, ["normals", "--mesh=cube"]);
  for (const path of [mesh, effect]) desktop.drop(view.id, path);
  await view.shows(render([effect, "--mesh", mesh]));

  desktop.drop(view.id, cut);
  await view.says(/error: .*cut.obj/);
  desktop.drop(view.id, image);
  await view.shows(render([effect, "--mesh", mesh, "--texture", `uMap=${image}`]));
});

it("takes the files of one program in one drop, and says what it cannot use", async (test) => {
  const files = {
    "tint.glsl": "const vec4 TINT = vec4(0, 1, 0, 1);",
    "a.frag": fragmentOf("TINT").replace("out", '#include "tint.glsl"\nout'),
    "a.geom": GEOMETRY,
    "b.vert": "void main() {}",
    "b.comp": "void main() {}",
  };
  const folder = tempFolder(files);
  const [include, fragment, geometry, stranger, compute] = Object.keys(files).map((name) =>
    join(folder, name),
  );
  const view = await open(test, ["normals"]);
  desktop.drop(view.id, include, fragment, geometry);
  await view.shows(render([geometry]));
  await view.hasTitle(/^\//);
  desktop.drop(view.id, compute);
  await view.says(/'b.comp' is a compute shader/);
  desktop.drop(view.id, geometry, stranger);
  await view.says(/b.vert' is left out/);
});
