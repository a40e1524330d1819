// What the `controls` attribute shows. Its words choose the controls, and name single parameters.

import { element } from "../ui/dom.ts";
import { openPanel } from "./panel-style.ts";
import { mountParameterControls } from "./parameter-controls.ts";
import type { HedgehogView, Path } from "./types.ts";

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

function builtInPicker(view: HedgehogView, kind: "effect" | "mesh"): Control {
  let names: string[] = [];
  const control = picker(
    kind === "effect" ? "Effect" : "Mesh",
    () => names,
    () => (kind === "effect" ? view.state.effect : view.loadedMesh?.name),
    (name) => view.setState({ [kind]: name || undefined }),
  );
  view.builtIns().then(({ effects, meshes }) => {
    names = kind === "effect" ? effects : meshes;
    control[1]();
  }, ignore);
  return control;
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

function presetPicker(view: HedgehogView): Control {
  const presets = () => view.description?.presets ?? [];
  // A preset stays chosen for as long as the values are those that it left.
  let last: { name: string; params: string } | undefined;
  const params = () => JSON.stringify([view.state.effect, view.state.params]);
  return picker(
    "Preset",
    () => presets().map(({ name }) => name),
    () => (last?.params === params() ? last.name : undefined),
    async (name) => {
      const preset = presets().find((each) => each.name === name);
      if (preset) await view.applyPreset(preset);
      last = { name, params: params() };
    },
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
  effect: (view) => [builtInPicker(view, "effect")],
  mesh: (view) => [builtInPicker(view, "mesh"), [fileButton(view), ignore]],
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

/** Names the words of the attribute that show nothing, which are likely to be misspelt. */
function unknownWords(view: HedgehogView, words: string[]): Control {
  const root = element("span", { class: "parameter-error", role: "alert" });
  const update = () => {
    const known = view.description?.parameters.map(({ name }) => name);
    const unknown = words.filter((word) => known?.includes(word) === false).join(", ");
    setText(root, unknown && `There is no control or parameter called ${unknown}.`);
  };
  return [root, update];
}

export function mount(parent: HTMLElement, view: HedgehogView, signal: AbortSignal): void {
  const attribute = view.getAttribute("controls") ?? "";
  const words = /^(|1|true|controls)$/.test(attribute)
    ? USUAL
    : (attribute.match(/[^\s,]+/g) ?? []);
  const controls = Object.keys(CONTROLS).flatMap((name) =>
    words.includes(name) ? CONTROLS[name](view) : [],
  );
  const parameters = element("div", { class: "parameters" });
  const named = words.filter((word) => word !== "params" && !Object.hasOwn(CONTROLS, word));
  // Where the reader can change the shaders, a parameter may be one of those to come.
  if (!words.includes("effect") && !view.hasAttribute("editor"))
    controls.push(unknownWords(view, named));
  mountParameterControls(parameters, view, {
    only: words.includes("params") ? undefined : named,
    signal,
  });

  const update = () => {
    for (const [, updateControl] of controls) updateControl();
  };
  for (const name of ["change", "frame"]) view.addEventListener(name, update, { signal });
  update();
  openPanel(parent, signal);
  parent.append(element("div", { class: "bar" }, ...controls.map(([root]) => root)), parameters);
}
