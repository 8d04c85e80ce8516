import { expect, test } from 'vitest';
import { tracersOf } from '../../../src/games/quick/pictures/tracers.ts';
import { readyForces } from '../../../src/games/quick/play/forces.ts';
import { DEFAULT_COMMANDER } from '../../../src/games/quick/rules/fleet.ts';
import { checkCommander, checkForce, forceCost } from '../../../src/games/quick/rules/limits.ts';
import { broughtOver, legalCommanders, withinBudget } from '../../../src/games/quick/rules/nearest.ts';
import { fightOut } from '../../../src/games/quick/rules/rules.ts';
import { tallyOf } from '../../../src/games/quick/rules/tally.ts';
import { seededDice } from '../../../src/lib/dice/seeded.ts';

const ready = readyForces(2).map(({ force }) => force);
const dice = seededDice('second');
const fights = ready.flatMap((blue) =>
  ready.flatMap((red) => Array.from({ length: 10 }, () => fightOut([blue, red], dice))),
);

test('each ready fleet and its commander are legal, and spend nearly all their points', () => {
  for (const force of ready) {
    expect([checkForce(force), checkCommander(force.commander, 2)]).toEqual([null, null]);
    expect(forceCost(force)).toBeGreaterThan(140);
  }
});

test('ready fleets fight for three to five rounds, and most battles cost a ship', () => {
  const mean = (of) => fights.reduce((sum, { battle }) => sum + of(battle), 0) / fights.length;
  expect(Math.abs(mean(({ round }) => round.number) - 4)).toBeLessThan(1);
  expect(
    mean(({ sides }) => sides.some(({ ships }) => ships.some(({ structure }) => structure === 0))),
  ).toBeGreaterThan(0.75);
});

test('a first-edition commander comes over legal, and keeps what they were good at', () => {
  for (const first of legalCommanders(1).filter((_, nth) => nth % 900 === 0))
    expect(checkCommander(broughtOver(first), 2)).toBeNull();
  const sharp = { ...DEFAULT_COMMANDER, ranged: 7, close: 3, survivability: 4 };
  expect(broughtOver(sharp)).toEqual({ ...sharp, intelligence: 11 });
});

test('a fleet that is over the budget loses the cheapest ship that is enough', () => {
  const ships = ['dreadnought', 'transport', 'dreadnought', 'cruiser', 'cruiser', 'cruiser'].map((hull) => ({
    hull,
    weapons: [],
  }));
  expect(withinBudget({ ...ready[0], ships }).ships).toEqual(ships.slice(0, -1));
});

test('a tracer leaves each ship that scored a hit and no other, and reaches each ship that took one', () => {
  for (const { battle, events } of fights.slice(0, 100))
    for (const round of events.filter(({ type }) => type === 'round')) {
      const tracers = tracersOf(battle, round);
      for (const { id } of battle.sides.flatMap(({ ships }) => ships)) {
        const { hitsScored, hitsTaken } = tallyOf(battle, [round], id);
        expect([tracers.some(({ from }) => from === id), tracers.some(({ to }) => to === id)]).toEqual([
          hitsScored > 0,
          hitsTaken > 0,
        ]);
      }
    }
});
