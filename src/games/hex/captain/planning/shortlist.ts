import { remembered } from '../../../../lib/remembered.ts';
import { distance, type Hex } from '../../rules/board/hex.ts';
import { endOf, type Route } from '../../rules/board/path.ts';
import { printAction } from '../../rules/lines/print-order.ts';
import { checkOrder } from '../../rules/orders/check.ts';
import type { Order, OrderOf } from '../../rules/orders/order.ts';
import { isInside } from '../../rules/scenario.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { actionsFor, choiceFor } from '../choices.ts';
import { forecastFor } from '../forecast.ts';
import { reasonToMove } from '../moves/course.ts';
import { goalsOf, hexesOutside } from '../moves/goals.ts';
import { spotsOf } from '../moves/routes.ts';
import { Survey } from '../moves/survey.ts';
import type { Reason } from '../reasons.ts';
import { best, type Choice, type Forecast, Situation } from '../situation.ts';
import { isInCover, towards } from './helm.ts';
import { aimedAttacks } from './intents.ts';

/** Not A to D, which begin ships' ids. */
const LETTERS = 'WXYZ';
const MOST_CHOICES = 8;
/** Destinations that are nearer to each other than this are much the same choice, and their letters would touch. */
const APART = 2;
/** What a move point or a turn point is worth keeping, as a share of the ship's cost. */
const THRIFT = 0.004;

/** A good order for a ship. A move has a letter, which marks its end on the map. */
export interface Lead {
  order: Order;
  reason?: Reason;
  letter?: string;
}

/** A move, with what the ship could deal and take at its end. */
interface Prospect {
  route: Route;
  offence: number;
  danger: number;
  /** The two together, less the points that it spends. */
  merit: number;
}

function prospectsOf(now: Situation, ship: Ship): Prospect[] {
  const survey = new Survey(now, ship);
  return spotsOf(now.board, ship).flatMap(({ at, moved, routes }) => {
    survey.look(at, moved);
    return routes.map((route) => {
      const offence = survey.offence[route.side] ?? 0;
      const danger = (survey.dangerNow[route.side] ?? 0) + (survey.dangerLater[route.side] ?? 0);
      const spare = THRIFT * ship.design.cost * (route.move + route.turn);
      return { route, offence, danger, merit: offence - now.style.caution * danger + spare };
    });
  });
}

/** What a move may be for, and how well one serves it: not at all, if null. */
type Purpose = [reason: Reason | null, worth: (prospect: Prospect) => number | null];

/** Most pressing first. `here` is the prospect of staying. */
function purposesOf(now: Situation, ship: Ship, here: Prospect): Purpose[] {
  const { cost } = ship.design;
  const [nearest] = now.enemiesNear(ship);
  const goals = goalsOf(now)
    .filter((goal) => !isInside(goal, ship.at))
    .sort((a, b) => hexesOutside(a, ship.at) - hexesOutside(b, ship.at));
  const takes = goals.map(
    (goal): Purpose => ['takes', ({ route, merit }) => (isInside(goal, route.at) ? merit : null)],
  );
  const nears = (reason: Reason, at: Hex): Purpose => [
    reason,
    ({ route, merit }) => (distance(route.at, at) < distance(ship.at, at) ? merit + cost * towards(at)(route) : null),
  ];
  return [
    [null, ({ offence, merit }) => (offence > here.offence ? merit + offence : null)],
    ...takes.slice(0, 1),
    ['cover', ({ route, merit }) => (nearest && isInCover(now.board, nearest.at, route.at) ? merit : null)],
    ['retreats', ({ danger, merit }) => (danger < here.danger / 2 ? merit - danger : null)],
    ...takes.slice(1),
    ...(nearest ? [nears('closes', nearest.at)] : []),
    ...goals.map(({ at }) => nears('takes', at)),
  ];
}

/** The best move for each purpose, where that ends apart from the rest and from `taken`. */
function goodMoves(now: Situation, ship: Ship, taken: Hex[], most: number): Lead[] {
  const [here, ...all] = prospectsOf(now, ship);
  const ends = [...taken];
  const leads: Lead[] = [];
  for (const [reason, worthOf] of here ? purposesOf(now, ship, here) : []) {
    const serving = all.flatMap((prospect) => {
      const worth = worthOf(prospect);
      const isApart = worth !== null && ends.every((end) => distance(end, prospect.route.at) >= APART);
      return isApart ? { route: prospect.route, worth } : [];
    });
    const route = best(serving)?.route;
    if (!route) continue;
    ends.push(route.at);
    const order: Order = { ship: ship.id, kind: 'move', path: route.path, dock: null };
    if (leads.push({ order, reason: reason ?? reasonToMove(now, ship, route) }) === most) break;
  }
  return leads;
}

function isPlainMove(order: Order): order is OrderOf<'move'> {
  return order.kind === 'move' && order.dock === null;
}

/** A player goes from ship to ship in one view, and the forecast is the same for each. */
const forecastsOf = remembered((_: BattleView): Forecast[] => []);

function keptForecast(view: BattleView, seat: number): Forecast {
  const known = forecastsOf(view);
  known[seat] ??= forecastFor(view, seat);
  return known[seat];
}

/** A few good and different orders for a ship in a phase, given its seat's `others`. The captain's own comes first. */
export function shortlist(view: BattleView, ship: Ship, others: Order[]): Lead[] {
  const now = new Situation(view, ship.seat, { forecast: keptForecast(view, ship.seat) });
  const isLegal = ({ order }: Lead): boolean => checkOrder(view, ship.seat, order, others) === null;
  const useful = (choices: Choice[]): Choice[] =>
    choices.filter((choice) => choice.worth > 0 && isLegal(choice)).sort((a, b) => b.worth - a.worth);
  const actions = useful([...actionsFor(now, ship, others), ...useful(aimedAttacks(now, ship)).slice(0, 2)]);
  const attacks = actions.filter(({ harm }) => harm);
  // Last, since the captain then counts on its harm being done.
  const first = choiceFor(now, ship, others);
  const taken = first && isPlainMove(first.order) ? [endOf(ship, first.order.path).at] : [];
  const most = LETTERS.length - taken.length - Math.min(1, actions.length);
  const moves = goodMoves(now, ship, taken, most);
  const hold: Lead = { order: { ship: ship.id, kind: 'hold' } };
  const distinct = new Map<string, Lead>();
  for (const { order, reason } of [
    ...(first ? [first] : []),
    ...actions.slice(0, 1),
    ...attacks.slice(0, 1),
    ...moves,
    hold,
    ...actions,
  ]) {
    const line = printAction(order);
    if (!distinct.has(line) && isLegal({ order })) distinct.set(line, { order, reason });
  }
  const isLast = ({ order }: Lead): boolean => order === hold.order;
  const letters = [...LETTERS];
  return [...distinct.values()]
    .slice(0, MOST_CHOICES)
    .sort((a, b) => Number(isLast(a)) - Number(isLast(b)))
    .map((lead) => (isPlainMove(lead.order) ? { ...lead, letter: letters.shift() } : lead));
}
