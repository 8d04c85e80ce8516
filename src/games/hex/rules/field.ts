import { remembered } from '../../../lib/remembered.ts';
import { colourOf, NEUTRAL_SIDE } from '../../../lib/seats.ts';
import type { Zone } from './scenario.ts';
import type { Contact } from './ships/ship.ts';
import type { Field, Side } from './state.ts';

interface Ships<Seen> {
  ships: readonly Seen[];
}

/** Where each id stands in a list of ships, so that a look-up costs the same in a battle of any size. */
const placesIn = remembered((ships: readonly Contact[]) => new Map(ships.map((ship, place) => [ship.id, place])));

export function findShip<Seen extends Contact>({ ships }: Ships<Seen>, id: string): Seen | undefined {
  const ship = ships[placesIn(ships).get(id) ?? 0];
  return ship?.id === id ? ship : ships.find((other) => other.id === id);
}

/** For an id that has been checked already. */
export function shipOf<Seen extends Contact>(field: Ships<Seen>, id: string): Seen {
  const ship = findShip(field, id);
  if (!ship) throw new Error(`There is no ship ${id}.`);
  return ship;
}

/** Every ship, whatever has become of it, unless a GM removed it. */
export function inBattle<Seen extends Contact>({ ships }: Ships<Seen>): Seen[] {
  return ships.filter(({ status }) => status !== 'removed');
}

/** Those of them that are one seat's. */
export function shipsOf<Seen extends Contact>({ ships }: Ships<Seen>, seat: number): Seen[] {
  return ships.filter((ship) => ship.seat === seat && ship.status !== 'removed');
}

export function sideOf(field: Pick<Field, 'sides'>, seat: number): Side {
  const side = field.sides[seat];
  if (!side) throw new Error(`There is no seat ${seat}.`);
  return side;
}

export function teamOf(field: Pick<Field, 'sides'>, seat: number): string {
  return sideOf(field, seat).team;
}

/** Takes ships or seats. */
export function areFriends(field: Pick<Field, 'sides'>, a: Contact | number, b: Contact | number): boolean {
  return teamOf(field, typeof a === 'number' ? a : a.seat) === teamOf(field, typeof b === 'number' ? b : b.seat);
}

/** A GM's own ships take no orders, and nobody holds their seat. */
export function isNeutral({ scenario }: Pick<Field, 'scenario'>, seat: number): boolean {
  return scenario.seats[seat]?.neutral === true;
}

/** The side whose mark and livery a seat has. */
export function colourIn(field: Pick<Field, 'scenario' | 'sides'>, seat: number): number {
  return isNeutral(field, seat) ? NEUTRAL_SIDE : colourOf(seat, field.sides[seat]?.name);
}

/** Whether a seat can score and win. Neutrals cannot, whoever commands them. */
export function isPlayer(field: Pick<Field, 'scenario'>, seat: number): boolean {
  return !isNeutral(field, seat) && !field.scenario.seats[seat]?.captain;
}

/** Where a seat deploys. Neutral ships are put in place by the GM. */
export function deploymentZone(field: Pick<Field, 'scenario'>, seat: number): Zone | undefined {
  return isNeutral(field, seat) ? undefined : field.scenario.seats[seat]?.zone;
}
