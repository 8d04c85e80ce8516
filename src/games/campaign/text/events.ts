import { grouped } from '../../../lib/grouped.ts';
import { say } from '../../../lib/phrase.ts';
import { sideName } from '../../../lib/seats.ts';
import { allOf, counted } from '../../../lib/wording.ts';
import { proseLines } from '../../../ui/text/prose.ts';
import { plain, sideMark } from '../../../ui/text/text.ts';
import type { CampaignEvent, CampaignEventOf } from '../rules/events.ts';
import { realmName, sideOf } from '../rules/realms.ts';
import type { Campaign, CampaignResult, Meeting } from '../rules/state.ts';
import { placeOf } from '../rules/system.ts';
import { winnersOf } from '../rules/victory.ts';
import { nameIn, orderText } from './orders.ts';

export const realmMark = (campaign: Campaign, seat: number): string => sideMark(sideOf(campaign, seat));
export const realmTag = (campaign: Campaign, seat: number): string =>
  `${realmMark(campaign, seat)} ${realmName(campaign, seat)}`;
export const placeTag = ({ system }: Campaign, id: string): string => `**${plain(placeOf(system, id).name)}**`;

const shipTag = ({ id, name }: CampaignEventOf<'lost'>['ship']): string => `*${plain(name)}* (${plain(id)})`;
const owned = (campaign: Campaign, { seat, ship }: Pick<CampaignEventOf<'lost'>, 'seat' | 'ship'>): string =>
  `${realmTag(campaign, seat)}'s ${plain(ship.design)} ${shipTag(ship)}`;
const withOfficer = (officer: string | null): string => (officer ? ` with its **${officer}**` : '');

const WON_BY: Record<CampaignResult['by'], string> = {
  dominion: "by holding over half of the system's income",
  income: 'with the most income after the last turn',
  conquest: 'as the last navy left',
  ruling: "by the GM's ruling",
};

/** Not escaped. */
export function resultText(result: CampaignResult): string {
  const { by } = result;
  const winners = winnersOf(result).map(sideName);
  if (winners.length > 1)
    return `${allOf(winners)} win the war ${by === 'conquest' ? 'as the last navies left' : WON_BY[by]}`;
  if (winners.length > 0) return `${winners[0]} wins the war ${WON_BY[by]}`;
  return `The war is a draw${by === 'ruling' ? ` ${WON_BY[by]}` : ''}`;
}

/** Such as "Blue (3 ships) against Red (2 ships)". */
export function sidesText(campaign: Campaign, { sides }: Meeting): string {
  return [...grouped(sides, ({ team }) => team).values()]
    .map((team) =>
      allOf(team.map(({ seat, ships }) => `${realmTag(campaign, seat)} (${counted(ships.length, 'ship')})`)),
    )
    .join(' against ');
}

export function openingLine(campaign: Campaign, meeting: Meeting): string {
  return `⚔️ A ${meeting.kind} battle opens at ${placeTag(campaign, meeting.place)}: ${sidesText(campaign, meeting)}.`;
}

function decided(campaign: Campaign, { meeting, winner, settled }: CampaignEventOf<'decided'>): string {
  const battle = `battle of ${placeTag(campaign, meeting.place)}`;
  const seats = (won: boolean): string[] =>
    meeting.sides.flatMap(({ seat, team }) => ((team === winner) === won ? realmTag(campaign, seat) : []));
  if (settled) return `⚖️ The GM settles the ${battle} ${winner === null ? 'as a draw' : `for ${allOf(seats(true))}`}.`;
  if (winner === null) return `⚔️ The ${battle} is a draw between ${allOf(seats(false))}.`;
  return `🏆 ${allOf(seats(true))} ${seats(true).length > 1 ? 'beat' : 'beats'} ${allOf(seats(false))} at the ${battle}.`;
}

function fled(campaign: Campaign, event: CampaignEventOf<'fled'>): string {
  if (event.die === null) return `${owned(campaign, event)} jumps clear.`;
  const die = `🎲 ${event.die}, needing ${campaign.terms.escapeOn} or less`;
  return `${owned(campaign, event)} ${event.away ? 'gets away' : 'is run down'} (${die}).`;
}

/** What a battle did to a ship, and for it. */
export function tollText({ hull, souls, kills, experience }: CampaignEventOf<'fought'>): string {
  const losses = [...(hull < 0 ? [`${-hull} hull`] : []), ...(souls < 0 ? [`${-souls} crew`] : [])];
  return allOf([
    ...(kills > 0 ? [`scores ${counted(kills, 'kill')}`] : []),
    ...(experience > 0 ? [`earns ${experience} experience`] : []),
    losses.length > 0 ? `loses ${allOf(losses)}` : 'loses no hull or crew',
  ]);
}

function storyLine(story: Omit<CampaignEventOf<'happened'>, 'type'>): string {
  const text = say(story.text);
  return `📜 **${plain(story.title)}**${text && ` · ${plain(text)}`}`;
}

/** The GM's words, at a line a paragraph. */
export function narrationLines(text: string): string[] {
  return proseLines(text)
    .filter(Boolean)
    .map((paragraph) => `📜 ${paragraph}`);
}

function eventLine(campaign: Campaign, event: CampaignEvent): string | string[] {
  const place = (id: string): string => placeTag(campaign, id);
  const side = (seat: number): string => realmTag(campaign, seat);
  const mark = (seat: number): string => realmMark(campaign, seat);
  switch (event.type) {
    case 'committed':
      return `${side(event.seat)} has committed.`;
    case 'retracted':
      return `${side(event.seat)} has taken back their orders.`;
    case 'conceded':
      return `🏳️ ${side(event.seat)} concedes. Its places stay its own until they are taken, and the captain defends them with the ships that are there.`;
    case 'held':
      return 'Everyone has committed. The turn is with the GM.';
    case 'resolving':
      return narrationLines(event.narration);
    case 'allied':
      return event.on
        ? `🤝 ${allOf(event.seats.map(side))} are now allies.`
        : `💔 The alliance of ${allOf(event.seats.map(side))} is over.`;
    case 'met':
      return openingLine(campaign, event.meeting);
    case 'decided':
      return decided(campaign, event);
    case 'fled':
      return fled(campaign, event);
    case 'captured':
      return `${side(event.by)} takes ${owned(campaign, event)}${withOfficer(event.officer)} as a prize.`;
    case 'ended':
      return `🏁 **${resultText(event.result)}.**`;
    case 'moved':
      return `${mark(event.seat)} ${plain(event.force)} moves from ${place(event.from)} to ${place(event.to)}.`;
    case 'turned-back':
      return `${mark(event.seat)} ${plain(event.force)} meets the enemy in the lane to ${place(event.to)}, and is turned back.`;
    case 'waited':
      return `⏳ ${side(event.seat)} waits at ${place(event.place)} for the result: a battle has room for four sides.`;
    case 'fell-back':
      return `${mark(event.seat)} ${plain(event.force)} falls back from ${place(event.from)} to ${place(event.to)}.`;
    case 'built':
      return `${owned(campaign, event)} is launched at ${place(event.place)}, for ${counted(event.cost, 'credit')}.`;
    case 'repaired':
    case 'resupplied':
      return `${mark(event.seat)} ${shipTag(event.ship)} is ${event.type}, for ${counted(event.cost, 'credit')}.`;
    case 'refitted':
      return `${mark(event.seat)} ${shipTag(event.ship)} is refitted: ${plain(nameIn(campaign.refits, event.refit))}.`;
    case 'appointed':
      return `${mark(event.seat)} A new ${event.officer} goes aboard ${shipTag(event.ship)}, for ${counted(event.cost, 'credit')}.`;
    case 'gave':
      return `${side(event.seat)} sends ${counted(event.cost, 'credit')} to ${side(event.to)}.`;
    case 'received':
      return `${side(event.seat)} receives ${counted(event.credits, 'credit')} from ${side(event.from)}.`;
    case 'offered':
      return `${side(event.by)} offers ${side(event.seat)} an alliance.`;
    case 'fought':
      return `${mark(event.seat)} ${shipTag(event.ship)} ${tollText(event)}.`;
    case 'recrewed':
      return `${mark(event.seat)} ${shipTag(event.ship)} is given a skeleton crew of ${event.souls} more.`;
    case 'happened':
      return storyLine(event);
    case 'ruled':
      if (event.story) return storyLine(event.story);
      return `⚖️ The GM ${event.secret ? 'secretly ' : ''}${plain(say(event.text))}.`;
    case 'dropped':
      return `⚠️ ${side(event.seat)}'s order is dropped, and costs nothing: ${orderText(campaign, event.seat, event.order)}. ${plain(say(event.why))}`;
    // These share their lines.
    case 'lost':
    case 'took':
    case 'income':
      return [];
  }
}

/** All of one seat's losses. */
function lostLine(campaign: Campaign, losses: CampaignEventOf<'lost'>[]): string {
  const ships = losses.map(({ ship, officer }) => `the ${plain(ship.design)} ${shipTag(ship)}${withOfficer(officer)}`);
  return `💥 ${realmTag(campaign, losses[0]?.seat ?? 0)} loses ${allOf(ships)}.`;
}

/** All of one seat's gains. */
function tookLine(campaign: Campaign, gains: CampaignEventOf<'took'>[]): string {
  // Unclaimed places come first, or "from Red and Pearl" would read as two victims.
  const places = gains
    .toSorted((a, b) => Number(a.from !== null) - Number(b.from !== null))
    .map(
      ({ place, from }) => `${placeTag(campaign, place)}${from === null ? '' : ` from ${realmTag(campaign, from)}`}`,
    );
  return `${realmTag(campaign, gains[0]?.seat ?? 0)} takes ${allOf(places)}.`;
}

/** Lines of Markdown. It tells all that it is given, so filter the events first. Income, and a seat's gains or losses, share a line. */
export function eventLines(campaign: Campaign, events: readonly CampaignEvent[]): string[] {
  const runs: CampaignEvent[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run?.[0]?.type === event.type) run.push(event);
    else runs.push([event]);
  }
  const bySeat = <Event extends { seat: number }>(some: Event[]): Event[][] => [
    ...grouped(some, ({ seat }) => seat).values(),
  ];
  return runs.flatMap((run, nth) => {
    const losses = run.filter((event) => event.type === 'lost');
    if (losses.length > 0) return bySeat(losses).map((own) => lostLine(campaign, own));
    const gains = run.filter((event) => event.type === 'took');
    if (gains.length > 0) return bySeat(gains).map((own) => tookLine(campaign, own));
    const paid = run.filter((event) => event.type === 'income');
    if (paid.length > 0)
      return `💰 Income: ${paid.map(({ seat, credits }) => `${realmTag(campaign, seat)} ${credits}`).join(' · ')}`;
    const told = run.flatMap((event) => eventLine(campaign, event));
    return nth > 0 && run[0]?.type === 'decided' ? ['', ...told] : told;
  });
}
