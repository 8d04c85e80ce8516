import { randomBytes } from 'node:crypto';
import { yieldToOthers } from '../../../lib/work-queue.ts';
import { lockGame } from '../../game.ts';
import { type Service, transact } from '../../service.ts';
import type { Transaction } from '../database.ts';
import { digestOf } from '../revisions.ts';

// A mention puts a user's id in whatever someone types: a reason, a story, or the name of a ship, a fleet or a game.

const GAMES_AT_ONCE = 20;
const ENTRIES_AT_ONCE = 50;

/** The columns that can hold typed text. */
const OF_GAME = { Seat: ['lineup'], Draft: ['data'], Post: ['news', 'fault'], Placing: ['team', 'navy'] };
const OF_SERVER = {
  Fleet: ['key', 'data'],
  QuickWeapon: ['key', 'data'],
  QuickFleet: ['key', 'data'],
  Upload: ['key', 'data'],
  Seeker: ['data'],
};

type Swap = [id: string, alias: string];

/** Only constants may be given as `table`, `columns` and `where`, whose values start at $3. */
function replaceIn(
  tx: Transaction,
  swap: Swap,
  table: string,
  columns: string[],
  where: string,
  ...values: unknown[]
): Promise<number> {
  const set = columns.map((column) => `"${column}" = replace("${column}", $1, $2)`).join(', ');
  const found = columns.map((column) => `"${column}" LIKE '%' || $1 || '%'`).join(' OR ');
  return tx.$executeRawUnsafe(`UPDATE "${table}" SET ${set} WHERE ${where} AND (${found})`, ...swap, ...values);
}

/** Gives the digests that changed. Under its old digest, a revision would still be read from memory as it was. */
async function replaceInRevisions(tx: Transaction, [id, alias]: Swap, gameId: number): Promise<Swap[]> {
  const swaps: Swap[] = [];
  for (const old of await tx.revision.findMany({ where: { gameId, data: { contains: id } } })) {
    const data = old.data.replaceAll(id, alias);
    await tx.revision.updateMany({ where: { gameId, digest: old.digest }, data: { digest: digestOf(data), data } });
    swaps.push([old.digest, digestOf(data)]);
  }
  return swaps;
}

async function replaceInGame(tx: Transaction, swap: Swap, id: number): Promise<void> {
  const { entries } = await lockGame(tx, { id });
  await replaceIn(tx, swap, 'Game', ['name', 'settings', 'state', 'motion'], '"id" = $3', id);
  for (const [table, columns] of Object.entries(OF_GAME))
    await replaceIn(tx, swap, table, columns, '"gameId" = $3', id);
  for (let from = 0; from < entries; from += ENTRIES_AT_ONCE) {
    const range = '"gameId" = $3 AND "number" >= $4 AND "number" < $5';
    await replaceIn(tx, swap, 'Entry', ['input', 'events', 'act', 'snapshot'], range, id, from, from + ENTRIES_AT_ONCE);
    await yieldToOthers();
  }
}

/** Later states and events need no search: their text came from the opening state or an input. */
function gamesNaming({ db }: Service, userId: string, ids: number[]): Promise<{ id: number }[]> {
  const has = { contains: userId };
  const OR = [
    { name: has },
    { settings: has },
    { motion: has },
    { seats: { some: { lineup: has } } },
    { drafts: { some: { data: has } } },
    { posts: { some: { OR: [{ news: has }, { fault: has }] } } },
    { log: { some: { OR: [{ input: has }, { act: has }] } } },
    { revisions: { some: { data: has } } },
    { log: { some: { number: 0, snapshot: has } } },
  ];
  return db.game.findMany({ where: { id: { in: ids }, OR }, select: { id: true } });
}

/**
 * Puts a random alias in the place of a user's id, in all typed text. It is shorter than an id and differs for each
 * user, so names stay within their limits and apart. The work is done in small pieces, between other requests.
 */
export async function forgetMentions(service: Service, userId: string): Promise<void> {
  const { db } = service;
  const swap: Swap = [userId, `deleted${randomBytes(4).toString('hex')}`];
  for (const [table, columns] of Object.entries(OF_SERVER)) {
    const servers = await db.$queryRawUnsafe<{ serverId: string }[]>(`SELECT DISTINCT "serverId" FROM "${table}"`);
    for (const { serverId } of servers) {
      await db.atomically(async (tx) => {
        // Under its old digest, an upload would still be read from memory as it was.
        if (table === 'Upload')
          await tx.upload.updateMany({ where: { serverId, data: { contains: userId } }, data: { digest: null } });
        await replaceIn(tx, swap, table, columns, '"serverId" = $3', serverId);
      });
      await yieldToOthers();
    }
  }
  const ids = (await db.game.findMany({ select: { id: true }, orderBy: { id: 'asc' } })).map(({ id }) => id);
  for (let from = 0; from < ids.length; from += GAMES_AT_ONCE) {
    // All at once, so that the log still replays to the state.
    for (const { id } of await gamesNaming(service, userId, ids.slice(from, from + GAMES_AT_ONCE)))
      await transact(service, async (tx) => {
        await replaceInGame(tx, swap, id);
        for (const digests of await replaceInRevisions(tx, swap, id)) await replaceInGame(tx, digests, id);
      });
    await yieldToOthers();
  }
}
