// The entry of hedgehog.js.

import { ViewElement } from "./view.ts";

// A page may hold several snippets, each with its own copy of the script.
if (!customElements.get("hedgehog-view")) customElements.define("hedgehog-view", ViewElement);
