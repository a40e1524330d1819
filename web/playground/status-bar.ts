// Below the picture: the clock, the live counts and the path switch.

import type { HedgehogView, Path } from "../element/types.ts";
import { byId, formatCount, setText } from "../ui/widgets.ts";
import { onPicture } from "./picture.ts";

/** For a clock whose uniform gives no range, the scrubber covers this many seconds at a time. */
const SCRUB_SECONDS = 10;

function mountClock(view: HedgehogView): void {
  const play = byId("play");
  const scrubber = byId<HTMLInputElement>("scrubber");
  const update = () => {
    const { description, currentTime, paused } = view;
    const clock = description?.parameters.find(({ name }) => name === description.clock);
    byId("clock").hidden = !clock;
    if (!clock) return;
    const span = Math.max(Math.ceil(currentTime / SCRUB_SECONDS), 1) * SCRUB_SECONDS;
    // A range that shrank under the pointer would make the drag run away.
    if (!scrubber.matches(":active")) {
      scrubber.min = String(clock.hasRange ? clock.min : 0);
      scrubber.max = String(clock.hasRange ? clock.max : span);
    }
    scrubber.valueAsNumber = currentTime;
    setText(byId("time"), `${currentTime.toFixed(2)} s`);
    play.setAttribute("aria-label", paused ? "Play" : "Pause");
    play.querySelector("use")?.setAttribute("href", paused ? "#icon-play" : "#icon-pause");
  };
  play.onclick = () => {
    if (view.paused) view.play();
    else view.pause();
    update();
  };
  scrubber.oninput = () => {
    const time = scrubber.valueAsNumber;
    view.pause();
    view.currentTime = time;
  };
  view.addEventListener("frame", update);
  view.addEventListener("change", update);
}

function mountCounts(view: HedgehogView): void {
  onPicture(view, ({ inputPrimitives, emittedVertices, droppedVertices }) => {
    const layout = view.description?.input ?? "triangles";
    const inputs = layout.replace("_adjacency", "");
    setText(byId("count-in"), formatCount(inputPrimitives));
    setText(
      byId("count-kind"),
      inputPrimitives === 1 ? inputs.replace(/(?:(ch)e)?s$/, "$1") : inputs,
    );
    setText(byId("count-out"), formatCount(emittedVertices));
    setText(
      byId("count-dropped"),
      droppedVertices ? `${formatCount(droppedVertices)} dropped` : "",
    );
  });
}

function mountPathSwitch(view: HedgehogView): void {
  const group = byId("path");
  const update = () => {
    const path = view.state.path ?? "instanced";
    for (const input of group.querySelectorAll("input")) input.checked = input.value === path;
  };
  group.onchange = ({ target }) =>
    view.setState({ path: (target as HTMLInputElement).value as Path }).catch(update);
  view.addEventListener("change", ({ detail }) => detail.changed === "path" && update());
  view.addEventListener("load", update);
}

export function mountStatusBar(view: HedgehogView): void {
  mountClock(view);
  mountCounts(view);
  mountPathSwitch(view);
}
