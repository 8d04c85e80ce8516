import type { Pose } from '../rules/board/hex.ts';
import { endOf } from '../rules/board/path.ts';
import { isNeutral } from '../rules/field.ts';
import type { Order } from '../rules/orders/order.ts';
import type { Ship } from '../rules/ships/ship.ts';
import type { BattleView } from '../rules/state.ts';
import { type Planned, planTurn } from './choices.ts';
import { type Expectation, type Forecast, type Guess, Situation } from './situation.ts';
import { SUPPOSED } from './style.ts';

/** With more enemies than this, each is taken to stay, so that a huge battle costs no more for each ship. */
export const MOST_FORECAST = 30;
/** However clear its best plan, an enemy may do the other thing. */
const DOUBT = 0.15;
/** A move that is better by this share of the ship's cost is about three times as likely as staying. */
const CLEAR_GAIN = 0.08;

/** Each enemy's plan, made in its place from what this view shows. */
function enemyPlans(view: BattleView, seat: number): Planned[] {
  const { enemies } = new Situation(view, seat);
  if (enemies.length > MOST_FORECAST) return [];
  return [...new Set(enemies.map((ship) => ship.seat))].flatMap((other) => {
    if (isNeutral(view, other)) return [];
    const theirs = new Situation(view, other, { style: SUPPOSED });
    const ships = theirs.friends.filter((ship) => ship.seat === other && ship.status === 'active');
    return planTurn(theirs, ships, []);
  });
}

function expectationOf({ ship, course, move, goal, byGoal, action }: Planned): Expectation {
  const { at, facing, design } = ship;
  const route = course.route ?? move.route;
  const goals = byGoal.slice(0, -1).map((_, each) => Number(each === goal));
  if (!route) return { guesses: [{ at, facing, chance: 1, stays: true }], goals, action };
  const keen = 1 / (1 + Math.exp(-move.worth / (CLEAR_GAIN * design.cost || 1)));
  const chance = DOUBT + (1 - 2 * DOUBT) * (course.route ? Math.max(0.6, keen) : Math.min(0.4, keen));
  return {
    guesses: [
      { at, facing, chance: 1 - chance, stays: true },
      { at: route.at, facing: route.facing, chance, stays: false },
    ],
    goals,
    action,
  };
}

/** Where an order would leave a ship. */
export function guessOf(ship: Pose, order: Order, chance: number): Guess {
  const path = order.kind === 'move' ? order.path : '';
  const { at, facing } = endOf(ship, path);
  return { at, facing, chance, stays: path === '' };
}

/** In round-robin, an order that has been designated is known. */
export function withDesignated(view: BattleView, enemies: Ship[], forecast: Forecast): Forecast {
  for (const order of view.designated) {
    const ship = enemies.find(({ id }) => id === order.ship);
    if (ship) forecast.set(ship.id, { ...forecast.get(ship.id), guesses: [guessOf(ship, order, 1)] });
  }
  return forecast;
}

/** Where each enemy may be after this phase: where it is, or where it would best go if we stayed. */
export function forecastFor(view: BattleView, seat: number): Forecast {
  const plans = enemyPlans(view, seat);
  const enemies = plans.map(({ ship }) => ship);
  return withDesignated(view, enemies, new Map(plans.map((plan) => [plan.ship.id, expectationOf(plan)])));
}
