// GL leaves the order of a patch's primitives, and a triangle's first corner, to the driver.

function cornersOf({ geometry, tessEvaluation }) {
  if (geometry) return /triangle_strip/.test(geometry) ? 3 : /line_strip/.test(geometry) ? 2 : 1;
  return /point_mode/.test(tessEvaluation) ? 1 : /isolines/.test(tessEvaluation) ? 2 : 3;
}

/**
 * The table of a tessellated run, with each primitive moved and turned to face its like in `wanted`.
 * Where there is none it puts one that is left over. A table does not show where a patch ends, so the
 * order of the patches is left to tests/differential.
 */
export function inOrderOf(wanted, { columns, data }, shaders, tolerance) {
  if (!shaders.tessEvaluation || data.length !== wanted.data.length) return { columns, data };
  const corners = cornersOf(shaders);
  const size = corners * columns.length;
  const turns = corners === 3 ? [0, columns.length, 2 * columns.length] : [0];
  const free = new Set(Array.from({ length: data.length / size }, (_, i) => i * size));
  const valueAt = (start, turn, i) => data[start + ((turn + i) % size)];

  function take(values) {
    for (const start of free) {
      const isLike = (turn) =>
        values.every(
          (value, i) =>
            Math.abs(valueAt(start, turn, i) - value) <= tolerance * Math.max(1, Math.abs(value)),
        );
      const turn = turns.find(isLike);
      if (turn === undefined) continue;
      free.delete(start);
      return values.map((_, i) => valueAt(start, turn, i));
    }
  }
  const found = [...free].map((start) => take(wanted.data.slice(start, start + size)));
  const rest = [...free].map((start) => data.slice(start, start + size));
  return { columns, data: found.flatMap((primitive) => primitive ?? rest.shift()) };
}
