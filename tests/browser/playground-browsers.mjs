// Drafts and drops in each browser. It needs a display: `make test-other-browsers`, or name some of
// BROWSERS. Frames stand for tabs, since they share storage as tabs do and need no more of a driver.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { listen, staticFiles } from "../../tools/serve.mjs";
import { BROWSERS } from "../support/browsers.mjs";
import { SITE } from "../support/paths.mjs";
import { assertSamePicture } from "../support/pictures.mjs";

const stored = (name) =>
  readFileSync(new URL(`../fixtures/playground-0.1.0/${name}`, import.meta.url));

/** Runs in the page, and gives it `openTab` and `until` for the steps below. */
function prepare() {
  window.until = async (test) => {
    for (let tries = 0; tries < 600; tries++) {
      const result = await test();
      if (result) return result;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`Never true: ${test}`);
  };
  window.openTab = async () => {
    const frame = document.createElement("iframe");
    Object.assign(frame, { src: "index.html?effect=shrink&mesh=cube", width: 700, height: 400 });
    frame.style.cssText = "position: fixed; inset: 0";
    const loaded = () => new Promise((resolve) => frame.addEventListener("load", resolve));
    const find = (selector) => frame.contentDocument.querySelector(selector);
    const code = () =>
      find(".shader-editor")?.shadowRoot.querySelector("[role=tabpanel]:not([hidden]) .cm-content");
    const tab = {
      find,
      says: (selector, text) =>
        until(() => find(selector)?.textContent.includes(text)).catch(() => {
          throw new Error(`${selector} never said "${text}". Notes: ${find("#notes").textContent}`);
        }),
      drop(name, bytes) {
        const { DataTransfer, DragEvent, File } = frame.contentWindow;
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([bytes], name));
        find("#side").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      async type(text) {
        (await until(code)).focus();
        frame.contentDocument.execCommand("insertText", false, text);
        await until(() => JSON.stringify(find("#view").files).includes(text.trim()));
      },
      async reload() {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        frame.contentWindow.location.reload();
        await loaded();
      },
      /** Once the stored folder's model and image are there. */
      async work() {
        await tab.says("#counts", "3 triangles in");
        await tab.says("#images", "sky.png");
        const view = find("#view");
        const png = await (await view.snapshot({ width: 240, height: 180 })).arrayBuffer();
        return {
          picture: btoa(String.fromCharCode(...new Uint8Array(png))),
          text: Object.values(view.files).join(""),
          value: find("#parameters [type=number]").value,
        };
      },
    };
    document.body.append(frame);
    await loaded();
    await tab.says("#counts", "12 triangles in");
    return tab;
  };
}

/** Runs in the page. */
async function dropEditAndReload(zip) {
  window.first = await openTab();
  first.drop("old-work.zip", new Uint8Array(zip));
  const dropped = await first.work();
  await first.type("// typed\n");
  await first.reload();
  return { dropped, reloaded: await first.work() };
}

/** Runs in the page. */
async function overtake() {
  const second = await openTab();
  second.find("#gallery-button").click();
  const thumbnail = (await until(() => second.find("#drafts img"))).src;
  second.find("#drafts .draft").click();
  await second.work();
  await first.type("// first tab\n");
  second.find("#view").setParams({ uShrink: 0.3 });
  await second.says("#notes", "Another tab has changed");
  for (const tab of [first, second]) await tab.reload();
  return { thumbnail, first: await first.work(), second: await second.work() };
}

/** Runs in the page. It takes the file from the link that would download it. */
async function saveAndRestore() {
  const { URL } = first.find("#view").ownerDocument.defaultView;
  const zip = new Promise((resolve) => {
    URL.createObjectURL = (blob) => {
      resolve(blob.arrayBuffer());
      throw new Error("The test has the file.");
    };
  });
  first.find("#save-drafts").click();
  const bytes = await zip;
  for (const frame of document.querySelectorAll("iframe")) frame.remove();
  localStorage.clear();
  await new Promise((resolve) =>
    indexedDB.deleteDatabase("hedgehog").addEventListener("success", resolve),
  );

  const tab = await openTab();
  tab.drop("drafts.zip", bytes);
  await tab.says("#notes", "Restored 2 drafts");
  tab.find("#gallery-button").click();
  (await until(() => tab.find("#drafts .draft"))).click();
  return tab.work();
}

const names = process.argv.length > 2 ? process.argv.slice(2) : ["firefox", "webkit"];
for (const name of names) {
  it(name, async (test) => {
    const server = await listen(staticFiles(SITE));
    test.after(server.close);
    const browser = await BROWSERS[name](`${server.url}embed.html?mesh=triangle`);
    test.after(browser.close);
    await browser.evaluate(prepare, null);

    await test.test(
      "a dropped zip becomes a draft that outlasts an edit and a reload",
      async () => {
        const got = await browser.evaluate(dropEditAndReload, [...stored("effect-folder-1.zip")]);
        for (const { picture, value } of Object.values(got)) {
          assertSamePicture(Buffer.from(picture, "base64"), stored("old-work.png"));
          assert.equal(value, "0.6");
        }
        assert.match(got.reloaded.text, /\/\/ typed/);
      },
    );
    await test.test("two tabs on one draft each keep their own", async () => {
      const { thumbnail, first, second } = await browser.evaluate(overtake, null);
      assert.match(thumbnail, /^data:image\/jpeg/);
      assert.deepEqual([first.value, first.text.includes("// first tab")], ["0.6", true]);
      assert.deepEqual([second.value, second.text.includes("// first tab")], ["0.3", false]);
    });
    await test.test("saved drafts come back after storage is cleared", async () => {
      const { value, text } = await browser.evaluate(saveAndRestore, null);
      assert.equal(value, "0.3");
      assert.match(text, /\/\/ typed/);
    });
  });
}
