// What is open, and keeping it: in the address bar always, and as a draft once it is edited.

import { sameShaders } from "../editor/stages.ts";
import { WorkingCopy } from "../editor/working-copy.ts";
import { readLink, writeLink } from "../element/link.ts";
import type { HedgehogView, Shaders, ViewState } from "../element/types.ts";
import { DEFAULT_EFFECT } from "../engine/effect-names.ts";
import { debounced, shownByView } from "../ui/widgets.ts";
import { type Draft, listDrafts, newDraftId, readDraft, savedWhen, writeDraft } from "./drafts.ts";
import { forgetFilesExcept } from "./file-store.ts";
import { clearMessage, showError, showMessage } from "./messages.ts";
import { type KeptFiles, keysOf, NO_FILES, OwnFiles } from "./own-files.ts";

/** Safari refuses more than about three changes of address a second. */
const ADDRESS_PAUSE = 350;

const UNSET: ViewState = { mesh: undefined, camera: undefined, time: undefined, params: {} };

/**
 * An edit to anything but a draft starts a new draft, so no link, effect or file ever overwrites
 * one.
 *
 * Events: "open" before another thing is opened, and "change" after that or once it is a draft.
 */
export class Session extends EventTarget {
  readonly copy: WorkingCopy;
  readonly files: OwnFiles;
  /** As this tab last read or wrote it. */
  draft: Draft | undefined;
  readonly #view: HedgehogView;
  #isUnsaved = false;
  /** The opening under way. The view's changes meanwhile are not the user's. */
  #opening: object | undefined;
  readonly #keepSoon = debounced(ADDRESS_PAUSE, () => this.#keep());

  constructor(view: HedgehogView) {
    super();
    this.#view = view;
    this.copy = new WorkingCopy(view);
    this.copy.addEventListener("edit", () => {
      this.#saveDraft();
      this.#keepSoon();
    });
    this.files = new OwnFiles(view);
    this.files.addEventListener("change", () => this.#keep());
    view.addEventListener("change", () => this.#opening || this.#keepSoon());
    addEventListener("popstate", () => this.openAddress());
    addEventListener("pagehide", () => this.#refreshDraft());
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
    const needed = [history.state, ...listDrafts()].flatMap((each) =>
      keysOf(each?.files ?? NO_FILES),
    );
    // Where storage is blocked there is nothing to forget.
    forgetFilesExcept(needed).catch(() => {});
  }

  /** The view's state, with the shaders as typed even if they do not compile. */
  get state(): ViewState {
    const { state } = this.#view;
    return this.copy.isRunning ? state : { ...state, files: undefined, shaders: this.copy.shaders };
  }

  /** Opens what the address says. After a reload or Back, that may be a draft. */
  async openAddress(): Promise<void> {
    this.#keepSoon.cancel();
    const draft = readDraft(history.state?.draft);
    if (draft) return this.#show(draft.state, draft);
    try {
      await this.#show(await readLink(location), undefined, history.state?.files);
    } catch (error) {
      await this.#show({});
      showError("open", error);
    }
  }

  /** Each effect opens on the mesh that suits it, unless the user has brought their own. */
  async open(state: ViewState, draft?: Draft): Promise<void> {
    await this.#keep();
    history.pushState(null, "");
    await this.#show({ path: this.#view.state.path, ...state }, draft);
    await this.#keep();
  }

  async openAsDraft(shaders: Shaders): Promise<void> {
    await this.open({ shaders });
    this.#saveDraft();
    await this.#keep();
  }

  /** With no `files`, those that the user has open stay. */
  async #show(state: ViewState, draft?: Draft, files = draft?.files): Promise<void> {
    const opening = {};
    this.#opening = opening;
    this.#keepSoon.cancel();
    for (const topic of ["open", "draft", "storage", "files"]) clearMessage(topic);
    this.dispatchEvent(new Event("open"));

    const effect = state.effect ?? (state.shaders || state.files ? undefined : DEFAULT_EFFECT);
    const whole = { ...UNSET, shaders: undefined, ...state, effect };
    if (this.#view.loadedMesh?.isLocal && !whole.mesh && (!files || files.model)) delete whole.mesh;
    await this.#view.setState(whole).catch((error) => this.#fallBack(error, state));
    if (this.#opening !== opening) return;
    // Not sooner: keys typed during a slow download still belong to the text that was open.
    this.draft = draft;
    this.#isUnsaved = false;
    await Promise.all([
      this.copy.replace(draft?.shaders ?? this.#view.state.shaders),
      files && this.files.restore(files),
    ]);
    if (this.#opening !== opening) return;

    this.#opening = undefined;
    if (!draft && !this.#view.state.shaders) this.#offerDraft(state.effect);
    this.dispatchEvent(new Event("change"));
  }

  /** The view shows its own faults. But if the first thing to open fails, it has no picture. */
  async #fallBack(error: unknown, { effect, shaders }: ViewState): Promise<void> {
    if (this.#view.shaders || this.#view.state.files) return;
    await this.#view.setState({ effect: (shaders && effect) ?? DEFAULT_EFFECT }).catch(shownByView);
    // The working copy will report on shaders that do not compile.
    if (this.#view.shaders && !shaders) showError("open", error);
  }

  /** The newest draft of this effect, or on a bare address the newest of all. */
  #offerDraft(effect: string | undefined): void {
    const draft = listDrafts().find(({ state }) => !effect || state.effect === effect);
    if (!draft) return;
    showMessage("draft", {
      text: `You have a draft of “${draft.title}” from ${savedWhen(draft)}.`,
      actions: [{ label: "Continue it", run: () => this.open(draft.state, draft) }],
    });
  }

  /** False if another tab has changed or deleted the draft since this one saw it. */
  #holdsDraft(): boolean {
    return !!this.draft && sameShaders(readDraft(this.draft.id)?.shaders, this.draft.shaders);
  }

  #saveDraft(): void {
    const before = this.draft;
    const draft = {
      id: before && this.#holdsDraft() ? before.id : newDraftId(),
      title: this.#view.description?.opening.name ?? "Untitled",
      savedAt:
        before && sameShaders(before.shaders, this.copy.shaders) ? before.savedAt : Date.now(),
      shaders: this.copy.shaders,
      state: this.#view.state,
      files: this.files.kept,
    };
    const wasUnsaved = this.#isUnsaved;
    this.#isUnsaved = !writeDraft(draft);
    if (!this.#isUnsaved) {
      this.draft = draft;
      clearMessage("storage");
    } else if (!wasUnsaved) {
      const text = `Drafts are not being kept, because this browser's storage is blocked or full.
        Copy a link or export your shaders before you leave.`;
      showMessage("storage", { text, tone: "warning" });
    }
    clearMessage("draft");
    if (this.draft?.id !== before?.id) history.replaceState(this.#historyState(), "");
    if (this.draft?.id !== before?.id || this.draft?.title !== before?.title) {
      this.dispatchEvent(new Event("change"));
    }
  }

  /** Brings the draft's camera, values and last good shaders up to date. */
  #refreshDraft(): void {
    if (!this.#opening && this.#holdsDraft()) this.#saveDraft();
  }

  /** While the draft cannot be saved, a reload must take the newer text from the address. */
  #historyState(): { draft: string | undefined; files: KeptFiles } {
    return { draft: this.#isUnsaved ? undefined : this.draft?.id, files: this.files.kept };
  }

  async #keep(): Promise<void> {
    this.#keepSoon.cancel();
    if (this.#opening) return;
    this.#refreshDraft();
    // Text too large for a link is still in the draft, and the Share dialog says why.
    const link = await writeLink(this.state).catch(() => "?");
    if (!this.#opening) history.replaceState(this.#historyState(), "", link);
  }
}
