// Tells the reader and the page what a viewer is doing: by the shell, and by events.

import { Viewer } from "../engine/viewer.ts";
import { screenOf } from "./screen.ts";
import type { Shell } from "./shell.ts";
import { reducedMotion } from "./surroundings.ts";

/** Brings the text alternative and the notice up to date. */
export function label(element: HTMLElement, shell: Shell, { figure, notice }: Viewer): void {
  const title = figure.effect?.description.opening.name ?? "A shader";
  const usual = figure.mesh ? `${title}, on the mesh ${figure.mesh.name}` : title;
  shell.showLabel(element.getAttribute("alt") || usual);
  shell.showNotice(element.hasAttribute("quiet") ? "" : notice);
}

export function presentedViewer(element: HTMLElement, shell: Shell): Viewer {
  const emit = (name: string, detail?: object) =>
    element.dispatchEvent(new CustomEvent(name, { detail }));
  const progress = (task: string, fraction: number) => {
    shell.showProgress(fraction);
    emit("progress", { task, fraction });
  };
  const viewer: Viewer = new Viewer({
    screen: screenOf(shell.canvas),
    isInPage: () => element.isConnected,
    prefersStill: () => reducedMotion.matches,
    show: (fault) => shell.showFault(fault),
    failed(error) {
      element.dispatchEvent(new ErrorEvent("error", { error, message: (error as Error).message }));
    },
    changed(changed) {
      if (changed !== "camera") {
        shell.showClock(Boolean(viewer.figure.clock), viewer.paused);
        label(element, shell, viewer);
      }
      if (!viewer.figure.effect) shell.showOutdated(true);
      emit("change", { changed });
    },
    transfer(task, fraction, cancel) {
      shell.showLoading(task, cancel);
      if (task === "mesh") progress(task, fraction);
    },
    frameProgress: (fraction) => progress("frame", fraction),
    presented(isFirst) {
      shell.showOutdated(false);
      label(element, shell, viewer);
      if (isFirst) emit("load");
      emit("frame");
    },
  });
  // A reset of the GPU wipes 2D canvases too.
  shell.canvas.addEventListener("contextrestored", () => viewer.painter.invalidate());
  return viewer;
}
