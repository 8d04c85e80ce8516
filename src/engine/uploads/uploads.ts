import { LRUCache } from 'lru-cache';
import type { ContentFile } from '../../games/hex/content/content-file.ts';
import type { Roster } from '../../games/hex/content/roster.ts';
import type { Content } from '../../games/hex/content/stock.ts';
import { caseless, notOneOf, spelling } from '../../lib/names.ts';
import { giveWay, mapGivingWay } from '../../lib/work-queue.ts';
import { requireGm } from '../gm/rights.ts';
import { Refused } from '../refused.ts';
import { type Caller, once } from '../service.ts';
import type { Database } from '../store/database.ts';
import type { Upload } from '../store/generated/client.ts';
import { readAside } from './read-aside.ts';
import { decodeUpload, encodeUpload, withUploads } from './stored-upload.ts';

/** Of each kind, in one server. With the stock ones, they fill a menu. */
const MOST_UPLOADS = 15;

/** Uploads are read at every keystroke. These are kept by digest, so none can be stale, and must never be changed. */
const decoded = new LRUCache<string, ContentFile>({ maxSize: 64_000_000 });

type Server = Pick<Caller, 'service' | 'serverId'>;
type Listed = Omit<Upload, 'data'>;

function listed(db: Database, where: Partial<Listed>): Promise<Listed[]> {
  return db.upload.findMany({ where, omit: { data: true }, orderBy: { key: 'asc' } });
}

/** Null if it has been removed since it was listed. */
function rowOf(db: Database, { serverId, kind, key }: Listed): Promise<Upload | null> {
  return db.upload.findFirst({ where: { serverId, kind, key } });
}

function opened({ data, digest }: Pick<Upload, 'data' | 'digest'>): ContentFile {
  if (digest === null) return decodeUpload(data);
  const file = decoded.get(digest) ?? decodeUpload(data);
  decoded.set(digest, file, { size: data.length });
  return file;
}

async function load(db: Database, upload: Listed): Promise<ContentFile | null> {
  await giveWay();
  const row = await rowOf(db, upload);
  return row && opened(row);
}

export async function uploadsOf({ service: { db }, serverId }: Server): Promise<ContentFile[]> {
  const files: ContentFile[] = [];
  for (const upload of await listed(db, { serverId })) {
    const file = decoded.get(upload.digest ?? '') ?? (await load(db, upload));
    if (file) files.push(file);
  }
  return files;
}

/** Stores afresh each upload that holds a design for every ship. One may take seconds, so it is done before connecting. */
export async function compactUploads(db: Database, failed: (error: unknown, upload: Listed) => void): Promise<void> {
  for (const upload of await listed(db, { digest: null })) {
    try {
      const file = await load(db, upload);
      if (file) await db.upload.updateMany({ where: upload, data: encodeUpload(file) });
    } catch (error) {
      failed(error, upload);
    }
  }
}

/** The stock content, and what this server's GM has uploaded. */
export async function contentFor(server: Server): Promise<Content> {
  return withUploads(server.service.content, await uploadsOf(server));
}

/** A fleet file or a typed list, of any navy that this server has. */
export function readFleet(caller: Caller, source: string, fileName: string): Promise<Roster> {
  const { db, content } = caller.service;
  return readAside(caller, 'fleet', async () => {
    const navies = await listed(db, { serverId: caller.serverId, kind: 'navy' });
    const rows = await mapGivingWay(navies, (navy) => rowOf(db, navy));
    return [source, fileName, content, rows.flatMap((row) => row?.data ?? [])] as const;
  });
}

/** Uploads are removed by id alone, and ready fleets are chosen by name alone. */
function refuseClashes({ kind, value }: ContentFile, { navies, scenarios, systems }: Content): void {
  const sameId = ({ id }: { id: string }): boolean => caseless(id) === caseless(value.id);
  const kinds = Object.entries({ navy: navies, scenario: scenarios, system: systems });
  if (kinds.some(([other, held]) => other !== kind && held.some(sameId)))
    throw new Refused('id-taken', `An upload of another kind has the id "${value.id}". Give this ${kind} another.`);
  const names = new Set(kind === 'navy' ? value.fleets.map(({ name }) => caseless(name)) : []);
  const rival = navies
    .flatMap((navy) => (sameId(navy) ? [] : navy.fleets))
    .find(({ name }) => names.has(caseless(name)));
  if (rival)
    throw new Refused('fleet-exists', `${rival.navy.name} has a ready fleet called "${rival.name}". Rename yours.`);
}

/** Adds a file's content to the server, or replaces the upload that has its id. Games under way keep their own copy. */
export async function upload(caller: Caller, source: string): Promise<ContentFile> {
  await requireGm(caller);
  const { service, serverId } = caller;
  const stored = await readAside(caller, 'content', () => [source, service.content] as const);
  const file = opened(stored);
  const { kind } = file;
  const key = caseless(file.value.id);
  const { navies, scenarios, systems } = service.content;
  if ([...navies, ...scenarios, ...systems].some(({ id }) => id === key)) {
    throw new Refused('stock-id', `hexfleet's own content has the id "${key}". Give yours another.`);
  }
  refuseClashes(file, await contentFor(caller));
  await once(caller, async (tx) => {
    await tx.upload.deleteMany({ where: { serverId, kind, key } });
    if ((await tx.upload.count({ where: { serverId, kind } })) >= MOST_UPLOADS) {
      throw new Refused(
        'too-many-uploads',
        `This server has ${MOST_UPLOADS} of that kind, which is the most. Use /content remove first.`,
      );
    }
    await tx.upload.create({ data: { serverId, kind, key, ...stored } });
  });
  return file;
}

export async function removeUpload(caller: Caller, id: string): Promise<void> {
  await requireGm(caller);
  const ids = (await uploadsOf(caller)).map(({ value }) => value.id);
  await once(caller, async (tx) => {
    const { count } = await tx.upload.deleteMany({
      where: { serverId: caller.serverId, key: caseless(spelling(id, ids) ?? id) },
    });
    if (count === 0) throw new Refused('no-upload', notOneOf(id, "one of this server's uploads", ids));
  });
}
