import type { GameKind } from '../../../engine/game.ts';
import type { LockedGame } from '../../../engine/turn/locked-game.ts';
import { editionOf } from '../../../lib/edition.ts';
import { withCatalogue } from '../../../lib/rulings/ruling.ts';
import { hexContent } from '../../hex/content/kinds.ts';
import { admiraltyOrders } from '../captain/admiralty.ts';
import { CONTENT_KINDS } from '../content/kinds.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { players } from '../rules/realms.ts';
import { campaignRules } from '../rules/rules.ts';
import type { Campaign, CampaignInput, CampaignView } from '../rules/state.ts';
import { isReady } from '../rules/turn.ts';
import { campaignUmpire } from '../rules/umpire.ts';
import { partnersOf, winnersOf } from '../rules/victory.ts';
import { battles } from './children.ts';
import { CAMPAIGN_DRAFTS } from './drafts.ts';
import { CAMPAIGN_LOBBY, type CampaignSettings, type Lineup } from './settings.ts';

const BARS: Partial<Record<CampaignEvent['type'], string>> = {
  met: 'A battle has opened since, and is a game of its own.',
  decided: "A battle's result has come in since.",
};

export const CAMPAIGN: GameKind<Campaign, CampaignInput, CampaignEvent, CampaignView, CampaignSettings, Lineup> = {
  id: 'campaign',
  lobby: CAMPAIGN_LOBBY,
  rules: campaignRules,
  umpire: withCatalogue(campaignUmpire, (uploads, { system }) => hexContent(uploads, editionOf(system))),
  contentKinds: CONTENT_KINDS,
  captain: (view, seat) => ({ type: 'commit', seat, orders: admiraltyOrders(view, seat) }),
  drafts: CAMPAIGN_DRAFTS,
  recordsAct: ({ type }) => type === 'ruled',
  isHeld: isReady,
  barsRollback: ({ type }) => BARS[type] ?? null,
  children: battles,
  results: {
    title: 'Campaigns',
    isRated: false,
    sides: (campaign) =>
      players(campaign).map(({ seat, conceded, navy }) => ({
        team: String(partnersOf(campaign, seat)[0]),
        place: campaign.result?.winner == null || winnersOf(campaign.result).includes(seat) ? 1 : 2,
        conceded,
        navy: navy.name,
      })),
  },
};

export type CampaignPlay = LockedGame<Campaign, CampaignInput, CampaignEvent, CampaignView>;
