import { isPresent, type Ship } from '../ships/ship.ts';
import type { Resolution } from './resolution.ts';

export function castOff(now: Resolution, ship: Ship): void {
  if (ship.dockedTo === null) return;
  now.events.push({ type: 'cast-off', ship: ship.id, host: ship.dockedTo });
  ship.dockedTo = null;
}

/** A docked ship shares its host's hex and facing. */
export function carryRiders(now: Resolution): void {
  for (const ship of now.battle.ships) {
    if (ship.dockedTo === null) continue;
    const host = now.ship(ship.dockedTo);
    ship.at = host.at;
    ship.facing = host.facing;
  }
}

/** A lost ship frees its dock point, and the riders of a lost host are cast off where it was. */
export function releaseLost(now: Resolution): void {
  for (const ship of now.battle.ships) {
    if (!isPresent(ship)) ship.dockedTo = null;
    else if (ship.dockedTo !== null && !isPresent(now.ship(ship.dockedTo))) castOff(now, ship);
  }
}
