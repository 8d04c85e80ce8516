import type { Board } from '../rules/board/board.ts';
import { distance, FACINGS, type Hex, sectorsOf } from '../rules/board/hex.ts';
import type { Route } from '../rules/board/path.ts';
import { FORWARD_ARCS, isInArc } from '../rules/combat/aim.ts';
import { numbersOf } from '../rules/numbers.ts';
import { type Area, isInside } from '../rules/scenario.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { armsOf } from './arms.ts';
import { goalsOf, hexesOutside, pullOf } from './goals.ts';
import type { Reason } from './reasons.ts';
import { spotsOf } from './routes.ts';
import { best, type Situation } from './situation.ts';
import { FORWARD, Survey } from './survey.ts';

/** The worth of heading towards the fight, as a share of the ship's cost: it saves turn points later. */
const HEADING = 0.015;
/** A move that is put off may be foiled, which costs this share of the ship's cost. */
const DELAY = 0.02;

/** One ship's plan for the rest of the turn. */
export interface Course {
  worth: number;
  /** Its move in this phase. With none, it acts where it is. */
  route: Route | null;
}

/** What a ship's turn could come to. */
export interface Courses {
  /** The best that ends in each goal, and last the best of all. */
  byGoal: Course[];
  /** The best that begins with a move, and by how much it beats the best that does not. */
  move: Course;
}

const none = (): Course => ({ worth: Number.NEGATIVE_INFINITY, route: null });

function offer(course: Course, worth: number, route: Route | null): void {
  if (worth <= course.worth) return;
  course.worth = worth;
  course.route = route;
}

/** Acting now gains less than the action's worth, since a weapon that waits could fire in the next phase instead. */
export function gainOfActing({ style: { lasting }, phasesToCome }: Situation, ship: Ship, worth: number): number {
  const arms = armsOf(ship);
  if (arms.length === 0 || phasesToCome === 0) return worth;
  return (worth * arms.reduce((sum, { rate }) => sum + (1 - lasting) / (1 - lasting ** (1 / rate)), 0)) / arms.length;
}

/**
 * Weighs a ship's plans for the turn: to act here, to move now, or to act and move later, and each again with a last move
 * into a goal. `acting` is the worth of its best action here.
 */
export function coursesOf(now: Situation, ship: Ship, acting: number, mayMove = true): Courses {
  const { style, board, phasesLeft } = now;
  const { cost, engines } = ship.design;
  const goals = goalsOf(now);
  const survey = new Survey(now, ship);
  const pull = pullOf(now, ship);
  const prey = best(
    now
      .enemiesNear(ship)
      .map((enemy) => ({ enemy, worth: Math.sqrt(now.valueOf(enemy)) / (1 + distance(ship.at, enemy.at)) })),
  )?.enemy;
  const quarry = prey && best(now.expect(prey).guesses.map(({ at, chance }) => ({ at, worth: chance })))?.at;
  const arms = armsOf(ship);
  const wanted = Math.max(...arms.map(({ aim }) => aim.range[1]));
  const fleet = now.friends.filter(({ status }) => status === 'active').length;
  const caution = Math.min(
    1,
    style.caution * Math.sqrt(6 / Math.max(1, Math.min(fleet, 6))) * (arms.length > 0 ? 1 : 3),
  );
  const worst = now.valueOf(ship) * 2;
  // Whoever moves last chooses the ground, if it has anything to fight with.
  const reserve = arms.length > 0 ? (cost * style.reserve * (phasesLeft - 1)) / 3 / 2 : 0;
  const spareMove = reserve / Math.max(1, engines.move);
  const spareTurn = reserve / Math.max(1, engines.turn);
  // What a place keeps of its worth if the ship leaves it in the turn's last phase.
  const kept = 1 - style.lasting ** Math.max(0, phasesLeft - 2);
  const soon = style.lasting;
  const last = style.lasting ** (phasesLeft - 1);

  const byGoal = [...goals, null].map(none);
  const free = byGoal[goals.length] as Course;
  const move = none();
  // The best place to arrive later, in the next phase or in the last, for each goal.
  const arrivals = byGoal.map(() => ({ next: Number.NEGATIVE_INFINITY, last: Number.NEGATIVE_INFINITY }));
  const stopovers = byGoal.map(none);
  const here = { worth: 0, future: 0, end: 0 };

  const spots = spotsOf(board, ship);
  const stay = spots[0]?.routes[0];
  for (const { at, moved, routes } of mayMove ? spots : spots.slice(0, 1)) {
    if ((3 * at.col + at.row) % style.stride !== 0 && moved > 1 && isPlain(board, goals, at)) continue;
    const index = board.indexOf(at);
    const { offence, dangerNow, dangerLater } = survey.look(at, moved);
    const beyond = quarry && arms.length > 0 && now.phasesToCome > 0 ? Math.max(0, distance(at, quarry) - wanted) : 0;
    const place = pull(at) + cost * (style.whim * now.whim(index + cost) - beyond * style.approach);
    const ahead = quarry ? sectorsOf(at, quarry) : 0;
    // The best facing here: to arrive now, in the next phase, or in the last.
    const top = none();
    let next = Number.NEGATIVE_INFINITY;
    let late = Number.NEGATIVE_INFINITY;
    for (const route of routes) {
      const { side } = route;
      const future = (offence[side] as number) - caution * Math.min(worst, dangerLater[side] as number);
      const present = -caution * Math.min(worst, dangerNow[side] as number);
      const end = place + (ahead & (1 << side) ? HEADING * cost : 0);
      const spare = spareMove * route.move + spareTurn * route.turn;
      if (route === stay) {
        Object.assign(here, { worth: gainOfActing(now, ship, acting) + present + spare, future, end });
        continue;
      }
      if (!mayMove) break;
      offer(top, present + spare + future + end, route);
      next = Math.max(next, soon * (future + present) + end);
      late = Math.max(late, last * (future + present) + end);
      if (phasesLeft <= 2 || route.move < 2) continue;
      const stopping = present + spare / 2 + kept * future;
      for (let goal = 0; goal < goals.length; goal++) {
        const stopover = stopovers[goal] as Course;
        if (stopping > stopover.worth && canStillReach(route, goals[goal] as Area)) offer(stopover, stopping, route);
      }
    }
    offer(move, top.worth, top.route);
    for (let goal = 0; goal <= goals.length; goal++) {
      if (goal < goals.length && !isInside(goals[goal] as Area, at)) continue;
      offer(byGoal[goal] as Course, top.worth, top.route);
      const arrival = arrivals[goal] as { next: number; last: number };
      arrival.next = Math.max(arrival.next, next);
      arrival.last = Math.max(arrival.last, late);
    }
  }

  for (const [goal, course] of byGoal.entries()) {
    const area = goals[goal];
    if (!area || isInside(area, ship.at)) offer(course, here.worth + here.future + here.end, null);
    if (phasesLeft === 1) continue;
    const arrival = arrivals[goal] as { next: number; last: number };
    const stopover = stopovers[goal] as Course;
    offer(course, here.worth + Math.max(arrival.next, kept * here.future + arrival.last) - DELAY * cost, null);
    offer(course, stopover.worth + arrival.last - 2 * DELAY * cost, stopover.route);
  }
  const staying = free.route ? here.worth + here.future + here.end : free.worth;
  return { byGoal, move: { route: move.route, worth: move.worth - staying } };
}

function isPlain(board: Board, goals: Area[], at: Hex): boolean {
  for (const goal of goals) if (isInside(goal, at)) return false;
  return board.kindAt(at) !== 'asteroids';
}

/** A cautious guess, since a second search from each stop would cost too much. */
function canStillReach({ at, side, move, turn }: Route, goal: Area): boolean {
  const outside = hexesOutside(goal, at);
  if (outside === 0 || outside >= move) return false;
  const sectors = sectorsOf(at, goal.at);
  return turn >= (sectors & (1 << side) ? 1 : sectors & (FORWARD[side] as number) ? 2 : 3);
}

/** What a move is chiefly for. */
export function reasonToMove(now: Situation, ship: Ship, route: Route): Reason {
  const { board } = now;
  if (goalsOf(now).some((goal) => isInside(goal, route.at) && !isInside(goal, ship.at))) return 'takes';
  const survey = new Survey(now, ship);
  const [was, will] = [ship, route].map(({ at, facing }) => {
    const { offence, dangerLater } = survey.look(at, 0);
    return { offence: offence[FACINGS.indexOf(facing)] ?? 0, danger: dangerLater[FACINGS.indexOf(facing)] ?? 0 };
  }) as [{ offence: number; danger: number }, { offence: number; danger: number }];
  const [nearest] = now.enemiesNear(ship);
  if (!nearest) return 'takes';
  if (will.offence > was.offence && numbersOf(now.view).sternBonus > 0 && !isInArc(nearest, FORWARD_ARCS, route.at))
    return 'stern';
  if (will.danger > 0 && board.givesCover(nearest.at, route.at) && !board.givesCover(nearest.at, ship.at))
    return 'cover';
  if (will.offence > was.offence) return 'bears';
  if (will.danger < was.danger) return board.hiddenBy(nearest.at, route.at) ? 'hides' : 'retreats';
  return distance(route.at, nearest.at) < distance(ship.at, nearest.at) ? 'closes' : 'takes';
}
