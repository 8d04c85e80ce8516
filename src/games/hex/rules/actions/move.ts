import { Refusal } from '../../../../lib/refusal.ts';
import { boardOf } from '../board/board.ts';
import { distance, hexName, isOnBoard } from '../board/hex.ts';
import { follow, pathCost } from '../board/path.ts';
import type { EventOf } from '../events.ts';
import type { OrderOf } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { findTarget } from '../orders/targets.ts';
import { checkWorking } from '../ships/equipment.ts';
import { hasSheet, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import { carryRiders, castOff } from '../steps/docking.ts';
import type { Resolution } from '../steps/resolution.ts';

export function checkMove(field: Field, ship: Ship, { path, dock }: OrderOf<'move'>): Refusal | null {
  if (path === '' && dock === null) return refuse('empty-move', ship.id);
  return (
    checkWorking(ship, 'engines') ??
    checkPath(field, ship, path) ??
    (dock === null ? null : checkHost(field, ship, dock))
  );
}

function checkPath(field: Field, ship: Ship, path: string): Refusal | null {
  const board = boardOf(field);
  const poses = follow(ship, path);
  const exit = poses.findIndex(({ at }) => !board.isOpen(at));
  const cost = pathCost(board, ship, path);
  for (const points of ['move', 'turn'] as const)
    if (cost[points] > ship[points]) return refuse(`${points}-points`, ship.id, ship[points], cost[points]);
  const barred = poses[exit]?.at;
  if (!barred) return null;
  const edge = hexName((poses[exit - 1] ?? ship).at);
  if (isOnBoard(barred, board)) return refuse('planet', ship.id, hexName(barred), edge);
  return refuse('off-board', ship.id, edge);
}

function checkHost(field: Field, ship: Ship, id: string): Refusal | null {
  if (id === ship.id) return refuse('dock-self', id);
  const host = findTarget(field, ship, id, 'friendly');
  if (host instanceof Refusal) return host;
  if (hasSheet(host) && host.design.docks > 0) return null;
  return refuse('no-docks', id);
}

/** All ships move at once; then they dock, in designation order. */
export function resolveMoves(now: Resolution, orders: readonly OrderOf<'move'>[]): void {
  for (const { ship: id, path } of orders) {
    const ship = now.ship(id);
    castOff(now, ship);
    const to = follow(ship, path).at(-1);
    if (!to) continue;
    now.events.push({ type: 'moved', ship: id, from: { at: ship.at, facing: ship.facing }, path, to });
    const cost = pathCost(boardOf(now.battle), ship, path);
    ship.at = to.at;
    ship.facing = to.facing;
    ship.move -= cost.move;
    ship.turn -= cost.turn;
  }
  carryRiders(now);
  resolveDocking(now, orders);
}

function resolveDocking(now: Resolution, orders: readonly OrderOf<'move'>[]): void {
  const riders = new Map<string, number>();
  const takePoint = (host: string): unknown => riders.set(host, (riders.get(host) ?? 0) + 1);
  const hindrance = (ship: Ship, host: Ship): EventOf<'not-docked'>['why'] | null => {
    if (host.status !== 'active') return 'inactive';
    if (distance(ship.at, host.at) > 1) return 'too-far';
    if (host.dockedTo !== null) return 'docked';
    if ((riders.get(host.id) ?? 0) >= host.design.docks) return 'full';
    return riders.has(ship.id) ? 'has-riders' : null;
  };

  for (const { dockedTo } of now.battle.ships) if (dockedTo !== null) takePoint(dockedTo);
  for (const { ship, dock: host } of orders) {
    if (host === null) continue;
    const why = hindrance(now.ship(ship), now.ship(host));
    now.events.push(why ? { type: 'not-docked', ship, host, why } : { type: 'docked', ship, host });
    if (why) continue;
    now.ship(ship).dockedTo = host;
    takePoint(host);
  }
  carryRiders(now);
}
