import { findGame } from '../../engine/find-games.ts';
import type { GameRef } from '../../engine/game.ts';
import { openGames } from '../../engine/store/games/lists.ts';
import { oneLine } from '../../lib/wording.ts';
import { type Option, suggested } from '../command.ts';
import type { Context } from '../context.ts';

export function gameOption(kind?: string): Option<string | undefined> {
  return suggested("The game's number, if you are not in its thread", async (context) => {
    const games = await openGames(context, kind);
    return games.map(({ id, name, status }) => ({ value: String(id), detail: `${oneLine(name)} (${status})` }));
  });
}

/** The game that a command is for, from its `game` option or from where it was used. */
export async function gameMeant(context: Context, { game }: { game?: string }, kind?: string): Promise<GameRef> {
  return { id: await findGame(context, { kind, named: game }) };
}
