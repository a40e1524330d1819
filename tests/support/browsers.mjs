// Drivers for the browsers of `make test-other-browsers`, which need a display.
import { execFileSync, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { listen } from "../../tools/serve.mjs";
import { launchOptions } from "./chromium.mjs";

// Each driver opens a URL and gives {version, goto(url), evaluate(function, argument), close()}.

async function throughPuppeteer(url, options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  await page.goto(url);
  return {
    version: await browser.version(),
    evaluate: (code, argument) => page.evaluate(code, argument),
    goto: (url) => page.goto(url),
    close: () => browser.close(),
  };
}

function chromium(url, gl) {
  const options = launchOptions(gl);
  // Chromium will not start as root with its sandbox on.
  if (process.getuid?.() === 0) options.args.push("--no-sandbox");
  return throughPuppeteer(url, options);
}

const firefox = (url) =>
  throughPuppeteer(url, {
    browser: "firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"])
      .toString()
      .trim(),
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });

async function webkit(url) {
  const free = await listen(() => {});
  free.close();
  const { port } = new URL(free.url);
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const ask = async (path, body, method = "POST") => {
    const request = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  for (
    let tries = 0;
    tries < 50 && !(await ask("status", undefined, "GET").catch(() => {}));
    tries++
  ) {
    await sleep(100);
  }
  const { sessionId, capabilities } = await ask("session", { capabilities: {} });
  const session = `session/${sessionId}`;
  await ask(`${session}/timeouts`, { script: 120_000 });
  await ask(`${session}/url`, { url });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    evaluate: (code, argument) =>
      ask(`${session}/execute/sync`, {
        script: `return (${code})(arguments[0])`,
        args: [argument],
      }),
    goto: (url) => ask(`${session}/url`, { url }),
    close: () => ask(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}

export const BROWSERS = {
  swiftshader: (url) => chromium(url, "swiftshader"),
  llvmpipe: (url) => chromium(url, "llvmpipe"),
  firefox,
  webkit,
};
