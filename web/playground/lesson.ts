// The open effect's title and lesson. A link to a query is a thing to try.

import { readQuery } from "../element/query.ts";
import type { HedgehogView, ViewState } from "../element/types.ts";
import { button, byId, setText, shownByView } from "../ui/widgets.ts";
import { loadCatalogue, loadLesson } from "./catalogue.ts";
import type { Session } from "./session.ts";

export function mountLesson(view: HedgehogView, session: Session): void {
  const lesson = byId("lesson");
  let shown: string | undefined;

  async function update(): Promise<void> {
    const catalogue = await loadCatalogue();
    const ownTitle = view.description?.opening.name;
    // With its title gone, the effect has been pasted over and the lesson no longer fits.
    const entry = catalogue.find(({ name }) => ownTitle && name === view.state.effect);
    const title = ownTitle ?? "Untitled";
    document.title = `${title} · Hedgehog`;
    view.setAttribute("alt", `${title}. ${entry?.summary ?? "The output of a GLSL program."}`);
    setText(byId("effect-title"), title);
    setText(byId("effect-summary"), entry?.summary ?? "");
    byId("primer").hidden = !!entry;
    byId("primer-geometry").hidden = !view.description?.output;
    byId("primer-tessellation").hidden = !view.description?.tessellation;
    if (entry?.name === shown) return;

    shown = entry?.name;
    lesson.replaceChildren();
    if (!entry) return;
    try {
      const [{ renderMarkdown }, text] = await Promise.all([
        import("./markdown.ts"),
        loadLesson(entry),
      ]);
      // The first paragraph is the summary, which stands above the controls.
      if (entry.name === shown) lesson.replaceChildren(...renderMarkdown(text).slice(1));
      // An address with a query alone would open the default effect in a new tab.
      for (const link of lesson.querySelectorAll<HTMLAnchorElement>('a[href^="?"]')) {
        if (!readQuery(link.search).effect) link.search += `&effect=${entry.name}`;
      }
    } catch (error) {
      if (entry.name !== shown) return;
      shown = undefined;
      lesson.replaceChildren(`${(error as Error).message} `, button("Retry", update));
    }
  }

  lesson.onclick = (event) => {
    const link = (event.target as Element).closest("a");
    if (link?.origin !== location.origin || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { effect, ...settings } = readQuery(link.search);
    const named: ViewState = Object.fromEntries(
      Object.entries(settings).filter(([, value]) => value !== undefined),
    );
    if (effect !== view.state.effect) return session.open({ ...named, effect });
    // Each thing to try builds on the last and on the reader's edits, so the rest stays as it is.
    const params = { ...view.state.params, ...named.params };
    return view.setState({ ...named, params }).catch(shownByView);
  };
  session.addEventListener("change", update);
  session.copy.addEventListener("check", update);
}
