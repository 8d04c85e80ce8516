import { expect, onTestFinished, test, vi } from 'vitest';
import { mapYielding, waitForTurn, yieldToOthers } from '../../src/lib/work-queue.ts';

test('slow jobs go in the order that they came, and whatever arrives meanwhile is seen between any two', async () => {
  const seen = [];
  await Promise.all(
    ['order', 'deadline', 'odds'].map(async (job) => {
      await yieldToOthers();
      seen.push(job);
      setImmediate(() => seen.push('arrival'));
    }),
  );
  expect(seen).toEqual(['order', 'arrival', 'deadline', 'arrival', 'odds']);
});

test('behind a crowd of players, deadlines get a third of the time, however long each takes', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let served = '';
  const work = (name, ms) => {
    served += name;
    now += ms;
  };
  const players = Array.from({ length: 20 }, () => waitForTurn().then(() => work('p', 5)));
  for (const ms of [10, 5, 20, 5]) await yieldToOthers().then(() => work('D', ms));
  await Promise.all(players);
  expect(served).toMatch(/^p*DppppDppDppppppppDp+$/);
});

test('short work is done at once, however long the line is', async () => {
  const done = [];
  const line = [1, 2, 3].map(() => yieldToOthers().then(() => done.push('slow')));
  await mapYielding(['short'], (item) => done.push(item));
  await Promise.all(line);
  expect(done).toEqual(['short', 'slow', 'slow', 'slow']);
});
