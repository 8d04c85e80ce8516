import { readFile } from '../../../lib/files/stock.ts';
import { type QuickFleet, writtenQuickFleets } from './schema.ts';

let stock: { quickFleets: QuickFleet[] } | undefined;

/** What the quick battle ships with. It is read once and shared, so never change it. */
export function quickStock(): { quickFleets: QuickFleet[] } {
  stock ??= { quickFleets: readFile('quick.yaml', writtenQuickFleets) };
  return stock;
}
