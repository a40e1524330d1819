// The theme switch, the options for a projector, and the full-screen button.

import { byId } from "../ui/widgets.ts";
import { reporting } from "./messages.ts";
import { recall, remember } from "./preferences.ts";

const THEME_KEY = "hedgehog.theme";

const DISPLAY_KEY = "hedgehog.display";

function mountDisplay(): void {
  const form = byId<HTMLFormElement>("display");
  const opener = byId("display-button");
  const { codeSize, lineWidth, isLight } = form.elements as unknown as Record<
    string,
    HTMLInputElement
  >;
  const apply = () => {
    const view = byId("view");
    byId("panes").style.setProperty("--code-scale", codeSize.value);
    byId("picture").classList.toggle("is-light", isLight.checked);
    if (lineWidth.value === "1") view.removeAttribute("line-width");
    else if (view.getAttribute("line-width") !== lineWidth.value)
      view.setAttribute("line-width", lineWidth.value);
  };
  const kept = new URLSearchParams(recall(DISPLAY_KEY));
  for (const field of [codeSize, lineWidth]) field.value = kept.get(field.name) ?? field.value;
  isLight.checked = kept.has(isLight.name);
  apply();
  form.oninput = () => {
    apply();
    remember(DISPLAY_KEY, `${new URLSearchParams([...new FormData(form)] as string[][])}`);
  };

  const setOpen = (isOpen: boolean) => {
    form.hidden = !isOpen;
    opener.setAttribute("aria-expanded", `${isOpen}`);
  };
  opener.onclick = () => setOpen(!!form.hidden);
  form.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    setOpen(false);
    opener.focus();
  };
  addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest?.("#display, #display-button")) setOpen(false);
  });
}

export function mountAppearance(): void {
  mountDisplay();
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
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    );
}
