// Files that the user drops on the page or picks: shaders, images and meshes. None is uploaded.

import type { Shaders, Stage } from "../element/types.ts";
import { byId, shownByView } from "../ui/widgets.ts";
import type { CodePane } from "./code-pane.ts";
import { reporting } from "./messages.ts";
import type { Session } from "./session.ts";

/** Several times what the compiler takes, so that it is the compiler that states its limit. */
const MAX_SHADER_BYTES = 1024 * 1024;

/** By extension, or as in "fur.vert.glsl" and "fur_vs.glsl". Any other .glsl is taken as geometry. */
function stageOf({ name }: File): Stage | undefined {
  if (/\.(vert|vsh?)$|(\b|_)(vert(ex)?|vs)\.glsl$/i.test(name)) return "vertex";
  if (/\.(frag|fsh?)$|(\b|_)(frag(ment)?|fs)\.glsl$/i.test(name)) return "fragment";
  return /\.(geom|gsh?|glsl)$/i.test(name) ? "geometry" : undefined;
}

async function readShaders(files: File[]): Promise<Partial<Shaders>> {
  const shaders: Partial<Record<Stage, string>> = {};
  for (const file of files) {
    const stage = stageOf(file);
    if (!stage) continue;
    if (stage in shaders) {
      throw new Error(`${file.name} is a second ${stage} shader. Open one effect at a time.`);
    }
    if (file.size > MAX_SHADER_BYTES) throw new Error(`${file.name} is too large to be a shader.`);
    shaders[stage] = await file.text();
  }
  return shaders;
}

export function mountOpeningFiles(session: Session, code: CodePane): void {
  const own = session.files;

  /** A geometry shader starts a new effect. The other stages join a copy of the open one. */
  async function openShaders(files: File[]): Promise<void> {
    const read = await readShaders(files);
    const { geometry } = read;
    await session.openAsDraft(
      geometry === undefined ? { ...session.copy.shaders, ...read } : { ...read, geometry },
    );
    await code.setOpen(true);
  }

  async function openImages(files: File[]): Promise<void> {
    const { samplers } = own;
    for (const [at, file] of files.entries()) {
      if (!samplers[at])
        throw new Error(`The shaders have no sampler2D to show ${file.name} with.`);
      await own.setImage(samplers[at], file);
    }
  }

  async function open(files: File[]): Promise<void> {
    const shaders = files.filter(stageOf);
    const pictures = files.filter(({ type }) => type.startsWith("image/"));
    const rest = files.filter((file) => !shaders.includes(file) && !pictures.includes(file));
    // An effect's folder may hold notes, and a model's folder holds textures that no shader asks for.
    const models = shaders.length ? rest.filter(({ name }) => !/\.(txt|md)$/i.test(name)) : rest;
    if (shaders.length) await openShaders(shaders);
    if (models.length) await own.openModel(models).catch(shownByView);
    await openImages(models.length ? pictures.slice(0, own.samplers.length) : pictures);
  }

  for (const input of document.querySelectorAll<HTMLInputElement>("input.opens-files")) {
    byId(`${input.id}-button`).onclick = () => input.click();
    input.onchange = () => {
      input.closest("dialog")?.close();
      reporting("open", () => open([...(input.files ?? [])]));
      input.value = "";
    };
  }

  // Listening on the way down keeps a file from the view, and from the editor, which would paste it.
  const hint = byId("drop-hint");
  const onFiles = (type: "dragover" | "dragleave" | "drop", action: (event: DragEvent) => void) =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        action(event);
      },
      { capture: true },
    );
  onFiles("dragover", () => {
    hint.hidden = false;
  });
  onFiles("dragleave", () => {
    hint.hidden = true;
  });
  onFiles("drop", ({ dataTransfer }) => {
    hint.hidden = true;
    reporting("open", () => open([...(dataTransfer?.files ?? [])]));
  });
}
