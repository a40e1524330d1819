// What the `controls` attribute shows. Its words choose the controls, and name single parameters.

import { element } from "../ui/dom.ts";
import { openPanel } from "./panel-style.ts";
import type { Check } from "./panels.ts";
import { mountParameterControls } from "./parameter-controls.ts";
import { guardSliders } from "./sliders.ts";
import type { HedgehogView, Path, ViewState } from "./types.ts";

const USUAL = ["presets", "params", "time", "stats"];

/** The seconds that the scrubber spans for a clock with no range. */
const OPEN_CLOCK_SPAN = 10;

/** A control, and what brings it up to date. */
type Control = [root: HTMLElement, update: () => void];

/** Writing the same text again would cost each frame a layout. */
function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** The view shows what went wrong. */
const ignore = () => {};

function picker(
  label: string,
  choices: () => string[],
  chosen: () => string | undefined,
  choose: (choice: string) => Promise<void>,
): Control {
  const select = element("select");
  const root = element("label", {}, label, select);
  const update = () => {
    const present = chosen() ?? "";
    const names = [...new Set([...choices(), present])];
    if (names.join("\n") !== [...select.options].map((option) => option.value).join("\n")) {
      select.replaceChildren(...names.map((name) => new Option(name || "—", name)));
    }
    select.value = present;
    root.hidden = names.length < 2;
  };
  select.onchange = () => choose(select.value).catch(ignore).then(update);
  return [root, update];
}

/** The names of the built-in effects or meshes, which are empty until they have arrived. */
function withBuiltIns(
  view: HedgehogView,
  kind: "effects" | "meshes",
  make: (names: () => string[]) => Control,
): Control {
  let names: string[] = [];
  const control = make(() => names);
  view.builtIns().then((all) => {
    names = all[kind];
    control[1]();
  }, ignore);
  return control;
}

/** An effect that is none of the built-in ones stays among the choices, as it was when left. */
function effectPicker(view: HedgehogView): Control {
  return withBuiltIns(view, "effects", (builtIns) => {
    const own = new Map<string, ViewState>();
    const chosen = () => {
      const { effect = "", files } = view.state;
      if (!files && /^[\w-]*$/.test(effect)) return effect;
      const title = view.description?.opening.name ?? "This page's shader";
      return builtIns().includes(title) ? `${title} (this page's)` : title;
    };
    const choose = (name: string) => {
      const { mesh, up, normals, path, ...ofEffect } = view.state;
      if (!builtIns().includes(chosen())) own.set(chosen(), ofEffect);
      return view.setState(own.get(name) ?? { effect: name || undefined });
    };
    return picker("Effect", () => [...own.keys(), ...builtIns()], chosen, choose);
  });
}

function meshPicker(view: HedgehogView): Control {
  return withBuiltIns(view, "meshes", (builtIns) => {
    const own = new Map<string, () => Promise<void>>();
    const choose = (name: string) => {
      const { mesh, up, normals } = view.state;
      const left = view.loadedMesh;
      if (left && !builtIns().includes(left.name)) {
        const source = left.isLocal ? (left.files ?? []) : (mesh ?? left.name);
        own.set(left.name, () => view.loadMesh(source, { up, normals }));
      }
      return own.get(name)?.() ?? view.setState({ mesh: name || undefined });
    };
    const chosen = () => view.loadedMesh?.name;
    return picker("Mesh", () => [...own.keys(), ...builtIns()], chosen, choose);
  });
}

/** The click that does what dropping a file does. */
function fileButton(view: HedgehogView): HTMLElement {
  const input = element("input", { type: "file", multiple: "", hidden: "" });
  input.onchange = () => {
    if (input.files?.length) view.loadMesh([...input.files]).catch(ignore);
    input.value = "";
  };
  const button = element("button", {}, "Open a mesh…");
  button.onclick = () => input.click();
  return element("span", {}, button, input);
}

/** The choice of no preset brings back what the reader had before the first. */
function presetPicker(view: HedgehogView): Control {
  const names = () => view.description?.presets.map(({ name }) => name) ?? [];
  // A preset stays chosen for as long as the values are those that it left.
  let last: { name: string; values: string; before: ViewState } | undefined;
  const values = () => JSON.stringify([view.state.effect, view.state.params]);
  const present = () => (last?.values === values() ? last : undefined);
  const choose = async (name: string) => {
    const { effect, files, shaders, images, dormant, path, ...settings } = view.state;
    const before = present()?.before ?? settings;
    last = undefined;
    await (name ? view.applyPreset(name) : view.setState(before));
    if (name) last = { name, values: values(), before };
  };
  return picker(
    "Preset",
    () => ["", ...names()],
    () => present()?.name,
    choose,
  );
}

function scrubber(view: HedgehogView): Control {
  const slider = element("input", { type: "range", step: 0.01, "aria-label": "Time" });
  const seconds = element("span", { class: "seconds" });
  const root = element("span", { class: "clock" }, "Time", slider, seconds);
  slider.oninput = () => {
    const wanted = slider.valueAsNumber;
    view.pause();
    view.currentTime = wanted;
  };
  const update = () => {
    const { description, currentTime } = view;
    const clock = description?.parameters.find(({ name }) => name === description.clock);
    root.toggleAttribute("hidden", !clock);
    if (!clock) return;
    slider.min = `${clock.hasRange ? clock.min : 0}`;
    slider.max = `${clock.hasRange ? clock.max : Math.max(OPEN_CLOCK_SPAN, currentTime)}`;
    slider.valueAsNumber = currentTime;
    setText(seconds, `${currentTime.toFixed(2)} s`);
  };
  return [root, update];
}

function counts(view: HedgehogView): Control {
  const root = element("span", { class: "counts" });
  const update = () => {
    const { inputPrimitives, emittedVertices, droppedVertices, framesDrawn } = view.stats;
    const [taken, kept, dropped] = [inputPrimitives, emittedVertices, droppedVertices].map(
      (count) => count.toLocaleString("en"),
    );
    const text = `${taken} primitive${inputPrimitives === 1 ? "" : "s"} in, ${kept} vertices out`;
    setText(root, framesDrawn ? text + (droppedVertices ? `, ${dropped} dropped` : "") : "");
  };
  return [root, update];
}

const CONTROLS: Record<string, (view: HedgehogView) => Control[]> = {
  effect: (view) => [effectPicker(view)],
  mesh: (view) => [meshPicker(view), [fileButton(view), ignore]],
  path: (view) => [
    picker(
      "Path",
      () => ["instanced", "cpu"],
      () => view.stats.path,
      (path) => view.setState({ path: path as Path }),
    ),
  ],
  presets: (view) => [presetPicker(view)],
  time: (view) => [scrubber(view)],
  stats: (view) => [counts(view)],
};

function complaint(check: Check): Control {
  const root = element("span", { class: "parameter-error", role: "alert" });
  return [root, () => setText(root, check())];
}

export function mount(parent: HTMLElement, view: HedgehogView, signal: AbortSignal): Check {
  const attribute = view.getAttribute("controls") ?? "";
  const words = /^(|1|true|controls)$/.test(attribute)
    ? USUAL
    : (attribute.match(/[^\s,]+/g) ?? []);
  const controls = Object.keys(CONTROLS).flatMap((name) =>
    words.includes(name) ? CONTROLS[name](view) : [],
  );
  const parameters = element("div", { class: "parameters" });
  const named = words.filter((word) => word !== "params" && !Object.hasOwn(CONTROLS, word));
  const declared = () => view.description?.parameters.map(({ name }) => name);
  // Where the reader can change the shaders, a parameter may be one of those to come.
  const isOpenEnded = words.includes("effect") || view.hasAttribute("editor");
  const check = () => {
    const unknown = named.filter((word) => !isOpenEnded && declared()?.includes(word) === false);
    return unknown.length ? `There is no control or parameter called ${unknown.join(", ")}.` : "";
  };
  controls.push(complaint(check));

  // The author chose among the parameters of their own effect. Any other shows all of its own.
  const identity = () => `${view.state.effect} ${Boolean(view.state.files)}`;
  let authors: string | undefined;
  const only = () => {
    if (view.description) authors ??= identity();
    const isOther = words.includes("effect") && named.length && identity() !== authors;
    return words.includes("params") || isOther ? undefined : named;
  };
  mountParameterControls(parameters, view, { only, signal });
  guardSliders(parent, signal);

  const update = () => {
    for (const [, updateControl] of controls) updateControl();
  };
  for (const name of ["change", "frame"]) view.addEventListener(name, update, { signal });
  update();
  openPanel(parent, signal);
  parent.append(element("div", { class: "bar" }, ...controls.map(([root]) => root)), parameters);
  return check;
}
