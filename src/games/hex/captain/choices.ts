import type { Route } from '../rules/board/path.ts';
import { checkOrder } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import { isInside } from '../rules/scenario.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { armsOf } from './arms.ts';
import { attacks, solutions } from './attacks.ts';
import { type Course, type Courses, coursesOf, headStart, reasonToMove } from './moves/course.ts';
import { assignGoals, goalsOf } from './moves/goals.ts';
import type { Choice, Situation } from './situation.ts';
import { dockings, recrews, specials } from './support.ts';

/** An action that is worth less than this share of the ship's cost is no reason to stay. */
const IDLE = 0.01;

/** What a ship might do where it is, best first, given its seat's `orders` so far. Some may be illegal. */
export function actionsFor(now: Situation, ship: Ship, orders: Order[]): Choice[] {
  const enemies = now.enemiesNear(ship);
  const reason = goalsOf(now).some((goal) => isInside(goal, ship.at)) ? 'holds' : 'waits';
  const choices: Choice[] = [{ order: { ship: ship.id, kind: 'hold' }, worth: 0, reason }];
  if (ship.dockedTo !== null) return choices;
  choices.push(...attacks(now, ship, enemies), ...solutions(now, ship, enemies));
  if (now.style.supports)
    choices.push(...recrews(now, ship, orders), ...dockings(now, ship, orders), ...specials(now, ship, enemies));
  return choices.filter(({ order }) => now.style.allows?.(order) ?? true).sort((a, b) => b.worth - a.worth);
}

function bestAction(now: Situation, ship: Ship, orders: Order[]): Choice | undefined {
  return actionsFor(now, ship, orders).find(({ order }) => checkOrder(now.view, ship.seat, order, orders) === null);
}

export interface Planned extends Courses {
  ship: Ship;
  /** The place in `byGoal` of the course that suits the fleet. */
  goal: number;
  course: Course;
  /** The best that it could do where it is. */
  action: Order | undefined;
}

/** A plan for the rest of the turn, for each of these ships. */
export function planTurn(now: Situation, ships: Ship[], orders: Order[]): Planned[] {
  const actions = ships.map((ship) => bestAction(now, ship, orders));
  const courses = ships.map((ship, place) => {
    // Docked, a ship can do nothing else, so an armed one had better cast off.
    const acting = ship.dockedTo !== null && armsOf(ship).length > 0 ? -ship.design.cost : actions[place]?.worth;
    return coursesOf(now, ship, acting ?? 0, !awaitsRider(ship, orders));
  });
  const worths = courses.map(({ byGoal }) => byGoal.map(({ worth }) => worth));
  return assignGoals(now, ships, worths).map((goal, place) => {
    const { byGoal, move } = courses[place] as Courses;
    const course = byGoal[goal] as Course;
    return { byGoal, move, ship: ships[place] as Ship, goal, course, action: actions[place]?.order };
  });
}

function awaitsRider({ id }: Ship, orders: Order[]): boolean {
  return orders.some((order) => order.kind === 'move' && order.dock === id);
}

/** This phase's part of each plan. Those that act share out their fire. */
export function carryOut(now: Situation, plans: Planned[], given: Order[]): Choice[] {
  const orders = [...given];
  const choices = new Map<Ship, Choice>();
  // Moves come first, so that nobody docks with a ship that is leaving.
  for (const { ship, course } of plans.toSorted((a, b) => Number(!a.course.route) - Number(!b.course.route))) {
    const moving = (route: Route): Choice => ({
      order: { ship: ship.id, kind: 'move', path: route.path, dock: null },
      worth: 0,
      reason: reasonToMove(now, ship, route),
    });
    let choice = course.route ? moving(course.route) : bestAction(now, ship, orders);
    if (course.later && choice && choice.worth < ship.design.cost * IDLE && !awaitsRider(ship, orders)) {
      const start = headStart(now, ship, course.later);
      if (start) choice = moving(start);
    }
    if (!choice) continue;
    now.adopt(choice);
    orders.push(choice.order);
    choices.set(ship, choice);
  }
  return plans.flatMap(({ ship }) => choices.get(ship) ?? []);
}

/** What one ship would do in the open phase, given its seat's `others`. */
export function choiceFor(now: Situation, ship: Ship, others: Order[]): Choice | undefined {
  const own = now.friends.find(({ id }) => id === ship.id) ?? ship;
  return carryOut(now, planTurn(now, [own], others), others)[0];
}
