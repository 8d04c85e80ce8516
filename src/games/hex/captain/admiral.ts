import type { Dice } from '../../../lib/dice/dice.ts';
import { grouped } from '../../../lib/grouped.ts';
import { areFriends, isNeutral, shipOf, teamOf } from '../rules/field.ts';
import type { Order } from '../rules/orders/order.ts';
import type { Ship } from '../rules/ships/ship.ts';
import type { BattleView, Sighting } from '../rules/state.ts';
import { resolveEndOfTurn } from '../rules/steps/end-of-turn.ts';
import { resolvePhase } from '../rules/steps/phase.ts';
import { Resolution } from '../rules/steps/resolution.ts';
import { resultOf, standings } from '../rules/victory.ts';
import { assumedSheet } from './assume.ts';
import { forecastFor, guessOf, MOST_FORECAST, withDesignated } from './forecast.ts';
import { best, type Forecast, type Guess } from './situation.ts';
import { ADMIRAL, SUPPOSED, TEMPERS } from './style.ts';
import { choose, veteranChoices } from './veteran.ts';

/** A view in which every sheet is open, or has been guessed, so that the rules can play it. */
type Model = Omit<BattleView, 'ships'> & { ships: (Sighting & Ship)[] };

const ENEMY_PLANS = 3;
/** An enemy may not think as a veteran does, so its simpler plans keep this share of the forecast. */
const UNFORESEEN = 0.2;
/** Winning is worth this much, in whole fleets. */
const VICTORY = 0.3;

const ordersOf = (choices: { order: Order }[]): Order[] => choices.map(({ order }) => order);

/** Dice that show every face about equally often, so that luck decides little between two plans. */
function evenDice(start: number): Dice {
  let count = start;
  const roll = (faces: number): number => {
    count += 7;
    return (count % faces) + 1;
  };
  return { stream: () => roll };
}

function seatsOf(model: Model, test: (seat: number) => boolean): number[] {
  return [...model.sides.keys()].filter((seat) => !isNeutral(model, seat) && test(seat));
}

/** Where the enemy's likely plans take each ship, with the veteran's forecast for the rest of the chance. */
function sharpened(model: Model, plans: Order[][], forecast: Forecast): Forecast {
  const sharp: Forecast = new Map();
  for (const [id, orders] of grouped(plans.flat(), ({ ship }) => ship)) {
    const ship = shipOf(model, id);
    const rough = forecast.get(id);
    const share = (rough ? 1 - UNFORESEEN : 1) / orders.length;
    const guesses = [
      ...(rough?.guesses ?? []).map((guess) => ({ ...guess, chance: guess.chance * UNFORESEEN })),
      ...orders.map((order) => guessOf(ship, order, share)),
    ];
    const alike = grouped(guesses, ({ at, facing }) => `${at.col} ${at.row} ${facing}`);
    sharp.set(id, {
      ...rough,
      guesses: [...alike.values()].map((same) => ({
        ...(same[0] as Guess),
        chance: same.reduce((sum, { chance }) => sum + chance, 0),
      })),
    });
  }
  return sharp;
}

/** How well a seat stands, in shares of a fleet. A damaged ship counts for much of its cost while it can fight. */
function advantage(model: Model, seat: number): number {
  const team = teamOf(model, seat);
  const teams = standings(model);
  let worth = 0;
  for (const ship of model.ships) {
    const { hull, crew, design, status, knockedOut } = ship;
    const health = Math.min(hull / design.hull, design.crew ? crew / design.crew.total : 1) * 0.85 ** knockedOut.length;
    const left = status === 'active' ? 0.3 + 0.7 * health : status === 'withdrawn' ? 0.3 : 0;
    if (!isNeutral(model, ship.seat)) worth += design.cost * left * (areFriends(model, seat, ship) ? 1 : -1);
  }
  const own = teams.find((each) => each.team === team);
  const lead = (own?.score ?? 0) - Math.max(0, ...teams.map((each) => (each === own ? 0 : each.score)));
  const winner = resultOf(model)?.winner;
  return worth / (own?.cost || 1) + (lead * ADMIRAL.point) / 2 + (winner ? (winner === team ? VICTORY : -VICTORY) : 0);
}

/** Plays this phase's orders by the real rules, and the rest of the turn as a hasty captain would on every side. */
function* playOn(start: Model, orders: Order[], dice: Dice): Generator<void, Model> {
  const resolved = (model: Model, resolve: typeof resolvePhase, given: Order[]): Model => {
    const now = new Resolution(model, dice);
    resolve(now, given);
    return { ...(now.battle as Model), designated: [] };
  };
  let model = resolved(start, resolvePhase, orders);
  for (const step of ([2, 3, 4] as const).filter((each) => each > Number(start.step))) {
    yield;
    model = { ...model, step };
    const given = seatsOf(model, () => true).flatMap((seat) => ordersOf(choose(model, seat, { style: SUPPOSED })));
    model = resolved(model, resolvePhase, given);
  }
  return resolved({ ...model, step: 'end' }, resolveEndOfTurn, []);
}

/**
 * The admiral works out what a veteran would do in the enemy's place, answers that in several tempers, and plays each
 * answer against each of the enemy's plans to the end of the turn.
 */
export function* admiralOrders(view: BattleView, seat: number, seed: number): Generator<void, Order[]> {
  const active = view.ships.filter(({ status }) => status === 'active');
  if (view.step === 'end' || active.length > 2 * MOST_FORECAST) return ordersOf(veteranChoices(view, seat, [], seed));
  const model: Model = {
    ...view,
    sides: view.sides.map((side) => ({ ...side, committed: false, queue: [] })),
    ships: view.ships.map((ship) => assumedSheet(view, ship)),
  };
  // The same work is shared among more ships in a larger battle.
  const trials = Math.max(1, Math.min(ENEMY_PLANS, Math.round((12 * ENEMY_PLANS) / active.length)));
  const plans: Order[][] = Array.from({ length: trials }, () => []);
  for (const other of seatsOf(model, (each) => !areFriends(view, seat, each))) {
    const forecast = forecastFor(model, other);
    for (const [nth, plan] of plans.entries()) {
      yield;
      plan.push(...ordersOf(choose(model, other, { forecast, seed: seed + nth + 1 })));
    }
  }
  const forecast = withDesignated(view, model.ships, sharpened(model, plans, forecastFor(view, seat)));
  const allies = seatsOf(model, (each) => each !== seat && areFriends(view, seat, each));
  const known = [...view.designated, ...allies.flatMap((ally) => ordersOf(choose(model, ally, { forecast })))];

  const answers: { orders: Order[]; worth: number }[] = [];
  for (const [nth, temper] of TEMPERS.entries()) {
    yield;
    const orders = ordersOf(choose(view, seat, { style: { ...ADMIRAL, ...temper }, forecast, seed: seed - nth || 1 }));
    let worth = 0;
    for (const [trial, plan] of plans.entries())
      worth += advantage(yield* playOn(model, [...known, ...orders, ...plan], evenDice(trial * 3)), seat);
    answers.push({ orders, worth });
  }
  return best(answers)?.orders ?? [];
}
