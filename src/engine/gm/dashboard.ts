import { type GameInfo, infoOf, kindOf } from '../game.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import { openGamesAnd, wholeGames } from '../store/games/search.ts';
import { type UndeliveredPost, undeliveredPosts } from '../store/outbox/parking.ts';
import { readState } from '../store/states.ts';
import { isServerGm, runsGame } from './rights.ts';

interface Dashboard {
  /** `runs` says whether the caller is its GM, and `held` that a turn waits for their review. */
  games: { game: GameInfo; runs: boolean; held: boolean; undelivered: UndeliveredPost[] }[];
  /** Whether the caller is the server's GM. */
  ofServer: boolean;
}

/** The games that are open or have posts waiting: all of them for a server's GM, and their own for a game's. */
export async function dashboard(caller: Caller): Promise<Dashboard> {
  const { service, serverId, userId } = caller;
  const ofServer = await isServerGm(service.db, caller);
  const posts = await undeliveredPosts(service, serverId);
  const posting = [...new Set(posts.map(({ gameId }) => gameId))];
  const rows = await openGamesAnd(service.db, posting, { serverId, gmId: ofServer ? undefined : userId });
  if (!ofServer && rows.length === 0)
    throw new Refused('not-gm', 'Only a GM has a dashboard. /todo shows what you owe, and /game list every game.');
  // Only a game that waits for no player can be held.
  const idle = rows.filter(({ status, seats }) => status === 'playing' && !seats.some(({ awaited }) => awaited));
  const held: number[] = [];
  for (const row of await wholeGames(
    service.db,
    idle.map(({ id }) => id),
  )) {
    const kind = kindOf(service, row);
    if (kind.isHeld?.(await readState(service.db, kind.rules, row.state))) held.push(row.id);
  }
  const games = rows.map((row) => {
    const own = posts.filter(({ gameId }) => gameId === row.id);
    // A post that has not yet been tried is only on its way.
    const stuck = own.some(({ fault, status }) => fault !== null || status === 'parked');
    return {
      game: infoOf(service, row),
      runs: runsGame(caller, ofServer, row),
      held: held.includes(row.id),
      undelivered: stuck ? own : [],
    };
  });
  return { games, ofServer };
}
