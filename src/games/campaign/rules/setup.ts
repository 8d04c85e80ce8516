import { NEUTRAL_SIDE } from '../../../lib/seats.ts';
import { SHIP_LETTERS } from '../../hex/rules/setup.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { DEFAULT_COMMANDER } from '../../quick/rules/fleet.ts';
import type { Doctrine } from './orders/order.ts';
import { formForce, realmOf, shipsIn } from './realms.ts';
import type { Campaign, Realm } from './state.ts';
import { newVessel, type Vessel } from './vessel.ts';

export const PLAYERS_DOCTRINE: Doctrine = { battles: 'hex', delegate: false, lastStand: false };
export const CAPTAINS_DOCTRINE: Doctrine = { battles: 'either', delegate: true, lastStand: false };

/** Gives a ship its id and, unless it has a name, the navy's next one. */
export function commission(realm: Realm, ship: Fleet['ships'][number]): Vessel {
  const { shipNames } = realm.navy;
  const number = realm.shipsNumbered++;
  const id = `${SHIP_LETTERS[realm.seat]}${number + 1}`;
  const round = Math.floor(number / shipNames.length);
  const listed = shipNames[number % shipNames.length];
  return newVessel(id, ship.name ?? (listed ? `${listed}${round > 0 ? ` ${round + 1}` : ''}` : id), ship);
}

/** What one player brings to a campaign. */
export type Entrant = Pick<Realm, 'navy' | 'commander' | 'doctrine'> & { ships: Fleet['ships'] };

export type Setup = Pick<
  Campaign,
  | 'system'
  | 'terms'
  | 'refits'
  | 'numbers'
  | 'battlefields'
  | 'turns'
  | 'battles'
  | 'review'
  | 'teams'
  | 'sharedVictory'
>;

/** Seats in a row are a team, so its homes lie together. */
export function teamsOf(seats: number, teams: number): number[][] {
  const size = seats / teams;
  return Array.from({ length: teams }, (_, team) => Array.from({ length: size }, (_, nth) => team * size + nth));
}

function newRealm(seat: number, { navy, commander, doctrine }: Omit<Entrant, 'ships'>, treasury: number): Realm {
  const fresh = { offers: [], shipsNumbered: 0, forcesNumbered: 0, streak: 0, conceded: false, orders: null };
  return { seat, navy, commander, doctrine, treasury, ...fresh };
}

/** A navy that is there twice takes its names from the other end of the list, and none that is in use. */
function apartFrom(campaign: Campaign, entrant: Entrant): Entrant {
  const twins = campaign.realms.filter(({ navy }) => navy.id === entrant.navy.id).length;
  if (twins === 0) return entrant;
  const taken = shipsIn(campaign.forces).map(({ name }) => name);
  const free = entrant.navy.shipNames.filter((name) => !taken.includes(name));
  return {
    ...entrant,
    navy: { ...entrant.navy, shipNames: free.toReversed() },
    ships: entrant.ships.map((ship) =>
      ship.name !== null && taken.includes(ship.name) ? { ...ship, name: null } : ship,
    ),
  };
}

/** A campaign at its first turn, with each player's fleet at their home. */
export function newCampaign(setup: Setup, entrants: readonly Entrant[]): Campaign {
  const campaign: Campaign = {
    ...setup,
    ...{ turn: 1, realms: [], owners: {}, forces: [], slips: [], meetings: [], battlesNumbered: 0, result: null },
  };
  for (const [seat, written] of entrants.entries()) {
    const entrant = apartFrom(campaign, written);
    const home = setup.system.homes[seat];
    if (!home) throw new Error(`${setup.system.name} has no home for player ${seat + 1}.`);
    const realm = newRealm(seat, entrant, setup.terms.treasury);
    campaign.realms.push(realm);
    campaign.owners[home] = seat;
    const ships = entrant.ships.map((ship) => commission(realm, ship));
    // A fleet's own refits were bought with its starting experience.
    for (const ship of ships)
      for (const id of ship.refits) ship.experience -= setup.refits.find((refit) => refit.id === id)?.cost ?? 0;
    formForce(campaign, seat, home, ships);
  }
  for (const team of teamsOf(entrants.length, setup.teams ?? 0))
    for (const seat of team) realmOf(campaign, seat).offers = team.filter((other) => other !== seat);
  const navy = { id: 'neutral', name: 'Neutral forces', hull: 'line', designs: [], shipNames: [] };
  const neutral = entrants.length > 4 ? NEUTRAL_SIDE : 4;
  campaign.realms.push(newRealm(neutral, { navy, commander: DEFAULT_COMMANDER, doctrine: CAPTAINS_DOCTRINE }, 0));
  return campaign;
}
