// Where a line of a text has gone after an edit.

/** How many items are the same at the start of both, and then how many at the end. */
function sharedEnds(a: string | string[], b: string | string[]): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (tail < shorter - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [head, tail];
}

/** Lines count from 1. Gives nothing if the line was deleted. */
export function followLine(before: string, after: string, line: number): number | undefined {
  const [old, now] = [before, after].map((text) => text.split("\n").map((each) => each.trim()));
  const [head, tail] = sharedEnds(old, now);
  if (line <= head) return line;
  if (line > old.length - tail) return line + now.length - old.length;

  // Of the lines that changed, it is the most alike that is not another old one. Equal ones keep their order.
  const text = old[line - 1];
  const changed = now.slice(head, now.length - tail);
  const others = new Set(old.filter((each) => each !== text));
  const likeness = changed.map((each) =>
    others.has(each) ? 0 : sharedEnds(text, each).reduce((a, b) => a + b),
  );
  const most = likeness.reduce((a, b) => Math.max(a, b), 1);
  const likest = likeness.flatMap((each, at) => (each === most ? [head + at + 1] : []));
  const twinsAbove = old.slice(head, line - 1).filter((each) => each === text).length;
  return likest[twinsAbove] ?? likest.at(-1);
}
