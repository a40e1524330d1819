// The built-in effects, as the build lists them.

import { siteFile } from "../element/downloads.ts";

export interface Entry {
  name: string;
  title: string;
  summary: string;
}

const effectText = async (file: string) =>
  new TextDecoder().decode(await siteFile(`effects/${file}`));

export const loadCatalogue = async (): Promise<Entry[]> =>
  JSON.parse(await effectText("gallery.json"));

export const loadLesson = ({ name }: Entry) => effectText(`${name}.md`);

export const thumbnailOf = ({ name }: Entry) =>
  new URL(`effects/${name}.png`, import.meta.url).href;
