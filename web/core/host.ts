// What src/wasm/host.c borrows from the browser, for every module.

export const decoder = new TextDecoder();
export const encoder = new TextEncoder();

function readNumber(text: string): number {
  return /^[\d+.e-]+$/i.test(text) ? Number(text) : Number.NaN;
}

/** `bytes` gives a view of the module's memory. */
export function hostImports(bytes: (at: number, size: number) => Uint8Array): WebAssembly.Imports {
  return {
    Math: Math as unknown as WebAssembly.ModuleImports,
    numbers: {
      read: (at: number, size: number) => readNumber(decoder.decode(bytes(at, size))),
    },
  };
}
