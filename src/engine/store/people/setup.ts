import { z } from 'zod';
import { Format } from '../../../lib/format.ts';
import { Refused } from '../../refused.ts';
import { type Caller, once } from '../../service.ts';
import type { Transaction } from '../database.ts';

/** What a new game takes where its opener says nothing. */
const defaultsSchema = z
  .object({
    minutes: z.int().nullable(),
    weekends: z.boolean(),
    late: z.enum(['captain', 'gm']),
    misses: z.int(),
    fog: z.boolean(),
  })
  .partial();
export type Defaults = z.infer<typeof defaultsSchema>;
const DEFAULTS_FORMAT = new Format("server's defaults", defaultsSchema);

export interface Setup {
  roleId: string | null;
  defaults: Defaults;
}

export async function setupOf(db: Transaction, id: string): Promise<Setup> {
  const row = await db.server.findUnique({ where: { id } });
  return { roleId: row?.gmRoleId ?? null, defaults: row?.defaults ? DEFAULTS_FORMAT.decode(row.defaults) : {} };
}

/** Changes what is given and, unless told to `reset`, keeps the rest. */
export function setUp(
  caller: Caller,
  change: { roleId?: string | null; defaults: Defaults; reset?: boolean },
): Promise<Setup> {
  const id = caller.serverId;
  if (!caller.managesServer)
    throw new Refused('not-manager', 'Only someone with the Manage Server permission may set up this server.');
  // The id of a server is also that of the role which all its members have.
  if (change.roleId === id) throw new Refused('role', 'That would make every player a GM. Pick a narrower role.');
  return once(caller, async (tx) => {
    const before: Setup = change.reset ? { roleId: null, defaults: {} } : await setupOf(tx, id);
    const given = Object.entries(change.defaults).filter(([, value]) => value !== undefined);
    const data = {
      gmRoleId: change.roleId === undefined ? before.roleId : change.roleId,
      defaults: DEFAULTS_FORMAT.encode({ ...before.defaults, ...Object.fromEntries(given) }),
    };
    await tx.server.upsert({ where: { id }, create: { id, ...data }, update: data });
    return setupOf(tx, id);
  });
}
