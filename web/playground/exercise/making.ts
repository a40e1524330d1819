// Making an exercise of the open effect, which becomes its solution.

import type { EffectFiles } from "../../element/types.ts";
import { element } from "../../ui/dom.ts";
import { button, download, fileStem } from "../../ui/widgets.ts";
import { attempt, copyFrom } from "../dialogs/dialog.ts";
import { recall, remember } from "../preferences.ts";
import { LESSON, withoutAddress } from "./address.ts";
import { field, hint, makeDialog, row, statusLine } from "./dialog.ts";
import { Judge } from "./judge.ts";
import { sourceZip } from "./source.ts";
import type { Page } from "./types.ts";

/** The task and the starter as typed, for each effect by its title and the names of its files. */
const TYPED_KEY = "hedgehog.making.1.";

function textArea(text: string, rows: number): HTMLTextAreaElement {
  return Object.assign(element("textarea", { rows, spellcheck: "false" }), { value: text });
}

export function showMaking(page: Page): void {
  const { session } = page;
  const { [LESSON]: lesson, ...all } = session.copy.files;
  const solution = Object.entries(all).filter(([, text]) => text.trim());
  const title = session.title ?? "Untitled";
  const key = TYPED_KEY + [title, ...solution.map(([name]) => name)].join("/");
  const typed: EffectFiles = JSON.parse(recall(key) || "{}");
  const firstTask = lesson
    ? withoutAddress(lesson)
    : `# ${title}\n\nSay here what to do, and name the uniforms.\n`;
  const task = textArea(typed[LESSON] ?? firstTask, 6);
  const starter = solution.map(
    ([name, text]) => [name, textArea(typed[name] ?? text, 10)] as const,
  );
  const link = element("input", { type: "text", readonly: "", "aria-label": "Link" });
  const linkRow = row(
    link,
    button("Copy link", () => attempt(dialog, () => copyFrom(link))),
  );
  const address = element("code");
  const saves = element("div", { class: "row wraps" });
  const results = element(
    "div",
    { id: "making-results", hidden: "" },
    element("h3", {}, "For students"),
    hint(
      "What you publish holds the solution's results, and none of its text. Put the file beside this page, and it opens as ",
      address,
      ".",
    ),
    linkRow,
    saves,
    hint(
      "The source holds the solution, so keep it to yourself. Marking needs it to run the cases that were not published.",
    ),
  );

  async function make(): Promise<string> {
    const zip = await sourceZip(page, {
      task: task.value,
      starter: Object.fromEntries(starter.map(([name, { value }]) => [name, value])),
      solution: Object.fromEntries(solution),
    });
    const judge = new Judge(new Uint8Array(await zip.arrayBuffer()));
    try {
      const stem = fileStem((await judge.open()).title);
      const file = await judge.publish();
      saves.replaceChildren(
        button("Save the file to publish", () => download(`${stem}.json`, new Blob([file])), {
          class: "primary",
        }),
        button("Save the source", () => download(`${stem}-source.zip`, zip)),
      );
      address.textContent = `index.html#exercise-file=${stem}.json`;
      // An exercise may be too large for a link.
      linkRow.hidden = true;
      results.hidden = false;
      results.scrollIntoView();
      link.value = await judge.linkTo(file);
      linkRow.hidden = false;
      return `The solution passes, and the starter does not. The link is ${Math.ceil(link.value.length / 1000)} KB long.`;
    } finally {
      judge.close();
    }
  }

  const dialog: HTMLDialogElement = makeDialog(
    "making",
    "Make an exercise",
    hint(
      `The effect that is open, “${title}”, is the solution, as it looks now and with its images. Its ranges and presets make the checks.`,
    ),
    field("The task, in Markdown", task),
    element("h3", {}, "The starter"),
    hint("This begins as a copy of the solution. Take out what students are to write."),
    ...starter.map(([name, area]) => field(name, area)),
    row(
      button("Make it", () => attempt(dialog, make), { class: "primary" }),
      statusLine(),
    ),
    results,
  );
  dialog.oninput = () => {
    results.hidden = true;
    const texts = starter.map(([name, { value }]) => [name, value]);
    remember(key, JSON.stringify({ ...Object.fromEntries(texts), [LESSON]: task.value }));
  };
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
}
