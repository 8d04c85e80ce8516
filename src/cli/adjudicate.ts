import type { BattleFile } from '../content/battle-file.ts';
import { fixedDice, listedDice, OutOfDice } from '../dice/scripted.ts';
import { secretDice } from '../dice/secret.ts';
import { checkOrder } from '../rules/battle/check.ts';
import type { BattleEvent } from '../rules/battle/events.ts';
import { parseOrders } from '../rules/battle/lines/parse-orders.ts';
import type { Order } from '../rules/battle/order.ts';
import { hexBattle } from '../rules/battle/rules.ts';
import type { Battle, Step } from '../rules/battle/state.ts';
import type { Dice } from '../rules/dice.ts';
import { notOneOf, quoted, spelling } from '../rules/nearest.ts';
import { Refusal } from '../rules/refusal.ts';

export interface ResolvedStep {
  turn: number;
  step: Step;
  /** After the step. */
  state: Battle;
  events: BattleEvent[];
}

const COMMA_ADVICE = ' In a list within [ ], put quotes around an order that has a comma.';

function diceOf({ dice }: BattleFile): Dice {
  if (typeof dice === 'number') return fixedDice(dice);
  return Array.isArray(dice) ? listedDice(dice) : secretDice(dice.seed);
}

/** Each seat's orders for the file's step at `index`, or the first line that is refused. */
function ordersFor(file: BattleFile, index: number, battle: Battle): Order[][] | Refusal {
  const names = battle.sides.map(({ name }) => name);
  const queues = names.map((): Order[] => []);
  for (const [side, entries] of file.steps[index] ?? []) {
    const seat = names.indexOf(spelling(side, names) ?? '');
    const queue = queues[seat];
    if (!queue)
      return new Refusal('bad-file', `${file.where(['steps', index, side])}: ${notOneOf(side, 'a side', names)}`);
    for (const [place, entry] of entries.entries()) {
      for (const { text, order } of parseOrders(battle, seat, entry)) {
        const refusal = order instanceof Refusal ? order : checkOrder(battle, seat, order, queue);
        if (refusal) {
          const where = `${file.where(['steps', index, side, place])} (${hexBattle.stepName(battle)})`;
          const mayBeSplit =
            refusal.code === 'unknown-ship' &&
            /^(fire|wings)$/.test(queue.at(-1)?.kind ?? '') &&
            !spelling(
              text.split(' ')[0] ?? '',
              battle.ships.map(({ id }) => id),
            );
          return new Refusal(
            refusal.code,
            `${where}: ${quoted(text)} is refused. ${refusal.message}${mayBeSplit ? COMMA_ADVICE : ''}`,
          );
        }
        queue.push(order as Order);
      }
    }
  }
  return queues;
}

function resolveStep(battle: Battle, queues: Order[][], dice: Dice): ResolvedStep | Refusal {
  const resolved: ResolvedStep = { turn: battle.turn, step: battle.step, state: battle, events: [] };
  try {
    for (const seat of hexBattle.awaited(battle)) {
      const applied = hexBattle.apply(
        resolved.state,
        { type: 'commit', seat, orders: queues[seat] ?? [], rest: true },
        dice,
      );
      if (applied instanceof Refusal) return applied;
      resolved.state = applied.state;
      resolved.events = resolved.events.concat(applied.events);
    }
  } catch (error) {
    if (error instanceof OutOfDice) return new Refusal('out-of-dice', error.message);
    throw error;
  }
  return resolved;
}

/** Plays a file's steps until they or the battle end, and returns the last. `onStep` is shown each in turn. */
export function adjudicate(file: BattleFile, onStep?: (step: ResolvedStep) => void): ResolvedStep | Refusal {
  const dice = diceOf(file);
  let { battle } = file;
  for (let index = 0; ; index++) {
    const queues = ordersFor(file, index, battle);
    if (queues instanceof Refusal) return queues;
    const resolved = resolveStep(battle, queues, dice);
    if (resolved instanceof Refusal) {
      return new Refusal(
        resolved.code,
        `${file.where(['steps', index])} (${hexBattle.stepName(battle)}): ${resolved.message}`,
      );
    }
    onStep?.(resolved);
    battle = resolved.state;
    if (battle.result || index === file.steps.length - 1) return resolved;
  }
}
