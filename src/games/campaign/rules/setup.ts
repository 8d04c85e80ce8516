import { NEUTRAL_SIDE } from '../../../lib/seats.ts';
import { SHIP_LETTERS } from '../../hex/rules/setup.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { DEFAULT_COMMANDER } from '../../quick/rules/fleet.ts';
import type { Doctrine } from './orders/order.ts';
import { formForce } from './realms.ts';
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
  'system' | 'terms' | 'refits' | 'numbers' | 'battlefields' | 'turns' | 'battles' | 'review'
>;

function newRealm(seat: number, { navy, commander, doctrine }: Omit<Entrant, 'ships'>, treasury: number): Realm {
  const fresh = { offers: [], shipsNumbered: 0, forcesNumbered: 0, streak: 0, conceded: false, orders: null };
  return { seat, navy, commander, doctrine, treasury, ...fresh };
}

/** A campaign at its first turn, with each player's fleet at their home. */
export function newCampaign(setup: Setup, entrants: readonly Entrant[]): Campaign {
  const campaign: Campaign = {
    ...setup,
    ...{ turn: 1, realms: [], owners: {}, forces: [], slips: [], meetings: [], battlesNumbered: 0, result: null },
  };
  for (const [seat, entrant] of entrants.entries()) {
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
  const navy = { id: 'neutral', name: 'Neutral forces', hull: 'line', designs: [], shipNames: [] };
  const neutral = entrants.length > 4 ? NEUTRAL_SIDE : 4;
  campaign.realms.push(newRealm(neutral, { navy, commander: DEFAULT_COMMANDER, doctrine: CAPTAINS_DOCTRINE }, 0));
  return campaign;
}
