// What both builds of the command line must do. `run(args, options)` gives {status, stdout, stderr}.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { ROOT, tempFolder } from "../support/paths.mjs";
import { CANVAS, inFolder, LESSON, linkTo, RIGHT, rightOnlyFor, STARTER, zip } from "./class.mjs";

const SOURCE = {
  "lesson.md": LESSON,
  "starter/shrink.geom": STARTER,
  "solution/shrink.geom": RIGHT,
};

export function testCommands(run) {
  /** A folder with the exercise's source and these files, and a way to run commands in it. */
  function desk(files = {}) {
    const cwd = tempFolder({ ...inFolder("source", SOURCE), ...files });
    const TMPDIR = tempFolder();
    const expect = (status, ...args) => {
      const result = run(args, { cwd, env: { ...process.env, TMPDIR } });
      assert.equal(
        result.status,
        status,
        `${args.join(" ").slice(0, 200)}\n${result.stdout}${result.stderr}`,
      );
      assert.deepEqual(readdirSync(TMPDIR), []);
      return result;
    };
    const results = (...args) =>
      Object.fromEntries(
        JSON.parse(expect(0, "grade", "--json", ...args).stdout).map(({ name, result }) => [
          name,
          result,
        ]),
      );
    return { cwd, expect, results, read: (name) => readFileSync(join(cwd, name), "utf8") };
  }

  it("makes, publishes, starts, solves and marks an exercise", () => {
    const { cwd, expect, read } = desk();
    expect(0, "exercise", "source", "-o", "week1.json");
    assert.equal(JSON.parse(read("week1.json")).title, "Shrinking triangles");
    assert.doesNotMatch(read("week1.json"), /vec3 middle/);
    expect(0, "exercise", "week1.json", "--starter", "ann");
    assert.deepEqual(
      [read("ann/lesson.md"), read("ann/shrink.geom")],
      [`${LESSON}\n\n[exercise]: by-title\n`, STARTER],
    );
    assert.match(expect(3, "compare", "week1.json", "ann").stdout, /43% too large/);
    writeFileSync(join(cwd, "ann/shrink.geom"), RIGHT);
    assert.match(
      expect(1, "exercise", "week1.json", "--starter", "ann").stderr,
      /nothing was written/,
    );
    assert.match(expect(0, "compare", "week1.json", "ann").stdout, /The answer matches/);
    const { stderr } = expect(0, "grade", "source", "ann", "-o", "marks.csv");
    assert.equal(stderr, "Marked 1 answer, and 1 passed every check.\n");
    assert.match(
      read("marks.csv"),
      /^name,result,passed,checks,remark\r\n"ann",right,(\d+),\1,""\r\n$/,
    );
  });

  it("puts an exercise in a link", () => {
    const { expect } = desk();
    const link = expect(0, "exercise", "source", "--site", "https://example.edu/gl/").stdout.trim();
    assert.match(link, /^https:\/\/example.edu\/gl\/#exercise=1\.[\w-]+$/);
    expect(0, "compare", link, "source/solution");
    assert.match(expect(1, "compare", link.slice(0, -40), "source/solution").stderr, /damaged/);
  });

  it("marks on cases that were not published", () => {
    const { cwd, expect, results } = desk({ "key.zip": zip(inFolder("key", SOURCE)) });
    const file = expect(0, "exercise", "source").stdout;
    const values = JSON.parse(file).cases.map((each) => each.values.replace("uScale=", ""));
    writeFileSync(join(cwd, "week1.json"), file);
    writeFileSync(join(cwd, "cheat.geom"), rightOnlyFor(values));
    assert.match(expect(0, "grade", "week1.json", "cheat.geom").stderr, /only the published cases/);
    assert.deepEqual(results("week1.json", "cheat.geom"), { cheat: "right" });
    assert.deepEqual(results("key.zip", "cheat.geom"), { cheat: "wrong" });
  });

  it("gives each broken, huge or endless answer its own row, and keeps names as text", () => {
    const { expect, results, read } = desk({ "submissions.zip": CANVAS.zip, "late.geom": RIGHT });
    assert.deepEqual(results("source", "submissions.zip", "late.geom"), {
      ...CANVAS.results,
      late: "right",
    });
    const csv = expect(0, "grade", "source", "submissions.zip", "--sheet", "sheet.html").stdout;
    assert.match(csv, /^"'=cmd\|<b>""x"",y",right/m);
    assert.match(csv, /^"endlessed".*line \d+.*loop/m);
    assert.match(csv, /^"faultfay".*does not compile\. shrink\.geom, line 20/m);
    assert.doesNotMatch(read("sheet.html"), /<b>"x"/);
    assert.equal(read("sheet.html").match(/<img /g).length, 5);
    expect(
      3,
      "compare",
      "source",
      /href="([^"]*)"><img[^>]*><b>dunndee/.exec(read("sheet.html"))[1].replace("&#38;", "&"),
    );
  });

  it("loses no student to a late file, and finds none in its own marks", () => {
    const { expect, results } = desk(
      inFolder("class", {
        "ann/a.geom": RIGHT,
        "oli/report.pdf": "%PDF",
        "uma.docx": "PK",
        "jo.geom": STARTER,
      }),
    );
    const all = { ann: "right", jo: "wrong", oli: "broken", uma: "broken" };
    assert.deepEqual(results("source", "class"), all);
    expect(0, "grade", "source", "class", "-o", "class/marks.csv", "--sheet", "class/marks.html");
    assert.deepEqual(results("source", "class"), all);
  });

  it("completes an answer from the starter", () => {
    const vertex = (scale) => `#version 330 core
#include "lib/size.glsl"
in vec3 aPosition;
void main() { gl_Position = vec4(${scale} * aPosition, 1.0); }`;
    const geometry = (count) => `#version 330 core
layout(triangles) in;
layout(points, max_vertices = 3) out;
uniform mat4 uMVP;
void main() {
    for (int i = 0; i < ${count}; i++) {
        gl_Position = uMVP * gl_in[i].gl_Position;
        EmitVertex();
    }
}`;
    const program = (count) => ({
      "a.vert": vertex("SIZE"),
      "lib/size.glsl": "const float SIZE = 0.5;",
      "a.geom": geometry(count),
    });
    const { expect, read, results } = desk({
      "dots/lesson.md": "# Dots",
      "odd.name": geometry(3),
      ...inFolder("dots/starter", program(1)),
      ...inFolder("dots/solution", program(3)),
      ...inFolder("class", {
        "changed/mine.geom": geometry(3),
        "changed/notes.txt": `I first tried\n${geometry(2)}`,
        "names/one.vs": vertex("SIZE"),
        "names/two (1).gs": geometry(3),
        "no-include/a.vert": vertex("SIZE"),
        "no-include/a.geom": geometry(3),
        "wrong/a.geom": geometry(2),
      }),
    });
    expect(0, "grade", "dots", "class", "-o", "marks.csv");
    assert.deepEqual(read("marks.csv").match(/^"[\w-]+",\w+/gm), [
      '"changed",right',
      '"names",right',
      '"no-include",right',
      '"wrong",wrong',
    ]);
    assert.match(read("marks.csv"), /^"wrong".* a\.vert is the starter's\."/m);
    assert.deepEqual(results("dots", "class/names"), { names: "right" });
    expect(0, "compare", "dots", "odd.name");
    assert.match(expect(0, "compare", "dots", "class/changed").stderr, /a\.vert is the starter's/);
  });

  it("marks an include by itself, and lets no default stage do the task", () => {
    const shaders = {
      "a.vert": `#version 330 core
#include "lib/size.glsl"
in vec3 aPosition;
void main() { gl_Position = vec4(SIZE * aPosition, 1.0); }`,
      "a.geom": RIGHT,
    };
    const size = (value) => `const float SIZE = ${value};`;
    const { expect, results } = desk({
      "week/lesson.md": "# Size",
      ...inFolder("week/starter", { ...shaders, "lib/size.glsl": size("0.5") }),
      ...inFolder("week/solution", { ...shaders, "lib/size.glsl": size("1.0") }),
      ...inFolder("class", {
        "alone/size.glsl": size("1.00"),
        "loose.glsl": size("1.00"),
        "idle/a.geom": RIGHT,
        ...inFolder("renamed", { ...shaders, "size (1).glsl": size("1.00") }),
        ...inFolder("backup", {
          ...shaders,
          "lib/size.glsl": size("1.00"),
          "size_old.glsl": size("2.0"),
        }),
      }),
    });
    assert.deepEqual(results("week", "class"), {
      alone: "right",
      backup: "right",
      idle: "wrong",
      loose: "right",
      renamed: "right",
    });
    for (const name of ["backup", "renamed"]) {
      assert.deepEqual(results("week", `class/${name}`), { [name]: "right" });
    }
    expect(0, "compare", "week", "class/alone");
    expect(3, "compare", "week", "class/idle");
  });

  it("tries the versions of a file, and keeps a student's other changes for each", () => {
    const vertex = (size) =>
      `in vec3 aPosition; void main() { gl_Position = vec4(${size} * aPosition, 1); }`;
    const solution = { "a.vert": vertex("0.5"), "a.geom": RIGHT };
    const wrong = (note) => `${STARTER}\n// ${note}`;
    const { expect } = desk({
      "week/lesson.md": "# Two files",
      ...inFolder("week/starter", { "a.vert": vertex("1.0"), "a.geom": STARTER }),
      ...inFolder("week/solution", solution),
      ...inFolder("class/again", { ...solution, "a.geom": STARTER, "a (1).geom": RIGHT }),
      ...inFolder("class/backup", { ...solution, "a - Copy.geom": wrong("first try") }),
      ...inFolder("class/final", { ...solution, "a.geom": wrong("old"), "a_final.geom": RIGHT }),
      ...inFolder("class/mixed", {
        "a.vert": vertex("0.5"),
        "a_old.vert": vertex("0.7"),
        "a.geom": STARTER,
        "a_final.geom": RIGHT,
      }),
      ...inFolder("class/others", {
        ...solution,
        "a.geom": STARTER,
        "a_ann.geom": wrong("no"),
        "a_bo.geom": RIGHT,
      }),
      ...inFolder("class/own", {
        "a.vert": vertex("1.0"),
        "a.geom": STARTER,
        "my.vert": vertex("0.5"),
        "my.geom": RIGHT,
      }),
      ...inFolder("class/twice", {
        "a (1).vert": vertex("0.7"),
        "a (2).vert": vertex("0.5"),
        "a (1).geom": RIGHT,
      }),
    });
    const marks = JSON.parse(expect(0, "grade", "--json", "week", "class").stdout);
    assert.deepEqual(
      marks.filter(({ result }) => result === "right").map(({ name, remark }) => [name, remark]),
      [
        ["again", "a (1).geom is taken as a.geom."],
        ["backup", "a - Copy.geom is not used."],
        ["final", "a_final.geom is taken as a.geom."],
        ["mixed", "a_final.geom is taken as a.geom. a_old.vert is not used."],
        ["others (a_bo)", ""],
        ["own", ""],
        ["twice", "a (1).vert is not used. a (2).vert is taken as a.vert."],
      ],
    );
    assert.equal(marks.length, 9);
    for (const name of ["again", "backup", "final", "mixed", "own", "twice"])
      expect(0, "compare", "week", `class/${name}`);
  });

  it("names the slip in a wall, even one that passes here", () => {
    const walls = (between, corners, next = "(i + 1) % 3") => `#version 330 core
#pragma hedgehog mesh triangle
layout(triangles) in;
layout(triangle_strip, max_vertices = 15) out;
uniform mat4 uModelViewProjectionMatrix;
void put(int i, float height) {
    gl_Position = uModelViewProjectionMatrix * (gl_in[i].gl_Position + vec4(0, 0, height, 0));
    EmitVertex();
}
void main() {
    for (int i = 0; i < 3; i++) put(i, 0.2);
    ${between}
    for (int i = 0; i < 3; i++) {
        int j = ${next}, a = ${corners[0]}, b = ${corners[1]};
        put(a, 0.0); put(b, 0.0); put(a, 0.2); put(b, 0.2);
        EndPrimitive();
    }
}`;
    const END = "EndPrimitive();";
    const { expect } = desk({
      "week/lesson.md": "# Walls",
      "week/starter/a.geom": STARTER,
      "week/solution/a.geom": walls(END, "ij"),
      "class/index.geom": walls(END, "ij", "i + 1"),
      "class/inward.geom": walls(END, "ji"),
      "class/joined.geom": walls("", "ij"),
      "class/sound.geom": walls(END, "ij"),
    });
    const [index, inward, joined, sound] = JSON.parse(
      expect(0, "grade", "--json", "week", "class").stdout,
    );
    assert.equal(index.result, "right");
    assert.match(index.remark, /^Warning: index.geom, line 7: .*real drivers differ/);
    assert.match(inward.remark, /6 of the 7 triangles face inward/);
    assert.match(joined.remark, /Is an EndPrimitive\(\) missing/);
    assert.deepEqual([sound.result, sound.remark], ["right", ""]);
    assert.match(expect(0, "compare", "week", "class/index.geom").stderr, /real drivers differ/);
  });

  it("takes a cube map's direction at any length", () => {
    const mirror = (direction) => `#version 330 core
#pragma hedgehog mesh teapot
uniform samplerCube uSky;
in vec3 vNormal;
out vec4 color;
void main() { color = texture(uSky, ${direction}); }`;
    const reflected = "reflect(vec3(0, 0, -1), normalize(vNormal))";
    const { results } = desk({
      "week/lesson.md": "# Mirror",
      "week/starter/a.frag": mirror("vNormal"),
      "week/solution/a.frag": mirror(reflected),
      "long.frag": mirror(`${reflected} * (0.2 + abs(vNormal.x))`),
    });
    assert.deepEqual(results("week", "long.frag"), { long: "right" });
  });

  it("lets a task be to take a stage out, and marks a section beside a late answer", () => {
    const students = Array.from({ length: 6 }, (_, at) => [`section/${at}/a.geom`, RIGHT]);
    const { expect, results } = desk({
      "source/starter/shrink.geom": RIGHT,
      "source/starter/shrink.vert":
        "in vec3 aPosition; void main() { gl_Position = vec4(2 * aPosition, 1); }",
      ...Object.fromEntries(students),
      "late.geom": RIGHT,
    });
    expect(0, "exercise", "source", "-o", "week.json");
    assert.deepEqual(results("week.json", "section", "late.geom"), {
      ...Object.fromEntries(students.map((_, at) => [`section (${at})`, "right"])),
      late: "right",
    });
  });

  it("starts on the solution's mesh, and tells an exercise from a shader", () => {
    const solution = `${RIGHT.replace(/#pragma hedgehog mesh.*/, "")}\n#pragma hedgehog mesh grid\n`;
    const { cwd, expect, read } = desk({ "source/solution/shrink.geom": solution });
    expect(0, "exercise", "source", "-o", "week.json", "--starter", "mine");
    assert.match(read("mine/shrink.geom"), /^#pragma hedgehog mesh grid$/m);
    assert.equal(JSON.parse(read("week.json")).cases[0].mesh, "grid");
    assert.match(expect(1, "compare", "mine", "week.json").stderr, /is an exercise, not a shader/);
    const link = expect(0, "exercise", "week.json", "--site", "https://example.edu/").stdout;
    writeFileSync(join(cwd, "week.link"), link);
    expect(3, "compare", "week.link", "mine");
  });

  it("takes a flood of files or links in its stride, and writes over no input", () => {
    const many = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`${at}.txt`, ""]));
    const { expect, results } = desk({
      "class.zip": zip({
        "ann.zip": zip(many),
        "bo/a.txt": "#shaders=".repeat(1e6),
        "cy/a.geom": RIGHT,
      }),
      "links.csv": `Ann,${linkTo({ files: { "a.geom": RIGHT } })}`,
    });
    assert.deepEqual(results("source", "class.zip"), { ann: "broken", bo: "broken", cy: "right" });
    assert.match(
      expect(1, "grade", "source", "links.csv", "-o", "links.csv").stderr,
      /is an input/,
    );
    expect(2, "grade", "source", "links.csv", "--sheet", "class.zip");
  });

  it("reads the zips of other platforms, folders and lists of links", () => {
    const [right, wrong] = [RIGHT, STARTER].map((text) => linkTo({ files: { "a.geom": text } }));
    const classes = {
      moodle: {
        "Ann Lée_4711_assignsubmission_file_/a.geom": RIGHT,
        "Bo_4712_assignsubmission_onlinetext_/onlinetext.html": `<p>Here: <a href="${wrong}">${wrong}</a></p>`,
      },
      blackboard: {
        "Week 1_Ann Lée_attempt_2026-10-01-12-00-00.txt": "Name: Ann",
        "Week 1_Ann Lée_attempt_2026-10-01-12-00-00_a.geom": RIGHT,
        "Week 1_Bo_attempt_2026-10-01-12-30-00_a.zip": zip({ "a.geom": STARTER }),
      },
      brightspace: {
        "index.html": "<table></table>",
        "101-7 - Ann Lée - Oct 1, 2026 1200 PM - a.geom": RIGHT,
        "102-7 - Bo - Oct 1, 2026 1230 PM/a.geom": STARTER,
      },
      folders: {
        "all/Ann Lée/src/a.geom": RIGHT,
        "all/Ann Lée/docs/notes.pdf": "x",
        "all/Bo/a.geom": STARTER,
      },
      loose: { "Ann Lée.geom": RIGHT, "Bo.geom": STARTER },
      list: { "links.csv": `name,link\n"Ann Lée",${right}\nBo,${wrong}\n` },
    };
    for (const [platform, files] of Object.entries(classes)) {
      const { results } = desk({ "class.zip": zip(files), ...inFolder("class", files) });
      for (const operand of ["class.zip", "class"]) {
        assert.deepEqual(
          results("source", operand),
          { "Ann Lée": "right", Bo: "wrong" },
          `${platform} ${operand}`,
        );
      }
    }
    const { results } = desk({ "ann/a.geom": RIGHT, "bo/a.geom": STARTER });
    assert.deepEqual(results("source", "ann/a.geom", "bo/a.geom", right), {
      "ann a": "right",
      "bo a": "wrong",
      "link 1": "right",
    });
  });

  it("refuses what is no exercise, and says why", () => {
    const { cwd, expect } = desk({
      ...inFolder("solved", { ...SOURCE, "starter/shrink.geom": RIGHT }),
      ...inFolder("faulty", {
        ...SOURCE,
        "solution/shrink.geom": RIGHT.replace("middle =", "middle"),
      }),
    });
    assert.match(expect(1, "exercise", "solved").stderr, /starter passes every check/);
    assert.match(expect(1, "exercise", "faulty").stderr, /solution fails\. shrink.geom, line 20/);
    assert.match(expect(1, "exercise", "source/starter").stderr, /lesson\.md/);
    const sound = JSON.parse(expect(0, "exercise", "source").stdout);
    const [first] = sound.cases;
    for (const [change, message] of [
      [{ hedgehogExercise: 2 }, /newer Hedgehog/],
      [{ hedgehogExercise: undefined }, /not an exercise/],
      [{ cases: [] }, /damaged/],
      [{ cases: [{ ...first, words: first.words.slice(1) }] }, /damaged/],
      [{ cases: [{ ...first, first: 19, count: 2 }] }, /damaged/],
      [{ starter: { "../outside.geom": STARTER } }, /outside its folder/],
    ]) {
      writeFileSync(join(cwd, "odd.json"), JSON.stringify({ ...sound, ...change }));
      assert.match(expect(1, "exercise", "odd.json", "--starter", "start").stderr, message);
    }
  });

  it("judges by an exercise that was published in format 1", () => {
    const { expect } = desk();
    const stored = join(ROOT, "tests/fixtures/exercise-1.json");
    expect(0, "compare", stored, "source/solution");
    expect(3, "compare", stored, "source/starter");
  });

  it("opens a share link or an exported zip as an effect", () => {
    const roof = "v 0 0 0\nv 2 0 0\nv 2 1 1\nf 1 2 3\n";
    const readme =
      "A Hedgehog effect, format 1. From the folder that holds this one:\n\nhedgehog view fur --mesh 'fur/model/my roof.obj' --camera 10,20,4 --set uScale=0.25\n";
    const { expect } = desk({
      "roof.obj": roof,
      "fur.zip": zip({
        "fur/fur.geom": RIGHT,
        "fur/README.txt": readme,
        "fur/model/my roof.obj": roof,
      }),
      "torn.zip": "PK",
    });
    const table = (...args) => expect(0, "expand", ...args).stdout;
    const plain = ["source/solution", "--camera", "10,20,4", "--set", "uScale=0.25"];
    assert.equal(table("fur.zip"), table(...plain, "--mesh", "roof.obj"));
    assert.equal(
      table("fur.zip", "--mesh", "cube", "--set", "uScale=1"),
      table(...plain, "--mesh", "cube", "--set", "uScale=1"),
    );
    const query = "mesh=cube&camera=10%2C20,4&uScale=0.25";
    assert.equal(table(linkTo({ geometry: RIGHT }, query, 1)), table(...plain, "--mesh", "cube"));
    const files = {
      "a.geom": '#include "../lib.glsl"',
      "../lib.glsl": RIGHT.replace(/#version.*/, ""),
    };
    assert.equal(table(linkTo({ files }, query)), table(...plain, "--mesh", "cube"));
    assert.equal(
      table("https://example.edu/?effect=normals&mesh=cube&line-width=2&step-through=1&utm_id=7"),
      table("normals", "--mesh", "cube"),
    );
    const scene = {
      "s.glib": "Vertex plain.vert\nProgram P\nObj roof.obj\n",
      "plain.vert": "void main() { gl_Position = gl_Vertex; }",
    };
    const assets = { "roof.obj": `data:;base64,${btoa(roof)}` };
    assert.match(table(linkTo({ files: scene, assets }, "", 3)), /^2,1,1,1/m);
    assert.match(expect(1, "expand", "torn.zip").stderr, /damaged/);
    assert.match(
      expect(1, "expand", linkTo({ files }, "mesh=roof.obj")).stderr,
      /give that with --mesh/,
    );
    assert.match(expect(1, "expand", linkTo({ files }, "", 99)).stderr, /newer Hedgehog/);
  });

  it("checks several effects, and as JSON", () => {
    const { expect } = desk({ "bad.geom": RIGHT.replace("middle =", "middle") });
    assert.equal(
      expect(1, "check", "bad.geom", "source/solution").stdout,
      "bad.geom: failed\nsource/solution: ok\n",
    );
    const { stdout, stderr } = expect(1, "check", "normals", "bad.geom", "--json");
    const [good, bad] = JSON.parse(stdout);
    assert.deepEqual([good, stderr], [{ effect: "normals", diagnostics: [], ok: true }, ""]);
    assert.deepEqual(
      [bad.ok, bad.diagnostics[0].file, bad.diagnostics[0].line],
      [false, "bad.geom", 20],
    );
  });
}
