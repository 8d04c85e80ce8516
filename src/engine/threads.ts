import type { GameRow } from './game.ts';
import { Refused } from './refused.ts';
import type { Caller } from './service.ts';
import { isTeamThread } from './store/games/search.ts';

// A game's players are added to the thread that it is played in, which must not let anyone into a private one.

/** For someone who wants a game to post where they are. */
export async function requireFitPlace({ service, channelId, isShutOut }: Caller): Promise<void> {
  if (await isShutOut?.()) {
    const advice = 'Mention me in a message here, which adds me, and try again.';
    throw new Refused('shut-out', `I am not in this private thread, so I could not post a game in it. ${advice}`);
  }
  if (await isTeamThread(service.db, channelId))
    throw new Refused('team-thread', "This is a team's private thread, so no game can post here. Use another channel.");
}

/** For someone who wants a seat. */
export function requireInside({ channelId }: Caller, game: GameRow): void {
  if (!game.inPrivateThread || game.channelId === channelId) return;
  const advice = 'Ask a player to mention you there, and take your seat from inside.';
  throw new Refused('private-thread', `Game ${game.id} is played in a private thread. ${advice}`);
}
