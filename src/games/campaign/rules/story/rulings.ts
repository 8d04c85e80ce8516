import { byId, called, notOneOf, quoted } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { checkTravel } from '../orders/fleet.ts';
import { forcesOf, neutralOf } from '../realms.ts';
import { type Change, findPlace } from '../rulings/find.ts';
import { deed } from '../rulings/phrases.ts';
import type { RulingOf } from '../rulings/ruling.ts';
import type { Campaign } from '../state.ts';
import { type Episode, MOST_EPISODES } from './episode.ts';
import { faultsOf, scheduleOf } from './story.ts';

// These are the neutral seat's changes, so no player learns of them.

const byTitle = ({ title }: Episode): string => title;

export function schedule(campaign: Campaign, episode: Episode): Change | Refusal {
  const { turn, title } = episode;
  const waiting = scheduleOf(campaign);
  if (title === '') return new Refusal('no-title', 'Give the event a title.');
  if (campaign.turn > campaign.turns) return new Refusal('no-turn', 'The last turn has been played. Use /gm event.');
  if (turn < campaign.turn || turn > campaign.turns)
    return new Refusal('no-turn', `Name a turn from ${campaign.turn}, which is open, to ${campaign.turns}.`);
  if (called(title, waiting, byTitle))
    return new Refusal('taken', `${quoted(title)} is scheduled already. Cancel it, or give this one another title.`);
  if (waiting.length >= MOST_EPISODES)
    return new Refusal('too-many', `A war has at most ${MOST_EPISODES} events waiting. Cancel one first.`);
  campaign.system = { ...campaign.system, story: [...waiting, episode] };
  const text = deed('scheduled', title, turn);
  return faultsOf(campaign.system, campaign.turn).get(episode) ?? { kind: 'schedule', seat: neutralOf(campaign), text };
}

export function cancel(campaign: Campaign, { title }: RulingOf<'cancel'>): Change | Refusal {
  const waiting = scheduleOf(campaign);
  const episode = called(title, waiting, byTitle);
  if (!episode) return new Refusal('no-event', notOneOf(title, 'an event that is still to come', waiting.map(byTitle)));
  campaign.system = { ...campaign.system, story: waiting.filter((each) => each !== episode) };
  return { kind: 'schedule', seat: neutralOf(campaign), text: deed('cancelled', episode.title) };
}

export function command(campaign: Campaign, ruling: RulingOf<'command'>): Change | Refusal {
  const forces = forcesOf(campaign, neutralOf(campaign));
  const force = called(ruling.force, forces, byId);
  if (forces.length === 0)
    return new Refusal(
      'no-force',
      'This war has no neutral ships yet. Add some with /gm spawn, or wait for an event to bring them.',
    );
  if (!force) return new Refusal('no-force', notOneOf(ruling.force, 'a neutral task force', forces.map(byId)));
  if (ruling.place !== null && ruling.order !== 'guard')
    return new Refusal('no-place', `Ships that ${ruling.order} pick their own way. Only a guard takes a place.`);
  const place = findPlace(campaign, ruling.place ?? force.at);
  if (place instanceof Refusal) return place;
  const stuck = ruling.order === 'guard' && place.id === force.at ? null : checkTravel(force.id, force.ships);
  if (stuck)
    return new Refusal(stuck.code, `${force.id} lacks jump drives or berths. Spawn a ship with dock points there.`);
  force.mission = { kind: ruling.order, place: place.id };
  return { kind: 'command', seat: force.seat, text: deed('ordered', force.id, ruling.order, place.name) };
}
