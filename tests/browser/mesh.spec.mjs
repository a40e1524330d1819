// Mesh files in the browser: the formats, the worker and its fallback, and what must not leave.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect } from "@playwright/test";
import { drag, pageWith, rendered, TETRAHEDRON, tag, test } from "../support/host.mjs";
import {
  BAD_GLTF,
  compressedGlb,
  DRESSED_GLTF,
  GLTF_CASES,
  mismatches,
  PLAIN_GLTF,
  SHOW_ATTRIBUTES,
  SKINNED_GLTF,
  toGlb,
  toGltf,
} from "../support/mesh-gltf.mjs";
import { MESHOPT_PAIRS, MESHOPT_TOLERANCE } from "../support/mesh-meshopt.mjs";
import { BAD_TEXT, CLOSED_OBJ, SEGMENT_STARTS, TEXT_CASES } from "../support/mesh-text.mjs";
import { bumpyTorus, realMeshes, toBinaryPly, toObj } from "../support/meshes.mjs";
import { tempFolder } from "../support/paths.mjs";

/** Out of sight, so that no time goes on drawing. */
const UNSEEN =
  '<hedgehog-view hidden loading="eager" effect="normals" mesh="cube"></hedgehog-view>';

/** Gives the page real files, as {name: bytes}, in `window.chosen`. */
async function choose(view, files) {
  const folder = tempFolder(files);
  const input = await view.evaluateHandle(() =>
    Object.assign(document.createElement("input"), { type: "file", multiple: true }),
  );
  await input.setInputFiles(Object.keys(files).map((name) => join(folder, name)));
  await input.evaluate((input) => {
    window.chosen = [...input.files];
  });
}

/** Measures the packed mesh, which has its positions at full precision: see src/mesh/pack.h. */
async function measure(view) {
  const { buffer } = view.loadedMesh.packed;
  const sizes = new Uint32Array(buffer, 4, 7);
  const array = (Type, n) =>
    new Type(
      buffer,
      sizes.slice(0, n).reduce((sum, size) => sum + size, 104),
      sizes[n] / 4,
    );
  const [positions, corners] = [array(Float32Array, 0), array(Uint32Array, 4)];
  const edge = (from, to) =>
    [0, 1, 2].map((k) => positions[3 * corners[to] + k] - positions[3 * corners[from] + k]);
  let area = 0;
  for (let i = 0; i < corners.length; i += 3) {
    const [[a, b, c], [d, e, f]] = [edge(i, i + 1), edge(i, i + 2)];
    area += Math.hypot(b * f - c * e, c * d - a * f, a * e - b * d) / 2;
  }
  const findings = await (await view.inspect()).findings();
  return {
    area,
    triangles: view.loadedMesh.info.triangles,
    vertices: new Set(array(Uint32Array, 6)).size,
    polylines: array(Int32Array, 5).filter((index) => index < 0).length,
    ...Object.fromEntries(findings.map(({ kind, count }) => [kind, count])),
  };
}

/** Returns the message if the files are refused. */
async function load(view, files, options) {
  await choose(view, files);
  return view.evaluate(
    (view, options) => view.loadMesh(chosen, options).catch((error) => error.message),
    options,
  );
}

async function infoOf(view, files, options) {
  expect(await load(view, files, options)).toBeUndefined();
  return view.evaluate(measure);
}

test("files from real exporters have their triangles and area", async ({ open }) => {
  test.skip(!realMeshes().length, "there are no such files beside this checkout");
  const view = await open(UNSEEN);
  for (const { path, triangles, area } of realMeshes()) {
    const info = await infoOf(view, { [basename(path)]: readFileSync(path) });
    expect(mismatches({ info: { triangles, area } }, { info }), path).toEqual([]);
  }
});

async function openTable(open, shaders = SHOW_ATTRIBUTES) {
  const view = await open(UNSEEN);
  await view.evaluate(async (view, shaders) => {
    await view.setState({ camera: "none" });
    await view.setShaders(shaders);
  }, shaders);
  return view;
}

const tableOf = (view) =>
  view.evaluate(async (view) => {
    const { columns, data } = await view.expand();
    return { columns, row: [...data] };
  });

test("each file gives what it gives natively", async ({ open }) => {
  const view = await openTable(open);
  const cases = { ...GLTF_CASES, ...TEXT_CASES };
  for (const method of ["draco", "meshopt"]) {
    for (const [i, expected] of [DRESSED_GLTF, SKINNED_GLTF].entries()) {
      cases[`${method} ${i}`] = { ...expected, bytes: await compressedGlb(method, expected.model) };
    }
  }
  for (const [name, expected] of Object.entries(cases)) {
    const file = expected.model ? "model.glb" : name;
    const info = await infoOf(view, { [file]: expected.bytes ?? toGlb(expected.model) });
    const table = expected.first && (await tableOf(view));
    expect.soft(mismatches(expected, { info, ...table }), name).toEqual([]);
  }
});

test("meshopt decodes as its makers decode it", async ({ open }) => {
  const view = await openTable(open);
  for (const [name, { plain, packed }] of Object.entries(MESHOPT_PAIRS)) {
    await infoOf(view, { "plain.glb": plain });
    const wanted = (await tableOf(view)).row;
    await infoOf(view, { "packed.glb": packed });
    const got = (await tableOf(view)).row;
    const wrong = wanted.filter((value, i) => !(Math.abs(value - got[i]) <= MESHOPT_TOLERANCE));
    expect([got.length, wrong.length], name).toEqual([wanted.length, 0]);
  }
});

test("each segment of a closed polyline has neighbours", async ({ open }) => {
  const view = await openTable(open, { ...SHOW_ATTRIBUTES, geometry: SEGMENT_STARTS });
  await infoOf(view, { "a.obj": CLOSED_OBJ });
  const { columns, row } = await tableOf(view);
  const column = (name) => row.filter((_, i) => columns[i % columns.length] === name).join();
  expect([column("x"), column("y")]).toEqual(["0,1,1,0", "0,0,1,1"]);
});

test("a decoder is downloaded only for a file that needs it", async ({ open }) => {
  const view = await open(UNSEEN);
  const downloaded = () =>
    ["gltf-", "draco"].filter((word) =>
      view.server.requests.some((request) => request.startsWith(word)),
    );
  await infoOf(view, { "a.obj": TETRAHEDRON });
  expect(downloaded()).toEqual([]);
  await infoOf(view, { "a.gltf": toGltf(PLAIN_GLTF) });
  expect(downloaded()).toEqual(["gltf-"]);
  expect((await infoOf(view, { "a.glb": await compressedGlb("draco") })).area).toBeCloseTo(1);
  expect(downloaded()).toEqual(["gltf-", "draco"]);
});

test("a chosen file causes no request for what it names, and one at a URL does", async ({
  open,
}) => {
  const view = await open(UNSEEN, {
    files: { "named/a.gltf": toGltf(PLAIN_GLTF, "a.bin"), "named/a.bin": PLAIN_GLTF.bin },
  });
  const asked = () => view.server.requests.filter((request) => request.includes("named"));
  const pictured = structuredClone(PLAIN_GLTF.json);
  pictured.images = [{ uri: `${view.server.url}named/a.png` }];
  const gltf = (uri) => toGltf({ ...PLAIN_GLTF, json: pictured }, uri);

  const together = {
    "a.gltf": gltf("named/my%20W%C3%BCrfel.bin"),
    "My Würfel.bin": PLAIN_GLTF.bin,
  };
  expect((await infoOf(view, together)).area).toBe(1);
  expect(await load(view, { "a.gltf": gltf(`${view.server.url}named/a.bin`) })).toMatch(
    /a\.bin.*together/,
  );
  await infoOf(view, {
    "a.obj": `mtllib ${view.server.url}named/a.mtl\n${TETRAHEDRON}`,
    "a.mtl": "#",
  });
  expect(asked()).toEqual([]);

  await view.evaluate((view) => view.loadMesh("named/a.gltf"));
  expect(asked()).toEqual(["/named/a.gltf", "/named/a.bin"]);
});

test("a bad file is refused by name, and the last good mesh stays", async ({ open }) => {
  const view = await open(UNSEEN);
  await infoOf(view, { "good.obj": TETRAHEDRON });
  const tooMany = Buffer.concat([
    Buffer.from("ply\nformat binary_little_endian 1.0\nelement face 6000001\n"),
    Buffer.from("property list uchar int vertex_indices\nend_header\n"),
    Buffer.alloc(6_000_001),
  ]);
  for (const { name, bytes, message } of [
    ...BAD_GLTF,
    ...BAD_TEXT,
    { name: "Würfel.obj", bytes: `${TETRAHEDRON}f 1 2 5\n`, message: /:9: vertex index 5/ },
    { name: "empty.stl", bytes: "", message: /empty/ },
    { name: "huge.ply", bytes: tooMany, message: /limit of 6000000 triangles/ },
    { name: "scene.fbx", bytes: "Kaydara", message: /OBJ, STL, PLY, OFF, glTF or GLB/ },
  ]) {
    const refusal = await load(view, { [name]: bytes });
    expect(refusal).toContain(name);
    expect(refusal).toMatch(message);
  }
  expect(await load(view, { "a.obj": TETRAHEDRON, "b.obj": TETRAHEDRON })).toMatch(/one mesh/);
  expect(await load(view, { "a.obj": TETRAHEDRON }, { up: "w" })).toMatch(/x, y or z/);
  expect(await view.evaluate((view) => view.loadedMesh.name)).toBe("good.obj");
});

const HOSTS = {
  "in a worker": { workers: true, start: ({ open }) => open(UNSEEN) },
  "where the CSP forbids workers": {
    start: ({ open }) =>
      open(UNSEEN, { headers: { "Content-Security-Policy": "worker-src 'none'" } }),
  },
  "with the script on another origin": {
    async start({ page, host }) {
      const { site } = await host({ headers: { "Access-Control-Allow-Origin": "*" } });
      await page.goto((await host({ files: { "index.html": pageWith(UNSEEN, site) } })).url);
      return page.locator("hedgehog-view");
    },
  },
};

for (const [where, { workers = false, start }] of Object.entries(HOSTS)) {
  test(`a large file shows progress and can be cancelled ${where}`, async ({
    open,
    page,
    host,
  }) => {
    const view = await start({ open, page, host });
    await choose(view, { "large.obj": toObj(bumpyTorus(320_000)) });
    const outcome = await view.evaluate(async (view) => {
      await view.loadMesh("cube");
      const stop = new AbortController();
      const cancelled = await view
        .loadMesh(chosen, { signal: stop.signal, onProgress: (done) => done > 0.2 && stop.abort() })
        .catch((error) => `${error.name} on ${view.loadedMesh.name}`);
      const [fractions, instances] = [[], seen.instances.length];
      await view.loadMesh(chosen, { onProgress: (done) => fractions.push(done) });
      const { triangles } = view.loadedMesh.info;
      return { cancelled, fractions, triangles, workers: seen.instances.length === instances };
    });
    expect(outcome).toMatchObject({ cancelled: "AbortError on cube", triangles: 320_000, workers });
    expect(outcome.fractions.length).toBeGreaterThan(1);
    expect(outcome.fractions).toEqual([...outcome.fractions].sort((a, b) => a - b));
    expect(outcome.fractions.at(-1)).toBe(1);
  });
}

test("a dropped scan is drawn and can be orbited", async ({ open, page }) => {
  const view = await open(tag('effect="silhouette" mesh="cube"'));
  await view.evaluate((view) => view.ready);
  await choose(view, { "scan.PLY": toBinaryPly(bumpyTorus(20_000)) });
  const dataTransfer = await view.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(chosen[0]);
    return transfer;
  });
  await view.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => view.evaluate((view) => view.loadedMesh.name)).toBe("scan.PLY");
  const before = await rendered(view);
  await drag(page, view, 60, 20);
  expect(await rendered(view)).not.toBe(before);
});
