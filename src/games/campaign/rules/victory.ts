import { areEnemies, contenders, incomeOf, players, realmOf } from './realms.ts';
import type { Campaign, CampaignResult } from './state.ts';
import { totalIncome } from './system.ts';

/** The least that is over half of the system's income. */
export function incomeToWin({ system }: Campaign): number {
  return Math.floor(totalIncome(system.places) / 2) + 1;
}

/** Half of the players, rounded up, so that a war cannot be won by everyone. */
export function mostSharing(playerCount: number): number {
  return Math.ceil(playerCount / 2);
}

/** The seats that would win together, this one among them. A team's share includes those that were wiped out. */
export function partnersOf(campaign: Campaign, seat: number): number[] {
  if (!campaign.teams && !campaign.sharedVictory) return [seat];
  const seats = players(campaign).map((realm) => realm.seat);
  const friendsIn = (some: number[]): number[] => some.filter((other) => !areEnemies(campaign, seat, other));
  if (campaign.teams) return friendsIn(seats);
  const allies = friendsIn(contenders(campaign));
  return allies.includes(seat) && allies.length <= mostSharing(seats.length) ? allies : [seat];
}

/** The income that counts towards a seat's victory. */
export function jointIncome(campaign: Campaign, seat: number): number {
  return partnersOf(campaign, seat).reduce((total, partner) => total + incomeOf(campaign, partner), 0);
}

export function holdsMost(campaign: Campaign, seat: number): boolean {
  return jointIncome(campaign, seat) >= incomeToWin(campaign);
}

export function wonBy(campaign: Campaign, winner: number | null, by: CampaignResult['by']): CampaignResult {
  const partners = winner === null ? [] : partnersOf(campaign, winner).filter((seat) => seat !== winner);
  return { winner, ...(partners.length > 0 && { partners }), by };
}

export function winnersOf({ winner, partners = [] }: CampaignResult): number[] {
  return winner === null ? [] : [winner, ...partners].sort((a, b) => a - b);
}

export function resultOf(campaign: Campaign): CampaignResult | null {
  /** The first of these seats, if the rest are its partners. */
  const unrivalled = ([first, ...rest]: number[]): number | null =>
    first !== undefined && rest.every((seat) => partnersOf(campaign, first).includes(seat)) ? first : null;
  const left = contenders(campaign);
  if (left.length === 0 || unrivalled(left) !== null) return wonBy(campaign, unrivalled(left), 'conquest');
  const dominant = left.find((seat) => realmOf(campaign, seat).streak >= campaign.terms.turnsToWin);
  if (dominant !== undefined) return wonBy(campaign, dominant, 'dominion');
  if (campaign.turn <= campaign.turns || campaign.meetings.length > 0) return null;
  const most = Math.max(...left.map((seat) => jointIncome(campaign, seat)));
  return wonBy(campaign, unrivalled(left.filter((seat) => jointIncome(campaign, seat) === most)), 'income');
}
