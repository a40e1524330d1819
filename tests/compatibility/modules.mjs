// Validates WebAssembly with only the features that every supported browser has.
import loadWabt from "wabt";
import { data, lacking } from "./support.mjs";

const wabt = await loadWabt();

/** wabt's names, and the data's. What is not listed is off, but for mutable globals. */
const FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
};

const supported = Object.fromEntries(
  Object.entries(FEATURES).map(([name, key]) => [name, !lacking(data.webassembly[key]).length]),
);

export function checkModule(bytes) {
  try {
    const module = wabt.readWasm(bytes, { ...supported, check: true });
    module.validate();
    module.destroy();
    return [];
  } catch (error) {
    return [error.message];
  }
}

/** For modules that show what the check refuses. */
export const assemble = (text) =>
  wabt
    .parseWat("", text, Object.fromEntries(Object.keys(FEATURES).map((name) => [name, true])))
    .toBinary({}).buffer;
