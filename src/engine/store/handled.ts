import type { Transaction } from './database.ts';
import { execute, sql } from './sql.ts';

/** Records an interaction, and says whether it is new. */
export async function markHandled(tx: Transaction, interactionId: string, now: Date): Promise<boolean> {
  // An insert that cannot fail, because a caught error would abort the transaction on some databases.
  const mark = sql`INSERT INTO "Handled" ("interactionId", "at") VALUES (${interactionId}, ${now}) ON CONFLICT DO NOTHING`;
  return (await execute(tx, mark)) > 0;
}
