import type { Caller } from '../../../engine/service.ts';
import { readAside } from '../../../engine/uploads/read-aside.ts';
import { storedUploads, uploadsOf } from '../../../engine/uploads/uploads.ts';
import { FLEET_READER, hexContent, NAVY } from '../content/kinds.ts';
import type { Roster } from '../content/roster.ts';
import type { Content } from '../content/stock.ts';

/** The stock content, and what this server's GM has uploaded. */
export async function contentFor(caller: Caller): Promise<Content> {
  return hexContent(await uploadsOf(caller));
}

/** A fleet file or a typed list, of any navy that this server has. */
export function readFleet(caller: Caller, source: string, fileName: string): Promise<Roster> {
  return readAside(caller, FLEET_READER, async () => [source, fileName, await storedUploads(caller, NAVY)] as const);
}
