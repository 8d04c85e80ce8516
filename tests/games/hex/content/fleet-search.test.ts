import { expect, test } from 'vitest';
import { fit } from '../../../../bench/fleets/fit.ts';
import { candidates, search } from '../../../../bench/fleets/search.ts';
import { content, pick, standard } from '../../../../bench/fleets/shipyard.ts';
import { checkFleet, fleetCost } from '../../../../src/games/hex/rules/ships/fleet-limits.ts';
import { WEIGHTS, worthOf } from '../../../../src/games/hex/rules/ships/worth.ts';
import { seededRoll } from '../../../../src/lib/dice/seeded.ts';

const designs = content.navies.flatMap(({ designs }) => designs);

test('the search tries only legal fleets that spend their points, and every stock design', () => {
  const fleets = candidates('test', 2).map(({ fleet }) => fleet);
  for (const fleet of fleets) {
    expect(checkFleet(fleet, content.numbers), fleet.name).toBeNull();
    expect(fleetCost(fleet), fleet.name).toBeLessThanOrEqual(standard.points);
    expect(fleetCost(fleet), fleet.name).toBeGreaterThan(standard.points * 0.85);
  }
  const tried = fleets.flatMap(({ ships }) => ships.map(({ design }) => design.id));
  expect(tried).toEqual(expect.arrayContaining(designs.map(({ id }) => id)));
});

test('the search finds a design that always wins, and reports it from fresh battles', async () => {
  const stages = [];
  const arena = async (stage, lists) => {
    stages.push(stage);
    const wins = ({ ours }) => ours.ships.some(({ design }) => design.id === 'petrel');
    return lists.map((list) => list.map((match) => ({ won: Number(wins(match)), margin: 0 })));
  };
  const { best, places } = await search(arena, { seed: 'test' });
  expect(best[0]).toMatchObject({ fleet: expect.stringContaining('petrel'), won: 1 });
  expect(places).toMatchObject({ petrel: { won: 1 }, fang: { won: 0 } });
  expect(stages.slice(-2)).toEqual(['finals', 'places']);
});

test('the fit finds a weight that the results were made with', () => {
  const roll = seededRoll('test');
  const truth = { ...WEIGHTS, bomber: WEIGHTS.bomber * 2 };
  const samples = Array.from({ length: 1500 }, () => {
    const at = roll(10) - 1;
    const [ours, theirs] = [0, 1].map(() => pick(roll, content.navies).designs[at]);
    const result = Math.tanh(2.5 * Math.log(worthOf(ours, truth) / worthOf(theirs, truth)));
    return { ours: [ours], theirs: [theirs], won: (result + 1) / 2, margin: result };
  });
  const { weights } = fit(samples, WEIGHTS, designs);
  const [carrier, escort] = ['albatross', 'shrike'].map((id) => designs.find((design) => design.id === id));
  const gap = (w) => worthOf(carrier, w) / worthOf(escort, w) / (worthOf(carrier, truth) / worthOf(escort, truth)) - 1;
  expect(Math.abs(gap(WEIGHTS))).toBeGreaterThan(0.15);
  expect(Math.abs(gap(weights))).toBeLessThan(0.04);
});
