import { z } from 'zod';
import type { Lobby } from '../../../engine/lobby.ts';
import { editionOf } from '../../../lib/edition.ts';
import { Format } from '../../../lib/format.ts';
import { counted } from '../../../lib/wording.ts';
import { fleetInBrief } from '../../hex/play/lineup.ts';
import { fleetSchema } from '../../hex/rules/ships/fleet.ts';
import { ORDER_MODES } from '../../hex/rules/state.ts';
import { setupFor } from '../content/setup.ts';
import { campaignStock } from '../content/stock.ts';
import { charted } from '../rules/random-system.ts';
import { newCampaign } from '../rules/setup.ts';
import { type Campaign, campaignSchema, realmSchema } from '../rules/state.ts';

const settingsSchema = campaignSchema
  .pick({ system: true, turns: true, battles: true, review: true, teams: true, sharedVictory: true })
  .extend({
    /** How its hex battles take orders. */
    battleMode: z.enum(ORDER_MODES),
    /** The time for a go in its battles, or null for no deadline. */
    battleMinutes: z.int().nullable(),
  });
export type CampaignSettings = z.infer<typeof settingsSchema>;

const SETTINGS_FORMAT = new Format("campaign's settings", settingsSchema);

export function settingsOf({ settings }: { settings: string }): CampaignSettings {
  return SETTINGS_FORMAT.decode(settings);
}

const lineupSchema = fleetSchema.extend(realmSchema.pick({ navy: true, commander: true, doctrine: true }).shape);
export type Lineup = z.infer<typeof lineupSchema>;

export const CAMPAIGN_LOBBY: Lobby<Campaign, CampaignSettings, Lineup> = {
  settings: SETTINGS_FORMAT,
  lineup: new Format("campaign's lineup", lineupSchema),
  opening: ({ system, turns, battles, review, teams, sharedVictory }, entrants, hash) => {
    const setup = setupFor(campaignStock(editionOf(system)), charted(system, entrants.length, hash));
    return newCampaign({ ...setup, turns, battles, review, teams, sharedVictory }, entrants);
  },
  commands: { open: '/campaign new', leave: '/campaign concede' },
  brief: fleetInBrief,
  notFull: (free) =>
    `has ${counted(free, 'open seat')}. A player takes one with /campaign join, or you can give it to the captain with /campaign join computer: True.`,
};
