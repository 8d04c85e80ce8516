import { requireGm } from '../../../engine/gm/rights.ts';
import { unlessRefused } from '../../../engine/refused.ts';
import { type Caller, once } from '../../../engine/service.ts';
import type { Edition } from '../../../lib/edition.ts';
import type { Commander } from '../rules/fleet.ts';
import { checkCommander } from '../rules/limits.ts';
import { arsenalOf, arsenalsOf, type Change, COMMANDER_FORMAT, COMMANDERS } from './forces.ts';

/**
 * Changes the stats that are given or, with null, forgets a second-edition commander. It gives the player's arsenal as
 * it was and is. Naming the `player`, even oneself, is acting as the GM, whose range is wider.
 */
export async function setCommander(
  caller: Caller,
  edition: Edition,
  stats: Partial<Commander> | null,
  player?: string,
): Promise<Change> {
  if (player !== undefined) await requireGm(caller);
  const owner = { serverId: caller.serverId, userId: player ?? caller.userId };
  return once(caller, async (tx) => {
    const arsenals = await arsenalsOf(tx, owner);
    const before = arsenals[edition];
    const commander = { ...before.commander, ...stats };
    if (stats) unlessRefused(checkCommander(commander, edition, player !== undefined));
    const data = COMMANDER_FORMAT.encode(
      edition === 1
        ? { ...commander, second: arsenals[2].chosen }
        : { ...arsenals[1].commander, second: stats ? commander : undefined },
    );
    if (!(await COMMANDERS.change(tx, owner, { data }))) await COMMANDERS.add(tx, owner, { data });
    return { before, after: await arsenalOf(tx, owner, edition) };
  });
}
