// A sample of piglit's generated tests of built-in functions, in a browser. Each test sets the
// arguments as uniforms, and its geometry shader colours a triangle by the result.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { tag, test } from "../support/host.mjs";
import { ROOT, testProgram } from "../support/paths.mjs";

const PIGLIT = testProgram("piglit");
const FOLDER = join(PIGLIT, "generated_tests/spec/glsl-1.50/execution/built-in-functions");
/** One test in so many. Both are prime, so that they fall on every kind of argument. */
const STRIDE = process.env.PIGLIT_SAMPLE === "large" ? 13 : 101;
/** Each capture compiles a program, and some tests have a hundred draws. */
const MOST_DRAWS = 6;
const NO_DEBIAN_PACKAGES = 77;

/** The shaders of a .shader_test file, and the uniforms and expected colour of each draw. */
function readTest(name) {
  const text = readFileSync(join(FOLDER, name), "utf8");
  const section = (heading) => text.split(`[${heading}]\n`)[1].split("\n[")[0];
  const stages = ["vertex", "geometry", "fragment"];
  const shaders = stages.map((stage) => [stage, `#version 150\n${section(`${stage} shader`)}`]);

  const uniforms = {};
  const draws = [];
  const colors = [];
  for (const line of section("test").split("\n")) {
    const [command, , uniform, ...values] = line.split(" ");
    if (command === "uniform") uniforms[uniform] = values.map(Number).join();
    if (command === "draw") draws.push({ ...uniforms });
    if (command === "probe")
      colors.push(
        line
          .match(/\(([^(]*)\)$/)[1]
          .split(",")
          .map(Number),
      );
  }
  const spread = (list) => list.filter((_, i) => i % Math.ceil(list.length / MOST_DRAWS) === 0);
  return { shaders: Object.fromEntries(shaders), draws: spread(draws), colors: spread(colors) };
}

/** Runs in the page. A picture has no alpha, so the colour is read from the captured output. */
async function colorsOfDraws(view, { shaders, draws, path }) {
  await view.setState({ shaders, path, params: {} });
  const colors = [];
  for (const uniforms of draws) {
    view.setParams(uniforms);
    const { columns, data } = await view.expand();
    colors.push([...data.slice(columns.indexOf("color.0"), columns.indexOf("color.3") + 1)]);
  }
  await view.render();
  return { colors, path: view.stats.path };
}

test("piglit's built-in tests pass on both paths", async ({ open }) => {
  const fetch = join(ROOT, "tests/conformance/fetch-piglit.sh");
  const { status } = spawnSync(fetch, [PIGLIT], { stdio: "inherit" });
  test.skip(status === NO_DEBIAN_PACKAGES, "piglit comes from Debian's package");
  const all = readdirSync(FOLDER).filter((name) => name.startsWith("gs-"));
  const sample = all.sort().filter((_, index) => index % STRIDE === 0);
  expect(sample.length).toBeGreaterThan(10);
  test.setTimeout(10_000 * sample.length);

  const view = await open(tag('effect="shrink" mesh="triangle" camera="none"'));
  await view.evaluate((view) => view.ready);
  for (const name of sample) {
    const { shaders, draws, colors } = readTest(name);
    expect(colors.length, name).toBeGreaterThan(0);
    for (const path of ["instanced", "cpu"]) {
      const seen = await view.evaluate(colorsOfDraws, { shaders, draws, path });
      expect.soft(seen, name).toEqual({ colors, path });
    }
  }
  console.log(`${sample.length} of piglit's ${all.length} built-in tests ran in the browser.`);
});
