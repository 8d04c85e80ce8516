import type { Edition } from '../../../lib/edition.ts';
import { readFile } from '../../../lib/files/stock.ts';
import { DEFAULT_COMMANDER, type Force } from '../rules/fleet.ts';
import { marked } from '../rules/scale.ts';
import { type QuickFleet, type ReadyCommander, writtenQuickFleets } from './schema.ts';

const FILES: Record<Edition, string> = { 1: 'quick.yaml', 2: 'second/quick.yaml' };
const stock: Partial<Record<Edition, { quickFleets: QuickFleet[] }>> = {};

/** What an edition of the quick battle ships with. It is read once and shared, so never change it. */
export function quickStock(edition: Edition = 1): { quickFleets: QuickFleet[] } {
  stock[edition] ??= { quickFleets: readFile(FILES[edition], writtenQuickFleets) };
  return stock[edition];
}

export function readyCommanders(edition: Edition): ReadyCommander[] {
  return quickStock(edition).quickFleets.flatMap(({ commander }) => commander ?? []);
}

/** Leads a player's own fleets until they choose a commander. */
export function usualCommander(edition: Edition): Force['commander'] {
  return readyCommanders(edition)[0]?.stats ?? DEFAULT_COMMANDER;
}

/** A ready fleet under this commander, or else its own. */
export function readyForce({ commander, ships }: QuickFleet, edition: Edition, leader = commander?.stats): Force {
  return { ...marked(edition), commander: leader ?? DEFAULT_COMMANDER, invented: [], ships };
}
