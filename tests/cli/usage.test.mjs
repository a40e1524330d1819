// What the command line accepts, and how it refuses the rest.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { hedgehog, output } from "../support/cli.mjs";
import { ROOT, tempFolder } from "../support/paths.mjs";

function refuses(status, cases) {
  for (const [line, message] of Object.entries(cases)) {
    it(`exits with ${status} for: hedgehog ${line}`, () => {
      const env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "" };
      const result = hedgehog(line.split(" "), { cwd: tempFolder(), env });
      assert.match(result.stderr, message);
      assert.deepEqual([result.status, result.stdout], [status, ""]);
    });
  }
}

refuses(2, {
  "rendr normals": /unknown command 'rendr'/,
  render: /EFFECT is missing\nUsage: hedgehog render EFFECT -o OUT.png/,
  "render normals": /render needs --output FILE/,
  "render normals -o": /-o needs a value/,
  "render normals -o a.jpg": /'a.jpg' must end in .png/,
  "expand normals -o a.png": /must end in .csv, .obj or .ply/,
  "expand normals tubes": /takes one EFFECT, and 'tubes' is a second/,
  "expand normals --bogus": /unknown option '--bogus'/,
  "expand normals -xo a.csv": /unknown option '-x'/,
  "expand normals --json": /expand takes no --json/,
  "expand normals --path gpu": /--path takes stage\|instanced\|cpu, not 'gpu'/,
  "expand normals --set uNormalLength": /--set takes NAME=VALUE/,
  "expand normals --size 640": /--size takes WxH/,
  "expand normals --size 0x480": /--size takes WxH/,
  "expand normals --size 640x-1": /--size takes WxH/,
  "expand normals --time soon": /--time takes SECONDS/,
  "expand normals --camera 1,2": /camera/,
  "expand normals --up w": /x, y or z/,
  "trace normals": /trace needs --primitive N/,
  "trace normals --primitive -1": /--primitive takes N, not '-1'/,
  "trace normals --primitive 4294967296": /--primitive takes N/,
  info: /MESH is missing/,
});

refuses(1, {
  "expand furr": /unknown effect 'furr'.*hedgehog, .*normals/,
  "expand missing.geom": /cannot read 'missing.geom': No such file/,
  "expand .": /no shader to run in '.'/,
  "expand normals --mesh rabbit": /rabbit/,
  "expand normals --mesh points": /triangles/,
  "expand hedgehog --set uDetial=1": /uDetial/,
  "expand hedgehog --set uDetail=9": /uDetail.*0.*4/,
  "expand hedgehog --preset Bald": /unknown preset 'Bald'; this effect has "Detail 0"/,
  "expand hedgehog --texture uMap=a.png": /cannot read 'a.png'/,
  "expand normals -o nowhere/a.csv": /cannot write 'nowhere\/a.csv': No such file/,
  "trace normals --mesh triangle --primitive 1": /no triangle 1/,
  "render normals --size 99999x9 -o a.png": /99999x9 picture is too large/,
  "view normals": /cannot open a window.*'hedgehog render' needs no display/,
});

it("takes options before the command, and in the form --name=value", () => {
  assert.equal(
    output(["--mesh=triangle", "expand", "--", "normals"]),
    output(["expand", "normals", "--mesh", "triangle"]),
  );
});

it("gives the package's version", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json")));
  assert.equal(output(["--version"]), `hedgehog ${version}\n`);
});

it("gives a command's help with just its options", () => {
  const help = output(["info", "--help"]);
  assert.match(help, /^Usage: hedgehog info MESH.*--json/s);
  assert.doesNotMatch(help, /--camera/);
  assert.equal(output(["help", "info"]), help);
});

it("has every option in the manual", () => {
  const manual = readFileSync(join(ROOT, "docs/command-line.md"), "utf8");
  const options = output(["--help"]).match(/--[a-z]+/g);
  assert.ok(options.length > 10);
  for (const option of options) assert.ok(manual.includes(option), option);
});
