import { lockGame, seatOf } from './game.ts';
import { isServerGm } from './gm/rights.ts';
import { announce } from './outbox/news.ts';
import { Refused } from './refused.ts';
import { type Caller, once } from './service.ts';
import { updateGame } from './store/games/rows.ts';
import { gameOfThread } from './store/games/search.ts';
import { retryGame } from './store/outbox/parking.ts';
import { requireFitPlace } from './threads.ts';

/** Sends a game's posts to the caller's channel from now on, those that wait included. Says whether that is a change. */
export async function moveGame(caller: Caller, id: number): Promise<boolean> {
  const { service, serverId, channelId, userId } = caller;
  await requireFitPlace(caller);
  return once(caller, async (tx) => {
    const game = await lockGame(tx, { id, serverId });
    const isGm = game.gmId === userId || (await isServerGm(tx, caller));
    if (!isGm && game.creatorId !== userId && seatOf(game, userId) === null)
      throw new Refused('no-seat', `Only a player of game ${id}, its creator or a GM may move it.`);
    const other = await gameOfThread(tx, caller);
    if (other && other.id !== id)
      throw new Refused('taken', `This thread belongs to game ${other.id}. Use /game move somewhere else.`);

    await retryGame(tx, id, service.now());
    if ((game.threadId ?? game.channelId) === channelId) return false;
    await updateGame(tx, id, { channelId, threadId: null, inPrivateThread: caller.inPrivateThread ?? false });
    await announce(tx, id, service.now(), { type: 'moved' });
    return true;
  });
}
