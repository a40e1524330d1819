// Tables of a trace's variables.

import type { TracedValue, TracedValues } from "../../element/types.ts";
import { element } from "../../ui/dom.ts";

/** Four digits tell vertices apart and still fit a vec4 on one line. */
export function format(value: TracedValue): string {
  if (typeof value === "number") {
    if (Number.isInteger(value)) return String(value);
    return String(Number(Math.abs(value) < 0.001 ? value.toPrecision(2) : value.toFixed(3)));
  }
  if (Array.isArray(value)) return `(${value.map(format).join(", ")})`;
  if (typeof value !== "object") return value === "nan" ? "NaN" : String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${format(field)}`);
  return `{${fields.join(", ")}}`;
}

function cells(name: string, value: TracedValue, remark: string): HTMLElement[] {
  return [
    element("th", { scope: "row" }, name),
    element("td", {}, format(value), remark && element("small", {}, remark)),
  ];
}

function table(caption: string, groups: HTMLElement[][]): HTMLElement | "" {
  if (!groups.flat().length) return "";
  const bodies = groups.map((rows) => element("tbody", {}, ...rows));
  return element("table", { class: "values" }, element("caption", {}, caption), ...bodies);
}

/** `remark` gives the words to put beside a variable, if any. */
export function valueTable(
  caption: string,
  values: TracedValues,
  remark: (name: string) => string = () => "",
): HTMLElement | "" {
  const rows = Object.entries(values).map(([name, value]) =>
    element("tr", {}, ...cells(name, value, remark(name))),
  );
  return table(caption, [rows]);
}

/** One table for several sets of values, each under its number. */
export function numberedTable(
  caption: string,
  sets: TracedValues[],
  remark: (name: string, at: number) => string = () => "",
): HTMLElement | "" {
  const groups = sets.map((values, at) => {
    const rows = Object.entries(values).map(([name, value]) =>
      element("tr", {}, ...cells(name, value, remark(name, at))),
    );
    rows[0]?.prepend(element("th", { scope: "rowgroup", rowspan: rows.length }, `${at}`));
    return rows;
  });
  return table(caption, groups);
}
