import type { Transaction } from '../database.ts';
import { Prisma } from '../generated/client.ts';

/** Every seat's draft, as stored. */
export function storedDrafts(db: Transaction, gameId: number): Promise<{ seat: number; data: string | null }[]> {
  return db.draft.findMany({ where: { gameId }, select: { seat: true, data: true } });
}

/** For each game, a mark that changes whenever it is locked or any of its drafts is edited. It is no one's to see. */
export async function changeMarks(db: Transaction, ids: number[]): Promise<Map<number, string>> {
  const rows = await db.$queryRaw<{ id: number; version: number; edits: unknown }[]>`
    SELECT "id", "version", (SELECT SUM("revision") FROM "Draft" WHERE "gameId" = "id") AS "edits"
    FROM "Game" WHERE "id" IN (${Prisma.raw(ids.map(Number).join())})`;
  return new Map(rows.map(({ id, version, edits }) => [id, `${version} ${edits}`]));
}
