import type { Viewer } from '../../../lib/rule-set.ts';
import { type CampaignEvent, privyTo } from './events.ts';
import { areAllied, areEnemies, contenders } from './realms.ts';
import { PLAYERS_DOCTRINE } from './setup.ts';
import type { Campaign, CampaignView, Realm } from './state.ts';
import { neighbours, type StarSystem } from './system.ts';
import { awaited } from './turn.ts';

/** Each public field is named, so that a new one is hidden until it is added here. */
function outwardly(
  campaign: Campaign,
  { seat, navy, commander, streak, conceded, offers, orders }: Realm,
  viewer: Viewer,
): Realm {
  return {
    ...{ seat, navy, commander, streak, conceded },
    offers: offers.filter((other) => other === viewer || areAllied(campaign, seat, other)),
    orders: orders && [],
    ...{ treasury: 0, doctrine: PLAYERS_DOCTRINE, shipsNumbered: 0, forcesNumbered: 0 },
  };
}

function untold(system: StarSystem): StarSystem {
  const { story, ...known } = system;
  return story ? known : system;
}

/** Allies share what they see and their task forces, but not their books or orders. The fog lifts at the end. */
export function view(campaign: Campaign, viewer: Viewer): CampaignView {
  const seat = typeof viewer === 'number' ? viewer : null;
  const seesAll = viewer === 'all' || campaign.result !== null;
  const isFriend = (other: number): boolean => seesAll || (seat !== null && !areEnemies(campaign, seat, other));
  const forces = campaign.forces.filter((force) => isFriend(force.seat));
  const held = Object.entries(campaign.owners).flatMap(([place, owner]) => (isFriend(owner) ? place : []));
  const posts = new Set([...held, ...forces.map(({ at }) => at)]);
  const watched = campaign.system.places
    .map(({ id }) => id)
    .filter((id) => seesAll || posts.has(id) || neighbours(campaign.system, id).some((next) => posts.has(next)));
  // A battle is fought in public.
  const seen = campaign.forces.filter(
    (force) => !isFriend(force.seat) && (watched.includes(force.at) || force.battle !== null),
  );
  return {
    ...campaign,
    system: seesAll ? campaign.system : untold(campaign.system),
    realms: campaign.realms.map((realm) =>
      seesAll || realm.seat === seat ? realm : outwardly(campaign, realm, viewer),
    ),
    forces,
    seat,
    open: campaign.realms.flatMap((realm) => (isFriend(realm.seat) ? realm.seat : [])),
    contacts: seen.map(({ id, seat, at, battle, ships }) => ({
      ...{ id, seat, at, battle },
      sizes: ships.map(({ design }) => design.size),
    })),
    watched,
    awaited: awaited(campaign),
    inPlay: contenders(campaign),
  };
}

export function eventsFor(events: readonly CampaignEvent[], viewer: Viewer): CampaignEvent[] {
  return events.filter((event) => viewer === 'all' || (privyTo(event) ?? viewer) === viewer);
}
