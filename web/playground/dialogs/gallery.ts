// The gallery: blank starters, the user's drafts, and the built-in effects.

import { element } from "../../ui/dom.ts";
import { button, byId } from "../../ui/widgets.ts";
import { type Entry, loadCatalogue, thumbnailOf } from "../catalogue.ts";
import type { CodePane } from "../code-pane.ts";
import {
  type Draft,
  deleteDraft,
  listDrafts,
  readDraft,
  savedWhen,
  writeDraft,
} from "../drafts.ts";
import type { Session } from "../session.ts";
import points from "../starters/points.geom";
import triangles from "../starters/triangles.geom";
import { mountDialog } from "./dialog.ts";

const TOP = { stage: "geometry", file: null, line: 1, column: 1 } as const;

export function mountGallery(session: Session, code: CodePane): void {
  const choose = (open: () => Promise<void>) => () => {
    dialog.close();
    return open();
  };
  const write = (open: () => Promise<void>) => choose(() => open().then(() => code.reveal(TOP)));

  function effectCard(entry: Entry): HTMLElement {
    const { name, title, summary } = entry;
    const open = choose(() => session.open({ effect: name }));
    const card = button(element("img", { src: thumbnailOf(entry), alt: "" }), open);
    card.append(element("b", {}, title), element("span", {}, summary));
    return element("li", {}, card);
  }

  /** A deleted draft stays in the list until the dialog closes, so that a slip can be undone. */
  function draftRow(listed: Draft): HTMLElement {
    const latest = () => readDraft(listed.id) ?? listed;
    const open = button(
      element("b", {}, listed.title),
      write(() => session.open(latest().state, latest())),
      { class: "draft" },
    );
    open.append(element("span", {}, savedWhen(listed)));
    const remove = button("Delete", () => {
      if (open.disabled) writeDraft(listed);
      else deleteDraft(listed.id);
      open.disabled = !readDraft(listed.id);
      remove.textContent = open.disabled ? "Undo" : "Delete";
    });
    return element("li", {}, open, remove);
  }

  const dialog = mountDialog("gallery", async () => {
    const drafts = listDrafts();
    byId("drafts-section").hidden = !drafts.length;
    byId("drafts").replaceChildren(...drafts.map(draftRow));
    byId("effects").replaceChildren(...(await loadCatalogue()).map(effectCard));
  });
  for (const [name, geometry] of Object.entries({ triangles, points })) {
    byId(`start-${name}`).onclick = write(() => session.open({ shaders: { geometry } }));
  }
}
