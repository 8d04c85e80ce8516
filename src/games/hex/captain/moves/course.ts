import { distance, FACINGS, type Hex, type Pose, sectorsOf } from '../../rules/board/hex.ts';
import type { Route } from '../../rules/board/path.ts';
import { FORWARD_ARCS, isInArc } from '../../rules/combat/aim.ts';
import { numbersOf } from '../../rules/numbers.ts';
import { type Area, isInside } from '../../rules/scenario.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import { armsOf } from '../arms.ts';
import type { Reason } from '../reasons.ts';
import { best, type Situation } from '../situation.ts';
import { goalsOf, hexesOutside, pullOf } from './goals.ts';
import { routesOf, type Spot, spotsOf } from './routes.ts';
import { FORWARD, Survey } from './survey.ts';

/** The worth of heading towards the fight, as a share of the ship's cost: it saves turn points later. */
const HEADING = 0.015;
/** A move that is put off may be foiled, which costs this share of the ship's cost. */
const DELAY = 0.02;
/** A side that leads the score need not seek a fight, and is this many times as cautious. */
const WARY = 1.8;

/** One ship's plan for the rest of the turn. */
export interface Course {
  worth: number;
  /** Its move in this phase. With none, it acts where it is. */
  route: Route | null;
  /** With no move now: the one that it means to make later in the turn. */
  later?: Route | null;
}

/** What a ship's turn could come to. */
export interface Courses {
  /** The best that ends in each goal, and last the best of all. */
  byGoal: Course[];
  /** The best that begins with a move, and by how much it beats the best that does not. */
  move: Course;
}

const NEVER = Number.NEGATIVE_INFINITY;
const none = (): Course => ({ worth: NEVER, route: null });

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

/** The best plans that have been found to end in one goal. */
interface Ending {
  /** To move there now. */
  course: Course;
  /** To stop somewhere from which it can still be reached. */
  stopover: Course;
  /** The worth of the best place to arrive later: in the next phase, and in the last. */
  next: Course;
  last: Course;
}

/** One ship's plans, as they improve with each spot that is weighed. */
class Search {
  private readonly goals: Area[];
  private readonly survey: Survey;
  private readonly pull: (at: Hex) => number;
  /** Where the enemy that it most wants is expected. */
  private readonly quarry: Hex | undefined;
  /** The range that it closes to, if it has a reason to close. */
  private readonly wanted: number | null;
  private readonly caution: number;
  private readonly worst: number;
  private readonly spareMove: number;
  private readonly spareTurn: number;
  /** What a place keeps of its worth if the ship leaves it in the turn's last phase, and if it only arrives then. */
  private readonly kept: number;
  private readonly last: number;
  /** For each goal, and last for anywhere. */
  private readonly endings: Ending[];
  private readonly move = none();
  private here = { worth: 0, future: 0, end: 0 };

  constructor(
    private readonly now: Situation,
    private readonly ship: Ship,
    private readonly acting: number,
    private readonly mayMove: boolean,
  ) {
    const { style, phasesLeft } = now;
    const { cost, engines } = ship.design;
    const arms = armsOf(ship);
    const fleet = now.friends.filter(({ status }) => status === 'active').length;
    const isAhead = now.lead > 0;
    // Whoever moves last chooses the ground, if it has anything to fight with.
    const reserve = arms.length > 0 ? (cost * style.reserve * (phasesLeft - 1)) / 3 / 2 : 0;
    this.goals = goalsOf(now);
    this.survey = new Survey(now, ship);
    this.pull = pullOf(now, ship);
    this.quarry = quarryOf(now, ship);
    this.wanted =
      arms.length > 0 && now.phasesToCome > 0 && !isAhead ? Math.max(...arms.map(({ aim }) => aim.range[1])) : null;
    this.caution = Math.min(
      1,
      style.caution * (isAhead ? WARY : 1) * Math.sqrt(6 / Math.max(1, Math.min(fleet, 6))) * (arms.length > 0 ? 1 : 3),
    );
    this.worst = now.valueOf(ship) * 2;
    this.spareMove = reserve / Math.max(1, engines.move);
    this.spareTurn = reserve / Math.max(1, engines.turn);
    this.kept = 1 - style.lasting ** Math.max(0, phasesLeft - 2);
    this.last = style.lasting ** (phasesLeft - 1);
    this.endings = [...this.goals, null].map(() => ({ course: none(), stopover: none(), next: none(), last: none() }));
  }

  /** Whether a spot is one of those that its style passes over. */
  skips({ at, moved }: Spot): boolean {
    const { style, board } = this.now;
    if (moved <= 1 || (3 * at.col + at.row) % style.stride === 0) return false;
    for (const goal of this.goals) if (isInside(goal, at)) return false;
    return board.kindAt(at) !== 'asteroids';
  }

  weigh({ at, moved, routes }: Spot): void {
    const { now, ship, quarry, wanted, caution, worst } = this;
    const { style, phasesLeft } = now;
    const { cost } = ship.design;
    const { offence, dangerNow, dangerLater } = this.survey.look(at, moved);
    const beyond = quarry && wanted !== null ? Math.max(0, distance(at, quarry) - wanted) : 0;
    const place =
      this.pull(at) + cost * (style.whim * now.whim(now.board.indexOf(at) + cost) - beyond * style.approach);
    const ahead = quarry ? sectorsOf(at, quarry) : 0;
    // The best facing here: to arrive now, in the next phase, or in the last.
    const top = none();
    const next = none();
    const last = none();
    for (const route of routes) {
      const { side } = route;
      const future = (offence[side] as number) - caution * Math.min(worst, dangerLater[side] as number);
      const present = -caution * Math.min(worst, dangerNow[side] as number);
      const end = place + (ahead & (1 << side) ? HEADING * cost : 0);
      const spare = this.spareMove * route.move + this.spareTurn * route.turn;
      if (moved === 0 && route.path === '') {
        this.here = { worth: this.acting + present + spare, future, end };
        continue;
      }
      if (!this.mayMove) break;
      offer(top, present + spare + future + end, route);
      offer(next, style.lasting * (future + present) + end, route);
      offer(last, this.last * (future + present) + end, route);
      if (phasesLeft > 2 && route.move >= 2) this.stopAt(route, present + spare / 2 + this.kept * future);
    }
    this.endAt(at, top, next, last);
  }

  private stopAt(route: Route, worth: number): void {
    const { goals, endings } = this;
    for (let goal = 0; goal < goals.length; goal++) {
      const { stopover } = endings[goal] as Ending;
      if (worth > stopover.worth && canStillReach(route, goals[goal] as Area)) offer(stopover, worth, route);
    }
  }

  private endAt(at: Hex, { worth, route }: Course, next: Course, last: Course): void {
    const { goals, endings } = this;
    offer(this.move, worth, route);
    for (let goal = 0; goal <= goals.length; goal++) {
      if (goal < goals.length && !isInside(goals[goal] as Area, at)) continue;
      const ending = endings[goal] as Ending;
      offer(ending.course, worth, route);
      offer(ending.next, next.worth, next.route);
      offer(ending.last, last.worth, last.route);
    }
  }

  /** Adds the plans that move later or never. */
  finish(): Courses {
    const { here, move, ship } = this;
    const { cost } = ship.design;
    const unmoved = here.worth + here.future + here.end;
    const byGoal = this.endings.map(({ course, stopover, next, last }, goal) => {
      const area = this.goals[goal];
      if (!area || isInside(area, ship.at)) offer(course, unmoved, null);
      if (this.now.phasesLeft === 1) return course;
      offer(course, stopover.worth + last.worth - 2 * DELAY * cost, stopover.route);
      const lingering = this.kept * here.future + last.worth;
      const worth = here.worth + Math.max(next.worth, lingering) - DELAY * cost;
      return worth > course.worth
        ? { worth, route: null, later: (next.worth > lingering ? next : last).route }
        : course;
    });
    const free = byGoal.at(-1) as Course;
    return { byGoal, move: { worth: move.worth - (free.route ? unmoved : free.worth), route: move.route } };
  }
}

function quarryOf(now: Situation, ship: Ship): Hex | undefined {
  const lure = (enemy: Ship): number => Math.sqrt(now.valueOf(enemy)) / (1 + distance(ship.at, enemy.at));
  const prey = best(now.enemiesNear(ship).map((enemy) => ({ enemy, worth: lure(enemy) })))?.enemy;
  return prey && best(now.expect(prey).guesses.map(({ at, chance }) => ({ at, worth: chance })))?.at;
}

/**
 * Weighs a ship's plans for the turn: to act here, to move now, or to act and move later, and each again with a last move
 * into a goal. `acting` is the worth of its best action here.
 */
export function coursesOf(now: Situation, ship: Ship, acting: number, mayMove = true): Courses {
  const search = new Search(now, ship, gainOfActing(now, ship, acting), mayMove);
  const spots = spotsOf(now.board, ship);
  for (const spot of mayMove ? spots : spots.slice(0, 1)) if (!search.skips(spot)) search.weigh(spot);
  return search.finish();
}

/**
 * The first stretch of a move that is planned for later, for a ship with nothing else to do. It keeps its share of
 * points for each phase to come, and stops where it expects no enemy to reach it.
 */
export function headStart(now: Situation, ship: Ship, { path }: Route): Route | undefined {
  const hexes = Math.floor(path.replaceAll(/[LR]/g, '').length / now.phasesLeft);
  const survey = new Survey(now, ship);
  const stretches = routesOf(now.board, ship).filter(
    (route) => path.startsWith(route.path) && route.path.endsWith('F') && distance(ship.at, route.at) <= hexes,
  );
  return stretches.findLast(({ at, side }) => survey.look(at, 0).dangerLater[side] === 0);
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
  const prospect = ({ at, facing }: Pose): { offence: number; danger: number } => {
    const { offence, dangerLater } = survey.look(at, 0);
    return { offence: offence[FACINGS.indexOf(facing)] ?? 0, danger: dangerLater[FACINGS.indexOf(facing)] ?? 0 };
  };
  const [was, will] = [prospect(ship), prospect(route)];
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
