// The theme switch and the full-screen button.

import { byId } from "../ui/widgets.ts";
import { reporting } from "./messages.ts";
import { recall, remember } from "./preferences.ts";

const THEME_KEY = "hedgehog.theme";

export function mountAppearance(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const { dataset } = document.documentElement;
  const isDark = () => (dataset.theme || systemTheme()) === "dark";
  const update = () => byId("theme").setAttribute("aria-pressed", String(isDark()));

  dataset.theme = recall(THEME_KEY);
  byId("theme").onclick = () => {
    const wanted = isDark() ? "light" : "dark";
    // Going back to the system's theme means following it again.
    dataset.theme = wanted === systemTheme() ? "" : wanted;
    remember(THEME_KEY, dataset.theme);
    update();
  };
  system.onchange = update;
  update();

  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").onclick = () =>
    reporting("screen", () =>
      document.fullscreenElement ? document.exitFullscreen() : byId("stage").requestFullscreen(),
    );
}
