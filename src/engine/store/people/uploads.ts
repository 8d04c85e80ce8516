import type { Database, Transaction } from '../database.ts';
import type { Upload } from '../generated/client.ts';

export type { Upload };
export type Listed = Omit<Upload, 'data'>;

export function listUploads(db: Database, where: Partial<Listed>): Promise<Listed[]> {
  return db.upload.findMany({ where, omit: { data: true }, orderBy: { key: 'asc' } });
}

/** Null if it has been removed since it was listed. */
export function readUpload(db: Database, { serverId, kind, key }: Listed): Promise<Upload | null> {
  return db.upload.findFirst({ where: { serverId, kind, key } });
}

/** Does nothing if it has changed since it was listed. */
export async function rewriteUpload(db: Database, where: Listed, data: Partial<Upload>): Promise<void> {
  await db.upload.updateMany({ where, data });
}

/** Replaces any with its key, and says how many of its kind the server then has. */
export async function saveUpload(tx: Transaction, data: Upload): Promise<number> {
  const { serverId, kind, key } = data;
  await tx.upload.upsert({ where: { serverId_kind_key: { serverId, kind, key } }, create: data, update: data });
  return tx.upload.count({ where: { serverId, kind } });
}

export async function deleteUpload(tx: Transaction, serverId: string, key: string): Promise<boolean> {
  return (await tx.upload.deleteMany({ where: { serverId, key } })).count > 0;
}
