import type { Act } from '../../../lib/rulings/act.ts';
import { allOf, counted } from '../../../lib/wording.ts';
import type { Frames } from '../../../ui/replay/slide.ts';
import { actLine } from '../../../ui/text/acts.ts';
import { plain } from '../../../ui/text/text.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { incomeOf, placesOf, players } from '../rules/realms.ts';
import type { Campaign, CampaignView } from '../rules/state.ts';
import { totalIncome } from '../rules/system.ts';
import { eventLines, narrationLines, placeTag, realmTag, resultText } from './events.ts';
import { partnerLines } from './victory.ts';

/** The campaign's eve, a turn with the battles that ended before the next, or the campaign as it was left. */
export interface Chapter {
  part: 'eve' | 'turn' | 'last';
  title: string;
  /** As the turn's orders left it. */
  view: CampaignView;
  events: CampaignEvent[];
  acts: Act[];
  /** The battles that the war's end cut short. */
  calledOff: number[];
}

const CLERICAL: readonly CampaignEvent['type'][] = ['committed', 'retracted', 'held'];

/** The events that belong in a story: not who committed when. */
export function storyOf(events: readonly CampaignEvent[]): CampaignEvent[] {
  return events.filter(({ type }) => !CLERICAL.includes(type));
}

/** Takes frames that have been fogged for their reader. */
export function chaptersOf(frames: Frames<CampaignView, CampaignEvent>): Chapter[] {
  const [first, last] = [frames[0], frames.at(-1)];
  if (!first || !last) return [];
  const calledOff = last.state.result ? last.state.meetings.map(({ id }) => id) : [];
  const chapter = (part: Chapter['part'], title: string, view: CampaignView): Chapter => ({
    ...{ part, title, view, calledOff },
    ...{ events: [], acts: [] },
  });
  let open = chapter('eve', 'The eve of war', first.state);
  const chapters = [open];
  for (const { state: view, events, acts = [] } of frames) {
    open.acts.push(...acts);
    for (const event of storyOf(events)) {
      if (event.type === 'resolving') {
        open = chapter('turn', `Turn ${event.turn}`, view);
        chapters.push(open);
      }
      if (event.type !== 'ended') open.events.push(event);
    }
  }
  const title = last.state.result ? 'The end of the war' : 'The war as it stands';
  return [...chapters, chapter('last', title, last.state)];
}

/** The navies by income, which all may know. */
export function standingLines(view: CampaignView): string[] {
  const total = totalIncome(view.system.places);
  const ranked = players(view).toSorted((a, b) => incomeOf(view, b.seat) - incomeOf(view, a.seat));
  return [
    `**Income**, of ${total} in the system`,
    ...ranked.map(({ seat, navy, streak, conceded }) => {
      const name = `${realmTag(view, seat)}, ${plain(navy.name)}`;
      if (!view.inPlay.includes(seat)) return `${name}: ${conceded ? 'conceded' : 'wiped out'}`;
      const left = view.terms.turnsToWin - streak;
      const threat =
        streak > 0 && !view.result ? ` · 👑 wins by holding over half for ${counted(left, 'more turn')}` : '';
      return `${name}: **${incomeOf(view, seat)}** from ${counted(placesOf(view, seat).length, 'place')}${threat}`;
    }),
    ...partnerLines(view),
  ];
}

/** Of a war that is over. */
export function calledOffLines(view: CampaignView): string[] {
  return view.meetings.map(({ place }) => `The battle of ${placeTag(view, place)} is called off, with no losses.`);
}

/** Each navy, and where it starts. */
export function eveLines(campaign: Campaign): string[] {
  return [
    ...(campaign.system.about ? [`*${plain(campaign.system.about)}*`, ''] : []),
    ...players(campaign).map(({ seat, navy }) => {
      const homes = placesOf(campaign, seat).map(({ name }) => `**${plain(name)}**`);
      return `${realmTag(campaign, seat)}, ${plain(navy.name)}, sets out from ${allOf(homes)}.`;
    }),
  ];
}

function actLines(act: Act): string[] {
  const { deed } = act;
  if (deed.type === 'narrate' && !act.secret) return narrationLines(deed.text);
  return ['narrate', 'ruling', 'roll'].includes(deed.type) ? actLine(act, true).split('\n') : [];
}

/** The map shows the income, a ruling is told by its act, and a ship's own history has the rest. */
const BOOKKEEPING: readonly CampaignEvent['type'][] = [
  'income',
  'ruled',
  'fought',
  'recrewed',
  'repaired',
  'resupplied',
  'refitted',
];
const DISPATCHES: readonly CampaignEvent['type'][] = [
  ...(['moved', 'turned-back', 'waited', 'fell-back', 'built', 'appointed'] as const),
  ...(['gave', 'received', 'offered', 'dropped'] as const),
];

/** A chapter as Markdown: what made history, then the fleets' comings and goings. */
export function chapterLines({ part, view, events, acts }: Chapter): string[] {
  if (part === 'last')
    return [
      ...(view.result ? [`🏁 **${resultText(view.result)}.**`, ...calledOffLines(view), ''] : []),
      ...standingLines(view),
    ];
  const told = events.filter(({ type }) => !BOOKKEEPING.includes(type));
  const dispatches = told.filter(({ type }) => DISPATCHES.includes(type));
  const history = told.filter((event) => !dispatches.includes(event));
  return [
    ...(part === 'eve' ? eveLines(view) : []),
    ...eventLines(view, history),
    ...acts.flatMap(actLines),
    ...(dispatches.length > 0 ? ['', '**Dispatches**', ...eventLines(view, dispatches)] : []),
  ];
}
