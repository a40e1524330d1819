// The gallery's list of drafts, and saving them all to a file.

import { element } from "../../ui/dom.ts";
import { button, byId, download } from "../../ui/widgets.ts";
import { keptFilesOf } from "../own-files.ts";
import type { Draft } from "./format.ts";
import {
  deleteDraft,
  listDrafts,
  nameOf,
  readDraft,
  readThumbnail,
  savedWhen,
  writeDraft,
  writeThumbnail,
} from "./store.ts";

export interface DraftActions {
  open(draft: Draft): unknown;
  renamed(): void;
}

/** A deleted draft stays in the list until that is next shown, so that a slip can be undone. */
function draftCard(listed: Draft, actions: DraftActions): HTMLElement {
  const { id, work } = listed;
  let draft = listed;
  /** Another tab may have written since the list was made. */
  const latest = () => {
    draft = readDraft(id) ?? draft;
    return draft;
  };
  const thumbnail = readThumbnail(id);
  const title = element("b", {}, nameOf(draft));
  const names = [...Object.keys(work.files), ...keptFilesOf(work.own).map(({ name }) => name)].join(
    ", ",
  );
  const picture = thumbnail ? element("img", { src: thumbnail, alt: "" }) : element("i");
  const open = button(picture, () => actions.open(latest()), { class: "draft" });
  open.append(
    title,
    element("span", { title: names }, names),
    element("span", {}, savedWhen(draft)),
  );

  const field = element("input", {
    type: "text",
    "aria-label": "Name of the draft",
    maxlength: 80,
  });
  const form = element("form", { hidden: "" }, field, element("button", {}, "Save the name"));
  const setRenaming = (isRenaming: boolean) => {
    form.hidden = !isRenaming;
    rename.hidden = remove.hidden = isRenaming;
    (isRenaming ? field : rename).focus();
  };
  const rename = button(
    "Rename",
    () => {
      field.value = nameOf(latest());
      setRenaming(true);
      field.select();
    },
    { class: "link" },
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    writeDraft({ ...latest(), name: field.value.trim() });
    title.textContent = nameOf(latest());
    setRenaming(false);
    actions.renamed();
  };

  const remove = button(
    "Delete",
    () => {
      latest();
      if (!open.disabled) deleteDraft(id);
      else if (writeDraft(draft)) writeThumbnail(id, thumbnail);
      open.disabled = rename.disabled = !readDraft(id);
      remove.textContent = open.disabled ? "Undo" : "Delete";
    },
    { class: "link" },
  );
  return element("li", {}, open, element("div", { class: "draft-tools" }, rename, remove, form));
}

export async function showDrafts(actions: DraftActions): Promise<void> {
  const drafts = listDrafts();
  byId("drafts-section").hidden = !drafts.length;
  byId("drafts").replaceChildren(...drafts.map((draft) => draftCard(draft, actions)));
  // A page that is not served over HTTPS has no `storage`.
  byId("drafts-risk").hidden = !!(await navigator.storage?.persisted());
}

/** Returns a sentence on what was saved. */
export async function saveAllDrafts(): Promise<string> {
  const { backUpDrafts } = await import("./backup.ts");
  const { zip, lost } = await backUpDrafts();
  const name = `hedgehog-drafts-${new Date().toISOString().slice(0, 10)}.zip`;
  download(name, zip);
  return `Saved ${name}${lost.length ? `, without ${lost.join(", ")}, which this browser no longer holds` : ""}.`;
}
