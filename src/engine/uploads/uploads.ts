import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type ContentFile, type ContentKind, valuesOf } from '../../lib/files/content-kind.ts';
import { caseless, notOneOf, spelling } from '../../lib/names.ts';
import { mapYielding, yieldToOthers } from '../../lib/work-queue.ts';
import { requireGm } from '../gm/rights.ts';
import { Refused, unlessRefused } from '../refused.ts';
import { type Caller, once, type Service } from '../service.ts';
import {
  deleteUpload,
  type Listed,
  listUploads,
  readUpload,
  rewriteUpload,
  saveUpload,
  type Upload,
} from '../store/people/uploads.ts';
import { readAside } from './read-aside.ts';
import { UPLOAD_READER } from './read-upload.ts';

/** Of each kind, in one server. With the stock ones, they fill a menu. */
const MOST_UPLOADS = 15;

/** Uploads are read at every keystroke. These are kept by digest, so none can be stale, and must never be changed. */
const decoded = new LRUCache<string, ContentFile>({ maxSize: 64_000_000 });

type Server = Pick<Caller, 'service' | 'serverId'>;

export function contentKinds({ games }: Pick<Service, 'games'>): ContentKind[] {
  return games.flatMap((game) => game.contentKinds ?? []);
}

function withDigest(data: string): { data: string; digest: string } {
  return { data, digest: createHash('sha256').update(data).digest('hex') };
}

function opened(
  service: Pick<Service, 'games'>,
  { data, digest, ...row }: Pick<Upload, 'kind' | 'data' | 'digest'>,
): ContentFile {
  const kind = contentKinds(service).find(({ id }) => id === row.kind);
  if (!kind) throw new Error(`No game takes uploads of the kind ${row.kind}`);
  const file = decoded.get(digest ?? '') ?? { kind, value: kind.decode(data) };
  if (digest !== null) decoded.set(digest, file, { size: data.length });
  return file;
}

async function load(service: Pick<Service, 'db' | 'games'>, upload: Listed): Promise<ContentFile | null> {
  await yieldToOthers();
  const row = await readUpload(service.db, upload);
  return row && opened(service, row);
}

export async function uploadsOf({ service, serverId }: Server): Promise<ContentFile[]> {
  const files: ContentFile[] = [];
  for (const upload of await listUploads(service.db, { serverId })) {
    const file = decoded.get(upload.digest ?? '') ?? (await load(service, upload));
    if (file) files.push(file);
  }
  return files;
}

/** Stores afresh each upload that holds a design for every ship. One may take seconds, so it is done before connecting. */
export async function compactUploads(
  service: Pick<Service, 'db' | 'games'>,
  failed: (error: unknown, upload: Listed) => void,
): Promise<void> {
  const { db } = service;
  for (const upload of await listUploads(db, { digest: null })) {
    try {
      const file = await load(service, upload);
      if (file) await rewriteUpload(db, upload, withDigest(file.kind.encode(file.value)));
    } catch (error) {
      failed(error, upload);
    }
  }
}

/** A server's uploads of one kind, as they are stored. */
export async function storedUploads({ service: { db }, serverId }: Server, kind: ContentKind): Promise<string[]> {
  const rows = await mapYielding(await listUploads(db, { serverId, kind: kind.id }), (upload) =>
    readUpload(db, upload),
  );
  return rows.flatMap((row) => row?.data ?? []);
}

/** Uploads are removed by id alone, so no two things share one. */
async function refuseClashes(caller: Caller, { kind, value }: ContentFile): Promise<void> {
  const key = caseless(value.id);
  if (contentKinds(caller.service).some((each) => each.stock().some(({ id }) => id === key)))
    throw new Refused('stock-id', `hexfleet's own content has the id "${key}". Give yours another.`);
  const uploads = await uploadsOf(caller);
  if (uploads.some((other) => other.kind !== kind && caseless(other.value.id) === key))
    throw new Refused('id-taken', `An upload of another kind has the id "${value.id}". Give this ${kind.id} another.`);
  const others = [...kind.stock(), ...valuesOf(kind, uploads)].filter(({ id }) => caseless(id) !== key);
  unlessRefused(kind.clash?.(value, others));
}

/** Adds a file's content to the server, or replaces the upload that has its id. Games under way keep their own copy. */
export async function upload(caller: Caller, source: string): Promise<ContentFile> {
  await requireGm(caller);
  const { service, serverId } = caller;
  const modules = contentKinds(service).map(({ module }) => module);
  const { kind, data } = await readAside(caller, UPLOAD_READER, () => [source, modules] as const);
  const stored = withDigest(data);
  const file = opened(service, { kind, ...stored });
  const key = caseless(file.value.id);
  await refuseClashes(caller, file);
  await once(caller, async (tx) => {
    if ((await saveUpload(tx, { serverId, kind, key, ...stored })) > MOST_UPLOADS) {
      throw new Refused(
        'too-many-uploads',
        `This server has ${MOST_UPLOADS} of that kind, which is the most. Use /content remove first.`,
      );
    }
  });
  return file;
}

export async function removeUpload(caller: Caller, id: string): Promise<void> {
  await requireGm(caller);
  const ids = (await uploadsOf(caller)).map(({ value }) => value.id);
  await once(caller, async (tx) => {
    if (!(await deleteUpload(tx, caller.serverId, caseless(spelling(id, ids) ?? id))))
      throw new Refused('no-upload', notOneOf(id, "one of this server's uploads", ids));
  });
}
