import type { Refusal } from '../../../../lib/refusal.ts';
import { refuse } from '../orders/refusals.ts';
import type { Design, Weapon } from './design.ts';
import type { Ship } from './ship.ts';

/** In the order in which it is staffed, knocked out and repaired. */
export function equipment(design: Design): string[] {
  const fitted = [...design.weapons, ...design.wings].map(({ id }) => id);
  return ['engines', 'sensors', ...(design.jump ? ['jump'] : []), ...fitted];
}

/** Staffed, and not knocked out. */
export function isWorking(
  { design, crew, knockedOut }: Pick<Ship, 'design' | 'crew' | 'knockedOut'>,
  item: string,
): boolean {
  if (knockedOut.includes(item)) return false;
  if (item === 'sensors') return true;
  if (item === 'jump') return design.jump;
  let left = design.crew ? crew : Number.POSITIVE_INFINITY;
  for (const next of [{ id: 'engines', crew: design.engines.crew }, ...design.weapons, ...design.wings]) {
    const staffed = next.crew <= left && !knockedOut.includes(next.id);
    if (next.id === item) return staffed;
    if (staffed) left -= next.crew;
  }
  return false;
}

export function sensorRange({ design, knockedOut }: Ship): number {
  return knockedOut.includes('sensors') ? Math.floor(design.sensors / 2) : design.sensors;
}

export function hands(ship: Ship): number {
  return ship.crew - ship.marines;
}

/** A weapon's or wing's entry, in a design or on a sheet, for an id that has been checked already. */
export function itemOf<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  const item = items.find((other) => other.id === id);
  if (!item) throw new Error(`There is no item ${id}.`);
  return item;
}

/** The weapon or wing that an order names. */
export function findItem<Item extends { id: string }>(
  ship: Ship,
  kind: 'weapon' | 'wing',
  items: readonly Item[],
  id: string,
): Item | Refusal {
  const item = items.find((other) => other.id === id);
  if (item) return item;
  const ids = items.map((other) => other.id);
  return refuse('unknown-item', ship.id, kind, id, ids);
}

export function checkWorking(ship: Ship, item: string): Refusal | null {
  if (isWorking(ship, item)) return null;
  return ship.knockedOut.includes(item)
    ? refuse('not-working/knocked-out', ship.id, item)
    : refuse('not-working/unstaffed', ship.id, item, ship.crew);
}

/** Whether a weapon can be aimed at a ship at all: what firing and a firing solution both need. */
export function checkOffensive(ship: Ship, weapon: Weapon): Refusal | null {
  if (!weapon.defensive) return checkWorking(ship, weapon.id);
  return refuse('defensive', ship.id, weapon.id);
}

export function checkReady(ship: Ship, weapon: Weapon): Refusal | null {
  const refusal = checkOffensive(ship, weapon);
  if (refusal) return refusal;
  const { ammo, wait } = itemOf(ship.weapons, weapon.id);
  if (ammo === 0) return refuse('no-ammo', ship.id, weapon.id);
  if (wait > 0) return refuse('charging', ship.id, weapon.id, wait);
  if (weapon.needsSolution && ship.solution?.weapon !== weapon.id) return refuse('needs-solution', ship.id, weapon.id);
  return null;
}

/** The weapons that may be ordered to fire now, as listed. */
export function readyWeapons(ship: Ship): Weapon[] {
  if (ship.status !== 'active' || ship.dockedTo !== null) return [];
  return ship.design.weapons.filter((weapon) => !checkReady(ship, weapon));
}

/** The shots that a weapon has ammunition for. */
export function shotsOf(ship: Ship, weapon: Weapon): number {
  return Math.min(weapon.shots, itemOf(ship.weapons, weapon.id).ammo ?? weapon.shots);
}

/** Spends the ammunition, and starts the recharge. */
export function discharge(ship: Ship, weapon: Weapon, shots: number): void {
  const mount = itemOf(ship.weapons, weapon.id);
  if (mount.ammo !== null) mount.ammo -= shots;
  mount.wait = weapon.charge;
}

/** Restores a knocked-out item or, for `hull`, that many points. */
export function mend(ship: Ship, item: string, hull: number): void {
  if (item === 'hull') ship.hull = Math.min(ship.design.hull, ship.hull + hull);
  else ship.knockedOut = ship.knockedOut.filter((other) => other !== item);
}
