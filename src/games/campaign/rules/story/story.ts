import { countedWord, parts } from '../../../../lib/files/typed-ships.ts';
import type { Phrase } from '../../../../lib/phrase.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { type Catalogue, findDesign } from '../../../hex/rules/rulings/catalogue.ts';
import type { Design } from '../../../hex/rules/ships/design.ts';
import type { Ledger } from '../ledger.ts';
import { checkTravel } from '../orders/fleet.ts';
import { formForce, neutralOf, realmOf } from '../realms.ts';
import { findPlace } from '../rulings/find.ts';
import { tale } from '../rulings/phrases.ts';
import { changeSystem } from '../rulings/world.ts';
import { commission } from '../setup.ts';
import type { Campaign } from '../state.ts';
import type { StarSystem } from '../system.ts';
import { newVessel } from '../vessel.ts';
import type { Episode } from './episode.ts';

const MOST_SHIPS = 12;

const fresh = (design: Design) => ({ name: design.name, design, refits: [], officer: null });

/** Such as "2 jackal, reaver". */
export function squadronOf(typed: string, catalogue: Catalogue): Design[] | Refusal {
  const ships: Design[] = [];
  for (const { word, count } of parts(typed.replace(/ (and|&) /gi, ',')).map(countedWord)) {
    const named = findDesign(catalogue, word, undefined);
    const singular = named instanceof Refusal ? findDesign(catalogue, word.replace(/s$/i, ''), undefined) : named;
    if (singular instanceof Refusal) return named as Refusal;
    if (Number(count) < 1 || ships.length + Number(count) > MOST_SHIPS)
      return new Refusal('too-many', `An event brings 1 to ${MOST_SHIPS} ships.`);
    ships.push(...Array<Design>(Number(count)).fill(singular.design));
  }
  return ships;
}

/** The events that are still to come, the soonest first. */
export function scheduleOf({ system, turn }: Pick<Campaign, 'system' | 'turn'>): Episode[] {
  return (system.story ?? []).filter((episode) => episode.turn >= turn).sort((a, b) => a.turn - b.turn);
}

function checkShips({ ships, place, order }: Episode): Refusal | null {
  if (ships.length === 0)
    return order === 'guard' ? null : new Refusal('no-ships', `Name the ships that are to ${order}.`);
  if (place === null) return new Refusal('no-place', 'Name the place where the ships appear.');
  const vessels = ships.map((design) => newVessel('', '', fresh(design)));
  const stuck = new Refusal(
    'too-few-berths',
    `To ${order}, each ship needs a jump drive, or a berth on a ship with one.`,
  );
  return order !== 'guard' && checkTravel('', vessels) ? stuck : null;
}

/** Why each event could not happen, after those before it. */
export function faultsOf(start: StarSystem, turn: number): Map<Episode, Refusal> {
  const faults = new Map<Episode, Refusal>();
  let system = start;
  for (const episode of scheduleOf({ system, turn })) {
    const changed = checkShips(episode) ?? changeSystem(system, episode);
    if (changed instanceof Refusal) faults.set(episode, changed);
    else system = changed.system;
  }
  return faults;
}

function arrive(campaign: Campaign, { place: typed, ships: designs, order }: Episode): Phrase[] {
  const place = typed === null || designs.length === 0 ? null : findPlace(campaign, typed);
  if (!place || place instanceof Refusal) return [];
  const seat = neutralOf(campaign);
  const ships = designs.map((design) => commission(realmOf(campaign, seat), fresh(design)));
  formForce(campaign, seat, place.id, ships).mission = { kind: order, place: place.id };
  return [tale('ships', ships.length, place.name)];
}

/** A change that a ruling has since made impossible is left out, and the story says so. */
export function tellStory({ campaign, events }: Ledger): void {
  for (const episode of scheduleOf(campaign).filter(({ turn }) => turn === campaign.turn)) {
    const changed = changeSystem(campaign.system, episode);
    if (!(changed instanceof Refusal)) campaign.system = changed.system;
    const effects = changed instanceof Refusal ? [tale('unchanged')] : changed.effects;
    const text = tale('whole', episode.text, ...effects, ...arrive(campaign, episode));
    events.push({ type: 'happened', title: episode.title, text });
  }
}
