import { resolveTransfer } from '../actions/transfer.ts';
import { resolveWithdrawals } from '../actions/withdraw.ts';
import { boardOf } from '../board/board.ts';
import { ahead } from '../board/hex.ts';
import { setStatuses } from '../combat/damage.ts';
import type { Order } from '../orders/order.ts';
import { scoreObjectives } from '../score.ts';
import { isWorking, mend } from '../ships/equipment.ts';
import { isPresent, type Ship } from '../ships/ship.ts';
import { carryRiders } from './docking.ts';
import { bringArrivals, scorePrizes } from './missions.ts';
import type { Resolution } from './resolution.ts';

/** `orders` are seat by seat, as listed. */
export function resolveEndOfTurn(now: Resolution, orders: readonly Order[]): void {
  const { ships } = now.battle;
  for (const order of orders) if (order.kind === 'transfer') resolveTransfer(now, order);
  setStatuses(now);
  for (const ship of ships) repairInDock(now, ship);
  resolveWithdrawals(now, orders);
  for (const ship of ships) drift(now, ship);
  carryRiders(now);
  scoreObjectives(now);
  scorePrizes(now);
  for (const ship of ships) refresh(ship);
  bringArrivals(now);
}

function repairInDock(now: Resolution, ship: Ship): void {
  if (ship.dockedTo === null || now.ship(ship.dockedTo).status !== 'active') return;
  const item = ship.knockedOut[0] ?? 'hull';
  if (item === 'hull' && ship.hull === ship.design.hull) return;
  mend(ship, item, now.battle.numbers.dockRepairHull);
  now.events.push({ type: 'dock-repair', ship: ship.id, item });
}

function drift(now: Resolution, ship: Ship): void {
  if (!isPresent(ship) || ship.dockedTo !== null) return;
  if (ship.status === 'active' && isWorking(ship, 'engines')) return;
  const to = ahead(ship.at, ship.facing);
  if (!boardOf(now.battle).isOpen(to)) return;
  now.events.push({ type: 'drifted', ship: ship.id, from: ship.at, to });
  ship.at = to;
}

function refresh(ship: Ship): void {
  ship.move = ship.design.engines.move;
  ship.turn = ship.design.engines.turn;
  ship.flanking = false;
  ship.officerActed = false;
}
