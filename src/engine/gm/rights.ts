import type { GameRow } from '../game.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import type { Transaction } from '../store/database.ts';
import { setupOf } from '../store/people/setup.ts';

type Refereed = Pick<GameRow, 'id' | 'gmId' | 'hasGm'>;

export async function isServerGm(db: Transaction, { serverId, managesServer, roleIds }: Caller): Promise<boolean> {
  if (managesServer) return true;
  const { roleId } = await setupOf(db, serverId);
  return roleIds.some((id) => id === roleId);
}

export async function requireGm(caller: Caller): Promise<void> {
  if (!(await isServerGm(caller.service.db, caller)))
    throw new Refused('not-gm', "Only a GM may do that: someone with this server's GM role, or with Manage Server.");
}

/** A game's own GM takes the place of the role. Those who manage the server can still step in. */
export function runsGame(caller: Caller, ofServer: boolean, { gmId, hasGm }: Refereed): boolean {
  return hasGm && (gmId === null ? ofServer : gmId === caller.userId || caller.managesServer);
}

/** `game` must have been found in the caller's server. */
export async function requireGmOf(db: Transaction, caller: Caller, game: Refereed): Promise<void> {
  if (runsGame(caller, await isServerGm(db, caller), game)) return;
  if (!game.hasGm)
    throw new Refused(
      'not-gm',
      `Game ${game.id} has no GM. Its players can agree to /game pause, /game extend or /game rollback.`,
    );
  const who = game.gmId === null ? "someone with this server's GM role" : 'the one that it named';
  throw new Refused('not-gm', `Only a GM of game ${game.id} may do that: ${who}, or someone with Manage Server.`);
}
