import type { CampaignEvent } from './events.ts';
import type { Campaign } from './state.ts';

/** A copy of a campaign that may be changed in place, and the events that say what was changed. */
export interface Ledger {
  campaign: Campaign;
  events: CampaignEvent[];
}

/** Pinned content and designs are shared with the original, so they are replaced and never changed. */
export function ledgerOf(campaign: Campaign): Ledger {
  const copy: Campaign = {
    ...campaign,
    realms: campaign.realms.map((realm) => ({ ...realm })),
    owners: { ...campaign.owners },
    forces: campaign.forces.map((force) => ({ ...force, ships: force.ships.map((ship) => ({ ...ship })) })),
    slips: [...campaign.slips],
    meetings: [...campaign.meetings],
  };
  return { campaign: copy, events: [] };
}
