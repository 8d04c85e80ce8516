import { type GameRow, kindOf, lockGame, requireStatus } from './game.ts';
import { type Caller, once, type Service } from './service.ts';
import type { Transaction } from './store/database.ts';
import { LockedGame } from './turn/locked-game.ts';

/** Runs `work` on a locked game of any kind that is under way, and saves it. */
export async function playLocked<Value>(
  tx: Transaction,
  service: Service,
  game: GameRow,
  work: (play: LockedGame) => Value | Promise<Value>,
): Promise<Value> {
  requireStatus(game, 'playing');
  const play = await LockedGame.open(tx, kindOf(service, game), game, service);
  const value = await work(play);
  await play.save();
  return value;
}

/** The same, for a game in the caller's server. `work` must check the caller's right. */
export function playGame<Value>(
  caller: Caller,
  id: number,
  work: (play: LockedGame) => Value | Promise<Value>,
): Promise<Value> {
  return once(caller, async (tx) =>
    playLocked(tx, caller.service, await lockGame(tx, { id, serverId: caller.serverId }), work),
  );
}
