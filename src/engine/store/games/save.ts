import { grouped } from '../../../lib/grouped.ts';
import type { GameRow } from '../../game.ts';
import type { Transaction } from '../database.ts';
import type { Draft, Entry, Game, Seat } from '../generated/client.ts';
import { addPosts } from '../outbox/add-posts.ts';
import { among, assignments, execute, insert, sql } from '../sql.ts';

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
  else if (Object.keys(changed).length > 0)
    await execute(tx, sql`UPDATE "Game" SET ${assignments(changed)} WHERE "id" = ${gameId}`);
  // A new step changes most seats in the same way, and those are written together.
  const edits = seats.map((each) => changes(before.seats[each.seat] as Seat, each));
  const fields = Object.keys(Object.assign({}, ...edits)) as (keyof Seat)[];
  const edited = seats.filter(({ seat }) => Object.keys(edits[seat] ?? {}).length > 0);
  for (const alike of grouped(edited, (each) => JSON.stringify(each, fields)).values()) {
    const data = assignments(Object.fromEntries(fields.map((field) => [field, alike[0]?.[field]])));
    const which = alike.map(({ seat }) => seat);
    await execute(tx, sql`UPDATE "Seat" SET ${data} WHERE "gameId" = ${gameId} AND ${among('seat', which)}`);
  }
  for (const entry of added) await insert(tx, 'Entry', entry);
  if (game.status === 'over') return void (await tx.draft.deleteMany({ where: { gameId } }));
  for (const [seat, data] of drafts.entries()) {
    if (data === before.drafts?.[seat]) continue;
    const keep = sql`
      INSERT INTO "Draft" ("gameId", "seat", "data") VALUES (${gameId}, ${seat}, ${data})
      ON CONFLICT ("gameId", "seat") DO UPDATE SET "data" = excluded."data"`;
    await execute(tx, keep);
  }
}

/** Writes an edit, unless the draft has left the revision that was read or the game has left `step`. Says whether it did. */
export async function saveEdit(db: Transaction, draft: Draft, step: number): Promise<boolean> {
  const { gameId, seat, data, revision, edits } = draft;
  const write = sql`
    UPDATE "Draft" SET "data" = ${data}, "edits" = ${edits}, "revision" = "revision" + 1
    WHERE "gameId" = ${gameId} AND "seat" = ${seat} AND "revision" = ${revision}
      AND EXISTS (SELECT 1 FROM "Game" WHERE "id" = ${gameId} AND "step" = ${step})`;
  return (await execute(db, write)) > 0;
}
