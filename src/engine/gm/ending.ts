import { witnessed } from '../../lib/dice/witnessed.ts';
import type { ContentFile } from '../../lib/files/content-kind.ts';
import { Refusal } from '../../lib/refusal.ts';
import { traitsOf } from '../../lib/rulings/ruling.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import type { Decree } from './decree.ts';

/**
 * The decree marked as ending the game, if it now would and has not said so: whoever agreed to it must be asked again.
 * A ruling that ends the game by name, or only lets a turn be played, needs no such warning. The answer can tell secrets.
 */
export function unsaidEnding(play: LockedGame, decree: Decree, uploads: ContentFile[]): Decree | null {
  const { wish } = decree;
  if (wish.type !== 'ruling' || wish.ends || traitsOf(play.kind.umpire, wish.ruling).open) return null;
  const { rules, umpire } = play.kind;
  const made = umpire.rule(rules.view(play.state, 'all'), wish.ruling, uploads);
  if (made instanceof Refusal) return null;
  const applied = rules.apply(play.state, made.input, witnessed(play.dice, play.game.reroll).dice);
  return applied instanceof Refusal || !rules.isOver(applied.state)
    ? null
    : { ...decree, wish: { ...wish, ends: true } };
}
