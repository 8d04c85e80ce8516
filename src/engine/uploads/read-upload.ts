import { type ContentKind, readContentFile } from '../../lib/files/content-kind.ts';
import { Refusal } from '../../lib/refusal.ts';

/** For the reading thread. The upload comes back as it is stored, since text is copied fastest. */
export async function readUpload(source: string, modules: string[]): Promise<{ kind: string; data: string } | Refusal> {
  const kinds: ContentKind[] = [];
  for (const url of new Set(modules)) kinds.push(...(await import(url)).CONTENT_KINDS);
  const file = readContentFile(source, kinds);
  return file instanceof Refusal ? file : { kind: file.kind.id, data: file.kind.encode(file.value) };
}

export const UPLOAD_READER = { module: import.meta.url, read: readUpload };
