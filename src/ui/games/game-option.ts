import { findGame, type GameSearch } from '../../engine/find-games.ts';
import type { GameRef } from '../../engine/game.ts';
import { openGames } from '../../engine/store/games/lists.ts';
import { oneLine } from '../../lib/wording.ts';
import { type Action, action, type Option, type Suggestion, suggested } from '../command.ts';
import type { Context } from '../context.ts';
import type { Message } from '../message.ts';

export function gameSuggestion({ id, name, status }: { id: number; name: string; status: string }): Suggestion {
  return { value: String(id), detail: `${oneLine(name)} (${status})` };
}

export function gameOption(kind?: string): Option<string | undefined> {
  return suggested("The game's number, if you are not in its thread", async (context) =>
    (await openGames(context, kind)).map(gameSuggestion),
  );
}

/** The game that a command is for, from its `game` option or from where it was used. */
export async function gameMeant(context: Context, { game }: { game?: string }, kind?: string): Promise<GameRef> {
  return { id: await findGame(context, { kind, named: game }) };
}

/** A subcommand whose only option is its game. */
export function gameAction(
  kind: string,
  description: string,
  run: (context: Context, id: number) => Promise<Message>,
  prefer?: GameSearch['prefer'],
): Action {
  return action({
    description,
    options: { game: gameOption(kind) },
    run: async (context, { game }) => run(context, await findGame(context, { kind, named: game, prefer })),
  });
}
