// Scripts that drive a view: what they ask takes effect in the order asked, and nothing is lost.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  messageOf,
  plainImage,
  rendered,
  renderFault,
  SHRINK,
  SUB_PATH,
  stateOf,
  statsOf,
  tag,
  test,
} from "../support/host.mjs";
import { ROOT } from "../support/paths.mjs";

const MOVING = 'effect="explosion" mesh="cube"';

const PAINTED = `#version 330 core
uniform sampler2D uBark;
out vec4 color;
void main() { color = texture(uBark, vec2(0.5)); }`;

const scripts = (shaders) =>
  Object.entries(shaders)
    .map(([stage, text]) => `<script type="x-shader/x-${stage}">${text}</script>`)
    .join("");

test("a call follows the attribute before it, and the other way round", async ({ open }) => {
  const view = await open(tag(MOVING));
  await view.evaluate(async (view) => {
    await view.ready;
    view.setAttribute("time", "0");
    view.play();
    view.setAttribute("params", "uLevel=1");
    view.setParams({ uLevel: 2 });
    view.setAttribute("camera", "10,10,3");
    view.orbit(0, 0, 2);
    await view.render();
  });
  expect(await view.evaluate((view) => view.paused)).toBe(false);
  expect(await stateOf(view)).toMatchObject({ params: { uLevel: "2" }, camera: "10,10,6" });

  await view.evaluate((view) => {
    view.setParams({ uLevel: 3 });
    view.orbit(0.1, 0);
    Object.assign(view, { params: "uLevel=0", camera: "20,20,3", time: 1 });
    return view.render();
  });
  expect(await stateOf(view)).toMatchObject({ params: { uLevel: "0" }, camera: "20,20,3" });
});

test("changes made in one turn end as they do one by one", async ({ open, page }) => {
  await open("");
  const results = await page.evaluate(async (geometry) => {
    const steps = [
      (view) => view.setAttribute("effect", "explosion"),
      (view) => view.setState({ effect: "normals", time: 2 }),
      (view) => view.setAttribute("mesh", "cube"),
      (view) => view.loadMesh("triangle"),
      (view) => view.setState({ mesh: "teapot", path: "cpu" }),
      (view) => view.setAttribute("camera", "5,6,3"),
      (view) => view.orbit(0.1, 0.2, 1.1),
      (view) => view.setAttribute("time", "1"),
      (view) => Reflect.set(view, "currentTime", 0.5),
      (view) => view.setShaders({ geometry }),
      (view) => view.setShaders({ geometry: "broken" }),
      (view) => view.setParams({ uShrink: 0.3 }),
      (view) => view.setState({ params: {} }),
      (view) => view.setAttribute("path", "instanced"),
    ];
    const run = async (script, waits) => {
      const view = document.createElement("hedgehog-view");
      Object.assign(view, { effect: "normals", mesh: "triangle", time: 0 });
      view.style.cssText = "width: 16px; height: 16px";
      await document.body.appendChild(view).ready;
      for (const at of script) {
        // Reading the state ends a batch of attributes.
        (async () => steps[at](view))().catch(() => {});
        view.state;
        if (waits) await view.render().catch(() => {});
      }
      await view.render().catch(() => {});
      view.remove();
      return { script, state: view.state, mesh: view.loadedMesh.name };
    };
    let seed = 1;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed % steps.length;
    };
    const results = [];
    for (let round = 0; round < 12; round++) {
      const script = Array.from({ length: 7 }, random);
      results.push([await run(script, false), await run(script, true)]);
    }
    return results;
  }, SHRINK);
  for (const [atOnce, oneByOne] of results) expect(atOnce).toEqual(oneByOne);
});

test("calls and attributes keep their order before the view has loaded", async ({ open }) => {
  const view = await open(tag(`${MOVING} loading="manual"`));
  await view.evaluate((view) => {
    view.setParams({ uLevel: 3 });
    view.params = "uLevel=1";
    view.camera = "10,10,3";
    view.orbit(0, 0, 2);
    return view.render();
  });
  expect(await stateOf(view)).toMatchObject({ params: { uLevel: "1" }, camera: "10,10,6" });
});

test("a slider moves while a mesh is on its way", async ({ open }) => {
  const intercept = ({ url }) => url.includes("slow.obj");
  const view = await open(tag(`${MOVING} time="1"`), { intercept });
  const params = await view.evaluate(async (view) => {
    await view.ready;
    view.mesh = "slow.obj";
    await view.setState({ params: { uLevel: "2" } });
    return view.state.params;
  });
  expect(params).toEqual({ uLevel: "2" });
});

test("a manual view loads when `ready` is asked for, and not before", async ({ open }) => {
  const view = await open(tag('mesh="cube" loading="manual"'));
  expect(view.server.requests).toEqual(["/", "hedgehog.js"]);
  await view.evaluate((view) => view.ready);
  expect((await statsOf(view)).framesDrawn).toBeGreaterThan(0);
});

test("a property set before the element is defined counts, and lives on", async ({ open }) => {
  const early = `<script>Object.assign(document.querySelector("hedgehog-view"),
    { effect: "explosion", mesh: "cube", currentTime: 0.5, time: 1 })</script>`;
  const view = await open(tag() + early);
  await rendered(view);
  expect(await stateOf(view)).toMatchObject({ effect: "explosion", mesh: "cube", time: 1 });
  await view.evaluate((view) => Object.assign(view, { effect: "normals" }).render());
  expect((await stateOf(view)).effect).toBe("normals");
});

test("a saved state undoes every later change, also by way of JSON", async ({ open }) => {
  const view = await open(tag('effect="normals"'));
  const [picture, state] = [await rendered(view), await stateOf(view)];
  for (const isJson of [false, true]) {
    await view.evaluate(
      async (view, [isJson, geometry]) => {
        const saved = isJson ? JSON.parse(JSON.stringify(view.state)) : view.state;
        await view.setState({ mesh: "cube", path: "cpu", camera: "1,2,3" });
        await view.setShaders({ geometry });
        await view.setState(saved);
      },
      [isJson, SHRINK],
    );
    expect(await stateOf(view)).toEqual(state);
    expect(await rendered(view)).toBe(picture);
  }
});

test("the time may be text, and a preset may be a name", async ({ open }) => {
  const view = await open(tag(`${MOVING} time="0"`) + tag('mesh="cube" loading="manual"'));
  await view.evaluate((view) => view.ready.then(() => Reflect.set(view, "currentTime", "2")));
  expect((await stateOf(view)).time).toBe(2);

  const hairy = view.page().locator("hedgehog-view").last();
  await hairy.evaluate((view) => view.applyPreset("Droopy"));
  expect((await stateOf(hairy)).params.uDroop).toBe("0.02");
  await expect(hairy.evaluate((view) => view.applyPreset("Drooped"))).rejects.toThrow(
    /no preset called "Drooped".*"Droopy"/,
  );
});

test("a preset's mesh goes with the preset", async ({ open }) => {
  const geometry = `${SHRINK}#pragma hedgehog preset "One" mesh=triangle
    #pragma hedgehog preset "Small" uShrink=0.2`;
  const view = await open(tag('mesh="cube"', scripts({ geometry })));
  const meshes = await view.evaluate(async (view) => {
    await view.ready;
    const [one, small] = view.description.presets;
    const meshes = [];
    for (const preset of [one, small, one, one, null]) {
      await view.applyPreset(preset);
      meshes.push(view.loadedMesh.name);
    }
    return meshes;
  });
  expect(meshes).toEqual(["triangle", "cube", "triangle", "triangle", "cube"]);
});

test("a misspelt control fails render, as a misspelt parameter does", async ({ open }) => {
  const view = await open(tag('mesh="cube" controls="uTypo"'));
  expect(await renderFault(view)).toContain("uTypo");
  await view.evaluate((view) => view.setAttribute("controls", "uDroop"));
  await rendered(view);
});

test("`images` takes a space in a URL, and names what is missing", async ({ open }) => {
  const view = await open(
    tag(
      'mesh="cube" images="uBark = old bark.png"',
      scripts({ geometry: SHRINK, fragment: PAINTED }),
    ),
    { files: { "old bark.png": plainImage(200, 0, 0) } },
  );
  await rendered(view);
  expect((await stateOf(view)).images).toEqual({ uBark: "old bark.png" });
  for (const [images, example] of [
    ["bark.png?v=2", "uImage=bark.png?v=2"],
    ["uBark=", "uBark=picture.png"],
  ]) {
    await view.evaluate((view, images) => void Object.assign(view, { images }), images);
    expect(await renderFault(view)).toContain(`name and a URL, as in images="${example}"`);
  }
});

test("a value and an image outlive their declarations, in the state too", async ({ open }) => {
  const shaders = { geometry: SHRINK, fragment: PAINTED };
  const bare = { geometry: SHRINK.replace("uniform", "const") };
  const view = await open(
    tag('mesh="cube" params="uShrink=0.4" images="uBark=red.png"', scripts(shaders)) +
      tag('loading="manual"'),
    { files: { "red.png": plainImage(200, 0, 0) } },
  );
  const picture = await rendered(view);
  await view.evaluate((view, bare) => view.setShaders(bare), bare);
  const other = view.page().locator("hedgehog-view").last();
  const json = await view.evaluate((view) => JSON.stringify(view.state));
  await other.evaluate((view, json) => view.setState(JSON.parse(json)), json);
  for (const each of [view, other]) {
    await each.evaluate((view, shaders) => view.setShaders(shaders), shaders);
    expect(await rendered(each)).toBe(picture);
    expect((await stateOf(each)).dormant).toBeUndefined();
  }

  // A new initialiser is the author's choice, and still wins.
  const changed = { geometry: SHRINK.replace("0.8", "0.9") };
  await view.evaluate((view, changed) => view.setShaders(changed), changed);
  expect((await stateOf(view)).params).toEqual({});
});

test("an emptied number box goes back to its value, with no complaint", async ({ open }) => {
  const view = await open(tag('mesh="cube" params="uDetail=1" controls="uDetail"'));
  const box = view.getByRole("spinbutton");
  await box.fill("");
  await box.press("Enter");
  await expect(box).toHaveValue("1");
  await expect(view.locator(".parameter .parameter-error")).toBeEmpty();
});

test("a download's error goes when a later change succeeds", async ({ open }) => {
  let isDown = true;
  const intercept = ({ url }, response) => {
    if (!isDown || !url.endsWith("normals.json")) return false;
    response.writeHead(503).end();
    return true;
  };
  const view = await open(tag('effect="normals"'), { intercept });
  await expect(messageOf(view)).toContainText("503");
  isDown = false;
  await view.evaluate((view) => view.setState({ mesh: "cube" }));
  await rendered(view);
  await expect(messageOf(view)).toBeHidden();
});

test("the cpu path, images and default stages need no second core", async ({ open }) => {
  const view = await open(
    tag(
      'mesh="cube" controls="path" images="uBark=red.png"',
      scripts({ geometry: SHRINK, fragment: PAINTED }),
    ),
    { files: { "red.png": plainImage(200, 0, 0) } },
  );
  await view.getByLabel("Path").selectOption("cpu");
  await rendered(view);
  expect((await statsOf(view)).path).toBe("cpu");
  expect(view.server.requests).not.toContain("inspect.wasm");
});

test("the manual's script runs", async ({ host, page }) => {
  const docs = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const [, example] = /### A script.*?```html\n(.*?)```/s.exec(docs);
  const html = example.replaceAll("https://example.edu/hedgehog/", `/${SUB_PATH}`);
  await page.goto((await host({ files: { "index.html": html } })).url);
  await expect(page.locator("output")).toHaveText("72 vertices");
  await page.getByRole("button", { name: "More hair" }).click();
  await expect(page.locator("output")).toHaveText("144 vertices");
});
