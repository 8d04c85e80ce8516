import { expect, test } from 'vitest';
import { mapYielding, yieldToOthers } from '../../src/lib/work-queue.ts';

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

test('short work is done at once, however long the line is', async () => {
  const done = [];
  const line = [1, 2, 3].map(() => yieldToOthers().then(() => done.push('slow')));
  await mapYielding(['short'], (item) => done.push(item));
  await Promise.all(line);
  expect(done).toEqual(['short', 'slow', 'slow', 'slow']);
});
