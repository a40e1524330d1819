// What is open, and keeping it: in the address bar always, and as a draft once it is edited.

import { WorkingCopy } from "../editor/working-copy.ts";
import { assetUrls, readLink, writeLink } from "../element/link.ts";
import type { HedgehogView, ViewState } from "../element/types.ts";
import { DEFAULT_EFFECT } from "../engine/effect-names.ts";
import { debounced, fileStem, shownByView } from "../ui/widgets.ts";
import type { Draft, Work } from "./drafts/format.ts";
import { DraftKeeper } from "./drafts/keeper.ts";
import { listDrafts, nameOf, readDraft, savedWhen } from "./drafts/store.ts";
import { LESSON, titleOf } from "./exercise/address.ts";
import { forgetFilesExcept } from "./file-store.ts";
import { clearMessage, showError, showMessage } from "./messages.ts";
import { type KeptFiles, keysOf, NO_FILES, OwnFiles } from "./own-files.ts";

/** Safari refuses more than about three changes of address a second. */
const ADDRESS_PAUSE = 350;
const THUMBNAIL_PAUSE = 500;

/** What an entry of the history holds beside its address. */
interface Entry {
  draft: string | undefined;
  files: KeptFiles;
}

/**
 * The view, the working copy and the user's own files hold the present. The draft and the address
 * are only written from them, at each change. An edit to anything but a draft starts a new one, so
 * no link, effect or file ever overwrites a draft.
 *
 * Events: "open" before another thing is opened, and "change" when what is open or its name changes.
 */
export class Session extends EventTarget {
  readonly copy: WorkingCopy;
  readonly own: OwnFiles;
  readonly #view: HedgehogView;
  readonly #keeper = new DraftKeeper();
  /** The opening under way. The view's changes meanwhile are not the user's. */
  #opening: { before: Work } | undefined;
  #hasShown = false;
  /** The address being made. A later one, or an opening, takes its place. */
  #addressing: object | undefined;
  readonly #writeAddressSoon = debounced(ADDRESS_PAUSE, () => this.#writeAddress());

  constructor(view: HedgehogView) {
    super();
    this.#view = view;
    this.copy = new WorkingCopy(view);
    this.own = new OwnFiles(view);
    this.copy.addEventListener("edit", () => this.#saveEdit());
    this.copy.addEventListener("replace", () => this.#leaveDraft());
    view.addEventListener("change", () => this.#saveChange());
    this.own.addEventListener("change", () => {
      this.#saveChange();
      this.#writeAddress();
    });
    view.addEventListener(
      "frame",
      debounced(THUMBNAIL_PAUSE, () => this.illustrate()),
    );
    addEventListener("pagehide", () => this.illustrate());
    addEventListener("popstate", () => this.openAddress());
    addEventListener("beforeunload", (event) => this.#keeper.isUnsaved && event.preventDefault());
    const needed = [history.state?.files ?? NO_FILES, ...listDrafts().map(({ work }) => work.own)];
    // Where storage is blocked there is nothing to forget.
    forgetFilesExcept(needed.flatMap(keysOf)).catch(() => {});
  }

  /** The view's state, with the files as typed even if they do not compile. */
  get state(): ViewState {
    const { state, files } = this.#work;
    return this.copy.isRunning ? state : { ...state, files };
  }

  /** The heading of its own lesson, such as an exercise's task, or else its pragma's title. */
  get title(): string | undefined {
    return titleOf(this.copy.files[LESSON]) ?? this.#view.description?.opening.name ?? undefined;
  }

  /** Of the draft that is open, if one is. */
  get draftName(): string | undefined {
    const { draft } = this.#keeper;
    return draft && nameOf(readDraft(draft.id) ?? draft);
  }

  /** For the names of exported files. */
  get stem(): string {
    return fileStem(this.draftName ?? this.title ?? "");
  }

  /** Opens what the address says. After a reload or Back, that may be a draft. */
  async openAddress(): Promise<void> {
    const entry: Partial<Entry> = history.state ?? {};
    const draft = entry.draft ? readDraft(entry.draft) : undefined;
    if (draft) {
      // Another tab may have changed it since the address was written.
      await this.#show(draft.work.state, draft);
      return this.#writeAddress();
    }
    await this.#show(readLink(location), undefined, entry.files);
  }

  /** Each effect opens on the mesh that suits it, unless the user has brought their own. */
  async open(state: ViewState, draft?: Draft): Promise<void> {
    // An exercise's link starts the page with nothing to go back to.
    if (this.#hasShown) {
      this.illustrate();
      await this.#writeAddress();
      history.pushState(null, "");
    }
    await this.#show({ path: this.#view.state.path, ...state }, draft);
    await this.#writeAddress();
  }

  openDraft(draft: Draft): Promise<void> {
    return this.open(draft.work.state, draft);
  }

  async openAsDraft(state: ViewState): Promise<void> {
    await this.open(state);
    this.#saveEdit();
    await this.#writeAddress();
  }

  /** Renews the open draft's thumbnail. */
  illustrate(): void {
    const picture = this.#view.shadowRoot?.querySelector("canvas");
    if (picture && this.#view.description && !this.#opening) this.#keeper.illustrate(picture);
  }

  get #work(): Work {
    // Keys typed during a slow download still belong to what was open.
    if (this.#opening) return { ...this.#opening.before, files: this.copy.files };
    // `shaders` repeats the files by stage, and a local model has its options among the own files.
    const { shaders, mesh, up, normals, ...rest } = this.#view.state;
    const own = this.own.kept;
    const state = { ...rest, ...(!own.model && { mesh, up, normals }), assets: assetUrls(rest) };
    return { files: this.copy.files, state, own };
  }

  /** With no `own`, the model and the images that the user has open stay. */
  async #show(asked: ViewState | Promise<ViewState>, draft?: Draft, own = draft?.work.own) {
    const opening = { before: this.#work };
    this.#opening = opening;
    this.#hasShown = true;
    this.#addressing = undefined;
    for (const topic of ["open", "files"]) clearMessage(topic);
    this.dispatchEvent(new Event("open"));

    const state = await Promise.resolve(asked).catch((error): ViewState => {
      showError("open", error);
      return {};
    });
    const assets = own?.assets
      ? { ...state.assets, ...(await this.own.fetchAssets(own)) }
      : state.assets;
    if (this.#opening !== opening) return;
    const hasOpened = await this.#openInView({ ...state, assets }, !own || !!own.model);
    if (this.#opening !== opening) return;
    this.#opening = undefined;
    if (!hasOpened) return void this.dispatchEvent(new Event("change"));

    this.#keeper.hold(undefined);
    const steps = [this.copy.replace(draft?.work.files), this.own.restore(own)];
    this.#keeper.hold(draft, draft && this.#work);
    if (!draft && !state.files) this.#offerDraft(state.effect);
    this.dispatchEvent(new Event("change"));
    await Promise.all(steps);
  }

  /**
   * False if the effect could not be had, and the view still shows what it did. The view tells of
   * its own faults, and the working copy of files that do not compile.
   */
  async #openInView(state: ViewState, keepsModel: boolean): Promise<boolean> {
    const view = this.#view;
    const effect = state.effect ?? (state.files ? undefined : DEFAULT_EFFECT);
    const { mesh, ...rest } = state;
    const staysLocal = keepsModel && !mesh && view.loadedMesh?.isLocal;
    const opening = this.#opening;
    try {
      await view.setState({ ...rest, effect, ...(!staysLocal && { mesh }) });
    } catch (error) {
      // A later opening has ended this one's download, and nothing may take its place.
      if (this.#opening !== opening) return false;
      if (state.files) return true;
      if (view.description) return view.state.effect === effect && !view.state.files;
      if (Object.keys(this.copy.files).length && view.state.files) return false;
      // With nothing to go back to, a picture is better than none.
      await view.setState({ effect: DEFAULT_EFFECT }).catch(shownByView);
      if (view.description) showError("open", error);
    }
    return true;
  }

  /** The newest draft of this effect, or on a bare address the newest of all. */
  #offerDraft(effect: string | undefined): void {
    const draft = listDrafts().find(({ work }) => !effect || work.state.effect === effect);
    if (!draft) return;
    showMessage("draft", {
      text: `You have a draft of “${nameOf(draft)}” from ${savedWhen(draft)}.`,
      actions: [{ label: "Continue it", run: () => this.openDraft(readDraft(draft.id) ?? draft) }],
    });
  }

  /** A script has given the view other files, which are no edit of the draft. */
  #leaveDraft(): void {
    if (this.#opening || !this.#keeper.draft) return;
    this.#keeper.hold(undefined);
    history.replaceState(this.#entry, "");
    this.dispatchEvent(new Event("change"));
  }

  #saveChange(): void {
    if (this.#opening) return;
    if (this.#keeper.draft) this.#saveEdit();
    else this.#writeAddressSoon();
  }

  #saveEdit(): void {
    const { description } = this.#view;
    const before = this.#keeper.draft;
    this.#keeper.save(this.#work, this.title ?? (description ? "Untitled" : undefined));
    const after = this.#keeper.draft;
    // A reload may come before the address is next written.
    if (this.#entry.draft !== history.state?.draft) history.replaceState(this.#entry, "");
    if (after?.id !== before?.id || after?.title !== before?.title) {
      this.dispatchEvent(new Event("change"));
    }
    this.#writeAddressSoon();
  }

  /** While the draft cannot be saved, a reload must take the newer text from the address. */
  get #entry(): Entry {
    const { draft, isUnsaved } = this.#keeper;
    return { draft: isUnsaved ? undefined : draft?.id, files: this.own.kept };
  }

  async #writeAddress(): Promise<void> {
    this.#writeAddressSoon.cancel();
    if (this.#opening) return;
    const addressing = {};
    this.#addressing = addressing;
    // Text too large for a link is still in the draft, and the Share dialog says why.
    const link = await writeLink(this.state).catch(() => "?");
    if (this.#addressing === addressing) history.replaceState(this.#entry, "", link);
  }
}
