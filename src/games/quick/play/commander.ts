import { requireGm } from '../../../engine/gm/rights.ts';
import { unlessRefused } from '../../../engine/refused.ts';
import { type Caller, once } from '../../../engine/service.ts';
import type { Commander } from '../rules/fleet.ts';
import { checkCommander } from '../rules/limits.ts';
import { arsenalOf, type Change, COMMANDER_FORMAT, COMMANDERS } from './forces.ts';

/**
 * Changes the stats that are given, and gives the player's arsenal as it was and is.
 * Naming the `player`, even oneself, is acting as the GM, whose range is wider.
 */
export async function setCommander(caller: Caller, stats: Partial<Commander>, player?: string): Promise<Change> {
  if (player !== undefined) await requireGm(caller);
  const owner = { serverId: caller.serverId, userId: player ?? caller.userId };
  return once(caller, async (tx) => {
    const before = await arsenalOf(tx, owner);
    const commander = { ...before.commander, ...stats };
    unlessRefused(checkCommander(commander, player !== undefined));
    const data = COMMANDER_FORMAT.encode(commander);
    if (!(await COMMANDERS.change(tx, owner, { data }))) await COMMANDERS.add(tx, owner, { data });
    return { before, after: await arsenalOf(tx, owner) };
  });
}
