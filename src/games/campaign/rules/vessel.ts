import { z } from 'zod';
import { newShip } from '../../hex/rules/setup.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { type Ship, shipSchema } from '../../hex/rules/ships/ship.ts';

const byItem = z.record(z.string(), z.int());

/** What a battle can change, and the ship keeps. */
export const scarsSchema = shipSchema
  .pick({ hull: true, armor: true, crew: true, marines: true, pilots: true, knockedOut: true })
  .extend({ ammo: byItem, craft: byItem });
export type Scars = z.infer<typeof scarsSchema>;

/** A named ship, between battles. It keeps its id for life, even as a prize. */
export const vesselSchema = scarsSchema
  .extend(shipSchema.pick({ id: true, design: true, refits: true, officer: true }).shape)
  .extend({ name: z.string(), /** Unspent. */ experience: z.int(), kills: z.int(), battles: z.int() });
export type Vessel = z.infer<typeof vesselSchema>;

export function unscarred({ design }: Pick<Vessel, 'design'>): Scars {
  return {
    hull: design.hull,
    armor: design.armor.value,
    crew: design.crew?.total ?? 0,
    marines: design.crew?.marines ?? 0,
    pilots: design.crew?.pilots ?? 0,
    knockedOut: [],
    ammo: Object.fromEntries(design.weapons.flatMap(({ id, ammo }) => (ammo === null ? [] : [[id, ammo]]))),
    craft: Object.fromEntries(design.wings.map(({ id, craft }) => [id, craft])),
  };
}

export function newVessel(id: string, name: string, ship: Omit<Fleet['ships'][number], 'name'>): Vessel {
  const { design, refits, officer } = ship;
  return { id, name, design, refits, officer, ...unscarred(ship), experience: design.experience, kills: 0, battles: 0 };
}

/** A ship of a hex battle, in the state that the vessel is in. */
export function scarred(ship: Ship, { hull, armor, crew, marines, pilots, knockedOut, ammo, craft }: Scars): Ship {
  return {
    ...ship,
    ...{ hull, armor, crew, marines, pilots, knockedOut },
    weapons: ship.weapons.map((weapon) => ({ ...weapon, ammo: ammo[weapon.id] ?? weapon.ammo })),
    wings: ship.wings.map((wing) => ({ ...wing, craft: craft[wing.id] ?? wing.craft })),
  };
}

/** As it would enter a battle, for its sheet. The hex that it is given means nothing. */
export function asShip(vessel: Vessel, seat: number): Ship {
  return scarred(newShip({ ...vessel, seat, at: { col: 1, row: 1 }, facing: 'N' }), vessel);
}

/** With `recovered`, the wings that are out land first. Otherwise they are lost, with their pilots. */
export function scarsOf({ hull, armor, crew, marines, pilots, knockedOut, ...ship }: Ship, recovered: boolean): Scars {
  const flying = ship.wings.reduce((total, { out }) => total + (out?.craft ?? 0), 0);
  return {
    ...{ hull, armor, crew, marines, knockedOut },
    pilots: pilots + (recovered && ship.design.crew ? flying : 0),
    ammo: Object.fromEntries(ship.weapons.flatMap(({ id, ammo }) => (ammo === null ? [] : [[id, ammo]]))),
    craft: Object.fromEntries(
      ship.wings.map(({ id, craft, out }) => [id, craft - (recovered ? 0 : (out?.craft ?? 0))]),
    ),
  };
}

/** Crew and pilots, as the books count them. */
export function souls({ crew, pilots }: Pick<Scars, 'crew' | 'pilots'>): number {
  return crew + pilots;
}

export function costliestFirst(ships: readonly Vessel[]): Vessel[] {
  return ships.toSorted((a, b) => b.design.cost - a.design.cost);
}
