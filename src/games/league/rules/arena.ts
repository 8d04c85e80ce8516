// What a round is fought with, and what its battles count for.
import { pointsFor, type Scenario } from '../../hex/rules/scenario.ts';
import { SHIP_LETTERS } from '../../hex/rules/setup.ts';
import { experienceEarned } from '../../hex/rules/ships/experience.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import type { Battle } from '../../hex/rules/state.ts';
import { shipCost } from '../../quick/rules/limits.ts';
import { listedShips, type QuickBattle, sideOf } from '../../quick/rules/state.ts';
import type { Arena, Outcome, Side, Toll } from './state.ts';

export const SIDES = [0, 1] as const;

export function bySide<Value>(of: (side: Side) => Value): [Value, Value] {
  return [of(0), of(1)];
}

export const opposite = (side: Side): Side => (side === 0 ? 1 : 0);

export function scenarioOf({ scenarios }: { scenarios: Scenario[] }, round: number): Scenario {
  return scenarios[(round - 1) % scenarios.length] as Scenario;
}

export function budgetOf(arena: Arena, round: number, side: Side): number {
  return arena.game === 'hex' ? pointsFor(scenarioOf(arena, round), side) : arena.points;
}

/** Which of a player's fleets fights under a budget. */
export function fleetWithin(fleets: Fleet[], points: number): number {
  return fleets.findIndex((fleet) => fleetCost(fleet) <= points);
}

/** A win with no battle counts as a whole fleet destroyed and a whole fleet saved. After such a draw, both are saved. */
export function unfoughtToll(arena: Arena, round: number, winner: Side | null): Toll {
  return {
    destroyed: bySide((side) => (side === winner ? budgetOf(arena, round, opposite(side)) : 0)),
    saved: bySide((side) => (side === (winner ?? side) ? budgetOf(arena, round, side) : 0)),
  };
}

function tollOf(fleets: [{ cost: number; isSaved: boolean }[], { cost: number; isSaved: boolean }[]]): Toll {
  const sum = (side: Side, saved: boolean): number =>
    fleets[side].reduce((total, { cost, isSaved }) => total + (isSaved === saved ? cost : 0), 0);
  return { destroyed: bySide((side) => sum(opposite(side), false)), saved: bySide((side) => sum(side, true)) };
}

/** A ship is saved if it withdrew, or is still in action and its side did not concede. `sizes` are the fleets'. */
export function hexOutcome(battle: Battle, sizes: [number, number]): Outcome {
  const fleets = bySide((side) =>
    battle.ships
      .filter(({ seat, status }) => seat === side && status !== 'removed')
      .map(({ design: { cost }, status }) => ({
        cost,
        isSaved: status === 'withdrawn' || (status === 'active' && !battle.sides[side]?.conceded),
      })),
  );
  const earned = bySide((side) =>
    Array.from({ length: sizes[side] }, (_, nth) => {
      const ship = battle.ships.find(({ id }) => id === `${SHIP_LETTERS[side]}${nth + 1}`);
      return ship?.status === 'destroyed' ? null : ship ? experienceEarned(battle, ship) : 0;
    }),
  );
  const winner = SIDES.find((side) => battle.sides[side]?.team === battle.result?.winner) ?? null;
  return { winner, ...tollOf(fleets), earned };
}

export function quickOutcome(battle: QuickBattle): Outcome {
  const winner = SIDES.find((side) => side === battle.result?.winner) ?? null;
  const fleets = bySide((side) => {
    const own = sideOf(battle, side);
    const conceded = battle.result?.by === 'concession' && side !== winner;
    return listedShips(own).map((ship) => ({ cost: shipCost(ship, own), isSaved: ship.structure > 0 && !conceded }));
  });
  return { winner, ...tollOf(fleets), earned: [] };
}
