import type { BattleFile } from '../../../games/hex/content/battle-file.ts';
import type { BattleEvent } from '../../../games/hex/rules/events.ts';
import { parseOrders } from '../../../games/hex/rules/lines/parse-orders.ts';
import { checkOrder } from '../../../games/hex/rules/orders/check.ts';
import type { Order } from '../../../games/hex/rules/orders/order.ts';
import { hexBattle } from '../../../games/hex/rules/rules.ts';
import { equipment } from '../../../games/hex/rules/ships/equipment.ts';
import type { Battle, Step } from '../../../games/hex/rules/state.ts';
import type { Dice } from '../../../lib/dice/dice.ts';
import { fixedDice, listedDice, OutOfDice } from '../../../lib/dice/scripted.ts';
import { secretDice } from '../../../lib/dice/secret.ts';
import { folded, notOneOf, quoted, spelling } from '../../../lib/names.ts';
import { badFile, Refusal } from '../../../lib/refusal.ts';

export interface ResolvedStep {
  turn: number;
  step: Step;
  /** After the step. */
  state: Battle;
  events: BattleEvent[];
}

function diceOf({ dice }: BattleFile): Dice {
  if (typeof dice === 'number') return fixedDice(dice);
  return Array.isArray(dice) ? listedDice(dice) : secretDice(dice.seed);
}

/**
 * YAML splits [A1 fire gun B1, torpedo B2] at its comma. A piece that begins with no ship, but with an item or a wing
 * action, belongs to the order before it.
 */
function rejoined(entries: readonly string[], { ships }: Battle): { place: number; entry: string }[] {
  const whole: { place: number; entry: string }[] = [];
  for (const [place, entry] of entries.entries()) {
    const before = whole.at(-1);
    const word = firstWord(entry);
    const ship = before && ships.find(({ id }) => folded(id) === firstWord(before.entry));
    const continues = ship && spelling(word, ['launch', 'recover', ...equipment(ship.design)]);
    if (continues && !ships.some(({ id }) => folded(id) === word)) before.entry += `, ${entry}`;
    else whole.push({ place, entry });
  }
  return whole;
}

function firstWord(line: string): string {
  return folded(/[^\s:]+/.exec(line)?.[0] ?? '');
}

/** Each seat's orders for the file's step at `index`, or the first line that is refused. */
function ordersFor(file: BattleFile, index: number, battle: Battle): Order[][] | Refusal {
  const names = battle.sides.map(({ name }) => name);
  const queues = names.map((): Order[] => []);
  for (const [side, entries] of file.steps[index] ?? []) {
    const seat = names.indexOf(spelling(side, names) ?? '');
    const queue = queues[seat];
    if (!queue) return badFile(`${file.where(['steps', index, side])}: ${notOneOf(side, 'a side', names)}`);
    for (const { place, entry } of rejoined(entries, battle)) {
      for (const { text, order } of parseOrders(battle, seat, entry)) {
        const refusal = order instanceof Refusal ? order : checkOrder(battle, seat, order, queue);
        if (refusal) {
          const where = `${file.where(['steps', index, side, place])} (${hexBattle.stepName(battle)})`;
          return new Refusal(refusal.code, `${where}: ${quoted(text)} is refused. ${refusal.message}`);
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
      const orders = queues[seat] ?? [];
      const applied = hexBattle.apply(resolved.state, { type: 'commit', seat, orders, rest: true }, dice);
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
      const where = `${file.where(['steps', index])} (${hexBattle.stepName(battle)})`;
      return new Refusal(resolved.code, `${where}: ${resolved.message}`);
    }
    onStep?.(resolved);
    battle = resolved.state;
    if (battle.result || index === file.steps.length - 1) return resolved;
  }
}
