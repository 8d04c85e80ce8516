import { type Caller, usualEdition } from '../../../engine/service.ts';
import { readAside } from '../../../engine/uploads/read-aside.ts';
import { storedUploads, uploadsOf } from '../../../engine/uploads/uploads.ts';
import type { Edition } from '../../../lib/edition.ts';
import { FLEET_READER, hexContent, NAVY, navyContent } from '../content/kinds.ts';
import type { Roster } from '../content/roster.ts';
import type { Content } from '../content/stock.ts';

/** The stock content, and what this server's GM has uploaded. */
export async function contentFor(caller: Caller, edition = usualEdition(caller)): Promise<Content> {
  return hexContent(await uploadsOf(caller), edition);
}

export type ContentOf = (fleet: Pick<Roster, 'navy'>) => Content;

/** The content that each fleet is judged by. `edition` is for those of stock navies, which fight in both. */
export async function contentByNavy(caller: Caller, edition: Edition = usualEdition(caller)): Promise<ContentOf> {
  const uploads = await uploadsOf(caller);
  return ({ navy }) => navyContent(uploads, navy, edition);
}

/** A fleet file or a typed list, of any navy that this server has. */
export function readFleet(caller: Caller, source: string, fileName: string): Promise<Roster> {
  return readAside(caller, FLEET_READER, async () => [source, fileName, await storedUploads(caller, NAVY)] as const);
}
