import { channelMention } from 'discord.js';
import { requireMayConcede } from '../../../engine/absence/loans.ts';
import { gameInfo } from '../../../engine/find-games.ts';
import { type GameInfo, type GameRef, infoOf, readGame } from '../../../engine/game.ts';
import { leaveGame } from '../../../engine/lobby.ts';
import { look } from '../../../engine/log/look.ts';
import { Refused, unlessRefused } from '../../../engine/refused.ts';
import { stakeIn } from '../../../engine/seats.ts';
import { liveChildren } from '../../../engine/store/games/children.ts';
import { allOf, counted } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons, type Controls, fingerprint, menu, panelButton } from '../../../ui/control.ts';
import { screensOf } from '../../../ui/games/module.ts';
import { homeOf } from '../../../ui/games/notices.ts';
import { deadlineText, gameTitle } from '../../../ui/games/seats.ts';
import { lines, type Message, type Row } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { fleetSummary } from '../../hex/screens/lobby-panel.ts';
import { forceSummary } from '../../quick/screens/builders/text.ts';
import { drawPage, type Page, pagesOf, progressOf } from '../pictures/pages.ts';
import { dropOut, fleetsFor, joinLeague, startLeague, termsOf } from '../play/entries.ts';
import { LEAGUE } from '../play/kind.ts';
import { refitting } from '../rules/fixtures.ts';
import { barToEntry } from '../rules/rules.ts';
import { type Match, matchesOf, PLAYERS, stillIn } from '../rules/state.ts';
import { standings } from '../rules/table.ts';
import { hasVeterans } from '../rules/veterans.ts';
import { csvOf } from '../text/csv.ts';
import { matchLine, scoringText, standingLine } from '../text/lines.ts';
import { resultOf } from '../text/slides.ts';
import { billingOf, csvButton, joinButton, mentionsIn, refitButton, startButton, tableButton } from './billing.ts';
import { entrantsOf, termsLines } from './posts.ts';

async function lobbyPanel(context: Context, game: GameInfo): Promise<Message> {
  const entrants = entrantsOf(game);
  return {
    text: lines(
      `### ${gameTitle(game)}`,
      `${counted(entrants.length, 'player')} so far: ${entrants.map(mentionsIn(game)).join(' ')}`,
    ),
    body: termsLines(game, termsOf(await readGame(context, game.id, LEAGUE.id))),
    rows: [buttons(joinButton(game), entrants.length >= PLAYERS.least && startButton(game))],
  };
}

/** The round's matches, with the caller's first. */
export async function statusPanel(context: Context, { id }: GameRef): Promise<Message> {
  const info = await gameInfo(context, id);
  if (info.status === 'lobby') return lobbyPanel(context, info);
  const { game, view: league, seat } = await look(context, LEAGUE, id);
  const who = mentionsIn(game);
  const live = await liveChildren(context.service.db, id, []);
  const gameOf = ({ number }: Match): GameInfo | undefined => {
    const child = live.find(({ childKey }) => childKey === number);
    return child && infoOf(context.service, child);
  };
  const told = (match: Match): string => {
    const child = gameOf(match);
    return `${matchLine(match, who)}${child ? ` in ${channelMention(homeOf(child))}` : ''}`;
  };
  const round = matchesOf(league, league.round);
  const mine = round.find(({ seats }) => seat !== null && seats.includes(seat));
  const myGame = mine && gameOf(mine);
  const row = standings(league).find(({ player }) => player.seat === seat);
  const isIn = stillIn(league, seat) !== undefined;
  return {
    text: lines(
      `### ${gameTitle(game)}`,
      `**${resultOf(league, who) ?? progressOf(league)}.** ${deadlineText(game)}`,
      league.stage === 'refit' &&
        `The next round waits for the refits of ${allOf(refitting(league).map((player) => who(player.seat)))}.`,
      league.stage === 'overdue' && 'The round is out of time, and waits for its players or the GM.',
      row && standingLine(row, who),
      mine ? told(mine) : isIn && 'You have no match in this round.',
    ),
    body: round.filter((match) => match !== mine).map(told),
    rows: [
      buttons(
        myGame !== undefined && panelButton(screensOf(myGame).panelLabel, myGame.id),
        isIn && hasVeterans(league.terms) && !myGame && refitButton(game),
        tableButton(game),
      ),
    ],
  };
}

/** By default, the page that has the caller. */
export async function tablePanel(context: Context, id: number, wanted?: number): Promise<Message> {
  const info = await gameInfo(context, id);
  if (info.status === 'lobby') return lobbyPanel(context, info);
  const { game, view: league, seat } = await look(context, LEAGUE, id);
  const billing = billingOf(game, league);
  const pages = pagesOf(billing);
  const own =
    league.terms.format === 'knockout'
      ? 0
      : pages.findIndex(({ rows }) => rows.some(({ player }) => player.seat === seat));
  const nth = Math.max(0, wanted ?? own) % pages.length || 0;
  const page = pages[nth] as Page;
  const next = button(`Page ${((nth + 1) % pages.length) + 1} of ${pages.length}`, {
    control: 'league-table',
    game: { id },
    args: [nth + 1],
  });
  return {
    text: `### ${gameTitle(game)}`,
    picture: await drawPage(billing, page, nth),
    body: [...page.rows.map((row) => standingLine(row, mentionsIn(game))), `-# ${scoringText(league.terms.format)}`],
    rows: [buttons(pages.length > 1 && next, csvButton(game))],
  };
}

export async function csvMessage(context: Context, id: number): Promise<Message> {
  const { game, view } = await look(context, LEAGUE, id);
  const files = Object.entries(csvOf(view, billingOf(game, view).nameOf));
  return {
    text: `The table and the matches of **${gameTitle(game)}**.`,
    files: files.map(([name, text]) => ({ name: `league-${id}-${name}.csv`, data: Buffer.from(text) })),
  };
}

export async function fleetOffers(context: Context, id: number): Promise<{ value: string; detail: string }[]> {
  return (await fleetsFor(context, id)).map((each) => ({
    value: each.name,
    detail: 'force' in each ? forceSummary(each) : fleetSummary(each),
  }));
}

async function fleetMenu(context: Context, id: number, placeholder: string): Promise<Row> {
  const options = (await fleetOffers(context, id)).map(({ value, detail }) => ({
    label: value,
    value: fingerprint(value),
    description: detail,
  }));
  return menu(placeholder, { control: 'league-fleet', game: { id } }, options);
}

/** What an entrant brings, with a menu to change it while they can. */
export async function entryMessage(context: Context, id: number, names: string[], isLate = false): Promise<Message> {
  const [own, ...smaller] = names.map((name) => `**${plain(name)}**`);
  return {
    text: lines(
      own ? `You are in game ${id}, with ${own}.` : `You are back in game ${id}, with the fleet that you had.`,
      smaller.length > 0 && `Where a scenario allows fewer points, you command ${smaller.join(' or ')}.`,
      isLate && 'You are paired from the next round.',
    ),
    rows: isLate ? [] : [await fleetMenu(context, id, 'Change your fleet')],
  };
}

export async function joinAndConfirm(context: Context, id: number, fleet?: string): Promise<Message> {
  const game = await readGame(context, id, LEAGUE.id);
  const own = game.seats[stakeIn(game, context.userId) ?? -1];
  // A second tap must not undo a choice of fleet, and a late entrant's is locked at once.
  if (fleet === undefined && (game.status === 'lobby' ? own : !own && game.status === 'playing')) {
    if (!own) unlessRefused(barToEntry((await look(context, LEAGUE, id)).view));
    return {
      text: own
        ? `You are in game ${id} already.`
        : `Choose the fleet that you enter game ${id} with. It cannot be changed.`,
      rows: [await fleetMenu(context, id, own ? 'Change your fleet' : 'Your fleet')],
    };
  }
  const { names, isLate } = await joinLeague(context, id, fleet);
  return entryMessage(context, id, names, isLate);
}

export async function startAndConfirm(context: Context, id: number): Promise<Message> {
  await startLeague(context, id);
  return { text: `Game ${id} has started, and its first matches are opening.` };
}

export async function leaveOrAsk(context: Context, id: number): Promise<Message> {
  if ((await readGame(context, id, LEAGUE.id)).status === 'lobby') {
    await leaveGame(context, { id, kind: LEAGUE.id });
    return { text: `You have left game ${id}.` };
  }
  await requireMayConcede(context, id);
  const { view: league, seat } = await look(context, LEAGUE, id);
  if (!stillIn(league, seat))
    throw new Refused('out', `You have no more matches in game ${id}, so there is nothing to leave.`);
  return {
    text: `Leave game ${id}? You lose any match that you are playing or are yet to play there. This cannot be undone.`,
    rows: [
      buttons(
        button('Leave', { control: 'league-leave', game: { id } }, 'danger'),
        button('Stay', { control: 'panel', game: { id } }),
      ),
    ],
  };
}

export const leagueControls: Controls = {
  'league-join': { run: (context, { game }) => joinAndConfirm(context, game.id) },
  'league-fleet': {
    async run(context, { game: { id }, values: [picked] }) {
      const fleet = (await fleetsFor(context, id)).find(({ name }) => fingerprint(name) === picked)?.name;
      if (fleet === undefined) throw new Refused('no-fleet', 'You no longer have that fleet. Use /league join again.');
      return joinAndConfirm(context, id, fleet);
    },
  },
  'league-start': { run: (context, { game }) => startAndConfirm(context, game.id) },
  'league-table': {
    run: (context, { game, args: [page] }) => tablePanel(context, game.id, page ? Math.trunc(Number(page)) : undefined),
  },
  'league-csv': { run: (context, { game }) => csvMessage(context, game.id) },
  'league-leave': {
    async run(context, { game: { id } }) {
      await dropOut(context, id);
      return { text: `You have left game ${id}.` };
    },
  },
};
