import { z } from 'zod';
import type { Transaction } from '../../../engine/store/database.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { Format } from '../../../lib/format.ts';
import { ORDER_MODES } from '../../hex/rules/state.ts';
import { warSchema } from '../rules/state.ts';

const settingsSchema = warSchema.pick({ system: true, turns: true, battles: true, review: true }).extend({
  /** How its hex battles take orders. */
  battleMode: z.enum(ORDER_MODES),
  /** The time for a go in its battles, or null for no deadline. */
  battleMinutes: z.int().nullable(),
});
export type WarSettings = z.infer<typeof settingsSchema>;

export const SETTINGS_FORMAT = new Format("campaign's settings", settingsSchema);

export function settingsOf({ settings }: { settings: string }): WarSettings {
  return SETTINGS_FORMAT.decode(settings);
}

export async function warSettings(db: Transaction, id: number): Promise<WarSettings> {
  return settingsOf(await storedSettings(db, id));
}
