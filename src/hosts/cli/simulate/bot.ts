import { z } from 'zod';
import { writeBattle } from '../../../games/hex/content/write-battle.ts';
import { sideOf } from '../../../games/hex/rules/field.ts';
import { parseOrders } from '../../../games/hex/rules/lines/parse-orders.ts';
import { checkOrder } from '../../../games/hex/rules/orders/check.ts';
import type { Order } from '../../../games/hex/rules/orders/order.ts';
import { stepName } from '../../../games/hex/rules/rules.ts';
import type { Battle, BattleInput } from '../../../games/hex/rules/state.ts';
import { quoted } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { scoreJson, shipsJson } from '../files/battle-json.ts';
import type { Program } from './program.ts';

// What `simulate --bot` sends and accepts. It is a public format: add to it, but change nothing.

function question(opening: Battle, battle: Battle, seat: number): string {
  return JSON.stringify({
    side: sideOf(battle, seat).name,
    turn: battle.turn,
    step: battle.step,
    score: scoreJson(battle),
    battle: writeBattle(opening),
    ships: shipsJson(battle, true),
  });
}

function linesOf(answer: string): string[] | null {
  try {
    return z.array(z.string()).parse(JSON.parse(answer));
  } catch {
    return null;
  }
}

/** A ship that has a refused line holds, whatever its other lines say. */
function ordersOf(battle: Battle, seat: number, lines: string[], complain: (why: string) => void): Order[] {
  const orders: Order[] = [];
  const holding = new Set<string | undefined>();
  for (const { text, ship, order } of parseOrders(battle, seat, lines.join('\n'))) {
    const refusal = order instanceof Refusal ? order : checkOrder(battle, seat, order, orders);
    if (refusal) {
      complain(`${quoted(text)} is refused. ${refusal.message}`);
      holding.add(ship);
    } else orders.push(order as Order);
  }
  return orders.filter(({ ship }) => !holding.has(ship));
}

/** A program's orders for the open step. `opening` is the battle as it stood after deployment. */
export async function botInput(
  program: Program,
  { opening, battle, seat, title }: { opening: Battle; battle: Battle; seat: number; title: string },
): Promise<BattleInput> {
  const when = `${title}, ${stepName(battle).toLowerCase()}`;
  const complain = (why: string): void => console.error(`${when}: ${why}`);
  const answer = await program.ask(question(opening, battle, seat), when);
  const lines = linesOf(answer);
  if (!lines)
    complain(`${quoted(answer)} is not a JSON list of order lines, such as ["A1 move F3"]. Every ship holds.`);
  return { type: 'commit', seat, orders: ordersOf(battle, seat, lines ?? [], complain), rest: true };
}
