// Players with one idea each. All pick their targets, and the best hex that their idea allows, as the veteran does.
import { type Arm, armsOf } from '../../src/games/hex/captain/arms.ts';
import { captain, type Player } from '../../src/games/hex/captain/autoplay.ts';
import { captainInput, seedOf } from '../../src/games/hex/captain/captain.ts';
import { actionsFor } from '../../src/games/hex/captain/choices.ts';
import { forecastFor } from '../../src/games/hex/captain/forecast.ts';
import { gainOfActing } from '../../src/games/hex/captain/moves/course.ts';
import { hexesOutside } from '../../src/games/hex/captain/moves/goals.ts';
import { spotsOf } from '../../src/games/hex/captain/moves/routes.ts';
import { Survey } from '../../src/games/hex/captain/moves/survey.ts';
import { best, Situation } from '../../src/games/hex/captain/situation.ts';
import { VETERAN } from '../../src/games/hex/captain/style.ts';
import { choose } from '../../src/games/hex/captain/veteran.ts';
import { bearings, distance, FACINGS, type Hex } from '../../src/games/hex/rules/board/hex.ts';
import type { Route } from '../../src/games/hex/rules/board/path.ts';
import { shipsOf } from '../../src/games/hex/rules/field.ts';
import type { Numbers } from '../../src/games/hex/rules/numbers.ts';
import { checkOrder, unordered } from '../../src/games/hex/rules/orders/check.ts';
import type { Order } from '../../src/games/hex/rules/orders/order.ts';
import type { Objective, Scenario } from '../../src/games/hex/rules/scenario.ts';
import type { Ship } from '../../src/games/hex/rules/ships/ship.ts';
import { hasSheet } from '../../src/games/hex/rules/ships/ship.ts';

/** How far a route falls short of the idea, in hexes. It is infinite where the idea forbids it. */
type Shortfall = (route: Route) => number;
type Idea = (now: Situation, ship: Ship) => Shortfall;

/** The route that keeps closest to the idea and, of those, fights best. Staying is worth its action too. */
function bestRoute(now: Situation, ship: Ship, shortfall: Shortfall, acting: number): Route | undefined {
  const spots = spotsOf(now.board, ship);
  const least = Math.min(...spots.flatMap(({ routes }) => routes.map(shortfall)));
  const survey = new Survey(now, ship);
  const [nearest] = now.enemiesNear(ship);
  const rated = spots.flatMap(({ at, moved, routes }) => {
    const kept = routes.filter((route) => shortfall(route) === least);
    if (kept.length === 0) return [];
    const { offence, dangerNow, dangerLater } = survey.look(at, moved);
    return kept.map((route) => {
      const side = FACINGS.indexOf(route.facing);
      const danger = (dangerNow[side] as number) + (dangerLater[side] as number);
      const heading = nearest && bearings(at, nearest.at).includes(route.facing) ? 1 : 0;
      const extra = route.path === '' ? gainOfActing(now, ship, acting) : 0;
      return {
        route,
        worth: (offence[side] as number) - now.style.caution * danger + heading + route.turn / 4 + extra,
      };
    });
  });
  return best(rated)?.route;
}

function playerWith(idea: Idea | null): Player {
  return (view, seat, dice) => {
    if (typeof view.step !== 'number') return captainInput(view, seat, 'veteran', dice);
    const now = new Situation(view, seat, { forecast: forecastFor(view, seat) });
    const orders: Order[] = [];
    for (const ship of unordered(view, seat)) {
      const action = actionsFor(now, ship, orders).find(
        ({ order }) => order.kind !== 'move' && checkOrder(view, seat, order, orders) === null,
      );
      const path = idea && bestRoute(now, ship, idea(now, ship), action?.worth ?? 0)?.path;
      if (path) orders.push({ ship: ship.id, kind: 'move', path, dock: null });
      else if (action) {
        orders.push(action.order);
        now.adopt(action);
      }
    }
    return { type: 'commit', seat, orders, rest: true };
  };
}

/** The objectives, nearest first to the seat's zone. */
function objectivesOf({ view: { scenario }, seat }: Situation): Objective[] {
  const from = scenario.seats[seat]?.zone.at as Hex;
  return (scenario.objectives ?? []).toSorted((a, b) => hexesOutside(a, from) - hexesOutside(b, from));
}

/** One objective cannot outscore two, so the faster half of the fleet takes the second. */
function shareOf(now: Situation, ship: Ship): Objective {
  const fleet = shipsOf(now.view, now.seat)
    .filter(hasSheet)
    .sort((a, b) => a.design.engines.move - b.design.engines.move);
  const isFast = fleet.findIndex(({ id }) => id === ship.id) >= fleet.length / 2;
  return objectivesOf(now)[Number(isFast)] as Objective;
}

const parkAt =
  (pick: typeof shareOf): Idea =>
  (now, ship) => {
    const objective = pick(now, ship);
    // Once there, it only turns.
    if (hexesOutside(objective, ship.at) === 0)
      return ({ path }) => (path.includes('F') ? Number.POSITIVE_INFINITY : 0);
    return ({ at }) => hexesOutside(objective, at);
  };

const dash: Idea = (now, ship) => {
  const objective = shareOf(now, ship);
  if (now.view.step === 4) return ({ at }) => hexesOutside(objective, at);
  return ({ at, facing, move, turn }) => {
    const outside = hexesOutside(objective, at);
    const turns = bearings(at, objective.at).includes(facing) ? 1 : 3;
    // It must be able to get in. Short of that, it would be outside, and hidden.
    const beyond = outside === 0 ? 0 : Math.max(0, outside + 1 - move) + (turn < turns ? 1 : 0);
    if (beyond > 0) return 3 + beyond + outside / 100;
    const isSeen = now
      .enemiesNear(ship)
      .some((enemy) => now.board.hasLock(enemy, at) && distance(enemy.at, at) <= reachOf(enemy));
    return outside === 0 ? 2 : Number(isSeen);
  };
};

const reachOf = (ship: Ship): number => Math.max(0, ...armsOf(ship).map(({ aim }) => aim.range[2]));

/** Keeps the nearest enemy within a hex of some range of its arms, and in its lock. */
function atRange(rangeOf: (arms: Arm[]) => number, isTooNear: boolean): Idea {
  return (now, ship) => {
    const [nearest] = now.enemiesNear(ship);
    const arms = armsOf(ship);
    if (!nearest || arms.length === 0) return () => 0;
    const wanted = rangeOf(arms);
    return ({ at }) => {
      const off = distance(at, nearest.at) - wanted;
      return Math.max(0, (isTooNear ? Math.abs(off) : off) - 1) + (now.board.hiddenBy(at, nearest.at) ? 1 : 0);
    };
  };
}

const optimums = (arms: Arm[]): number[] => arms.map(({ aim }) => aim.range[1]);

/** The board is kept for each scenario and its numbers, so the blind player has its own copy of both. */
const unseen = new WeakMap<Scenario, { scenario: Scenario; numbers: Numbers }>();

const blind: Player = (view, seat, dice) => {
  const numbers = { ...view.numbers, coverPenalty: 0, sternBonus: 0, speedPenalty: 0 };
  const seen = unseen.get(view.scenario) ?? { scenario: { ...view.scenario }, numbers };
  unseen.set(view.scenario, seen);
  return captainInput({ ...view, ...seen }, seat, 'veteran', dice);
};

/** The veteran, planning without one kind of order. */
export function veteranWithout(isBarred: (order: Order) => boolean): Player {
  const style = { ...VETERAN, allows: (order: Order) => !isBarred(order) };
  return (view, seat, dice) => {
    if (typeof view.step !== 'number') return captainInput(view, seat, 'veteran', dice);
    const choices = choose(view, seat, { style, forecast: forecastFor(view, seat), seed: seedOf(view, seat, dice) });
    return { type: 'commit', seat, orders: choices.map(({ order }) => order), rest: true };
  };
}

export const OPPONENTS = {
  still: playerWith(null),
  park: playerWith(parkAt((now) => objectivesOf(now)[0] as Objective)),
  /** Beyond its one idea: it parks at two objectives. */
  parkAtTwo: playerWith(parkAt(shareOf)),
  dash: playerWith(dash),
  charge: playerWith(atRange((arms) => Math.min(...optimums(arms)), false)),
  kite: playerWith(atRange((arms) => Math.max(...optimums(arms)), true)),
  blind,
  cadet: captain('cadet'),
} satisfies Record<string, Player>;
