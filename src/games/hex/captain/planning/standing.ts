import { z } from 'zod';
import { distance } from '../../rules/board/hex.ts';
import { obstacle } from '../../rules/combat/aim.ts';
import { checkOrder } from '../../rules/orders/check.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import { armsOf } from '../arms.ts';
import { actionsFor, choiceFor } from '../choices.ts';
import { best, type Situation } from '../situation.ts';
import { moveThatMost, towards } from './helm.ts';

export const STANCES = ['engage', 'range', 'escort', 'hold'] as const;
export type Stance = (typeof STANCES)[number];

/** What a ship does when it has no order. */
export const standingSchema = z.object({
  stance: z.enum(STANCES).optional(),
  /** The ship that it escorts. */
  ward: z.string().optional(),
  /** It withdraws once its hull is under this percentage. */
  withdrawBelow: z.int().optional(),
});
export type Standing = z.infer<typeof standingSchema>;

/** An escort stays within this many hexes, and a ship that keeps range allows the enemy this much nearer. */
const LEEWAY = 2;

function keepRange(now: Situation, ship: Ship): Order | null {
  const [nearest] = now.enemiesNear(ship);
  const main = best(armsOf(ship).map(({ aim }) => ({ aim, worth: aim.range[1] })))?.aim;
  if (!nearest || !main) return null;
  const wanted = main.range[1];
  if (distance(ship.at, nearest.at) >= wanted - LEEWAY && !obstacle(now.view, ship, main, nearest)) return null;
  return moveThatMost(now.view, ship, ({ at, facing }) => {
    const bears = !obstacle(now.view, { ...ship, at, facing }, main, nearest);
    return (bears ? LEEWAY : 0) - Math.abs(distance(at, nearest.at) - wanted);
  });
}

function escort(now: Situation, ship: Ship, id: string | undefined): Order | null {
  const ward = now.friends.find((friend) => friend.id === id);
  return ward && distance(ship.at, ward.at) > LEEWAY ? moveThatMost(now.view, ship, towards(ward.at)) : null;
}

/** What a standing order comes to in the open step, given the seat's `others`. */
export function followStanding(now: Situation, ship: Ship, standing: Standing, others: Order[]): Order | null {
  const { stance, ward, withdrawBelow = 0 } = standing;
  const isLegal = (order: Order): boolean => checkOrder(now.view, now.seat, order, others) === null;
  if (now.view.step === 'end') {
    const order: Order = { ship: ship.id, kind: 'withdraw' };
    return ship.hull * 100 < ship.design.hull * withdrawBelow && isLegal(order) ? order : null;
  }
  if (!stance) return null;
  const move = stance === 'range' ? keepRange(now, ship) : stance === 'escort' ? escort(now, ship, ward) : null;
  if (move && isLegal(move)) return move;
  if (stance === 'engage') return choiceFor(now, ship, others)?.order ?? null;
  const choice = actionsFor(now, ship, others).find(({ order }) => order.kind !== 'move' && isLegal(order));
  if (choice) now.adopt(choice);
  return choice?.order ?? null;
}
