// A static file server for this machine alone. As a command: serve.mjs FOLDER [PORT]
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** A request listener that answers with the files in `folder`. */
export function staticFiles(folder) {
  return async (request, response) => {
    try {
      const asked = decodeURIComponent(request.url.split("?")[0]).replaceAll("\\", "/");
      // Normalising from the root drops every ".." that would leave the folder.
      const path = posix.normalize(`/${asked}${asked.endsWith("/") ? "index.html" : ""}`);
      const body = await readFile(join(folder, path));
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  };
}

/** Starts a server on the loopback address. Port 0 means any that is free. */
export async function listen(listener, port = 0) {
  const server = createServer(listener);
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  return {
    url: `http://localhost:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

// A browser keeps drafts by port, so the port should be the same from one run to the next.
const USUAL_PORT = 8330;

/** Serves `folder` and prints its URL. With no port it takes the first free one from the usual. */
export async function serveSite(folder, port) {
  for (let next = Number(port ?? USUAL_PORT); ; next++) {
    try {
      const { url } = await listen(staticFiles(folder), next);
      return console.log(`Hedgehog is at ${url}  (Ctrl+C stops it)`);
    } catch (error) {
      if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await serveSite(...process.argv.slice(2));
