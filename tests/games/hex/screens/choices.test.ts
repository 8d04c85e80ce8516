import { expect, test } from 'vitest';
import { openTable, said } from '../../../support/hexfleet.ts';

test('one tap on a letter drafts the move that ends there, and is not warned against', async () => {
  const { blue } = await (await openTable()).battle();
  const ship = await blue.press(await blue.command('orders'), 'A1');
  const offered = ship.selects[0].options.map(({ label }) => label);
  expect(offered.indexOf('More orders and targets…')).toBe(offered.length - 1);
  expect(offered.length).toBeLessThanOrEqual(8 + 1);
  const ends = [...ship.files[0].description.matchAll(/\b([W-Z]) (\d{4})/g)];
  expect(ends.length).toBeGreaterThan(0);
  for (const [, letter, hex] of ends) {
    expect(offered).toContainEqual(expect.stringMatching(`^${letter}: Move to ${hex}`));
    const fleet = said(await blue.press(ship, letter));
    expect(fleet).toContain(`**A1** To ${hex}`);
    expect(fleet).not.toContain('⚠️');
  }
});

test('in round-robin, a panel shows the public orders and your own queue, and not the queue of your enemy', async () => {
  const { blue, red } = await (await openTable()).battle({ orders: 'round-robin' });
  await blue.command('orders', { lines: 'A3 move F2; A5 fire all B2; A1 hold' });
  await blue.command('commit');
  expect(said(await blue.command('orders'))).toMatch(
    /A3.*\*public\*\n.*A5.*\*queued 1\*\n.*A1.*\*queued 2\*\n.*A2.*No order/,
  );
  expect(said(await red.command('orders'))).toMatch(/🔵 \*\*A3\*\* to \d{4} NE\n/);
  await red.command('order hold', { ship: 'B1' });
  await red.command('commit');
  const ship = await red.press(await red.command('orders'), 'B2');
  expect(said(ship)).toMatch(/🔵 \*\*A3\*\* to \d{4} NE · \*\*A5\*\* fires at B2\n/);
});
