// The built-in effects, as the build lists them.

export interface Entry {
  name: string;
  title: string;
  summary: string;
}

/** A file of the site's `effects` folder. */
export const effectFile = (name: string) => new URL(`effects/${name}`, import.meta.url);

export async function fetchEffectFile(name: string): Promise<Response> {
  const response = await fetch(effectFile(name));
  if (!response.ok) throw new Error(`Could not download ${name}: HTTP status ${response.status}.`);
  return response;
}

export async function loadCatalogue(): Promise<Entry[]> {
  return (await fetchEffectFile("gallery.json")).json();
}
