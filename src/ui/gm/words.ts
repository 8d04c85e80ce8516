import { userMention } from 'discord.js';
import type { Decree, Wish } from '../../engine/gm/decree.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { editText, numberText } from '../../lib/rulings/edit-text.ts';
import type { Ruling } from '../../lib/rulings/ruling.ts';
import { sideLabel } from '../games/seats.ts';
import { actText } from '../text/acts.ts';
import { plain } from '../text/text.ts';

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
      return plain(editText(ruling));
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
      const changes = [
        income !== null && numberText('its income', income),
        shipyard !== null && numberText('its shipyard', shipyard),
        lane !== null && `open or close its lane to ${lane}`,
      ].filter(Boolean);
      return plain(
        `add the event "${title}"${place === null ? '' : ` at ${place}`}${changes.map((each) => `, ${each}`).join('')}`,
      );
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

function wishText(wish: Wish, seated: boolean): string {
  switch (wish.type) {
    case 'ruling':
      return `${rulingText(wish.ruling)}${wish.ends ? ', **which ends the game**' : ''}`;
    case 'resolve':
      return 'resolve the step now, with defaults for those who are awaited';
    case 'replace':
      if (seated) return `open ${sideLabel(wish.seat)}'s seat to a substitute`;
      return `give ${sideLabel(wish.seat)}'s seat to ${wish.userId ? userMention(wish.userId) : 'the captain'}`;
    case 'rollback':
      return `roll back to the start of **${plain(wish.name)}**, with ${wish.fresh ? 'fresh' : 'the same'} dice`;
    default:
      return wish.type;
  }
}

export const undoneLine = (act: Act): string => `- ${plain(actText(act, false))}`;

/** The rulings that a rollback undoes, under a heading. */
export function undoneRulings(heading: string, acts: Act[] = []): string[] {
  return acts.length > 0 ? [`**${heading}**`, ...acts.map(undoneLine)] : [];
}

/** `seated` says that whoever asks has a seat in the game. */
export function decreeText({ wish, reason }: Decree, seated: boolean): string {
  return `${wishText(wish, seated)}${reason ? ` (${plain(reason)})` : ''}`;
}
