// The entry of hedgehog.js.

import { provideCanvases } from "../engine/device.ts";
import { ViewElement } from "./view.ts";

provideCanvases(() => document.createElement("canvas"));

// A page may hold several snippets, each with its own copy of the script.
if (!customElements.get("hedgehog-view")) customElements.define("hedgehog-view", ViewElement);
