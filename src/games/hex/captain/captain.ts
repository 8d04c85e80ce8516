import type { Dice } from '../../../lib/dice/dice.ts';
import type { Strength } from '../../../lib/seats.ts';
import { FORMATIONS, type FormationName, formation } from '../rules/board/deployment.ts';
import type { Order } from '../rules/orders/order.ts';
import type { BattleInput, BattleView } from '../rules/state.ts';
import { admiralOrders } from './admiral.ts';
import { CADET } from './style.ts';
import { choose, veteranChoices } from './veteran.ts';

/** Seeds a captain's whims from the game's dice, so that it cannot be read. */
export function seedOf({ turn, step }: BattleView, seat: number, dice: Dice): number {
  return dice.stream([turn, step, 'whim', seat])(2 ** 30);
}

/** Legal orders for each of a seat's ships that is not designated, queued or in `given`. */
export function captainOrders(
  view: BattleView,
  seat: number,
  strength: Exclude<Strength, 'admiral'>,
  given: Order[] = [],
  seed = 0,
): Order[] {
  const choices =
    strength === 'cadet' ? choose(view, seat, { style: CADET, seed }, given) : veteranChoices(view, seat, given, seed);
  return choices.map(({ order }) => order);
}

/** The captain's whole answer to the open step. An admiral pauses as it thinks. */
export function* thinking(
  view: BattleView,
  seat: number,
  strength: Strength,
  dice: Dice,
): Generator<void, BattleInput> {
  if (view.step === 'deploy') {
    // It rolls for its formation, so that nobody can deploy against it.
    const shapes = Object.keys(FORMATIONS) as FormationName[];
    const shape = shapes[dice.stream([1, 'deploy', 'formation', seat])(shapes.length) - 1] ?? 'line';
    return { type: 'deploy', seat, placements: formation(view, seat, shape) };
  }
  const seed = seedOf(view, seat, dice);
  const orders =
    strength === 'admiral' ? yield* admiralOrders(view, seat, seed) : captainOrders(view, seat, strength, [], seed);
  return { type: 'commit', seat, orders, rest: true };
}

/** The same, without a pause. */
export function captainInput(view: BattleView, seat: number, strength: Strength, dice: Dice): BattleInput {
  const work = thinking(view, seat, strength, dice);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
