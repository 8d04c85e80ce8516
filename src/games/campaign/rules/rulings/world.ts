import { Refusal } from '../../../../lib/refusal.ts';
import { whole } from '../../../../lib/rulings/stat.ts';
import { SIDE_NAMES } from '../../../../lib/seats.ts';
import { counted } from '../../../../lib/wording.ts';
import { realmOf } from '../realms.ts';
import type { Campaign } from '../state.ts';
import type { Happening } from '../story/episode.ts';
import { lanesFrom, type Place, type StarSystem } from '../system.ts';
import { type Change, checkContender, findPlace } from './find.ts';
import type { RulingOf } from './ruling.ts';

const figure = whole(0, 1000);

const BATTLES: Record<Campaign['battles'], string> = {
  players: 'left the kind of each battle to the players',
  hex: 'had new battles fought on hexes',
  quick: 'had new battles fought as quick ones',
  captains: 'left new battles to the captains',
};

export function grant(campaign: Campaign, { seat, credits }: RulingOf<'grant'>): Change | Refusal {
  const refusal = checkContender(campaign, seat);
  if (refusal) return refusal;
  const realm = realmOf(campaign, seat);
  const side = SIDE_NAMES[seat];
  if (credits === 0) return new Refusal('no-change', 'Give a number of credits, such as 50, or -50 to take them.');
  if (realm.treasury + credits < 0)
    return new Refusal('impossible', `${side} has only ${counted(realm.treasury, 'credit')} to take.`);
  realm.treasury += credits;
  const sum = counted(Math.abs(credits), 'credit');
  return { kind: 'grant', seat, credits, text: credits > 0 ? `granted ${side} ${sum}` : `took ${sum} from ${side}` };
}

export function cede(campaign: Campaign, { seat, place: typed }: RulingOf<'cede'>): Change | Refusal {
  const place = (seat === null ? null : checkContender(campaign, seat)) ?? findPlace(campaign, typed);
  if (place instanceof Refusal) return place;
  const holder = seat === null ? 'nobody' : SIDE_NAMES[seat];
  if ((campaign.owners[place.id] ?? null) === seat)
    return new Refusal('no-change', `${place.name} is held by ${holder} already.`);
  if (seat === null) delete campaign.owners[place.id];
  else campaign.owners[place.id] = seat;
  return { kind: 'cede', seat: null, text: `gave ${place.name} to ${holder}` };
}

function toggleLane(campaign: Pick<Campaign, 'system'>, from: Place, typed: string): string | Refusal {
  const to = findPlace(campaign, typed);
  if (to instanceof Refusal) return to;
  if (to.id === from.id) return new Refusal('impossible', `A lane from ${from.name} must lead to another place.`);
  const { lanes, places } = campaign.system;
  const others = lanes.filter((lane) => !(lane.includes(from.id) && lane.includes(to.id)));
  const opens = others.length === lanes.length;
  campaign.system = { ...campaign.system, lanes: opens ? [...lanes, [from.id, to.id]] : others };
  if (lanesFrom(campaign.system, [from.id]).size < places.length)
    return new Refusal('impossible', `No way would be left from ${from.name} to ${to.name}. Open another lane first.`);
  return `The lane from ${from.name} to ${to.name} ${opens ? 'opens' : 'closes'}`;
}

function effectsOf(campaign: Pick<Campaign, 'system'>, ruling: Happening): string[] | Refusal {
  if (ruling.place === null)
    return (ruling.income ?? ruling.shipyard ?? ruling.lane) === null
      ? []
      : new Refusal('no-place', 'Name the place whose income, shipyard or lane changes.');
  const found = findPlace(campaign, ruling.place);
  if (found instanceof Refusal) return found;
  const place = { ...found };
  const effects: string[] = [];
  for (const key of ['income', 'shipyard'] as const) {
    const value = figure.read((ruling[key] ?? '+0').trim(), place[key]);
    if (value instanceof Refusal) return new Refusal(value.code, `Check the ${key} of ${place.name}. ${value.message}`);
    if (value !== place[key]) effects.push(`The ${key} of ${place.name} goes from ${place[key]} to ${value}`);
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
): { system: StarSystem; effects: string[] } | Refusal {
  const changed = { system };
  const effects = effectsOf(changed, happening);
  return effects instanceof Refusal ? effects : { ...changed, effects: effects.map((effect) => `${effect}.`) };
}

export function event(campaign: Campaign, ruling: RulingOf<'event'>): Change | Refusal {
  const title = ruling.title.trim();
  if (title === '') return new Refusal('no-title', 'Give the event a title.');
  const changed = changeSystem(campaign.system, ruling);
  if (changed instanceof Refusal) return changed;
  campaign.system = changed.system;
  const story = { title, text: [ruling.text.trim(), ...changed.effects].join(' ').trim() };
  const text = `told of "${title}"${story.text && `: ${story.text.replace(/\.$/, '')}`}`;
  return { kind: 'event', seat: null, text, story };
}

export function conduct(campaign: Campaign, ruling: RulingOf<'conduct'>): Change | Refusal {
  const [battles, review] = [ruling.battles ?? campaign.battles, ruling.review ?? campaign.review];
  const changes = [
    ...(battles === campaign.battles ? [] : [BATTLES[battles]]),
    ...(review === campaign.review ? [] : [`turned the review of each turn ${review ? 'on' : 'off'}`]),
  ];
  if (changes.length === 0)
    return new Refusal('no-change', `That changes nothing. Battles: ${battles}. Review: ${review ? 'on' : 'off'}.`);
  Object.assign(campaign, { battles, review });
  return { kind: 'conduct', seat: null, text: changes.join(', and ') };
}
