import { userMention } from 'discord.js';
import { plain } from '../../render/text.ts';
import type { Ruling } from '../../rules/ruling.ts';
import type { Decree, Wish } from '../../service/gm/decree.ts';
import { sideLabel } from '../seats.ts';

// What is asked for, in the asker's own words, which hold no secret of the game.

function verdict(winner: number | null): string {
  return winner === null ? 'in a draw' : `with a win for ${sideLabel(winner)}`;
}

function given(options: Record<string, string | boolean | null>): string {
  return Object.entries(options)
    .map(([name, value]) => (value === null ? '' : `, ${name}: ${value}`))
    .join('');
}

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
    case 'move':
      return plain(`move ${ruling.force} to ${ruling.to}`);
    case 'grant':
      return `change ${sideLabel(ruling.seat)}'s credits by ${ruling.credits}`;
    case 'cede':
      return `give ${plain(ruling.place)} to ${ruling.seat === null ? 'nobody' : sideLabel(ruling.seat)}`;
    case 'event': {
      const { title, place, income, shipyard, lane } = ruling;
      return plain(`add the event "${title}"${given({ place, income, shipyard, lane })}`);
    }
    case 'revive':
      return `bring ${sideLabel(ruling.seat)} back${ruling.at ? ` at ${plain(ruling.at)}` : ''}`;
    case 'conduct':
      return `change how the war is run${given({ battles: ruling.battles, review: ruling.review })}`;
    case 'release':
      return 'release the turn';
    case 'settle':
      return `settle the battle at ${plain(ruling.place)} ${verdict(ruling.winner)}`;
    case 'end':
      return `end the game ${verdict(ruling.winner)}`;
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
