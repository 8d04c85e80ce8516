import { expect, test } from 'vitest';
import { intentsFor } from '../../../../src/games/hex/captain/planning/intents.ts';
import { likelyTarget, readyStrikes, strikesOf } from '../../../../src/games/hex/rules/combat/strikes.ts';
import { everyOutcome } from '../../../../src/games/hex/rules/odds/exact.ts';
import { oddsOf } from '../../../../src/games/hex/rules/odds/odds.ts';
import { salvoOf } from '../../../../src/games/hex/rules/odds/salvo.ts';
import { sampledOutcomes } from '../../../../src/games/hex/rules/odds/sampled.ts';
import { unordered } from '../../../../src/games/hex/rules/orders/check.ts';
import { resolvePhase } from '../../../../src/games/hex/rules/steps/phase.ts';
import { Resolution } from '../../../../src/games/hex/rules/steps/resolution.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { briefOdds, fullOdds } from '../../../../src/games/hex/screens/odds-text.ts';
import { seededDice } from '../../../../src/lib/dice/seeded.ts';
import { gun, Skirmish } from '../rules/skirmish.ts';
import { positions } from './positions.ts';

const TRIALS = 1500;

/** From each position, one attack of each kind that goes at a single target. */
const attacks = positions.flatMap((battle, nth) => {
  const seen = view(battle, nth % 2);
  const byKind = new Map();
  for (const ship of battle.step === 'end' ? [] : unordered(seen, nth % 2)) {
    for (const { order } of intentsFor(seen, ship, [])) {
      const strikes = strikesOf(seen, ship, order);
      const [target, ...more] = new Set(strikes.flatMap((strike) => likelyTarget(seen, ship, strike) ?? []));
      if (target && more.length === 0 && !byKind.has(order.kind))
        byKind.set(order.kind, { battle, seen, ship, order, strikes, target });
    }
  }
  return [...byKind.values()];
});

test('boarders who would find no crew are offered for sabotage', () => {
  const { seen, ship, strikes, target } = attacks.find(({ order }) => order.kind === 'board');
  const oddsWith = (crew) => {
    const boarded = { ...target, crew: crew ? 30 : 0, marines: 0, design: { ...target.design, crew } };
    const field = { ...seen, ships: seen.ships.map((each) => (each.id === target.id ? boarded : each)) };
    return briefOdds(field, ship, strikes, boarded);
  };
  expect(oddsWith(ship.design.crew)).toMatch(/about .* crew/);
  expect(oddsWith(null)).toMatch(/^\d+%, sabotage only$/);
});

test('the odds of guns, wings and boarders agree with the dice', () => {
  expect(new Set(attacks.map(({ order }) => order.kind))).toEqual(new Set(['fire', 'wings', 'board']));
  const dice = seededDice('odds');
  let intercepted = 0;
  for (const { battle, seen, ship, order, strikes, target } of attacks) {
    const trials = Array.from({ length: TRIALS }, () => {
      const now = new Resolution(battle, dice);
      resolvePhase(now, [order]);
      const { hull, crew, status } = now.ship(target.id);
      intercepted += now.events.some(({ interceptions }) => interceptions?.length);
      const hit = now.ship(ship.id).tally.hitsScored > ship.tally.hitsScored;
      return [hit, target.hull - hull, target.crew - crew, status === 'destroyed', status === 'disabled'];
    });
    const { hit, damage, fate } = oddsOf(seen, ship, strikes, target);
    for (const [figure, exact] of [hit, damage.hull, damage.crew, fate.destroyed, fate.disabled].entries()) {
      const mean = trials.reduce((sum, trial) => sum + trial[figure], 0) / TRIALS;
      const variance = trials.reduce((sum, trial) => sum + (trial[figure] - mean) ** 2, 0) / TRIALS;
      // Four and a half standard errors, and room for an outcome too rare to have come up.
      expect(Math.abs(mean - exact), JSON.stringify(order)).toBeLessThan(4.5 * Math.sqrt(variance / TRIALS) + 0.01);
    }
  }
  expect(intercepted).toBeGreaterThan(0);
});

test("a hidden sheet's armor and defences are left out", () => {
  const { seen, ship, strikes, target } = attacks.find(
    ({ order, strikes, target }) => order.kind === 'fire' && !strikes[0].aim.piercing && target.armor > 0,
  );
  const { design, hull, armor, ...contact } = target;
  const blind = oddsOf(seen, ship, strikes, contact);
  expect(blind.fate).toBeNull();
  expect(blind.damage.hull).toBeGreaterThan(oddsOf(seen, ship, strikes, target).damage.hull);
});

const meanOf = (outcomes, figure) => outcomes.reduce((sum, [outcome, chance]) => sum + outcome[figure] * chance, 0);

test('stock ships have exact odds, even in brief, and trials agree with them', () => {
  for (const { seen, ship, strikes, target } of attacks) {
    const { hit, damage, estimated } = oddsOf(seen, ship, strikes, target);
    expect(estimated).toBe(false);
    expect(briefOdds(seen, ship, strikes, target)).not.toContain('estimate');
    const tried = sampledOutcomes(salvoOf(seen, ship, strikes, target), 50_000);
    for (const [figure, exact] of Object.entries({ hit, ...damage }))
      expect(Math.abs(meanOf(tried, figure) - exact)).toBeLessThan(0.04 + exact / 20);
  }
});

function broadside(guns, shots, sheet = {}) {
  const weapons = Array.from({ length: guns }, (_, nth) =>
    gun({ id: `g${nth}`, shots, damage: { hull: 101 + 7 * nth * nth, crew: 1 + nth } }),
  );
  const { battle } = new Skirmish({ A1: { weapons }, B1: { hull: 1_000_000, ...sheet } });
  const [ship, target] = battle.ships;
  return [battle, ship, readyStrikes(battle, ship, target), target];
}

test('six guns of 20 shots are estimated, closely, alike each time, and say so', () => {
  const attack = broadside(6, 20);
  const odds = oddsOf(...attack);
  // Each shot hits 6 times in 10, and one from each gun does 991 in all.
  expect(odds.damage.hull / (20 * 0.6 * 991)).toBeCloseTo(1, 2);
  expect(oddsOf(...attack)).toEqual(odds);
  expect(fullOdds(odds)).toMatch(/^over 99% to hit at all · .* \(estimate\)$/);
  expect(briefOdds(...attack)).toMatch(/^60%, about \d+ damage.* \(estimate\)$/);
});

test('the heaviest broadside gets few trials, and many hits on ablative armor are still judged well', () => {
  const heaviest = salvoOf(...broadside(50, 1000));
  expect(everyOutcome(heaviest, 50_000)).toBeNull();
  expect(sampledOutcomes(heaviest, 50_000).length).toBeLessThan(500);
  const wearing = salvoOf(...broadside(1, 300, { armor: { ablative: 150 } }));
  const exact = meanOf(everyOutcome(wearing, Number.POSITIVE_INFINITY), 'hull');
  expect(meanOf(sampledOutcomes(wearing, 50_000), 'hull') / exact).toBeCloseTo(1, 1);
});
