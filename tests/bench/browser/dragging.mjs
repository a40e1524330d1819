// Timing pages that keep changing: one change at a time, or as fast as a mouse moves.
import { median, skipDraws } from "./harness.mjs";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;
/** In milliseconds. A round is a run of changes, so that the benchmark's own calls count little. */
const ROUND_TIME = 400;
const DRAG_TIME = 1500;

const medians = (rounds) =>
  Object.fromEntries(
    Object.keys(rounds[0]).map((key) => [key, median(rounds.map((round) => round[key]))]),
  );

/** Runs in the page: a change, its pixels, and then the next animation frame. */
async function changeInTurn(duration) {
  const start = performance.now();
  let [changes, waited] = [0, 0];
  probe.vertices = 0;
  while (performance.now() - start < duration) {
    await new Promise(requestAnimationFrame);
    const asked = performance.now();
    window.turn = (window.turn ?? 0) + 1;
    await change((100 + (turn % 50)) / 10_000);
    probe.finish();
    waited += performance.now() - asked;
    changes++;
  }
  return { changes, waited, vertices: probe.vertices / changes };
}

/** In milliseconds a change: the main thread's CPU time, and the wait for the pixels. */
async function timeRound({ page, devtools }) {
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await busy();
  const { changes, waited, vertices } = await page.evaluate(changeInTurn, ROUND_TIME);
  return { thread: ((await busy()) - before) / changes, frame: waited / changes, vertices };
}

/** The medians for each side. The sides take turns, so that a busy machine slows them alike. */
export async function timeSides(sides, skipsDraws) {
  for (const { page } of sides) await skipDraws(page, skipsDraws);
  const rounds = sides.map(() => []);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [at, side] of sides.entries()) {
      const times = await timeRound(side);
      if (round >= 0) rounds[at].push(times);
    }
  }
  return rounds.map(medians);
}

/**
 * Runs in the page. The mouse moves whether or not the last picture has come, and the page calls
 * `onPicture` for each that it draws. The time runs from one finished picture to another.
 */
async function moveMouse(duration) {
  let [moves, pictures] = [0, 0];
  const timer = setInterval(() => onMove((100 + (++moves % 50)) / 10_000), 8);
  const tallyAfter = (time) =>
    new Promise((resolve) => {
      const end = performance.now() + time;
      window.onPicture = () => {
        pictures++;
        if (performance.now() < end) return;
        probe.finish();
        resolve({ pictures, vertices: probe.vertices, time: performance.now() });
      };
    });
  const [first, last] = [await tallyAfter(duration / 2), await tallyAfter(duration)];
  clearInterval(timer);
  window.onPicture = undefined;
  const each = (key) => (last[key] - first[key]) / (last.pictures - first.pictures);
  return { frame: each("time"), vertices: each("vertices") };
}

/** The milliseconds and the vertices of a picture in a drag, for each side. */
export async function timeDrags(sides) {
  const rounds = sides.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, { page }] of sides.entries()) {
      await skipDraws(page, false);
      rounds[at].push(await page.evaluate(moveMouse, DRAG_TIME));
      // What one side draws at rest must not slow the other.
      await page.evaluate(async () => {
        await change(0.01);
        probe.finish();
      });
    }
  }
  return rounds.map(medians);
}

/** `change` runs in the page, and takes a number from 0.01 to 0.015. */
export async function prepare({ page, devtools }, change) {
  await page.evaluate(`void (window.change = ${change})`);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
}
