// The open effect's title and lesson. A link to a query is a thing to try.

import { readQuery } from "../element/query.ts";
import type { HedgehogView } from "../element/types.ts";
import { byId, setText, shownByView } from "../ui/widgets.ts";
import { type Entry, loadLesson } from "./catalogue.ts";
import type { Session } from "./session.ts";

export function mountLesson(view: HedgehogView, session: Session, catalogue: Entry[]): void {
  const lesson = byId("lesson");
  let shown: Entry | undefined;

  async function update(): Promise<void> {
    const ownTitle = view.description?.opening.name;
    // With its title gone, the effect has been pasted over and the lesson no longer fits.
    const entry = catalogue.find(({ name }) => ownTitle && name === view.state.effect);
    const title = ownTitle ?? "Untitled";
    document.title = `${title} · Hedgehog`;
    view.setAttribute("alt", `${title}. ${entry?.summary ?? "The output of a geometry shader."}`);
    setText(byId("effect-title"), title);
    setText(byId("effect-summary"), entry?.summary ?? "");
    byId("primer").hidden = !!entry;
    if (entry === shown) return;

    shown = entry;
    lesson.replaceChildren();
    if (!entry) return;
    try {
      const [{ renderMarkdown }, text] = await Promise.all([
        import("./markdown.ts"),
        loadLesson(entry),
      ]);
      // The first paragraph is the summary, which stands above the controls.
      if (entry === shown) lesson.replaceChildren(...renderMarkdown(text).slice(1));
      // An address with a query alone would open the default effect in a new tab.
      for (const link of lesson.querySelectorAll<HTMLAnchorElement>('a[href^="?"]')) {
        if (!readQuery(link.search).effect) link.search += `&effect=${entry.name}`;
      }
    } catch (error) {
      if (entry === shown) lesson.replaceChildren((error as Error).message);
    }
  }

  lesson.onclick = (event) => {
    const link = (event.target as Element).closest("a");
    if (link?.origin !== location.origin || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { effect, mesh, path, ...settings } = readQuery(link.search);
    const wanted = { ...settings, ...(mesh && { mesh }), ...(path && { path }) };
    // Within one effect the reader's edits stay, so that they can try it on their own version.
    if (effect === view.state.effect) view.setState(wanted).catch(shownByView);
    else session.open({ ...wanted, effect });
  };
  session.addEventListener("change", update);
  session.copy.addEventListener("check", update);
  update();
}
