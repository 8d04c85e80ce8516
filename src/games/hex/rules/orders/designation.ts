import { isNeutral, shipOf } from '../field.ts';
import type { Battle, Field } from '../state.ts';
import type { Order } from './order.ts';

/** Deployment and the end of a turn are sealed in every mode. Planned phases are sealed ones, committed ahead. */
export function isSealed({ mode, step }: Field): boolean {
  return mode !== 'round-robin' || typeof step !== 'number';
}

/** The seat that designates first. The lead passes one seat every phase, across turns. */
export function leadSeat(field: Field): number {
  const { turn, step, sides } = field;
  const seats = sides.length - (isNeutral(field, sides.length - 1) ? 1 : 0);
  return ((turn - 1) * 4 + (typeof step === 'number' ? step - 1 : 0)) % seats;
}

/** For each seat, its active ships that are not yet designated. */
function shipsLeft(field: Field): number[] {
  const designated = new Set(field.designated.map(({ ship }) => ship));
  const left = field.sides.map(() => 0);
  for (const { id, seat, status } of field.ships) {
    if (status === 'active' && !designated.has(id) && !isNeutral(field, seat)) left[seat] = (left[seat] ?? 0) + 1;
  }
  return left;
}

/** The next seat round the table that has a ship left to designate. */
function whoseGo(field: Field, left: readonly number[], last: Order | undefined): number | null {
  const from = last ? shipOf(field, last.ship).seat + 1 : leadSeat(field);
  for (let passed = 0; passed < left.length; passed++) {
    const seat = (from + passed) % left.length;
    if (left[seat]) return seat;
  }
  return null;
}

export function awaited(battle: Battle): number[] {
  if (battle.result) return [];
  const left = shipsLeft(battle);
  if (isSealed(battle)) return battle.sides.flatMap(({ committed }, seat) => (left[seat] && !committed ? [seat] : []));
  const seat = whoseGo(battle, left, battle.designated.at(-1));
  return seat === null ? [] : [seat];
}

/** Designates from the queues as each seat's go comes, until one has nothing queued or every ship has its order. */
export function designate(battle: Battle): Battle {
  const left = shipsLeft(battle);
  const designated = [...battle.designated];
  const queues = battle.sides.map(({ queue }) => queue.toReversed());
  for (;;) {
    const seat = whoseGo(battle, left, designated.at(-1));
    const order = seat === null ? undefined : queues[seat]?.pop();
    if (seat === null || !order) break;
    designated.push(order);
    left[seat] = (left[seat] ?? 0) - 1;
  }
  const sides = battle.sides.map((side, seat) => ({ ...side, queue: queues[seat]?.reverse() ?? [] }));
  return { ...battle, designated, sides };
}
