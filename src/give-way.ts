import { setImmediate } from 'node:timers/promises';

let lastInLine: Promise<void> = Promise.resolve();

/**
 * Called before slow work. One caller goes on in each turn of the event loop, in the order that they came, so new
 * interactions are acknowledged in between and no kind of work can crowd out another.
 */
export function giveWay(): Promise<void> {
  lastInLine = lastInLine.then(() => setImmediate());
  return lastInLine;
}
