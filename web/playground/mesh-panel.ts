// How a model file is read, and what is wrong with the mesh.

import { element } from "../element/dom.ts";
import type { Finding, HedgehogView } from "../element/types.ts";
import { showError } from "./messages.ts";
import { button, byId, capitalised, formatCount, setText, shownByView } from "./widgets.ts";

export class MeshPanel {
  readonly #view: HedgehogView;
  readonly #up = byId<HTMLSelectElement>("mesh-up");
  readonly #normals = byId<HTMLSelectElement>("mesh-normals");
  readonly #crease = byId<HTMLInputElement>("mesh-crease");
  #isShown = false;
  #marked: string | null = null;
  #files: File[] | undefined;

  constructor(view: HedgehogView) {
    this.#view = view;
    byId("mesh-options").onchange = () => this.#readAgain();
    // Enter in the angle's box would otherwise leave the page.
    byId("mesh-options").onsubmit = (event) => event.preventDefault();
    view.addEventListener("change", ({ detail: { changed } }) => {
      if (changed === "mesh" || changed === "shaders") this.#update();
    });
  }

  /** The findings need the larger core, so they are counted only while they can be seen. */
  setShown(isShown: boolean): void {
    this.#isShown = isShown;
    if (isShown) this.#update();
    else if (this.#marked) this.#mark(null);
  }

  #readAgain(): void {
    const byAngle = this.#normals.value === "crease";
    byId("mesh-crease-field").hidden = !byAngle;
    const options = { up: this.#up.value, normals: (byAngle ? this.#crease : this.#normals).value };
    if (this.#files) this.#view.loadMesh(this.#files, options).catch(shownByView);
  }

  async #update(): Promise<void> {
    const mesh = this.#view.loadedMesh;
    if (!mesh) return;
    // Another file has been read, with the default options or a link's up axis.
    if (mesh.files?.[0] !== this.#files?.[0]) {
      byId<HTMLFormElement>("mesh-options").reset();
      byId("mesh-crease-field").hidden = true;
      this.#up.value = this.#view.state.up ?? "y";
    }
    this.#files = mesh.files;
    this.#marked = null;
    byId("mesh-options").hidden = !mesh.files;
    setText(byId("mesh-name"), mesh.info?.name ?? capitalised(mesh.name));
    setText(
      byId("mesh-size"),
      mesh.info ? `${formatCount(mesh.info.triangles)} triangles` : "Built in",
    );
    const warnings = mesh.info?.warnings ?? [];
    byId("mesh-warnings").replaceChildren(...warnings.map((text) => element("li", {}, text)));
    if (!this.#isShown) return;
    try {
      const findings = await (await this.#view.inspect()).findings();
      byId("findings").replaceChildren(...findings.map((finding) => this.#row(finding)));
    } catch (error) {
      showError(error);
    }
  }

  #row({ kind, label, count }: Finding): HTMLElement {
    const toggle = button("Show", () => this.#mark(this.#marked === kind ? null : kind), {
      "aria-label": `Show ${label}`,
      "aria-pressed": "false",
      "data-kind": kind,
    });
    return element(
      "li",
      { class: count ? "is-found" : "" },
      element("span", {}, capitalised(label)),
      element("b", {}, formatCount(count)),
      count ? toggle : "",
    );
  }

  async #mark(kind: string | null): Promise<void> {
    this.#marked = kind;
    for (const toggle of byId("findings").querySelectorAll("button")) {
      toggle.setAttribute("aria-pressed", String(toggle.dataset.kind === kind));
    }
    await this.#view
      .inspect()
      .then((inspector) => inspector.markFinding(kind))
      .catch(showError);
  }
}
