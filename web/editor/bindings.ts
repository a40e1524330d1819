// The table of what the scene supplies to each uniform and attribute.

import type { Binding } from "../element/types.ts";
import { element } from "../ui/dom.ts";
import { capitalised } from "../ui/widgets.ts";
import { ControlTable, type Row } from "./control-table.ts";
import type { Rewriter } from "./rewriting.ts";

/** "modelViewProjection" reads "Model view projection". */
function roleLabel(role: string, kind: Binding["kind"]): string {
  if (role === "none") return kind === "uniform" ? "A control" : "Nothing";
  return capitalised(role.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

export const bindingsTable = () =>
  new ControlTable(
    `Uniforms and attributes are filled by name. A change here is written into the shader, so it
    travels with links and exports.`,
    ["Variable", "Gets"],
  );

export function bindingRow({ name, type, kind, role, choices }: Binding, rewriter: Rewriter): Row {
  const options = choices.map((choice) => new Option(roleLabel(choice, kind), choice));
  const control = element("select", { name, "aria-label": `${name} gets` }, ...options);
  control.value = role;
  control.disabled = choices.length < 2;
  return {
    title: element("code", {}, name),
    detail: `${kind} ${type}`,
    control,
    write: (wanted) =>
      rewriter.ask(`Bound ${name} to ${wanted}`, (core) => core.rebind(name, wanted)),
  };
}
