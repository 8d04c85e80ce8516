import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { designWarnings } from '../../../../src/games/hex/content/design-warnings.ts';
import { NAVY } from '../../../../src/games/hex/content/kinds.ts';
import { writtenNavy } from '../../../../src/games/hex/content/navy-schema.ts';
import { muster, rosterOf } from '../../../../src/games/hex/content/roster.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { costOf } from '../../../../src/games/hex/rules/ships/cost.ts';
import { fleetCost } from '../../../../src/games/hex/rules/ships/fleet-limits.ts';
import { experienceSpent, refitted } from '../../../../src/games/hex/rules/ships/refits.ts';
import { readYaml } from '../../../../src/lib/files/yaml-file.ts';
import { Refusal } from '../../../../src/lib/refusal.ts';

const [first, second] = [stockContent(1), stockContent(2)];
const find = (list, id) => list.find((each) => each.id === id);
const designs = first.navies.flatMap((navy) =>
  navy.designs.map((was) => ({ id: was.id, was, now: find(find(second.navies, navy.id).designs, was.id) })),
);
const POINTS = { 3: 250, 6: 500, 12: 1000 };

test.each(designs)('a fleet that was legal with $id still is', ({ was, now }) => {
  expect(now).toMatchObject({ name: was.name, size: was.size, jump: was.jump });
  expect(now.cost).toBeLessThanOrEqual(was.cost);
  expect(now.experience).toBeGreaterThanOrEqual(was.experience);
  expect(now.docks).toBeGreaterThanOrEqual(was.docks);
  for (const refit of first.refits.filter((each) => !(refitted(was, [each], 100) instanceof Refusal)))
    expect(refitted(now, [find(second.refits, refit.id)], 100), refit.id).not.toBeInstanceOf(Refusal);
});

test('no refit is dearer or scarcer, and no fleet needs more docks', () => {
  for (const { id, cost, limit } of first.refits) {
    expect(find(second.refits, id).cost).toBeLessThanOrEqual(cost);
    expect(find(second.refits, id).limit).toBeGreaterThanOrEqual(limit);
  }
  expect(second.numbers.freeShips).toBeGreaterThanOrEqual(first.numbers.freeShips);
});

test('every design is priced by the formula, has sensors of 30 to 50, and can use all that it carries', () => {
  for (const { now } of designs) {
    expect(now.cost).toBe(costOf(now, 2));
    expect(now.sensors).toBeGreaterThanOrEqual(30);
    expect(now.sensors).toBeLessThanOrEqual(50);
    expect(designWarnings(now)).toEqual([]);
  }
});

test.each(second.navies.flatMap(({ fleets }) => fleets))(
  '$name is legal, uses its points and spends all its experience',
  (fleet) => {
    expect(muster(rosterOf(fleet), second)).toMatchObject({ fleet, problems: [] });
    expect(fleetCost(fleet)).toBeLessThanOrEqual(POINTS[fleet.ships.length]);
    expect(fleetCost(fleet)).toBeGreaterThan(POINTS[fleet.ships.length] * 0.85);
    for (const { design, refits } of fleet.ships)
      expect(experienceSpent(refits.map((id) => find(second.refits, id)))).toBe(design.experience);
  },
);

test.each([
  ['bulkhead', 'Did you mean bulkheads?'],
  ['hangar', 'is of no use'],
  ['plating, plating', 'at most once'],
  ['plating, gunners', 'take 7 experience'],
])("a ready fleet's refits of [%s] are refused by line and field", (refits, cause) => {
  const navy = readFileSync('content/navies/league.yaml', 'utf8').replace(
    'design: sovereign',
    `design: sovereign, refits: [${refits}]`,
  );
  const { message } = readYaml(navy, writtenNavy);
  expect(message).toMatch(/^Line \d+, fleets\[1]\.ships\[1]\.refits: /);
  expect(message).toContain(cause);
});

test.each(second.navies)("uploaded, $id keeps its ready fleets' refits", (navy) => {
  expect(navy.fleets.flatMap(({ ships }) => ships.flatMap(({ refits }) => refits))).not.toEqual([]);
  expect(NAVY.decode(NAVY.encode(navy))).toEqual(navy);
});
