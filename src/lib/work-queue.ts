import { setImmediate } from 'node:timers/promises';

// Slow work waits in two lines, and one caller goes on in each turn of the event loop, so that new interactions are
// acknowledged in between. Not p-limit, which starts the next wait before the caller has gone on.

/** While both lines have callers, interactions get this much time for each millisecond of other work. */
const ARRIVALS_SHARE = 2;

const arrivals: (() => void)[] = [];
const underWay: (() => void)[] = [];
/** Milliseconds that interactions may have before other work goes on. */
let owed = 0;
let isServing = false;

async function serve(): Promise<void> {
  isServing = true;
  await setImmediate();
  while (arrivals.length + underWay.length > 0) {
    const line = arrivals.length > 0 && (owed > 0 || underWay.length === 0) ? arrivals : underWay;
    const began = performance.now();
    // The caller goes on first, so that whatever it leaves for the next turn comes before the next caller.
    await line.shift()?.();
    await setImmediate();
    const ms = performance.now() - began;
    owed = line === arrivals ? Math.max(0, owed - ms) : ms * ARRIVALS_SHARE;
  }
  isServing = false;
}

function join(line: (() => void)[]): Promise<void> {
  if (!isServing) void serve();
  return new Promise((resolve) => line.push(resolve));
}

/** Called before an interaction's work begins. They go on in the order that they came. */
export const waitForTurn = (): Promise<void> => join(arrivals);

export const arrivalsWaiting = (): number => arrivals.length;

/** Called between the parts of long work, such as deadlines, which get a third of the time however many players wait. */
export const yieldToOthers = (): Promise<void> => join(underWay);

/** Work may go on for this long before it gives way. */
const SLICE_MS = 10;

/** As `map`, for long lists or slow items. Short work never waits in line, as a suggestion has only three seconds. */
export async function mapYielding<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let until = performance.now() + SLICE_MS;
  for (const item of items) {
    if (performance.now() >= until) {
      await yieldToOthers();
      until = performance.now() + SLICE_MS;
    }
    results.push(await work(item));
  }
  return results;
}

/** Runs work that pauses by `yield`, and lets others go on at each pause. */
export async function finishYielding<Result>(work: Generator<void, Result>): Promise<Result> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    await yieldToOthers();
  }
}
