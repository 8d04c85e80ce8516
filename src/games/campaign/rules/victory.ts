import { contenders, incomeOf, realmOf } from './realms.ts';
import type { Campaign, CampaignResult } from './state.ts';
import { totalIncome } from './system.ts';

/** The least that is over half of the system's income. */
export function incomeToWin({ system }: Campaign): number {
  return Math.floor(totalIncome(system.places) / 2) + 1;
}

export function holdsMost(campaign: Campaign, seat: number): boolean {
  return incomeOf(campaign, seat) >= incomeToWin(campaign);
}

export function resultOf(campaign: Campaign): CampaignResult | null {
  const left = contenders(campaign);
  if (left.length <= 1) return { winner: left[0] ?? null, by: 'conquest' };
  const dominant = left.find((seat) => realmOf(campaign, seat).streak >= campaign.terms.turnsToWin);
  if (dominant !== undefined) return { winner: dominant, by: 'dominion' };
  if (campaign.turn <= campaign.turns || campaign.meetings.length > 0) return null;
  const most = Math.max(...left.map((seat) => incomeOf(campaign, seat)));
  const [winner = null, rival] = left.filter((seat) => incomeOf(campaign, seat) === most);
  return { winner: rival === undefined ? winner : null, by: 'income' };
}
