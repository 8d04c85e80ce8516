import { distance, type Hex } from '../../rules/board/hex.ts';
import { isPlayer } from '../../rules/field.ts';
import { distanceToEdge, prizesFor, roleOf } from '../../rules/given-ships.ts';
import { type Area, isInside, type Objective } from '../../rules/scenario.ts';
import { fleetCost } from '../../rules/ships/fleet-limits.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import { assumedSheet } from '../assume.ts';
import type { Situation } from '../situation.ts';

/** The older objective decides the battle alone, so it counts as this many points. */
const DECIDING_POINTS = 6;
/** The chance that a ship ends the turn in an objective that it is in, or could reach, if nothing more is known. */
const STAYS_INSIDE = 0.75;
const COMES_INSIDE = 0.3;
/** In the last turn: what it is worth to end ahead, and the expected lead that makes that likely. Both are in points. */
const WINNING = 4;
const CLEAR_LEAD = 1.5;
/** The pull of each hex towards a place that a ship must reach, as a share of its worth. */
const URGENT = 0.1;

/** What will be scored at the end of this turn. */
export function goalsOf({ view, seat }: Situation): Objective[] {
  if (!isPlayer(view, seat)) return [];
  const { scenario, turn } = view;
  const { objectives, objective, escort, turns } = scenario;
  return objectives ?? (objective && !escort && turn === turns ? [{ ...objective, points: DECIDING_POINTS }] : []);
}

export function hexesOutside({ at, radius }: Area, hex: Hex): number {
  return Math.max(0, distance(at, hex) - radius);
}

/** The worth of where a ship ends this turn, for the sake of later ones. */
export function pullOf(now: Situation, ship: Ship): (at: Hex) => number {
  const { objective, objectives = [], turns, escort } = now.view.scenario;
  const { move } = ship.design.engines;
  const worth = now.valueOf(ship);
  const gentle = turns > now.view.turn ? worth * now.style.approach : 0;
  const exit = roleOf(now.view, ship.id)?.exit;
  if (exit) return (at) => -worth * URGENT * distanceToEdge(now.board, at, exit.edge);
  const { boarding } = ship.design;
  const prize = prizesFor(now.view, ship.seat).map((each) => assumedSheet(now.view, each))[0];
  if (prize && boarding && ship.marines > 0)
    return (at) => -now.valueOf(prize) * (URGENT / 4) * hexesOutside({ at: prize.at, radius: boarding.range[1] }, at);
  if (!objective) {
    // An objective of more points draws from farther off.
    const away = (at: Hex): number => {
      let least = objectives.length > 0 ? Number.POSITIVE_INFINITY : 0;
      for (const each of objectives) least = Math.min(least, hexesOutside(each, at) - 2 * Math.min(3, each.points));
      return least;
    };
    return (at) => -gentle * away(at);
  }
  const spareTurns = turns - now.view.turn - Math.floor(hexesOutside(objective, ship.at) / Math.max(1, move * 0.7));
  const isUrgent = escort ? now.isEscorted(ship) && escort.deliver && spareTurns <= 2 : spareTurns <= 0;
  return (at) => {
    const outside = hexesOutside(objective, at);
    return isUrgent ? -worth * URGENT * (outside > 0 ? outside + 3 : 0) : (-gentle / 4) * outside;
  };
}

function chanceInside(now: Situation, ship: Ship, goal: Objective): number {
  if (ship.status !== 'active' || !isPlayer(now.view, ship.seat)) return 0;
  if (isInside(goal, ship.at)) return ship.move === 0 ? 1 : STAYS_INSIDE;
  return hexesOutside(goal, ship.at) <= ship.move - 1 ? COMES_INSIDE : 0;
}

/** From −1, if the enemy will surely take an objective, to 1. */
function prospect(ours: number, theirs: number, scale: number): number {
  if (ours === 0) return Math.exp(-theirs / scale) - 1;
  return Math.tanh((ours - theirs) / (scale + 0.4 * theirs));
}

/**
 * Shares ships among the goals. `worths` has, for each ship, the worth of its best plan that ends in each goal, and last
 * that of its best plan of all. Returns the place in that list of each ship's plan.
 */
export function assignGoals(now: Situation, ships: Ship[], worths: number[][]): number[] {
  const goals = goalsOf(now);
  const free = goals.length;
  const active = now.friends.filter(({ status }) => status === 'active');
  const fleet = fleetCost({ ships: active });
  const scale = fleet / Math.max(1, active.length) / 3 || 1;
  const isLast = now.view.turn === now.view.scenario.turns;
  const stakes = goals.map((goal, index) => {
    const present = (others: Ship[], chance: (ship: Ship) => number): number =>
      others.reduce((sum, ship) => sum + ship.design.cost * chance(ship), 0);
    return {
      points: goal.points * (1 + 8 * now.style.whim * now.whim(-2 - index)),
      ours: present(active, (ship) => (ships.includes(ship) ? 0 : chanceInside(now, ship, goal))),
      theirs: present(now.enemies, (ship) => {
        const [planned, unplanned] = [now.expect(ship).goals?.[index], chanceInside(now, ship, goal)];
        return planned === undefined ? unplanned : (planned + unplanned) / 2;
      }),
    };
  });
  const { lead } = now;
  const scored = (goal: number, held: number): number => {
    const stake = stakes[goal];
    return stake ? stake.points * prospect(stake.ours + held, stake.theirs, scale) : 0;
  };
  const total = (held: number[]): number => held.reduce((sum, cost, goal) => sum + scored(goal, cost), 0);
  // In the last turn all that counts is to end ahead.
  const worthOf = (points: number): number =>
    fleet * now.style.point * (isLast ? WINNING * Math.tanh((lead + points) / CLEAR_LEAD) : points);

  // One ship may not be enough to take a goal, so each search starts with all that can reach one in it.
  let top = { worth: Number.NEGATIVE_INFINITY, chosen: ships.map(() => free) };
  for (let start = free; start >= 0; start--) {
    const chosen = worths.map((each) => (Number.isFinite(each[start]) ? start : free));
    const held = new Array<number>(free + 1).fill(0);
    const shift = (goal: number, cost: number): void => {
      held[goal] = (held[goal] as number) + cost;
    };
    for (const [place, { design }] of ships.entries()) shift(chosen[place] as number, design.cost);
    for (let pass = 0; pass < 2; pass++) {
      for (const [place, { design }] of ships.entries()) {
        shift(chosen[place] as number, -design.cost);
        const without = total(held);
        const totals = (worths[place] as number[]).map((worth, goal) => {
          const others = held[goal] as number;
          return worth + worthOf(without - scored(goal, others) + scored(goal, others + design.cost));
        });
        chosen[place] = totals.lastIndexOf(Math.max(...totals));
        shift(chosen[place], design.cost);
      }
    }
    const worth =
      chosen.reduce((sum, goal, place) => sum + (worths[place]?.[goal] as number), 0) + worthOf(total(held));
    if (worth > top.worth) top = { worth, chosen };
  }
  return top.chosen;
}
