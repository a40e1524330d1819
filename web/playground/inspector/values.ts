// Tables of a trace's variables.

import type { TracedValue, TracedValues } from "../../element/types.ts";
import { element } from "../../ui/dom.ts";

/** Four digits tell vertices apart and still fit a vec4 on one line. */
function format(value: TracedValue): string {
  if (typeof value === "number") {
    if (Number.isInteger(value)) return String(value);
    return String(Number(Math.abs(value) < 0.001 ? value.toPrecision(2) : value.toFixed(3)));
  }
  if (Array.isArray(value)) return `(${value.map(format).join(", ")})`;
  if (typeof value !== "object") return value === "nan" ? "NaN" : String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${format(field)}`);
  return `{${fields.join(", ")}}`;
}

/** `remark` gives the words to put beside a variable, if any. */
export function valueTable(
  caption: string,
  values: TracedValues,
  remark: (name: string) => string = () => "",
): HTMLElement | "" {
  const rows = Object.entries(values).map(([name, value]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      element("td", {}, format(value), remark(name) && element("small", {}, remark(name))),
    ),
  );
  if (!rows.length) return "";
  return element(
    "table",
    { class: "values" },
    element("caption", {}, caption),
    element("tbody", {}, ...rows),
  );
}
