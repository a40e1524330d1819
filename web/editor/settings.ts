// The table of what a host program would set, such as blending. The core lists the settings.

import type { Setting } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { ControlTable, type Row } from "./control-table.ts";
import type { Rewriter } from "./rewriting.ts";

export const settingsTable = () =>
  new ControlTable(
    `What a host program would set before it draws. A change here is written into the shader, so it
    travels with links and exports.`,
    ["Setting", "Value"],
  );

function controlFor({ keyword, label, value, choices, min, max }: Setting) {
  const named = { name: keyword, "aria-label": label };
  if (!choices)
    return element("input", {
      ...named,
      type: "number",
      min,
      max,
      value: Number.parseInt(value, 10),
    });
  // The author may have written a value that is no plain choice, such as a colour.
  const options = [...new Set([...choices, value])].map((choice) => new Option(choice));
  const picker = element("select", named, ...options);
  picker.value = value;
  return picker;
}

export function settingRow(setting: Setting, rewriter: Rewriter): Row {
  const { keyword, label, choices, default: initial } = setting;
  // Words after a number stay, as in "vertices 4 triangle_strip".
  const rest = choices ? "" : setting.value.replace(/^\d+/, "");
  return {
    title: label,
    detail: `#pragma hedgehog ${keyword}`,
    control: controlFor(setting),
    write: (value) => rewriter.setPragma(keyword, value && value !== initial ? value + rest : null),
  };
}
