import { allOf } from '../../../lib/wording.ts';
import type { CampaignEvent, CampaignEventOf } from '../rules/events.ts';
import { players, realmName } from '../rules/realms.ts';
import type { CampaignView } from '../rules/state.ts';
import { placeOf } from '../rules/system.ts';
import type { Chapter } from './chapters.ts';
import { resultText } from './events.ts';

/** More pieces of news than this are counted, so that a long war's contents fit one message. */
const MOST_TOLD = 3;

function verdict(view: CampaignView, { meeting, winner, settled }: CampaignEventOf<'decided'>): string {
  const { name } = placeOf(view.system, meeting.place);
  if (settled) return `The GM settles the battle at ${name}`;
  const winners = meeting.sides.flatMap(({ seat, team }) => (team === winner ? realmName(view, seat) : []));
  if (winners.length === 0) return `A draw at ${name}`;
  return `${allOf(winners)} ${winners.length > 1 ? 'win' : 'wins'} at ${name}`;
}

/** The weightiest first. Places that are taken are news only if nothing else is. */
function newsOf({ view, events, calledOff }: Chapter): string[] {
  const all = <Type extends CampaignEvent['type']>(type: Type): CampaignEventOf<Type>[] =>
    events.filter((event): event is CampaignEventOf<Type> => event.type === type);
  const side = (seat: number): string => realmName(view, seat);
  const name = (place: string): string => placeOf(view.system, place).name;
  const undecided = all('met').filter((met) => !all('decided').some(({ meeting }) => meeting.id === met.meeting.id));
  const news = [
    ...all('conceded').map(({ seat }) => `${side(seat)} concedes`),
    ...all('ruled').flatMap(({ story }) => story?.title ?? []),
    ...all('happened').map(({ title }) => title),
    ...all('decided').map((event) => verdict(view, event)),
    ...undecided.map(({ meeting: { id, place } }) =>
      calledOff.includes(id) ? `The battle at ${name(place)} is called off` : `Battle opens at ${name(place)}`,
    ),
    ...all('allied').map(({ seats, on }) => `${allOf(seats.map(side))} ${on ? 'ally' : 'end their alliance'}`),
  ];
  if (news.length > 0) return news;
  const gains = all('took').map(({ seat, place }) => `${side(seat)} takes ${name(place)}`);
  return gains.length > 2 ? [`${gains.length} places are taken`] : gains;
}

/** A chapter in a few words, not escaped. */
export function headline(chapter: Chapter): string {
  const { part, view } = chapter;
  if (part === 'last') return view.result ? resultText(view.result) : 'The war goes on';
  const arrival = part === 'eve' ? [`${players(view).length} navies come to ${view.system.name}`] : [];
  const news = [...arrival, ...newsOf(chapter)];
  const more = news.splice(MOST_TOLD).length;
  return [...news, ...(more > 0 ? [`and ${more} more`] : [])].join(' · ') || 'A quiet turn';
}
