import { byId, byName, called, notOneOf, withoutThe } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { findNamed } from '../../../../lib/rulings/stat.ts';
import { SIDE_NAMES } from '../../../../lib/seats.ts';
import { oneOf } from '../../../../lib/wording.ts';
import type { CampaignEventOf } from '../events.ts';
import { contenders, forceOf, players, shipsIn } from '../realms.ts';
import type { Campaign, TaskForce } from '../state.ts';
import { type Place, placeOf } from '../system.ts';
import type { Vessel } from '../vessel.ts';

/** One thing that a ruling did. */
export type Change = Omit<CampaignEventOf<'ruled'>, 'type' | 'secret'>;

export function checkSide(campaign: Campaign, seat: number): Refusal | null {
  if (players(campaign).some((realm) => realm.seat === seat)) return null;
  const names = players(campaign).map((realm) => `${SIDE_NAMES[realm.seat]}`);
  return new Refusal('no-seat', `This war has no such player. Name ${oneOf(names)}.`);
}

export function checkContender(campaign: Campaign, seat: number): Refusal | null {
  if (contenders(campaign).includes(seat)) return null;
  const cure = 'One who was wiped out can be brought back with /gm revive.';
  return checkSide(campaign, seat) ?? new Refusal('out', `${SIDE_NAMES[seat]} is out of the war. ${cure}`);
}

/** By its id or its name, with or without "The". */
export function findPlace({ system: { places } }: Pick<Campaign, 'system'>, typed: string): Place | Refusal {
  const names = places.map(({ name }) => name);
  return (
    called(typed, places, byId, byName, ({ name }) => withoutThe(name)) ??
    new Refusal('no-place', notOneOf(typed, 'a place in this system', names))
  );
}

export function checkFree({ system }: Campaign, { id, at, battle }: TaskForce): Refusal | null {
  if (battle === null) return null;
  const cure = "Make the ruling in that battle's thread, or end the battle with /gm settle.";
  return new Refusal('engaged', `${id} is locked in the battle at ${placeOf(system, at).name}. ${cure}`);
}

/** A ship of any side that is not in a battle. */
export function findShip(campaign: Campaign, typed: string): { force: TaskForce; ship: Vessel } | Refusal {
  const ship = findNamed(shipsIn(campaign.forces), typed.trim(), 'a ship in this war');
  if (ship instanceof Refusal) return ship;
  const force = forceOf(campaign, ship);
  return checkFree(campaign, force) ?? { force, ship };
}
