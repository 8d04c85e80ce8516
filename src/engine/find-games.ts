import { type GameInfo, infoOf, kindOf, readGame, seatOf, toOpen } from './game.ts';
import { Refused } from './refused.ts';
import type { Caller } from './service.ts';
import { openGames, openGamesHere } from './store/games/lists.ts';
import { gameOfThread } from './store/games/search.ts';

export async function gameInfo(caller: Caller, id: number, kind?: string): Promise<GameInfo> {
  return infoOf(caller.service, await readGame(caller, id, kind));
}

export interface GameSearch {
  kind?: string;
  /** As the user gave it: a game's number. */
  named?: string;
  /** Which of several games in a channel is meant. By default, one that the caller plays in. */
  prefer?(game: GameInfo, here: GameInfo[]): boolean;
}

function numbers(games: { id: number }[]): string {
  const shown = games.slice(0, 10).map(({ id }) => id);
  return shown.join(', ');
}

/** The game that a command means: the one named, else the one of this thread, else the only likely one here. */
export async function findGame(caller: Caller, { kind, named, prefer }: GameSearch): Promise<number> {
  if (named !== undefined) {
    const id = /^\D{0,8}(\d{1,9})$/.exec(named.trim())?.[1];
    if (id) return Number(id);
    throw new Refused('no-game', 'The game option takes a number, such as 3. /game list shows the games here.');
  }
  const inThread = await gameOfThread(caller.service.db, caller);
  if (inThread && (kind ?? inThread.kind) === inThread.kind) return inThread.id;
  if (inThread?.parentId && kind === inThread.parentKind) return inThread.parentId;

  const isMine = (game: GameInfo): boolean => seatOf(game, caller.userId) !== null;
  const here = await openGamesHere(caller, kind);
  const preferred = here.filter((game) => prefer?.(game, here) ?? isMine(game));
  const [only, ...others] = preferred.length > 0 ? preferred : here;
  if (only && others.length === 0) return only.id;
  if (only) {
    const advice = "Use the command in the game's thread, or set its game option.";
    throw new Refused('which-game', `This channel has several games (${numbers([only, ...others])}). ${advice}`);
  }
  const mine = (await openGames(caller, kind)).filter(isMine);
  const advice =
    mine.length > 0
      ? `Use the command in your game's thread, or set its game option (yours: ${numbers(mine)}).`
      : toOpen(caller.service, kind);
  const misplaced = inThread && kindOf(caller.service, inThread).children?.misplaced;
  const strangers = inThread ? [inThread] : kind ? await openGamesHere(caller) : [];
  const cause =
    strangers.length > 0
      ? `That command is for another kind of game than what is played here (${numbers(strangers)}). /orders opens your panel in any kind.`
      : 'No game is open in this channel.';
  throw new Refused('no-game', misplaced ?? `${cause} ${advice}`);
}
