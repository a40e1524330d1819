// Getting an exercise from the sheet of marks that opened this page: see src/exercise/sheet.c.

/** How such an exercise's address starts. */
export const IN_SHEET = "sheet:";

/** In milliseconds. A page that is no sheet never answers. */
const PATIENCE = 10_000;

export async function askSheet(address: string): Promise<Uint8Array> {
  const sheet: Window | null = window.opener;
  const { port1, port2 } = new MessageChannel();
  const text = await new Promise<string>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // A sheet is mostly a local file, which has no origin to name.
    sheet?.postMessage(address, "*", [port2]);
    setTimeout(resolve, sheet ? PATIENCE : 0, "");
  });
  port1.close();
  if (!text) throw new Error("To check this answer, open it with a click in its sheet of marks.");
  return new TextEncoder().encode(text);
}
