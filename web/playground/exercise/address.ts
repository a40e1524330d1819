// How an answer names its exercise: by the last line of its lesson, which Markdown does not show.
// So the name goes wherever the files go, into drafts, links and zips.

import type { EffectFiles } from "../../element/types.ts";

export const LESSON = "lesson.md";

const LINE = /\n*^\[exercise\]: (\S+)\s*$/m;

/** The address of whichever exercise with the lesson's title was last opened in this browser. */
export const BY_TITLE = "by-title";

/** Its heading. */
export const titleOf = (lesson = "") => /^# (.+)/.exec(lesson.trim())?.[1].trim();

/** The URL of its file, which may start from the site; or the key of a copy in storage or in a sheet. */
export const addressOf = (files: EffectFiles) => LINE.exec(files[LESSON] ?? "")?.[1];

export const withoutAddress = (lesson: string) => lesson.replace(LINE, "");

export const withAddress = (lesson: string, address: string) =>
  `${withoutAddress(lesson).trimEnd()}\n\n[exercise]: ${address}\n`;
