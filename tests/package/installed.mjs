// What must work wherever the npm package is installed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.mjs";
import { tempFolder } from "../support/paths.mjs";

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

export const commandIn = (project) => join(project, "node_modules/.bin/hedgehog-gl");

/** A new project, outside the checkout, that has installed `source`. */
export function install(source, files) {
  const project = tempFolder({ "package.json": '{"type": "module"}', ...files });
  run(project, "npm", "install", "--no-audit", "--prefer-offline", source);
  return project;
}

/** Serves the site with the package's command, and has the playground grow hair on the bunny. */
export async function assertMainJobRuns(project) {
  const server = spawn(commandIn(project), ["--port", "0"], { cwd: project });
  const browser = await chromium.launch(launchOptions());
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const [url] = /http:\S+/.exec(greeting);
    const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
    await page.goto(`${url}?effect=hedgehog&mesh=bunny&uDetail=0&uLength=1`);
    const stats = await page.locator("hedgehog-view").evaluate(async (view) => {
      await customElements.whenDefined("hedgehog-view");
      await view.ready;
      await view.render();
      return view.stats;
    });
    assert.deepEqual([stats.inputPrimitives, stats.emittedVertices], [3674, 3674 * 6]);
  } finally {
    await browser.close();
    server.kill();
  }
}
