import type { Dice } from '../../../lib/dice/dice.ts';
import { meet } from './battles/meetings.ts';
import type { Ledger } from './ledger.ts';
import { moveForces } from './movement.ts';
import { carryOut } from './orders/carry-out.ts';
import { areAllied, contenders, incomeOf, players, realmOf, station } from './realms.ts';
import type { War } from './state.ts';
import { holdsMost } from './victory.ts';

/** The seats that have yet to commit the open turn. */
export function awaited(war: War): number[] {
  if (war.result || war.turn > war.turns) return [];
  return contenders(war).filter((seat) => realmOf(war, seat).orders === null);
}

/** Everyone has committed, so only the GM's review can be holding the turn up. */
export function isReady(war: War): boolean {
  return !war.result && war.turn <= war.turns && awaited(war).length === 0;
}

function alliances(war: War): string[] {
  const seats = players(war).map(({ seat }) => seat);
  return seats.flatMap((a) => seats.flatMap((b) => (a < b && areAllied(war, a, b) ? `${a} ${b}` : [])));
}

/** Treaties change last, so that no seat's work depends on what another has ordered. */
function carryOutOrders(now: Ledger): void {
  const { war, events } = now;
  const before = alliances(war);
  const all = players(war).flatMap(({ seat, orders }) => (orders ?? []).map((order) => ({ seat, order })));
  for (const { seat, order } of all.sort((a, b) => Number(a.order.kind === 'ally') - Number(b.order.kind === 'ally'))) {
    const refusal = carryOut(now, seat, order);
    if (refusal) events.push({ type: 'dropped', seat, order, why: refusal.message });
  }
  for (const realm of war.realms) realm.orders = null;
  const after = alliances(war);
  for (const pair of new Set([...before, ...after])) {
    const [a = 0, b = 0] = pair.split(' ').map(Number);
    if (before.includes(pair) !== after.includes(pair))
      events.push({ type: 'allied', seats: [a, b], on: after.includes(pair) });
  }
}

function payIncome({ war, events }: Ledger): void {
  for (const gift of events.filter((event) => event.type === 'gave')) {
    realmOf(war, gift.to).treasury += gift.cost;
    events.push({ type: 'received', seat: gift.to, from: gift.seat, credits: gift.cost });
  }
  for (const seat of contenders(war)) {
    const credits = incomeOf(war, seat);
    realmOf(war, seat).treasury += credits;
    events.push({ type: 'income', seat, credits });
  }
}

export function resolveTurn(now: Ledger, narration: string, dice: Dice): void {
  const { war, events } = now;
  events.push({ type: 'resolving', turn: war.turn, narration });
  carryOutOrders(now);
  moveForces(now, dice);
  for (const { seat, place, ship } of war.slips.splice(0)) station(war, seat, place, ship);
  meet(now);
  payIncome(now);
  for (const realm of players(war)) realm.streak = holdsMost(war, realm.seat) ? realm.streak + 1 : 0;
  war.turn++;
}
