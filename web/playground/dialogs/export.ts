import type { HedgehogView } from "../../element/types.ts";
import { byId, download, fileStem } from "../widgets.ts";
import type { WorkingCopy } from "../working-copy.ts";
import { attempt, mountDialog } from "./dialog.ts";

export function mountExport(view: HedgehogView, copy: WorkingCopy): void {
  const dialog = mountDialog("export", () => {});

  const save = (suffix: string, make: () => Promise<Blob>) =>
    attempt(dialog, async () => {
      const name = fileStem(view) + suffix;
      download(name, await make());
      return `Saved ${name}.`;
    });

  byId("export-picture").onsubmit = (event) => {
    event.preventDefault();
    const side = (id: string) => byId<HTMLInputElement>(id).valueAsNumber;
    save(".png", () =>
      view.snapshot({ width: side("export-width"), height: side("export-height") }),
    );
  };

  for (const format of ["obj", "ply", "csv"] as const) {
    byId(`export-${format}`).onclick = () =>
      save(`.${format}`, async () => (await view.inspect()).exportGeometry(format));
  }

  byId("export-folder").onclick = () =>
    save(".zip", async () => {
      const { effectFolder } = await import("../effect-folder.ts");
      const time = view.description?.clock ? view.currentTime : undefined;
      // A bare built-in name would open the built-in effect, and not the folder.
      const folder = `${fileStem(view)}-effect`;
      return effectFolder(folder, copy.shaders, {
        ...view.state,
        mesh: view.loadedMesh?.name,
        time,
      });
    });
}
