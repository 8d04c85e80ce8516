import { expect, test } from 'vitest';
import { intentsFor } from '../../src/captain/planning/intents.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { unordered } from '../../src/rules/battle/check.ts';
import { oddsOf } from '../../src/rules/battle/odds.ts';
import { resolvePhase } from '../../src/rules/battle/phase.ts';
import { Resolution } from '../../src/rules/battle/resolution.ts';
import { likelyTarget, strikesOf } from '../../src/rules/battle/strikes.ts';
import { view } from '../../src/rules/battle/view.ts';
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
