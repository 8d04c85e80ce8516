import { lockGame, seatOf } from './game.ts';
import { isServerGm } from './gm/rights.ts';
import { announce } from './outbox/news.ts';
import { Refused } from './refused.ts';
import { type Caller, once } from './service.ts';
import { retryGame } from './store/outbox/parking.ts';

/** Sends a game's posts to the caller's channel from now on, those that wait included. Says whether that is a change. */
export async function moveGame(caller: Caller, id: number): Promise<boolean> {
  const { service, serverId, channelId, userId } = caller;
  return once(caller, async (tx) => {
    const game = await lockGame(tx, { id, serverId });
    const isGm = game.gmId === userId || (await isServerGm(tx, caller));
    if (!isGm && game.creatorId !== userId && seatOf(game, userId) === null)
      throw new Refused('no-seat', `Only a player of game ${id}, its creator or a GM may move it.`);
    const other = await tx.game.findFirst({ where: { threadId: channelId, id: { not: id } }, select: { id: true } });
    if (other) throw new Refused('taken', `This thread belongs to game ${other.id}. Use /game move somewhere else.`);

    await retryGame(tx, id, service.now());
    if ((game.threadId ?? game.channelId) === channelId) return false;
    await tx.game.updateMany({ where: { id }, data: { channelId, threadId: null } });
    await announce(tx, id, service.now(), { type: 'moved' });
    return true;
  });
}
