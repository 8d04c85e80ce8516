import { findGame } from '../../engine/find-games.ts';
import { seatOf } from '../../engine/game.ts';
import { Refused } from '../../engine/refused.ts';
import { startedGames } from '../../engine/store/games/lists.ts';
import { type Option, suggested } from '../command.ts';
import type { Context } from '../context.ts';
import { gameSuggestion } from '../games/game-option.ts';

/** Discord's limit on a file, in a server with no boosts. */
export const FILE_BYTES = 10 * 2 ** 20;

export const startedOption = (kind?: string): Option<string | undefined> =>
  suggested("The game's number, if you are not in its thread. It may be over", async (context) =>
    (await startedGames(context, kind)).map(gameSuggestion),
  );

/** As for any command or, with no game open here, the caller's latest in this channel. */
export function meant(context: Context, named?: string, kind?: string): Promise<number> {
  return findGame(context, { named, kind }).catch(async (error: unknown) => {
    if (!(error instanceof Refused) || error.code !== 'no-game' || named !== undefined) throw error;
    const started = await startedGames(context, kind);
    const latest = started.find(
      (each) => each.channelId === context.channelId && seatOf(each, context.userId) !== null,
    );
    if (latest) return latest.id;
    throw new Refused(
      'no-game',
      "Use this in a game's thread, or set its game option, which lists finished games too.",
    );
  });
}
