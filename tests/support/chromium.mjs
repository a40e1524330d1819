// How tests and benchmarks start the system's Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  // Ubuntu's is a snap, which cannot reach a test's files. Playwright then uses its own.
  const isSnap = existsSync("/snap/bin/chromium");
  const whole = [...(isSnap ? [] : ["chromium", "chromium-browser"]), "google-chrome"];
  // The whole browser builds a window for each test, which takes a third of their time.
  return ["chromium-headless-shell", ...whole]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

const GL_ARGUMENTS = {
  swiftshader: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  // Whatever EGL offers: Mesa's llvmpipe on a machine with no GPU.
  llvmpipe: ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"],
};

/** Playwright's launch options, with WebGL2 on "swiftshader" or "llvmpipe". */
export function launchOptions(gl = process.env.HEDGEHOG_GL ?? "swiftshader") {
  return {
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: [
      ...GL_ARGUMENTS[gl],
      "--disable-quic",
      ...(process.env.HEDGEHOG_CHROMIUM_FLAGS?.match(/\S+/g) ?? []),
    ],
    // In a container with no locale, Chromium cannot open a file whose name is not ASCII.
    env: { ...process.env, EGL_PLATFORM: "surfaceless", LC_ALL: "C.UTF-8" },
  };
}
