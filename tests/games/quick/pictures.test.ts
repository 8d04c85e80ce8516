import { expect, test } from 'vitest';
import { drawRound } from '../../../src/games/quick/pictures/picture.ts';
import { DEFAULT_COMMANDER } from '../../../src/games/quick/rules/fleet.ts';
import { MOST_QUICK_SHIPS } from '../../../src/games/quick/rules/limits.ts';
import { fightOut, newQuickBattle } from '../../../src/games/quick/rules/rules.ts';
import { fleetLines } from '../../../src/games/quick/text/report.ts';
import { seededDice } from '../../../src/lib/dice/seeded.ts';

const force = (count, name = null) => ({
  // Too stubborn to retreat.
  commander: { ...DEFAULT_COMMANDER, intelligence: 20 },
  invented: [],
  ships: Array.from({ length: count }, () => ({ name, hull: 'cruiser', weapons: ['anti-ship-gun'] })),
});

test('a past round is drawn as it left the fleets, whatever came after', async () => {
  const { battle, events } = fightOut([force(3), force(3)], seededDice('past'));
  const [first, second] = events;
  expect(second.type).toBe('round');
  const drawn = await drawRound(battle, first);
  const unfought = await drawRound(newQuickBattle([force(3), force(3)], [true, true]), first);
  expect(drawn.png.equals(unfought.png)).toBe(true);
  expect(drawn.alt).toContain(`B1 cruiser ${first.structure[1][0]} of 4`);
});

test('the largest fleets, with long names, are all described within what Discord allows', async () => {
  const largest = force(MOST_QUICK_SHIPS, 'W'.repeat(40));
  const { battle, events } = fightOut([largest, largest], seededDice('large'));
  const { alt } = await drawRound(battle, events[0]);
  expect(alt.length).toBeLessThanOrEqual(1024);
  expect(alt).toMatch(/B25 \d of 4\.$/);
});

test("a ship's name stays text", () => {
  const battle = newQuickBattle([force(1, '**@everyone**'), force(1)], [true, true]);
  expect(fleetLines(battle, 0)[1]).toContain('\\*\\*@\u200beveryone\\*\\*');
});
