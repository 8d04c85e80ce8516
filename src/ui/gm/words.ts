import { userMention } from 'discord.js';
import type { GameInfo } from '../../engine/game.ts';
import type { Decree, Wish } from '../../engine/gm/decree.ts';
import { say } from '../../lib/phrase.ts';
import { Refusal } from '../../lib/refusal.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { editText } from '../../lib/rulings/edit-text.ts';
import { asBasic, type Ruling } from '../../lib/rulings/ruling.ts';
import { screensOf } from '../games/module.ts';
import { colourIn, sideLabel } from '../games/seats.ts';
import { actText } from '../text/acts.ts';
import { plain } from '../text/text.ts';

// What is asked for, in the asker's own words, which hold no secret of the game.

export function verdict(winner: number | null): string {
  return winner === null ? 'in a draw' : `with a win for ${sideLabel(winner)}`;
}

function rulingText(game: GameInfo, wanted: Ruling): string {
  const ruling = asBasic(wanted);
  const worn = typeof wanted.seat === 'number' ? { ...wanted, seat: colourIn(game, wanted.seat) } : wanted;
  if (ruling instanceof Refusal) return screensOf(game).rulingText?.(worn, game) ?? plain(wanted.type);
  const colour = (seat: number | null): number | null => (seat === null ? null : colourIn(game, seat));
  switch (ruling.type) {
    case 'edit':
      return plain(editText(ruling));
    case 'remove':
      return `remove ${plain(ruling.ship)} from the game`;
    case 'spawn': {
      const side = ruling.seat === null ? 'no side' : sideLabel(colourIn(game, ruling.seat));
      return `add a ship (${plain(ruling.design)}) for ${side}${ruling.at ? ` at ${plain(ruling.at)}` : ''}`;
    }
    case 'end':
      return `end the game ${verdict(colour(ruling.winner))}`;
  }
}

function wishText(game: GameInfo, wish: Wish, seated: boolean): string {
  switch (wish.type) {
    case 'ruling':
      return `${rulingText(game, wish.ruling)}${wish.ends ? ', **which ends the game**' : ''}`;
    case 'resolve':
      return screensOf(game).resolveText ?? 'resolve the step now, with defaults for those who are awaited';
    case 'replace':
      if (seated) return `open ${sideLabel(wish.seat)}'s seat to a substitute`;
      return `give ${sideLabel(wish.seat)}'s seat to ${wish.userId ? userMention(wish.userId) : 'the captain'}`;
    case 'rollback':
      return `roll back to the start of **${plain(say(wish.name))}**, with ${wish.fresh ? 'fresh' : 'the same'} dice`;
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
export function decreeText(game: GameInfo, { wish, reason }: Decree, seated: boolean): string {
  return `${wishText(game, wish, seated)}${reason ? ` (${plain(say(reason))})` : ''}`;
}
