import { userMention } from 'discord.js';
import { ownerOf } from '../../../engine/absence/loans.ts';
import type { GameInfo } from '../../../engine/game.ts';
import { oneLine } from '../../../lib/wording.ts';
import { type Button, button } from '../../../ui/control.ts';
import { entrantName } from '../../../ui/games/seats.ts';
import type { Billing } from '../pictures/poster.ts';
import type { League } from '../rules/state.ts';
import type { Who } from '../text/lines.ts';

/** A lent seat is still its owner's. A mention pings only if the message lists the user. */
export function mentionsIn(game: GameInfo): Who {
  return (seat) => {
    const row = game.seats[seat];
    const owner = row && ownerOf(row);
    return owner ? userMention(owner) : entrantName(game, seat);
  };
}

export function billingOf(game: GameInfo, league: League): Billing {
  return { league, title: oneLine(game.name), nameOf: (seat) => oneLine(entrantName(game, seat)) };
}

export const joinButton = ({ id }: GameInfo): Button =>
  button('Join', { control: 'league-join', game: { id } }, 'main');
export const startButton = ({ id }: GameInfo): Button =>
  button('Start', { control: 'league-start', game: { id } }, 'go');
export const tableButton = ({ id }: GameInfo): Button => button('Table', { control: 'league-table', game: { id } });
export const csvButton = ({ id }: GameInfo): Button => button('CSV', { control: 'league-csv', game: { id } });
export const refitButton = ({ id }: GameInfo): Button =>
  button('Refit', { control: 'league-refits', game: { id } }, 'main');
