// Uses the playground with the mouse and the keys, on the dragon and on a tenth of its triangles,
// and times the page's main thread. Draw calls are skipped, since a software rasteriser takes
// seconds over a frame of the dragon. An argument picks the actions whose names match it.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { bumpyTorus, toBinaryPly } from "../support/meshes.mjs";
import { tempFolder } from "../support/paths.mjs";
import {
  buttonOf,
  codeOf,
  countsOf,
  notesOf,
  paste,
  pickerOf,
  runs,
  sliderOf,
  tabOf,
  viewOf,
} from "../support/playground.mjs";
import { median, skipDraws, withBrowser } from "./browser/harness.mjs";
import { rest, tasksDuring } from "./browser/tasks.mjs";
import { dragonFile } from "./dragon.mjs";

/** One task can take twice its usual time, as when memory is collected in it. */
const ROUNDS = 3;

/** Spikes whose length goes through a chain of functions. It has 5 lines for each. */
function spikes(functions, shift = 0) {
  const link = (i) => `
float step${i}(float x) {
    float y = x * ${(1 + i / 1e4).toFixed(4)} + sin(x + ${i}.0) * 0.001;
    return y > 0.5 ? y * 0.5 : y;
}`;
  const links = Array.from({ length: functions }, (_, i) => i);
  return `#version 330 core
layout(triangles) in;
layout(line_strip, max_vertices = 8) out;
uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
${links.map(link).join("\n")}
void main() {
    float size = 0.02; ${links.map((i) => `size = step${i}(size);`).join(" ")}
    for (int i = 0; i < 8; i++) {
        vec3 p = gl_in[0].gl_Position.xyz + ${shift}.0 + i * size * vNormal[0];
        gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
        EmitVertex();
    }
}`;
}

const TANGENTS = `#version 330 core
in vec3 aPosition, aTangent;
out vec3 vNormal;
void main() { vNormal = aTangent; gl_Position = vec4(aPosition, 1.0); }`;

const shown = (locator, text) => locator.filter({ hasText: text }).waitFor({ timeout: 120_000 });
const grouped = (count) => count.toLocaleString("en");

const effect = (name) => (page) => pickerOf(page, "Effect").selectOption(name);

async function edit(page, text) {
  if (!(await codeOf(page).isVisible())) await buttonOf(page, "Code").click();
  for (const stage of ["Vertex", "Fragment"]) await paste(page, stage, "");
  await paste(page, "Geometry", text);
  await page.waitForFunction(
    (text) => document.querySelector("hedgehog-view").shaders.geometry === text,
    text,
  );
}

const exporting = (format) => ({
  async prepare(page) {
    await effect("normals")(page);
    await buttonOf(page, "Export").click();
  },
  async run(page, triangles) {
    const saving = page.waitForEvent("download", { timeout: 120_000 });
    await buttonOf(page, `Save ${format}`).click();
    // Each triangle has four normals, each with two ends.
    assert.ok(statSync(await (await saving).path()).size > 8 * 20 * triangles);
    await page.keyboard.press("Escape");
  },
});

/** After a slow key the shader is compiled, explained and saved. */
const typing = (pause) => ({
  async prepare(page) {
    await edit(page, spikes(398));
    await page.keyboard.type("\n//");
  },
  run: (page) => page.keyboard.type(" 123456789", { delay: pause }),
});

const ACTIONS = {
  "Counters, for a slider": {
    prepare: effect("hedgehog"),
    async run(page, triangles) {
      await sliderOf(page, "uLength").press("ArrowLeft");
      await shown(countsOf(page), `${grouped(75 * triangles)} vertices out`);
    },
  },
  "Counters on the cpu path": {
    async prepare(page) {
      await effect("shrink")(page);
      await page.getByRole("radio", { name: "CPU" }).check();
    },
    async run(page, triangles) {
      await effect("normals")(page);
      await shown(countsOf(page), `${grouped(8 * triangles)} vertices out`);
      await page.getByRole("radio", { name: "Instanced" }).check();
    },
  },
  "Pick and trace": {
    prepare: effect("hedgehog"),
    async run(page) {
      const { width, height } = await viewOf(page).boundingBox();
      for (let x = 0.5; await page.locator("#step-text").isHidden(); x -= 0.1) {
        await viewOf(page).click({ position: { x: width * x, y: height / 2 } });
        await page.waitForTimeout(300);
      }
    },
  },
  "Ten steps of a trace": {
    async prepare(page) {
      await effect("hedgehog")(page);
      await tabOf(page, "Inspector").click();
      await page.getByLabel("Triangle number").fill("1000");
    },
    async run(page) {
      for (let i = 0; i < 10; i++) await buttonOf(page, "Previous step").click();
    },
  },
  "Switch to an effect with adjacency": { prepare: effect("normals"), run: effect("silhouette") },
  "Switch to a shader with tangents": {
    prepare: (page) => edit(page, spikes(1)),
    async run(page) {
      await paste(page, "Vertex", TANGENTS);
      await runs(page, "aTangent");
    },
  },
  "Findings of the mesh": {
    prepare: effect("normals"),
    async run(page) {
      await tabOf(page, "Mesh").click();
      await page.locator("#findings li").first().waitFor();
    },
  },
  "Explain a blank picture": {
    prepare: (page) => edit(page, spikes(1)),
    async run(page) {
      await paste(page, "Geometry", spikes(1, 50));
      await shown(notesOf(page), "outside the view");
    },
  },
  "Export the normals as OBJ": exporting("OBJ"),
  "Export the normals as PLY": exporting("PLY"),
  "Export the normals as CSV": exporting("CSV"),
  "Ten quick keys, 2,000 lines": typing(60),
  "Ten slow keys, 2,000 lines": typing(450),
};

const meshes = [
  join(tempFolder({ "tenth.ply": toBinaryPly(bumpyTorus(87_000)) }), "tenth.ply"),
  dragonFile(),
];
const names = Object.keys(ACTIONS).filter((name) => name.match(process.argv[2] ?? ""));

/** Does every action in a new page. Returns the times of their tasks, by their names. */
async function timeActions(open, mesh) {
  const opened = await open("index.html?effect=normals");
  const { page } = opened;
  await page.setViewportSize({ width: 1280, height: 720 });
  await rest(page);
  await skipDraws(page);
  const tasks = {
    "Open the mesh": await tasksDuring(opened, async () => {
      await page.locator("#mesh-file").setInputFiles(mesh);
      await shown(pickerOf(page, "Mesh"), ".ply");
    }),
  };
  const triangles = await viewOf(page).evaluate((view) => view.loadedMesh.info.triangles);
  for (const name of names) {
    await tabOf(page, "Effect").click();
    await ACTIONS[name].prepare(page);
    await rest(page);
    tasks[name] = await tasksDuring(opened, () => ACTIONS[name].run(page, triangles));
  }
  await page.close();
  return { triangles, tasks };
}

await withBrowser(async ({ open }) => {
  console.log(`## The playground (processor time of the main thread, in ms)

| Action | Triangles | In all | Longest task | In the worst run |
|---|--:|--:|--:|--:|`);
  for (const mesh of meshes) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await timeActions(open, mesh));
    for (const name of Object.keys(rounds[0].tasks)) {
      const totals = rounds.map(({ tasks }) => tasks[name].reduce((sum, time) => sum + time, 0));
      const longest = rounds.map(({ tasks }) => Math.max(...tasks[name]));
      const times = [median(totals), median(longest), Math.max(...longest)].map(Math.round);
      console.log(`| ${[name, grouped(rounds[0].triangles), ...times].join(" | ")} |`);
    }
  }
});
