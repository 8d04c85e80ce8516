import { byId, called, notOneOf } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { basicDeed } from '../../../../lib/rulings/phrases.ts';
import { findStat } from '../../../../lib/rulings/stat.ts';
import type { Design } from '../../../hex/rules/ships/design.ts';
import { tagOf } from '../events.ts';
import { checkName } from '../orders/ships.ts';
import { contenders, disbandEmpty, neutralOf, realmName, realmOf, station } from '../realms.ts';
import { commission } from '../setup.ts';
import type { Campaign, LoggedRuling } from '../state.ts';
import type { Place } from '../system.ts';
import { souls } from '../vessel.ts';
import { type Change, checkContender, checkFree, checkSide, findPlace, findShip } from './find.ts';
import { deed } from './phrases.ts';
import type { RulingOf } from './ruling.ts';
import { sheetOf } from './sheet.ts';

/** How many ships a player comes back with. */
const RETURNING_SHIPS = 3;

export function edit(campaign: Campaign, ruling: RulingOf<'edit'>): Change | Refusal {
  const found = findShip(campaign, ruling.ship);
  if (found instanceof Refusal) return found;
  const { force, ship } = found;
  const sheet = sheetOf(ship);
  const from = findStat(sheet.stats, ruling.stat, ship.id);
  if (from instanceof Refusal) return from;
  const edited = from.set(ruling.value) ?? sheet.read();
  if (edited instanceof Refusal) return edited;
  const to = sheetOf(edited).stats.find(({ name }) => name === from.name)?.value;
  if (to === from.value) return new Refusal('no-change', `That leaves ${ship.id}'s ${from.name} as it is: ${to}.`);
  force.ships = force.ships.map((each) => (each === ship ? edited : each));
  const text = basicDeed('changed', ship.id, from.name, from.value, `${to}`);
  return { kind: 'edit', seat: force.seat, text, ship: tagOf(edited), souls: souls(edited) - souls(ship) };
}

export function remove(campaign: Campaign, ruling: RulingOf<'remove'>): Change | Refusal {
  const found = findShip(campaign, ruling.ship);
  if (found instanceof Refusal) return found;
  const { force, ship } = found;
  force.ships = force.ships.filter((each) => each !== ship);
  disbandEmpty(campaign);
  const text = deed('removed', ship.id, ship.name);
  return { kind: 'remove', seat: force.seat, text, ship: tagOf(ship), souls: -souls(ship) };
}

function launch(campaign: Campaign, seat: number, place: Place, design: Design, name: string | null): Change {
  const ship = commission(realmOf(campaign, seat), { name, design, refits: [], officer: null });
  const force = station(campaign, seat, place.id, ship);
  const text = deed('added', ship.id, ship.name, realmName(campaign, seat), design.name, force.id, place.name);
  return { kind: 'spawn', seat, text, ship: tagOf(ship), souls: souls(ship) };
}

function placeOrHome(campaign: Campaign, seat: number, typed: string | null): Place | Refusal {
  const at = typed ?? (seat === neutralOf(campaign) ? undefined : campaign.system.homes[seat]);
  return at === undefined
    ? new Refusal('no-place', 'Neutral ships have no home. Name a place.')
    : findPlace(campaign, at);
}

export function spawn(campaign: Campaign, ruling: Extract<LoggedRuling, { type: 'spawn' }>): Change | Refusal {
  const { design } = ruling;
  const seat = ruling.seat ?? neutralOf(campaign);
  const name = ruling.name?.trim() ?? (seat === neutralOf(campaign) ? design.name : null);
  const place =
    (seat === neutralOf(campaign) ? null : checkContender(campaign, seat)) ??
    (ruling.name === null ? null : checkName(ruling.name)) ??
    placeOrHome(campaign, seat, ruling.at);
  return place instanceof Refusal ? place : launch(campaign, seat, place, design, name);
}

/** With a few of their navy's cheapest jump ships. */
export function revive(campaign: Campaign, { seat, at }: RulingOf<'revive'>): Change[] | Refusal {
  const place = checkSide(campaign, seat) ?? placeOrHome(campaign, seat, at);
  if (place instanceof Refusal) return place;
  const realm = realmOf(campaign, seat);
  const side = realmName(campaign, seat);
  if (realm.conceded) return new Refusal('conceded', `${side} has conceded. Only one who was wiped out can come back.`);
  if (contenders(campaign).includes(seat))
    return new Refusal('in-play', `${side} is still in the war. Help them with /gm spawn or /gm grant.`);
  const [design] = realm.navy.designs.toSorted((a, b) => Number(b.jump) - Number(a.jump) || a.cost - b.cost);
  if (!design) return new Refusal('no-design', `${side}'s navy has no designs to come back with.`);
  realm.orders = null;
  const ships = Array.from({ length: RETURNING_SHIPS }, () => launch(campaign, seat, place, design, null));
  return [{ kind: 'revive', seat: null, text: deed('revived', side) }, ...ships];
}

/** To any place, with or without a lane. */
export function move(campaign: Campaign, ruling: RulingOf<'move'>): Change | Refusal {
  const force = called(ruling.force, campaign.forces, byId);
  const ids = campaign.forces.map(({ id }) => id);
  if (!force) return new Refusal('no-force', notOneOf(ruling.force, 'a task force in this war', ids));
  const to = checkFree(campaign, force) ?? findPlace(campaign, ruling.to);
  if (to instanceof Refusal) return to;
  if (to.id === force.at) return new Refusal('no-change', `${force.id} is at ${to.name} already.`);
  Object.assign(force, { from: force.at, at: to.id });
  return { kind: 'move', seat: force.seat, text: deed('moved', force.id, to.name) };
}
