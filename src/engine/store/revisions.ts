// A revision holds the parts of a game's state that seldom change. A stored state names its revision by digest, and has
// a reference in the place of each part.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Transaction } from './database.ts';
import { execute, query, sql } from './sql.ts';

/** The stored text of each revision, by digest. */
export type Revisions = Map<string, string>;

/** No id has a `$`, so no state has this key. */
interface Reference {
  $part: number;
}

/** By digest, so none can be stale. About 250 battles of two dozen ships. */
const cache = new LRUCache<string, object[]>({ maxSize: 5_000_000 });

export function digestOf(data: string): string {
  return createHash('sha256').update(data).digest('base64url');
}

function partsIn(digest: string, data: string): object[] {
  const parts = cache.get(digest) ?? JSON.parse(data).map(Object.freeze);
  cache.set(digest, parts, { size: data.length });
  return parts;
}

/** The text of a state without these parts of it. Their revision is added to `made`. */
export function withoutParts(format: number, state: unknown, parts: object[], made: Revisions): string {
  const texts = new Map([...new Set(parts)].map((part) => [part as unknown, JSON.stringify(part)]));
  const distinct = [...new Set(texts.values())];
  const data = `[${distinct.join()}]`;
  const revision = digestOf(data);
  made.set(revision, data);
  return JSON.stringify({ format, revision, value: state }, (_, value) => {
    const text = typeof value === 'object' && texts.get(value);
    return text ? ({ $part: distinct.indexOf(text) } satisfies Reference) : value;
  });
}

function filled(value: unknown, parts: object[]): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('$part' in value) return parts[(value as Reference).$part];
  const fields = value as Record<string, unknown>;
  for (const key of Object.keys(fields)) fields[key] = filled(fields[key], parts);
  return fields;
}

async function storedParts(db: Transaction, digest: string): Promise<object[]> {
  const [row] = await query<{ data: string }>(
    db,
    sql`SELECT "data" FROM "Revision" WHERE "digest" = ${digest} LIMIT 1`,
  );
  if (row) return partsIn(digest, row.data);
  throw new Error(`The database lacks revision ${digest}.`);
}

/** Puts a revision's parts back into a stored state, in place. A revision that is cached costs no statement. */
export async function withParts(db: Transaction, value: unknown, digest: string): Promise<unknown> {
  return filled(value, cache.get(digest) ?? (await storedParts(db, digest)));
}

/** Stores the revisions that a change has made. That of the state `before` it is there already. */
export async function saveRevisions(
  tx: Transaction,
  before: { id: number; state: string | null },
  made: Revisions,
): Promise<void> {
  for (const [digest, data] of made) {
    if (before.state?.includes(`"revision":"${digest}"`)) continue;
    partsIn(digest, data);
    // A rollback returns to one that the game has had.
    await execute(
      tx,
      sql`INSERT INTO "Revision" ("gameId", "digest", "data") VALUES (${before.id}, ${digest}, ${data})
      ON CONFLICT DO NOTHING`,
    );
  }
}
