// A display of the test's own, with a keyboard, a mouse and screenshots.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { tempFolder, testProgram } from "../support/paths.mjs";

/** Tries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    try {
      return check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The top left corner of Xvfb's screen file, as a PNG. */
function readScreen(path, width, height) {
  const dump = readFileSync(path);
  const [headerSize, rowSize, colorCount] = [0, 48, 76].map((at) => dump.readUInt32BE(at));
  const pixels = dump.subarray(headerSize + 12 * colorCount);
  const picture = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const at = Math.floor(i / width) * rowSize + 4 * (i % width);
    picture.data.set([pixels[at + 2], pixels[at + 1], pixels[at], 255], 4 * i);
  }
  return PNG.sync.write(picture);
}

export async function startDesktop() {
  const folder = tempFolder();
  const args = ["-displayfd", "1", "-screen", "0", "640x480x24", "-fbdir", folder];
  // With no -noreset the server would start afresh each time its last client leaves.
  const server = spawn("Xvfb", [...args, "-nolisten", "tcp", "-nocursor", "-noreset"]);
  const [number] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  assert.ok(Buffer.isBuffer(number), "Xvfb did not start");
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, WAYLAND_DISPLAY: undefined };
  return {
    env,
    xdotool: (line) => execFileSync("xdotool", line.split(" "), { env, stdio: "pipe" }).toString(),
    drop: (id, ...paths) =>
      execFileSync(
        testProgram("cli_drop"),
        [id, paths.map((path) => pathToFileURL(path)).join("\r\n")],
        {
          env,
          timeout: 60_000,
        },
      ),
    screenshot: (width, height) => readScreen(join(folder, "Xvfb_screen0"), width, height),
    stop: () => server.kill(),
  };
}
