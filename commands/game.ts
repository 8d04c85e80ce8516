import { LONGEST_AWAY_DAYS } from '../src/engine/absence/away.ts';
import { isPart } from '../src/engine/children/child.ts';
import { gameInfo } from '../src/engine/find-games.ts';
import { moveGame } from '../src/engine/move-game.ts';
import type { Motion } from '../src/engine/outbox/news.ts';
import { Refused } from '../src/engine/refused.ts';
import { releaseSeats, substitute } from '../src/engine/seats.ts';
import { openGames } from '../src/engine/store/games/lists.ts';
import { propose, vote } from '../src/engine/turn/motions.ts';
import { action, type Command, integer, required } from '../src/ui/command.ts';
import type { Context } from '../src/ui/context.ts';
import { buttons, panelButton } from '../src/ui/control.ts';
import { minutesOf, spanOption } from '../src/ui/games/clock-options.ts';
import { gameLine } from '../src/ui/games/game-line.ts';
import { gameMeant, gameOption } from '../src/ui/games/game-option.ts';
import { screensOf } from '../src/ui/games/module.ts';
import { parkedText } from '../src/ui/games/notices.ts';
import { consentText, pauseText, sideLabel } from '../src/ui/games/seats.ts';
import { rollbackAction } from '../src/ui/gm/act.ts';
import { lines, type Message } from '../src/ui/message.ts';
import { requirePermissions } from '../src/ui/permissions.ts';
import { recordActions, recordControls } from '../src/ui/records/actions.ts';

const which = gameOption();

async function outcome(context: Context, id: number, undecided: number[]): Promise<Message> {
  return { text: undecided.length > 0 ? consentText(await gameInfo(context, id), undecided) : 'Done.' };
}

async function ask(
  context: Context,
  values: { game?: string },
  motion: Exclude<Motion, { act: 'decree' }>,
): Promise<Message> {
  const { id } = await gameMeant(context, values);
  return outcome(context, id, await propose(context, id, motion));
}

async function takeSeat(context: Context, id: number, wanted?: number): Promise<Message> {
  const { parent, seats } = await gameInfo(context, id);
  // A part's seat is taken over in its parent.
  if (parent && isPart({ seats })) return takeSeat(context, parent.id, seats[wanted ?? -1]?.parentSeat ?? undefined);
  const seat = await substitute(context, id, wanted);
  return {
    text: `You are now ${sideLabel(seat)} in game ${id}.`,
    rows: [buttons(panelButton(screensOf(await gameInfo(context, id)).panelLabel, id))],
  };
}

export const game: Command = {
  name: 'game',
  description: 'The clock, seats, channel and record of any game',
  subcommands: {
    list: action({
      description: "This server's open games of every kind, yours first",
      options: {},
      async run(context) {
        const games = await openGames(context);
        if (games.length === 0) return { text: 'No game is open. /help shows how to start one.' };
        const body = games.map((each) => lines(gameLine(each), pauseText(each), parkedText(each)));
        return { text: '### Open games', body };
      },
    }),
    ...recordActions,
    extend: action({
      description: 'Ask the other players for more time',
      options: { by: required(spanOption), game: which },
      run: (context, values) => ask(context, values, { act: 'extend', minutes: minutesOf(values.by) ?? 0 }),
    }),
    pause: action({
      description: 'Ask the other players to stop the clock',
      options: { days: required(integer('For how long', 1, LONGEST_AWAY_DAYS)), game: which },
      run: (context, values) => ask(context, values, { act: 'pause', minutes: values.days * 24 * 60 }),
    }),
    resume: action({
      description: 'Ask the other players to end a pause',
      options: { game: which },
      run: (context, values) => ask(context, values, { act: 'resume' }),
    }),
    rollback: rollbackAction('In a game with no GM, ask the other players to go back to an earlier step', 'players'),
    substitute: action({
      description: 'Take over a seat whose player has gone',
      options: { game: which },
      async run(context, values) {
        const { id, seats } = await gameInfo(context, (await gameMeant(context, values)).id);
        for (const { userId } of seats)
          if (userId && (await context.hasLeft(userId))) await releaseSeats(context.service, context.serverId, userId);
        return takeSeat(context, id);
      },
    }),
    move: action({
      description: "Move a game's posts to this channel",
      options: { game: which },
      async run(context, values) {
        const { id } = await gameMeant(context, values).catch((error: unknown) => {
          if (!(error instanceof Refused) || values.game !== undefined) throw error;
          throw new Refused('no-game', 'Say which game to move here, with the game option. /game list shows them.');
        });
        requirePermissions(context);
        return { text: `Game ${id} ${(await moveGame(context, id)) ? 'now' : 'already'} posts here.` };
      },
    }),
  },
  controls: {
    ...recordControls,
    panel: { run: async (context, { game: { id } }) => screensOf(await gameInfo(context, id)).panel(context, { id }) },
    resume: {
      run: async (context, press) =>
        outcome(context, press.game.id, await propose(context, press.game.id, { act: 'resume' })),
    },
    substitute: { run: (context, press) => takeSeat(context, press.game.id, Number(press.args[0])) },
    vote: {
      async run(context, { game: { id }, args: [ballot, answer] }) {
        const undecided = await vote(context, id, Number(ballot), answer === 'yes');
        return answer === 'yes' ? outcome(context, id, undecided) : { text: 'You have declined.' };
      },
    },
  },
};
