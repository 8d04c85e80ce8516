import { SIDE_NAMES } from '../../../lib/seats.ts';
import { allOf } from '../../../lib/wording.ts';
import { sideMark } from '../../../ui/text/text.ts';
import { players } from '../rules/realms.ts';
import type { Campaign } from '../rules/state.ts';
import { jointIncome, mostSharing, partnersOf } from '../rules/victory.ts';

// Who wins together.

const tags = (seats: number[]): string => allOf(seats.map((seat) => `${sideMark(seat)} ${SIDE_NAMES[seat]}`));

export function teamsText(teams: number[][]): string {
  return `Fixed teams: ${teams.map(tags).join(' against ')}.`;
}

export function sharingText(playerCount: number): string {
  return `Up to ${mostSharing(playerCount)} allies win together, by their joint income. In a larger alliance, each counts alone.`;
}

/** The joint income of each team, or of each alliance that would share a victory. */
export function partnerLines(campaign: Campaign): string[] {
  return players(campaign).flatMap(({ seat }) => {
    const partners = partnersOf(campaign, seat);
    const isFirst = partners.length > 1 && partners[0] === seat;
    return isFirst ? `🤝 ${tags(partners)}: **${jointIncome(campaign, seat)}** together` : [];
  });
}
