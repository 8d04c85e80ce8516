import type { Phrase } from '../../../../lib/phrase.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { whole } from '../../../../lib/rulings/stat.ts';
import { sideName } from '../../../../lib/seats.ts';
import { counted } from '../../../../lib/wording.ts';
import { realmOf } from '../realms.ts';
import type { Campaign } from '../state.ts';
import type { Happening } from '../story/episode.ts';
import { lanesFrom, type Place, type StarSystem } from '../system.ts';
import { type Change, checkContender, findPlace } from './find.ts';
import { deed, tale } from './phrases.ts';
import type { RulingOf } from './ruling.ts';

const figure = whole(0, 1000);

export function grant(campaign: Campaign, { seat, credits }: RulingOf<'grant'>): Change | Refusal {
  const refusal = checkContender(campaign, seat);
  if (refusal) return refusal;
  const realm = realmOf(campaign, seat);
  const side = sideName(seat);
  if (credits === 0) return new Refusal('no-change', 'Give a number of credits, such as 50, or -50 to take them.');
  if (realm.treasury + credits < 0)
    return new Refusal('impossible', `${side} has only ${counted(realm.treasury, 'credit')} to take.`);
  realm.treasury += credits;
  return { kind: 'grant', seat, credits, text: deed('granted', side, credits) };
}

export function cede(campaign: Campaign, { seat, place: typed }: RulingOf<'cede'>): Change | Refusal {
  const place = (seat === null ? null : checkContender(campaign, seat)) ?? findPlace(campaign, typed);
  if (place instanceof Refusal) return place;
  const holder = seat === null ? null : sideName(seat);
  if ((campaign.owners[place.id] ?? null) === seat)
    return new Refusal('no-change', `${place.name} is held by ${holder ?? 'nobody'} already.`);
  if (seat === null) delete campaign.owners[place.id];
  else campaign.owners[place.id] = seat;
  return { kind: 'cede', seat: null, text: deed('ceded', place.name, holder) };
}

function toggleLane(campaign: Pick<Campaign, 'system'>, from: Place, typed: string): Phrase | Refusal {
  const to = findPlace(campaign, typed);
  if (to instanceof Refusal) return to;
  if (to.id === from.id) return new Refusal('impossible', `A lane from ${from.name} must lead to another place.`);
  const { lanes, places } = campaign.system;
  const others = lanes.filter((lane) => !(lane.includes(from.id) && lane.includes(to.id)));
  const opens = others.length === lanes.length;
  campaign.system = { ...campaign.system, lanes: opens ? [...lanes, [from.id, to.id]] : others };
  if (lanesFrom(campaign.system, [from.id]).size < places.length)
    return new Refusal('impossible', `No way would be left from ${from.name} to ${to.name}. Open another lane first.`);
  return tale('lane', from.name, to.name, opens);
}

function effectsOf(campaign: Pick<Campaign, 'system'>, ruling: Happening): Phrase[] | Refusal {
  if (ruling.place === null)
    return (ruling.income ?? ruling.shipyard ?? ruling.lane) === null
      ? []
      : new Refusal('no-place', 'Name the place whose income, shipyard or lane changes.');
  const found = findPlace(campaign, ruling.place);
  if (found instanceof Refusal) return found;
  const place = { ...found };
  const effects: Phrase[] = [];
  for (const key of ['income', 'shipyard'] as const) {
    const value = figure.read((ruling[key] ?? '+0').trim(), place[key]);
    if (value instanceof Refusal) return new Refusal(value.code, `Check the ${key} of ${place.name}. ${value.message}`);
    if (value !== place[key]) effects.push(tale('figure', key, place.name, place[key], value));
    place[key] = value;
  }
  campaign.system = {
    ...campaign.system,
    places: campaign.system.places.map((each) => (each === found ? place : each)),
  };
  const lane = ruling.lane === null ? [] : toggleLane(campaign, place, ruling.lane);
  return lane instanceof Refusal ? lane : effects.concat(lane);
}

/** The system as an event leaves it, and a sentence for each change. */
export function changeSystem(
  system: StarSystem,
  happening: Happening,
): { system: StarSystem; effects: Phrase[] } | Refusal {
  const changed = { system };
  const effects = effectsOf(changed, happening);
  return effects instanceof Refusal ? effects : { ...changed, effects };
}

export function event(campaign: Campaign, ruling: RulingOf<'event'>): Change | Refusal {
  const title = ruling.title.trim();
  if (title === '') return new Refusal('no-title', 'Give the event a title.');
  const changed = changeSystem(campaign.system, ruling);
  if (changed instanceof Refusal) return changed;
  campaign.system = changed.system;
  const story = { title, text: tale('whole', ruling.text.trim(), ...changed.effects) };
  return { kind: 'event', seat: null, text: deed('told', title, story.text), story };
}

export function conduct(campaign: Campaign, ruling: RulingOf<'conduct'>): Change | Refusal {
  const [battles, review] = [ruling.battles ?? campaign.battles, ruling.review ?? campaign.review];
  const changes = [
    ...(battles === campaign.battles ? [] : [deed('battles', battles)]),
    ...(review === campaign.review ? [] : [deed('review', review)]),
  ];
  if (changes.length === 0)
    return new Refusal('no-change', `That changes nothing. Battles: ${battles}. Review: ${review ? 'on' : 'off'}.`);
  Object.assign(campaign, { battles, review });
  return { kind: 'conduct', seat: null, text: deed('both', ...changes) };
}
