// What src/wasm/host.c borrows from the browser, for every module.

export const decoder = new TextDecoder();
export const encoder = new TextEncoder();

function readNumber(text: string): number {
  return /^[\d+.e-]+$/i.test(text) ? Number(text) : Number.NaN;
}

/** Spells a number as src/base/number_libc.c does. */
function writeNumber(value: number): string {
  if (!Number.isFinite(value)) return `${value}`.toLowerCase().replace("inity", "");
  if (Number.isSafeInteger(value)) return `${value}`;
  for (let digits = 6; ; digits++) {
    // C rounds a tie to the even digit, and JavaScript rounds it up.
    const longer = value.toExponential(digits);
    const even = Number(longer) === value ? longer.replace(/([02468])5e/, "$1e") : value;
    const rounded = Number(Number(even).toPrecision(digits));
    if (digits < 9 && Math.fround(rounded) !== Math.fround(value)) continue;
    const size = Math.abs(rounded);
    if (size >= 1e-4 && size < 10 ** digits) return `${rounded}`;
    return rounded.toExponential().replace(/(e.)(\d)$/, "$10$2");
  }
}

/** `bytes` gives a view of the module's memory. */
export function hostImports(bytes: (at: number, size: number) => Uint8Array): WebAssembly.Imports {
  return {
    Math: Math as unknown as WebAssembly.ModuleImports,
    numbers: {
      read: (at: number, size: number) => readNumber(decoder.decode(bytes(at, size))),
      write: (at: number, value: number) =>
        encoder.encodeInto(writeNumber(value), bytes(at, 32)).written,
    },
  };
}
