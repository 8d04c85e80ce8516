import { channelMention } from 'discord.js';
import { type GameInfo, isOpenSeat } from '../../../engine/game.ts';
import { readLog } from '../../../engine/log/history.ts';
import { passage } from '../../../engine/log/look.ts';
import type { KindNews, NewsOf } from '../../../engine/outbox/news.ts';
import type { Service } from '../../../engine/service.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { allOf, counted, spanText } from '../../../lib/wording.ts';
import { buttons, panelButton } from '../../../ui/control.ts';
import { clockText } from '../../../ui/games/clock-options.ts';
import { closingPost } from '../../../ui/games/closing.ts';
import type { ChildScreens } from '../../../ui/games/module.ts';
import { homeOf } from '../../../ui/games/notices.ts';
import { deadlineText, gameTitle, gmText, holders, pledgeText, seatLabel } from '../../../ui/games/seats.ts';
import { lines, type Message, type Picture } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { MODES } from '../../hex/screens/pace.ts';
import { drawPage, pagesOf, progressOf } from '../pictures/pages.ts';
import { budgetsOf, termsOf } from '../play/entries.ts';
import { LEAGUE } from '../play/kind.ts';
import { scenarioOf } from '../rules/arena.ts';
import { barToEntry } from '../rules/rules.ts';
import { contenders, type League, matchesOf, PLAYERS, type Terms } from '../rules/state.ts';
import { championOf, standings } from '../rules/table.ts';
import { hasVeterans } from '../rules/veterans.ts';
import { eventLines, FORMAT_NAMES, matchLine, scoringText, standingLine } from '../text/lines.ts';
import { leagueSlides, resultOf } from '../text/slides.ts';
import { billingOf, csvButton, joinButton, mentionsIn, refitButton, startButton, tableButton } from './billing.ts';

export const PANEL_LABEL = 'My match';
/** A post names this many of the table. The pictures have everyone. */
const MOST_NAMED = 16;

export const entrantsOf = ({ seats }: GameInfo): number[] => seats.flatMap((row) => (isOpenSeat(row) ? [] : row.seat));

export function termsLines(game: GameInfo, terms: Terms): string[] {
  const { format, arena, roundMinutes, overrun, rounds } = terms;
  const then = overrun === 'gm' ? 'are left to the GM' : 'are finished by the captains';
  return [
    `**${FORMAT_NAMES[format]}** of ${arena.game} battles${rounds ? `, in up to ${counted(rounds, 'round')}` : ''}, for ${PLAYERS.least} to ${PLAYERS.most} players. ${scoringText(format)}`,
    ...(arena.game === 'hex'
      ? [
          `Fleets of up to ${budgetsOf(arena)[0]} points, in ${plain(arena.scenarios.map(({ name }) => name).join(', '))}. ${MODES[arena.mode]}.`,
        ]
      : []),
    ...(hasVeterans(terms)
      ? ['**Veterans:** ships keep their experience, and spend it on refits between rounds.']
      : []),
    ...(game.clock.minutes === null ? [] : [clockText(game.clock)]),
    roundMinutes === null
      ? 'A round lasts until its matches end.'
      : `A round has ${spanText(roundMinutes)}; then its matches ${then}.`,
  ];
}

async function drawn(game: GameInfo, league: League): Promise<Picture[]> {
  const billing = billingOf(game, league);
  const isNarrowed = league.terms.format === 'knockout' && league.round > league.rounds - 3;
  const pages = pagesOf(billing).slice(0, isNarrowed ? 1 : undefined);
  const pictures: Picture[] = [];
  for (const [nth, page] of pages.entries()) pictures.push(await drawPage(billing, page, nth));
  return pictures;
}

async function played(service: Service, game: GameInfo, news: NewsOf<'played'>): Promise<Message> {
  const { step, view: league, resolved, since } = await passage(service, LEAGUE, game.id, news);
  const who = mentionsIn(game);
  const events = [...(resolved ?? []), ...since];
  const opening = events.findIndex(({ type }) => ['round', 'refits', 'ended'].includes(type));
  if (opening < 0 && news.from > 0) {
    // A mention adds a late entrant to the thread.
    const entered = events.flatMap((event) => (event.type === 'entered' ? event.seat : []));
    const [text = '', ...body] = eventLines(league, events, who);
    return { text: text || 'The league goes on.', body, ping: holders(game, entered) };
  }

  const before = eventLines(league, events.slice(0, opening), who);
  const pictures = await drawn(game, league);
  const leaders = news.from === 0 ? [] : standings(league).slice(0, MOST_NAMED);
  const table = leaders.map((row) => standingLine(row, who));
  if (league.stage === 'over') {
    const { title, nameOf } = billingOf(game, league);
    const champion = championOf(league);
    const log = await readLog(service.db, LEAGUE.rules, game.id);
    return closingPost(game, log, (frames) => leagueSlides(frames, title, nameOf), {
      text: lines(`## 🏆 ${resultOf(league, who)}`, ...before),
      pictures,
      body: table,
      rows: [buttons(tableButton(game), csvButton(game))],
      ping: holders(game, champion ? [champion.seat] : []),
    });
  }
  const due = step === game.step && deadlineText(game);
  const refits = events.findLast((event) => event.type === 'refits');
  if (league.stage === 'refit')
    return {
      text: lines(`## ${progressOf(league)}`, ...before),
      pictures,
      body: table,
      prompt: lines(`**Refits.** The next round waits for ${allOf(refits?.seats.map(who) ?? [])}.`, due),
      rows: [buttons(refitButton(game), tableButton(game), !barToEntry(league) && joinButton(game))],
      ping: holders(game, refits?.seats ?? []),
    };
  const { arena } = league.terms;
  const scenario = arena.game === 'hex' ? `: ${plain(scenarioOf(arena, league.round).name)}` : '';
  const round = matchesOf(league, league.round);
  const resting = contenders(league).filter(({ seat }) => !round.some(({ seats }) => seats.includes(seat)));
  const fixtures = [
    ...round.map((match) => matchLine(match, who)),
    ...resting.map(({ seat }) => `${who(seat)} rests.`),
  ];
  return {
    text: lines(`## ${progressOf(league)}${scenario}`, ...before),
    pictures,
    body: [...table, ...(table.length > 0 ? [''] : []), ...fixtures],
    prompt: lines(due, news.from === 0 && pledgeText(game)),
    rows: [buttons(panelButton(PANEL_LABEL, game.id), tableButton(game), !barToEntry(league) && joinButton(game))],
  };
}

export async function leaguePost(service: Service, game: GameInfo, news: KindNews): Promise<Message> {
  const isOpen = game.status === 'lobby';
  const count = entrantsOf(game).length;
  const rows = [buttons(isOpen && joinButton(game), isOpen && count >= PLAYERS.least && startButton(game))];
  switch (news.type) {
    case 'opened':
      return {
        text: lines(
          `## 🏆 ${gameTitle(game)}`,
          gmText(game),
          isOpen && '-# Fleets are secret until it starts. Until then, Join also changes yours.',
        ),
        body: termsLines(game, termsOf(await storedSettings(service.db, game.id))),
        rows,
      };
    case 'joined':
      return {
        text: `${mentionsIn(game)(news.seat)} has entered a fleet. ${counted(count, 'player')} so far.`,
        rows,
        ping: holders(game, [news.seat]),
      };
    case 'left':
      return {
        text: `${news.how === 'freed' ? 'A GM has taken a player out' : 'A player has withdrawn'}. ${news.closed ? 'The league is closed.' : `${counted(count, 'player')} so far.`}`,
      };
    case 'played':
      return played(service, game, news);
  }
}

const CALLED_OFF: Record<string, string> = {
  walkover: 'A player has left the league, so this match is a walkover.',
  ruling: 'The GM has settled this match in the league.',
};

export const matchScreens: ChildScreens = {
  opened: (league, match) => ({
    text: lines(
      `## ${gameTitle(match)}`,
      `${seatLabel(match, 0)} v ${seatLabel(match, 1)}, in the league at ${channelMention(homeOf(league))}.`,
      clockText(match.clock),
      gmText(match),
    ),
  }),
  keepsExperience: (league) => hasVeterans(termsOf(league)),
  calledOff: (why) => CALLED_OFF[why] ?? 'The league no longer has this match, so it is void.',
};
