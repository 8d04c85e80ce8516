import { userMention } from 'discord.js';
import { plain } from '../../render/text.ts';
import type { Ruling } from '../../rules/ruling.ts';
import type { Decree, Wish } from '../../service/gm/decree.ts';
import { sideLabel } from '../seats.ts';

// What is asked for, in the asker's own words, which hold no secret of the game.

function rulingText(ruling: Ruling): string {
  switch (ruling.type) {
    case 'edit':
      return plain(`set the ${ruling.stat} of ${ruling.ship} to ${ruling.value}`);
    case 'remove':
      return `remove ${plain(ruling.ship)} from the game`;
    case 'spawn': {
      const side = ruling.seat === null ? 'no side' : sideLabel(ruling.seat);
      return `add a ship (${plain(ruling.design)}) for ${side}${ruling.at ? ` at ${plain(ruling.at)}` : ''}`;
    }
    case 'end':
      return `end the game ${ruling.winner === null ? 'in a draw' : `with a win for ${sideLabel(ruling.winner)}`}`;
  }
}

function wishText(wish: Wish): string {
  switch (wish.type) {
    case 'ruling':
      return rulingText(wish.ruling);
    case 'resolve':
      return 'resolve the step now, with defaults for those who are awaited';
    case 'replace':
      return `give ${sideLabel(wish.seat)}'s seat to ${wish.userId ? userMention(wish.userId) : 'the captain'}`;
    case 'rollback':
      return `roll back to the start of **${plain(wish.name)}**, with ${wish.fresh ? 'fresh' : 'the same'} dice`;
    default:
      return wish.type;
  }
}

export function decreeText({ wish, reason }: Decree): string {
  return `${wishText(wish)}${reason ? ` (${plain(reason)})` : ''}`;
}
