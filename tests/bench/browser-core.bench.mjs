// The WebAssembly core: its compile time, the cpu path's speed, and memory against the output.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { shaderText } from "../effects/catalogue.mjs";
import { tempFolder, testProgram } from "../support/paths.mjs";
import {
  loadMesh,
  median,
  objText,
  openView,
  skipDraws,
  torus,
  withBrowser,
} from "./browser/harness.mjs";

const watchAll = () => {
  probe.watchGl();
  probe.watchCore();
};

/**
 * The vector field's program, grown to `lines` by fields that all reach the output. Each `seed`
 * gives other constants, so that no cache has seen the text.
 */
function longProgram(lines, seed) {
  const [vertex, geometry, fragment] = ["vert", "geom", "frag"].map((s) => shaderText("field", s));
  const count = Math.ceil((lines - (vertex + geometry + fragment).split("\n").length) / 7);
  const gusts = Array.from({ length: count }, (_, i) => ({
    call: `    value += gust${i}(point);\n`,
    text: `vec3 gust${i}(vec3 p) {
    vec3 q = ${i + 1} * p.zxy + vec3(${seed}, 0.5, ${i});
    float strength = smoothstep(0, 1, length(p.xz)) / ${i + 8};
    return strength * cross(sin(q), normalize(q + 4));
}\n\n`,
  }));
  const all = (part) => gusts.map((gust) => gust[part]).join("");
  const grown = geometry
    .replace("void main", `${all("text")}$&`)
    .replace("field(point);\n", `$&${all("call")}`);
  return { vertex, geometry: grown, fragment };
}

/** In the page: all of the core's work from text to a frame, then the browser's on its result. */
async function timeCompile(shaders) {
  probe.sources.length = 0;
  const ours = await probe.timeCore(() => view.setShaders(shaders).then(() => view.render()));
  const sources = probe.sources.slice(-2);

  window.spare ??= new OffscreenCanvas(1, 1).getContext("webgl2");
  const gl = spare;
  gl.getError(); // A round trip, which waits for earlier work.
  const start = performance.now();
  const program = gl.createProgram();
  for (const source of sources) {
    const isVertex = source.includes("gl_Position");
    const shader = gl.createShader(isVertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    // The view has just compiled this very text, so make it new to the browser's cache.
    gl.shaderSource(shader, `${source}\nconst float unseen = ${Math.random()};`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error("It did not link.");
  return { ours, browser: performance.now() - start };
}

async function compileTimes(open) {
  const { page } = await openView(open, "effect=field&mesh=triangle", watchAll);
  await skipDraws(page);
  const results = {};
  for (const lines of [200, 600]) {
    const rounds = [];
    for (let seed = 0; seed < 7; seed++) {
      rounds.push(await page.evaluate(timeCompile, longProgram(lines, seed)));
    }
    const [ours, browser] = ["ours", "browser"].map((key) =>
      median(rounds.map((each) => each[key])),
    );
    results[`${lines} lines`] = {
      "Hedgehog ms": +ours.toFixed(2),
      "browser ms": +browser.toFixed(2),
      ratio: +(browser / ours).toFixed(1),
    };
  }
  await page.close();
  console.log("Our compile, and the browser's compile and link of the result (target: 10)");
  console.table(results);
}

/** The native executor on the same work, as {vertices, executor}, the latter in milliseconds. */
function nativeRun(mesh, effect, params) {
  const file = join(tempFolder({ "torus.obj": objText(mesh) }), "torus.obj");
  const lines = execFileSync(testProgram("bench_paths"), ["executor", file, effect, params]);
  return JSON.parse(lines.toString().trim().split("\n").at(-1));
}

async function cpuSpeeds(open) {
  const mesh = torus(66);
  const { page } = await openView(open, "effect=normals&mesh=triangle&path=cpu", watchAll);
  await skipDraws(page);
  await loadMesh(page, mesh);
  const results = {};
  for (const [effect, params] of [
    ["normals", ""],
    ["tubes", ""],
    ["hedgehog", "uDetail=1 uLength=6"],
    ["hedgehog", "uDetail=2 uLength=7"],
    ["explosion", "uLevel=3"],
  ]) {
    const state = {
      effect,
      params: Object.fromEntries(new URLSearchParams(params.replace(" ", "&"))),
      time: 0.5,
    };
    await page.evaluate((state) => view.setState(state).then(() => view.render()), state);
    const times = [];
    for (let round = 0; round < 5; round++) {
      times.push(
        await page.evaluate(() =>
          probe.timeCore(() => {
            view.orbit(0.01, 0);
            return view.render();
          }),
        ),
      );
    }
    const { vertices, executor } = nativeRun(mesh, effect, params);
    assert.equal(await page.evaluate(() => view.stats.emittedVertices), vertices);
    results[`${effect} ${params}`] = {
      "WebAssembly M/s": +(vertices / median(times) / 1000).toFixed(1),
      "native M/s": +(vertices / executor / 1000).toFixed(1),
      ratio: +(executor / median(times)).toFixed(2),
    };
  }
  await page.close();
  console.log("Vertices emitted by the cpu path on 17,424 triangles, outside GL (target: 0.5)");
  console.table(results);
}

async function memory(open) {
  const { page } = await openView(open, "effect=hedgehog&mesh=triangle", watchAll);
  await skipDraws(page);
  await loadMesh(page, torus(66));
  const results = {};
  for (const [uDetail, uLength] of [
    [0, 1],
    [1, 6],
    [2, 7],
    [4, 1],
    [4, 20],
  ]) {
    const used = await page.evaluate(
      async (params) => {
        view.setParams(params);
        await view.render();
        return {
          vertices: view.stats.emittedVertices,
          "GPU KB": Math.round([...probe.stores.values()].reduce((a, b) => a + b) / 1024),
          "heap KB": probe.memory.buffer.byteLength / 1024,
          "shaders compiled": probe.sources.length,
        };
      },
      { uDetail, uLength },
    );
    results[`uDetail=${uDetail} uLength=${uLength}`] = used;
  }
  assert.equal(await page.evaluate(() => view.stats.path), "instanced");
  console.log(
    "Buffers, textures and heap on the instanced path, on 17,424 triangles (target: flat)",
  );
  console.table(results);
}

await withBrowser(async ({ open }) => {
  for (const measure of [compileTimes, cpuSpeeds, memory]) await measure(open);
});
