import { setImmediate } from 'node:timers/promises';

// Not p-limit, which starts the next wait before the caller has gone on.
let lastInLine: Promise<void> = Promise.resolve();

/**
 * Called before slow work. One caller goes on in each turn of the event loop, in the order that they came, so new
 * interactions are acknowledged in between and no kind of work can crowd out another.
 */
export function yieldToOthers(): Promise<void> {
  lastInLine = lastInLine.then(() => setImmediate());
  return lastInLine;
}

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
