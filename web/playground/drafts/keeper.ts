// One tab's hold on a draft. A tab writes only what was changed in it, and never over what another
// tab has written.

import { clearMessage, showMessage } from "../messages.ts";
import { type Draft, sameWork, type Work } from "./format.ts";
import { nameOf, newDraftId, readDraft, writeDraft, writeThumbnail } from "./store.ts";
import { thumbnailOf } from "./thumbnail.ts";

export class DraftKeeper {
  /** As this tab last read or wrote it. */
  draft: Draft | undefined;
  /** There are changes that storage would not take. */
  isUnsaved = false;
  /** What this tab showed at that time. It may differ in form, as when a value is rounded. */
  #shown: Work | undefined;

  hold(draft: Draft | undefined, shown?: Work): void {
    this.draft = draft;
    this.#shown = shown;
    this.isUnsaved = false;
    for (const topic of ["draft", "storage"]) clearMessage(topic);
  }

  /** Starts a draft if there is none. An effect that does not compile has no `title` to give. */
  save(work: Work, title: string | undefined): void {
    const held = this.draft;
    title ??= held?.title ?? "Untitled";
    if (this.#shown && sameWork(work, this.#shown) && !this.isUnsaved) return;

    const stored = held && readDraft(held.id);
    const isCopy = !!stored && !sameWork(stored.work, held.work);
    const id = stored && !isCopy ? stored.id : newDraftId();
    const name = isCopy ? `${nameOf(stored)} (copy)` : ((stored ?? held)?.name ?? "");
    const draft = { id, title, name, savedAt: Date.now(), work };
    if (!writeDraft(draft)) {
      this.#warnOfStorage();
      return;
    }

    if (!held) clearMessage("draft");
    // Without this a browser may clear the site's storage when it likes.
    if (!stored) navigator.storage?.persist();
    if (isCopy) {
      const text = `Another tab has changed “${nameOf(stored)}”, so this tab goes on in “${name}”.`;
      showMessage("draft", { text });
    }
    clearMessage("storage");
    this.draft = draft;
    this.#shown = work;
    this.isUnsaved = false;
  }

  /** Keeps `picture` as the draft's thumbnail, unless another tab has moved on. */
  illustrate(picture: HTMLCanvasElement): void {
    const stored = this.draft && readDraft(this.draft.id);
    if (!this.draft || !stored || !sameWork(stored.work, this.draft.work) || !picture.width) return;
    writeThumbnail(stored.id, thumbnailOf(picture));
  }

  #warnOfStorage(): void {
    const text = `Drafts are not being kept, because this browser's storage is blocked or full.
      Copy a link or export your shaders before you leave.`;
    if (!this.isUnsaved) showMessage("storage", { text, tone: "warning" });
    this.isUnsaved = true;
  }
}
