// Playwright's global set-up: serves the site on a free port for the length of the run.
import { listen, staticFiles } from "../../tools/serve.mjs";
import { SITE } from "./paths.mjs";

export default async function serveSite() {
  const server = await listen(staticFiles(SITE));
  process.env.HEDGEHOG_URL = server.url;
  return server.close;
}
