// The model and the images that the user has brought, and keeping them for a reload or a draft.

import type { HedgehogView, LoadOptions } from "../element/types.ts";
import { shownByView } from "../ui/widgets.ts";
import { newFileKey, storedFile, storeFile } from "./file-store.ts";
import { showError, showMessage } from "./messages.ts";

export type ModelOptions = Pick<LoadOptions, "up" | "normals">;

interface KeptFile {
  key: string;
  name: string;
}

/** Plain data, for a draft or an entry of the history. */
export interface KeptFiles {
  model?: { files: KeptFile[]; options: ModelOptions } | undefined;
  /** By sampler. */
  images: Record<string, KeptFile>;
}

export const NO_FILES: KeptFiles = { images: {} };

export const keysOf = ({ model, images }: KeptFiles) =>
  [...(model?.files ?? []), ...Object.values(images)].map(({ key }) => key);

/** Event: "change" after a model or an image is taken in or removed. */
export class OwnFiles extends EventTarget {
  /** The last that was opened, whether or not it is the mesh now. */
  model: { files: File[]; options: ModelOptions } | undefined;
  readonly #view: HedgehogView;
  /** By sampler. The core keeps an image through later shaders, so this does too. */
  readonly #images = new Map<string, File>();
  readonly #keys = new WeakMap<File, string>();
  /** Stands for the files while they are on their way back. */
  #restoring: KeptFiles | undefined;
  #writes = 0;

  constructor(view: HedgehogView) {
    super();
    this.#view = view;
    view.addEventListener("change", ({ detail }) => {
      if (detail.changed !== "images") return;
      // An image from a link takes the place of the user's.
      for (const sampler in view.state.images) this.#images.delete(sampler);
    });
    addEventListener("beforeunload", (event) => this.#writes && event.preventDefault());
  }

  get samplers(): string[] {
    const parameters = this.#view.description?.parameters ?? [];
    return parameters.filter(({ type }) => type === "sampler2D").map(({ name }) => name);
  }

  /** Those that the present shaders use, by sampler. */
  get images(): Map<string, File> {
    const { samplers } = this;
    return new Map([...this.#images].filter(([sampler]) => samplers.includes(sampler)));
  }

  /** What the picture uses now. */
  get kept(): KeptFiles {
    if (this.#restoring) return this.#restoring;
    const model = this.#view.loadedMesh?.isLocal ? this.model : undefined;
    const images = [...this.images].map(([sampler, file]) => [sampler, this.#keep(file)]);
    return {
      model: model && {
        files: model.files.map((file) => this.#keep(file)),
        options: model.options,
      },
      images: Object.fromEntries(images),
    };
  }

  /** The view shows why this failed, if it rejects. */
  async openModel(files: File[], options: ModelOptions = {}): Promise<void> {
    await this.#view.loadMesh(files, options);
    this.model = { files, options };
    this.dispatchEvent(new Event("change"));
  }

  async setImage(sampler: string, file: File | null): Promise<void> {
    await (await this.#view.inspect()).setTexture(sampler, file);
    if (file) this.#images.set(sampler, file);
    else this.#images.delete(sampler);
    this.dispatchEvent(new Event("change"));
  }

  /** Gives the open effect this model, if there is one, and just these images. */
  async restore(kept: KeptFiles): Promise<void> {
    this.#restoring = kept;
    const isOvertaken = () => this.#restoring !== kept;
    const restoreImage = async (sampler: string) => {
      const file = kept.images[sampler] && (await this.#fetch(kept.images[sampler]));
      if (!isOvertaken() && file !== this.#images.get(sampler)) {
        await this.setImage(sampler, file ?? null);
      }
    };
    const restoreModel = async ({ files, options }: NonNullable<KeptFiles["model"]>) => {
      const fetched = await Promise.all(files.map((file) => this.#fetch(file)));
      if (!isOvertaken()) await this.openModel(fetched, options).catch(shownByView);
    };
    const steps = [...this.samplers.map(restoreImage), kept.model && restoreModel(kept.model)];
    await Promise.all(steps.map((step) => step?.catch((error) => showError("open", error))));
    if (!isOvertaken()) this.#restoring = undefined;
  }

  async #fetch({ key, name }: KeptFile): Promise<File> {
    const held = [...(this.model?.files ?? []), ...this.#images.values()];
    const file =
      held.find((each) => this.#keys.get(each) === key) ?? (await storedFile(key).catch(() => {}));
    if (!file) throw new Error(`This browser no longer holds ${name}. Open it again.`);
    this.#keys.set(file, key);
    return file;
  }

  #keep(file: File): KeptFile {
    const { name } = file;
    const known = this.#keys.get(file);
    if (known) return { key: known, name };
    const key = newFileKey();
    this.#keys.set(file, key);
    this.#writes++;
    const text = `${name} will not outlast this page, because the browser's storage is blocked or full.`;
    storeFile(key, file)
      .catch(() => showMessage("files", { text, tone: "warning" }))
      .finally(() => this.#writes--);
    return { key, name };
  }
}
