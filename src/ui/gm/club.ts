import { channelMention, userMention } from 'discord.js';
import { voidGame } from '../../engine/club/rework.ts';
import { findGame, gameInfo } from '../../engine/find-games.ts';
import { clearSeat, closeLobby, requireClosable } from '../../engine/gm/lobbies.ts';
import { Refused } from '../../engine/refused.ts';
import { oneLine } from '../../lib/wording.ts';
import { type Action, action, choice, required, text, user, yesNo } from '../command.ts';
import type { Context } from '../context.ts';
import { button, buttons, type Controls } from '../control.ts';
import { gameOption } from '../games/game-option.ts';
import { homeOf } from '../games/notices.ts';
import { gameTitle } from '../games/seats.ts';
import { startedOption } from '../records/started.ts';
import { SIDES } from './act.ts';

const game = gameOption();

function lobbyMeant(context: Context, named?: string): Promise<number> {
  return findGame(context, { named, prefer: ({ status }) => status === 'lobby' });
}

export const clubActions: Record<string, Action> = {
  void: action({
    description: "Strike a finished game from its players' records and ratings",
    options: {
      game: required({
        ...startedOption(),
        definition: { ...startedOption().definition, description: "The game's number" },
      }),
      reason: text('Why. It is posted', 200),
      undo: yesNo('Count a voided game again'),
    },
    async run(context, { game: named, reason = '', undo = false }) {
      const id = await findGame(context, { named });
      const isRated = await voidGame(context, id, !undo, oneLine(reason));
      const done = undo ? `Game ${id} counts again.` : `Game ${id} is void. The undo option restores it.`;
      return { text: `${done}${isRated ? ' The ratings have been worked out again.' : ''}` };
    },
  }),
  free: action({
    description: 'Free a seat in a game that has not started',
    options: { player: user('Whose seat'), side: choice('Or which side', SIDES), game },
    async run(context, { player, side, game: named }) {
      if ((player === undefined) === (side === undefined))
        throw new Refused('no-seat', 'Say whose seat to free, with either the player option or the side option.');
      const id = await lobbyMeant(context, named);
      const holder = await clearSeat(context, id, player === undefined ? { seat: Number(side) } : { userId: player });
      const free = `That seat in game ${id} is free.`;
      if (holder === null || holder === context.userId) return { text: free };
      const info = await gameInfo(context, id);
      const news = `A GM has freed your seat in **${gameTitle(info)}**, in ${channelMention(homeOf(info))}.`;
      const told = (await context.tell(holder, { text: news }))
        ? 'has been told by DM'
        : 'takes no DM, so please tell them';
      return { text: `${free} ${userMention(holder)} ${told}.` };
    },
  }),
  close: action({
    description: 'Close a game that has not started',
    options: { game },
    async run(context, values) {
      const id = await lobbyMeant(context, values.game);
      await requireClosable(context, id);
      return {
        text: `Close game ${id}? This cannot be undone.`,
        rows: [buttons(button('Close it', { control: 'close-lobby', game: { id } }, 'danger'))],
      };
    },
  }),
};

export const clubControls: Controls = {
  'close-lobby': {
    async run(context, { game: { id } }) {
      await closeLobby(context, id);
      return { text: `Game ${id} is closed.` };
    },
  },
};
