import type { Edition } from '../../../lib/edition.ts';
import { readFolder } from '../../../lib/files/stock.ts';
import { type Navy, writtenNavy } from './navy-schema.ts';

const navies: Partial<Record<Edition, Navy[]>> = {};

/** Apart from the rest of the stock content, since its scenarios name their designs. */
export function stockNavies(edition: Edition): Navy[] {
  navies[edition] ??= readFolder(edition === 1 ? 'navies' : 'second/navies', writtenNavy);
  return navies[edition];
}
