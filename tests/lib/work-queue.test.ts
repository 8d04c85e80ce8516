import { expect, test } from 'vitest';
import { yieldToOthers } from '../../src/lib/work-queue.ts';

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
