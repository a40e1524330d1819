// The server behind `make run` and the package's command.
import assert from "node:assert/strict";
import { get } from "node:http";
import { join } from "node:path";
import { after, it } from "node:test";
import { listen, staticFiles } from "../../tools/serve.mjs";
import { tempFolder } from "../support/paths.mjs";

const folder = tempFolder({ "site/index.html": "page", "site/a b.wasm": "", "beside.txt": "" });
const server = await listen(staticFiles(join(folder, "site")));
after(server.close);

/** Sends the path as it is written, which fetch would tidy first. */
const ask = (path) =>
  new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port: new URL(server.url).port, path };
    get(options, (response) => resolve(response.resume())).on("error", reject);
  });

it("serves each file with its type", async () => {
  assert.match((await ask("/?effect=tubes")).headers["content-type"], /^text\/html/);
  assert.equal((await ask("/a%20b.wasm")).headers["content-type"], "application/wasm");
});

it("serves nothing outside its folder, and survives a malformed path", async () => {
  for (const path of ["/../beside.txt", "/%2e%2e%2fbeside.txt", "/..\\beside.txt", "/%", "/%00"]) {
    assert.equal((await ask(path)).statusCode, 404, path);
  }
});
