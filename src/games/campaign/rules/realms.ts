import { NEUTRAL_SIDE, sideName } from '../../../lib/seats.ts';
import { SHIP_LETTERS } from '../../hex/rules/setup.ts';
import { dockPoints, fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import type { Campaign, Realm, TaskForce } from './state.ts';
import { type Place, totalIncome } from './system.ts';
import type { Vessel } from './vessel.ts';

/** As many as one menu can offer. */
export const MOST_IN_A_FORCE = 25;

/** For a seat that has been checked already. */
export function realmOf({ realms }: Campaign, seat: number): Realm {
  const realm = realms.find((each) => each.seat === seat);
  if (!realm) throw new Error(`The war has no seat ${seat}.`);
  return realm;
}

/** The seat of a GM's forces: 4, or 8 if a player has that. Nobody holds it, and it is never awaited. */
export function neutralOf({ realms }: Campaign): number {
  return (realms.at(-1) as Realm).seat;
}

/** The side whose mark and livery a seat has. */
export function sideOf(campaign: Campaign, seat: number): number {
  return seat === neutralOf(campaign) ? NEUTRAL_SIDE : seat;
}

export function realmName(campaign: Campaign, seat: number): string {
  return sideName(sideOf(campaign, seat));
}

export function players({ realms }: Campaign): Realm[] {
  return realms.slice(0, -1);
}

export function forcesOf({ forces }: Campaign, seat: number): TaskForce[] {
  return forces.filter((force) => force.seat === seat);
}

export function shipsIn(forces: readonly TaskForce[]): Vessel[] {
  return forces.flatMap(({ ships }) => ships);
}

/** For a ship that is afloat. */
export function forceOf({ forces }: Campaign, ship: Vessel): TaskForce {
  return forces.find(({ ships }) => ships.includes(ship)) as TaskForce;
}

export function costOf(forces: readonly TaskForce[]): number {
  return fleetCost({ ships: shipsIn(forces) });
}

export function placesOf({ system, owners }: Campaign, seat: number): Place[] {
  return system.places.filter(({ id }) => owners[id] === seat);
}

export function shipyardsOf(campaign: Campaign, seat: number): string[] {
  return placesOf(campaign, seat).flatMap(({ id, shipyard }) => (shipyard > 0 ? id : []));
}

export function isContested({ meetings }: Campaign, place: string): boolean {
  return meetings.some((meeting) => meeting.place === place);
}

export function incomeOf(campaign: Campaign, seat: number): number {
  return totalIncome(placesOf(campaign, seat));
}

/** The players who have not conceded, and still have a ship or a place. */
export function contenders(campaign: Campaign): number[] {
  return players(campaign)
    .filter(({ seat, conceded }) => !conceded && forcesOf(campaign, seat).length + placesOf(campaign, seat).length > 0)
    .map(({ seat }) => seat);
}

/** For a seat that is no contender. */
export function whyOut({ realms }: Campaign, seat: number): string {
  return realms[seat]?.conceded
    ? 'You have conceded this war, so you give no more orders.'
    : 'You are out of this war, unless the GM brings you back.';
}

export function areAllied(campaign: Campaign, a: number, b: number): boolean {
  return realmOf(campaign, a).offers.includes(b) && realmOf(campaign, b).offers.includes(a);
}

/** The first seat among a seat's allies. An ally's ally is on the same team. */
export function teamOf(campaign: Campaign, seat: number): number {
  const team = new Set([seat]);
  for (const member of team)
    for (const other of realmOf(campaign, member).offers) if (areAllied(campaign, member, other)) team.add(other);
  return Math.min(...team);
}

export function areEnemies(campaign: Campaign, a: number, b: number): boolean {
  return teamOf(campaign, a) !== teamOf(campaign, b);
}

/** How many ships a navy has or is building, and how many its dock points support. */
export function support(campaign: Campaign, seat: number): { ships: number; most: number } {
  const ships = [
    ...shipsIn(forcesOf(campaign, seat)),
    ...campaign.slips.flatMap((slip) => (slip.seat === seat ? slip.ship : [])),
  ];
  const docks = placesOf(campaign, seat).reduce((total, { shipyard }) => total + shipyard, 0);
  return { ships: ships.length, most: dockPoints({ ships }) + docks + campaign.numbers.freeShips };
}

/** Such as AF2. Ships are numbered the same way, without the F. */
export function nextForceId({ seat, forcesNumbered }: Realm): string {
  return `${SHIP_LETTERS[seat]}F${forcesNumbered + 1}`;
}

export function formForce(campaign: Campaign, seat: number, at: string, ships: Vessel[]): TaskForce {
  const realm = realmOf(campaign, seat);
  // A committed split has claimed its id, and later orders may name it.
  while (realm.orders?.some((order) => order.kind === 'split' && order.into === nextForceId(realm)))
    realm.forcesNumbered++;
  const force = { id: nextForceId(realm), seat, at, from: null, heading: null, battle: null, ships };
  realm.forcesNumbered++;
  campaign.forces.push(force);
  return force;
}

/** Puts a ship in a free task force at a place, forming one if there is none, and gives that force. */
export function station(campaign: Campaign, seat: number, at: string, ship: Vessel): TaskForce {
  const hasRoom = (force: TaskForce): boolean =>
    force.at === at && force.battle === null && force.ships.length < MOST_IN_A_FORCE;
  const force = forcesOf(campaign, seat).find(hasRoom) ?? formForce(campaign, seat, at, []);
  force.ships.push(ship);
  return force;
}

export function disbandEmpty(campaign: Campaign): void {
  campaign.forces = campaign.forces.filter(({ ships }) => ships.length > 0);
}
