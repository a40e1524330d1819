// Random actions in two tabs. After each, the picture, the controls, the address and every stored
// draft must agree with a plain record of what was done. SEEDS=1,2,3 and ACTIONS=200 run more.
import { inflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { SHRINK } from "../support/host.mjs";
import {
  codeOf,
  countsOf,
  drop,
  numberOf,
  paste,
  pickerOf,
  setNumber,
  storedDrafts,
  test,
  viewOf,
  visit,
} from "../support/playground.mjs";

const SEEDS = (process.env.SEEDS ?? "1").split(",").map(Number);
const ACTIONS = Number(process.env.ACTIONS ?? 27);

const SHAPES = { cube: 12, icosahedron: 20, octahedron: 8 };

/** What the user should have in a tab. `good` is the last text that compiled, if any did. */
const OPENING = { text: SHRINK, good: SHRINK, value: undefined, mesh: "cube", camera: undefined };

const isBroken = (text) => text.includes("mux(");
const hasSlider = ({ good }) => Boolean(good?.includes("uniform float uShrink"));
const isModel = (mesh) => mesh.endsWith(".obj");
const trianglesOf = (mesh) => SHAPES[mesh] ?? Number.parseInt(mesh, 10);

/** A fan with as many triangles as its name says. */
function modelText(name) {
  const count = trianglesOf(name);
  const rim = Array.from({ length: count + 1 }, (_, at) => `v ${Math.cos(at)} ${Math.sin(at)} 0`);
  const faces = Array.from({ length: count }, (_, at) => `f 1 ${at + 2} ${at + 3}`);
  return ["v 0 0 0.5", ...rim, ...faces, ""].join("\n");
}

/** Gives whole numbers below a limit. */
function generator(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const typedText = async (page) =>
  (await codeOf(page).locator(".cm-line").allTextContents()).join("\n");

const withText = (work, text) => ({ text, good: isBroken(text) ? work.good : text });

/** Each does something in a tab, and returns what that changes in its work. */
const ACTS = {
  async edit({ page, work }, { random, step }) {
    const variants = [
      SHRINK,
      SHRINK.replace("uniform float", "const float"),
      SHRINK.replace("mix(", "mux("),
    ];
    const text = `${variants[random(variants.length)]}// edit ${step}`;
    await paste(page, "Geometry", text);
    return withText(work, text);
  },
  async undo({ page, work, texts }) {
    await codeOf(page).press("Control+z");
    const text = await typedText(page);
    expect(texts, "the texts that this tab has had").toContain(text);
    return text === work.text ? {} : withText(work, text);
  },
  async slide({ page, work }, { value }) {
    if (!hasSlider(work)) return {};
    await setNumber(page, "uShrink", value);
    return { value };
  },
  async drop({ page, work }, { random }) {
    const mesh = `${2 + random(4)}.obj`;
    if (mesh === work.mesh) return {};
    await drop(page, { [mesh]: modelText(mesh) });
    return { mesh };
  },
  async attribute({ page, work }, { random }) {
    const others = Object.keys(SHAPES).filter((name) => name !== work.mesh);
    const mesh = others[random(others.length)];
    await viewOf(page).evaluate((view, mesh) => view.setAttribute("mesh", mesh), mesh);
    return { mesh };
  },
  async call({ page, work }, { value, step }) {
    const camera = `${step},20,3`;
    const changes = hasSlider(work) ? { camera, value } : { camera };
    await viewOf(page).evaluate(async (view, { camera, value }) => {
      const moved = view.setState({ camera });
      if (value) view.setParams({ uShrink: value });
      await moved;
    }, changes);
    return changes;
  },
};

/** Each loads a page, and returns the work that it should then show, with its draft. */
const LOADS = {
  async reload(tab, { drafts }) {
    await tab.page.reload();
    return tab.draft ? { draft: tab.draft, work: drafts.get(tab.draft) } : fromAddress(tab, true);
  },
  async link(tab) {
    const address = tab.page.url();
    await tab.page.goto("about:blank");
    await tab.page.goto(address);
    return fromAddress(tab, false);
  },
  async "second tab"(tab, { drafts }) {
    const [draft] = Object.entries(await storedDrafts(tab.page)).sort(
      ([, a], [, b]) => b.savedAt - a.savedAt,
    )[0];
    await visit(tab.page, "index.html?mesh=triangle");
    await tab.page.getByRole("button", { name: "Continue it" }).click();
    return { draft, work: drafts.get(draft) };
  },
};

/** An address holds the text as typed and no model. The default mesh then stands in. */
function fromAddress({ work }, keepsModel) {
  const mesh = isModel(work.mesh) && !keepsModel ? "bunny" : work.mesh;
  return {
    draft: undefined,
    work: { ...work, mesh, good: isBroken(work.text) ? undefined : work.text },
  };
}

const valueIn = ({ params, dormant }) => {
  const value = params?.uShrink ?? dormant?.params?.uShrink;
  return value && Number(value);
};

function readAddress(page) {
  const { searchParams: query, hash } = new URL(page.url());
  const { files, dormant } = JSON.parse(
    inflateSync(Buffer.from(hash.replace(/.*\./, ""), "base64url")),
  );
  return {
    text: files["mine.geom"],
    value: valueIn({ params: Object.fromEntries(query), dormant }),
    mesh: query.get("mesh") ?? undefined,
    camera: query.get("camera") ?? undefined,
  };
}

const readDraft = ({ work: { files, state, own } }) => ({
  text: files["mine.geom"],
  value: valueIn(state),
  mesh: own.model?.files[0].name ?? state.mesh ?? "bunny",
  camera: state.camera ?? undefined,
});

const pixelsOf = (url) => PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));

/** What a new view draws when it is given the work outright. */
async function expectedPicture(judge, work, { width, height }) {
  const model = isModel(work.mesh) && modelText(work.mesh);
  const url = await viewOf(judge).evaluate(
    async (view, { work, params, model, size }) => {
      await view.setState({
        effect: undefined,
        files: { "mine.geom": work.good },
        params,
        camera: work.camera,
      });
      await view.loadMesh(model ? new File([model], work.mesh) : work.mesh);
      const reader = new FileReader();
      reader.readAsDataURL(await view.snapshot(size));
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      return reader.result;
    },
    {
      work,
      params: work.value && hasSlider(work) ? { uShrink: `${work.value}` } : {},
      model,
      size: { width, height },
    },
  );
  return pixelsOf(url);
}

async function expectAgreement({ page, work }, drafts, judge) {
  const { text, value, mesh, camera } = work;
  expect(await typedText(page), "the editor").toBe(text);
  const status = isBroken(text) ? (work.good ? /last good picture/ : /No picture yet/) : /Running/;
  await expect(page.locator(".foot .status")).toHaveText(status, { timeout: 500 });
  const values = await numberOf(page, "uShrink").evaluateAll((all) => all.map((box) => box.value));
  expect(values, "the slider").toEqual(hasSlider(work) ? [`${value ?? 0.8}`] : []);

  const linked = isModel(mesh) || mesh === "bunny" ? undefined : mesh;
  expect(readAddress(page), "the address").toEqual({ text, value, camera, mesh: linked });
  const stored = Object.entries(await storedDrafts(page)).map(([id, each]) => [
    id,
    readDraft(each),
  ]);
  const wanted = [...drafts].map(([id, { good, ...rest }]) => [id, rest]);
  expect(Object.fromEntries(stored), "the drafts").toEqual(Object.fromEntries(wanted));
  if (!work.good) return;

  expect((await pickerOf(page, "Mesh").locator(":checked").textContent()).toLowerCase()).toBe(mesh);
  if (mesh !== "bunny")
    expect(await countsOf(page).textContent()).toContain(` ${trianglesOf(mesh)} triangles in`);
  const shown = pixelsOf(
    await viewOf(page)
      .locator("canvas")
      .evaluate((each) => each.toDataURL()),
  );
  expect(shown.data.equals((await expectedPicture(judge, work, shown)).data), "the picture").toBe(
    true,
  );
}

const draftOf = (page) => page.evaluate(() => history.state?.draft);

/** A change goes to the tab's draft, unless another tab has written there, and an edit starts one. */
async function record(tab, changes, drafts) {
  const isHeld = tab.draft && drafts.get(tab.draft) === tab.work;
  tab.work = { ...tab.work, ...changes };
  if (!tab.draft && !changes.text) return;
  if (!isHeld) {
    await expect
      .poll(async () => [undefined, ...drafts.keys()].includes(await draftOf(tab.page)))
      .toBe(false);
    tab.draft = await draftOf(tab.page);
  }
  drafts.set(tab.draft, tab.work);
}

for (const seed of SEEDS) {
  test(`the picture, the controls, the address and the drafts agree, seed ${seed}`, async ({
    page,
    context,
  }) => {
    test.setTimeout(120_000 + 10_000 * ACTIONS);
    const random = generator(seed);
    const judge = await context.newPage();
    await judge.goto("embed.html?mesh=triangle");
    await visit(page);
    await drop(page, { "mine.geom": SHRINK });
    await expect(codeOf(page)).toContainText("uShrink");
    await pickerOf(page, "Mesh").selectOption("cube");
    await expect(page).toHaveURL(/mesh=cube#/);

    const first = { page, work: OPENING, draft: await draftOf(page), texts: [SHRINK] };
    const drafts = new Map([[first.draft, OPENING]]);
    const second = { page: await context.newPage() };
    await second.page.goto(page.url());
    Object.assign(second, await LOADS["second tab"](second, { drafts }), { texts: [SHRINK] });
    await expect(codeOf(second.page)).toContainText("uShrink");

    // Actions are dealt like cards, so that even a short run has each kind.
    let deck = [];
    for (let step = 1; step <= ACTIONS; step++) {
      if (!deck.length) deck = ["edit", "edit", ...Object.keys(ACTS), ...Object.keys(LOADS)];
      const [name] = deck.splice(random(deck.length), 1);
      const tab = random(3) ? first : second;
      await test.step(`${step}: ${name}, in the ${tab === first ? "first" : "second"} tab`, async () => {
        await tab.page.bringToFront();
        if (name in LOADS) Object.assign(tab, await LOADS[name](tab, { drafts }), { texts: [] });
        else {
          const changes = await ACTS[name](tab, {
            random,
            step,
            value: (300 + (step % 700)) / 1000,
          });
          if (Object.keys(changes).length) await record(tab, changes, drafts);
        }
        tab.texts.push(tab.work.text);
        await expect(() => expectAgreement(tab, drafts, judge)).toPass({
          timeout: 20_000,
          intervals: [200],
        });
      });
    }
  });
}
