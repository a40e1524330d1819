// src/base/number.h for the web, spelling numbers as the C library does.

export function readNumber(text: string): number {
  return /^[\d+.e-]+$/i.test(text) ? Number(text) : Number.NaN;
}

export function writeNumber(value: number): string {
  if (!Number.isFinite(value)) return `${value}`.toLowerCase().replace("inity", "");
  if (Number.isSafeInteger(value)) return `${value}`;
  for (let digits = 6; ; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (digits < 9 && Math.fround(rounded) !== Math.fround(value)) continue;
    const size = Math.abs(rounded);
    if (size >= 1e-4 && size < 10 ** digits) return `${rounded}`;
    return rounded.toExponential().replace(/(e.)(\d)$/, "$10$2");
  }
}
