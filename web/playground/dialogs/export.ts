import type { HedgehogView } from "../../element/types.ts";
import { download as fetchFile } from "../../engine/downloads.ts";
import { byId, download, fileStem } from "../../ui/widgets.ts";
import type { Session } from "../session.ts";
import { attempt, mountDialog } from "./dialog.ts";

export function mountExport(view: HedgehogView, { copy, files }: Session): void {
  const dialog = mountDialog("export", () => {});

  const progress = byId<HTMLProgressElement>("export-progress");
  /** Closing the dialog gives up an export, and so does starting another. */
  let running = new AbortController();
  dialog.onclose = () => running.abort();

  const save = (suffix: string, make: (signal: AbortSignal) => Promise<Blob>) =>
    attempt(dialog, async () => {
      running.abort();
      running = new AbortController();
      const { signal } = running;
      const name = fileStem(view) + suffix;
      progress.removeAttribute("value");
      progress.hidden = false;
      try {
        download(name, await make(signal));
      } finally {
        if (signal === running.signal) progress.hidden = true;
      }
      return `Saved ${name}.`;
    });

  const onProgress = (fraction: number) => {
    progress.value = fraction;
  };

  byId("export-picture").onsubmit = (event) => {
    event.preventDefault();
    const side = (id: string) => byId<HTMLInputElement>(id).valueAsNumber;
    save(".png", () =>
      view.snapshot({ width: side("export-width"), height: side("export-height") }),
    );
  };

  for (const format of ["obj", "ply", "csv"] as const) {
    byId(`export-${format}`).onclick = () =>
      save(`.${format}`, async (signal) =>
        (await view.inspect()).exportGeometry(format, { signal, onProgress }),
      );
  }

  byId("export-folder").onclick = () =>
    save(".zip", async () => {
      const { effectFolder } = await import("../effect-folder.ts");
      const time = view.description?.clock ? view.currentTime : undefined;
      // A bare built-in name would open the built-in effect, and not the folder.
      const folder = `${fileStem(view)}-effect`;
      const mesh = view.loadedMesh;
      const options = mesh?.isLocal ? files.model?.options : {};
      const { images } = files;
      for (const [sampler, url] of Object.entries(view.state.images ?? {})) {
        const response = await fetchFile(new URL(url, location.href));
        images.set(sampler, new File([await response.blob()], "image"));
      }
      return effectFolder(folder, copy.shaders, {
        state: { ...view.state, ...options, mesh: mesh?.name, time },
        model: mesh?.info && mesh.files && { name: mesh.info.name, files: mesh.files },
        images,
      });
    });
}
