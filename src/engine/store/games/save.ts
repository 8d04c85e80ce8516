import { grouped } from '../../../lib/grouped.ts';
import type { GameRow } from '../../game.ts';
import type { Transaction } from '../database.ts';
import type { Draft, Entry, Game, Seat } from '../generated/client.ts';
import { addPosts } from '../outbox/add-posts.ts';

function changes<Row extends object>(before: Row, now: Row): Partial<Row> {
  return Object.fromEntries(
    Object.entries(now).filter(([key, value]) => value !== before[key as keyof Row]),
  ) as Partial<Row>;
}

interface Additions {
  added: Entry[];
  news: string[];
  now: Date;
}

/** Writes what differs from the game as it was locked, and the entries and news added since. */
export async function saveGame(
  tx: Transaction,
  before: GameRow,
  game: GameRow,
  { added, news, now }: Additions,
): Promise<void> {
  const gameId = game.id;
  const { seats: held, drafts = [], ...row } = game;
  const seats = held.map((each) =>
    each.userId === before.seats[each.seat]?.userId ? each : { ...each, handovers: each.handovers + 1 },
  );
  const changed = changes<Game>(before, row);
  if (news.length > 0) await addPosts(tx, gameId, now, news, changed);
  else if (Object.keys(changed).length > 0) await tx.game.updateMany({ where: { id: gameId }, data: changed });
  // A new step changes most seats in the same way, and those are written together.
  const edits = seats.map((each) => changes(before.seats[each.seat] as Seat, each));
  const fields = Object.keys(Object.assign({}, ...edits)) as (keyof Seat)[];
  const edited = seats.filter(({ seat }) => Object.keys(edits[seat] ?? {}).length > 0);
  for (const alike of grouped(edited, (each) => JSON.stringify(each, fields)).values()) {
    const data = Object.fromEntries(fields.map((field) => [field, alike[0]?.[field]]));
    await tx.seat.updateMany({ where: { gameId, seat: { in: alike.map(({ seat }) => seat) } }, data });
  }
  // Prisma compiles every `createMany` afresh, which takes longer than a few `create`s.
  for (const data of added) await tx.entry.create({ data, select: { number: true } });
  if (game.status === 'over') return void (await tx.draft.deleteMany({ where: { gameId } }));
  for (const [seat, data] of drafts.entries()) {
    if (data === before.drafts?.[seat]) continue;
    await tx.$executeRaw`
      INSERT INTO "Draft" ("gameId", "seat", "data") VALUES (${gameId}, ${seat}, ${data})
      ON CONFLICT ("gameId", "seat") DO UPDATE SET "data" = excluded."data"`;
  }
}

/** Writes an edit, unless the draft has left the revision that was read or the game has left `step`. Says whether it did. */
export async function saveEdit(db: Transaction, draft: Draft, step: number): Promise<boolean> {
  const { gameId, seat, data, revision, edits } = draft;
  const written = await db.$executeRaw`
    UPDATE "Draft" SET "data" = ${data}, "edits" = ${edits}, "revision" = "revision" + 1
    WHERE "gameId" = ${gameId} AND "seat" = ${seat} AND "revision" = ${revision}
      AND EXISTS (SELECT 1 FROM "Game" WHERE "id" = ${gameId} AND "step" = ${step})`;
  return written > 0;
}
