import { setImmediate } from 'node:timers/promises';
import type { Strength } from '../../lib/seats.ts';
import { isPart, wantedBy } from '../children/child.ts';
import type { Seat } from '../store/games/rows.ts';
import type { Move } from './drafts.ts';
import type { LockedGame } from './locked-game.ts';

/** After this many inputs that needed nobody, the game is left for the timekeeper, so that others get a turn. */
const MOST_UNASKED = 40;
/** Nobody is waiting on a game between captains, so it gives way sooner. */
const MOST_UNATTENDED = 8;

const isKept = ({ userId, vacant }: Seat): boolean => userId !== null || vacant;

/** Whether any seat in play is a person's, or is open to one. */
export function isPeopled(seats: Seat[], inPlay: number[]): boolean {
  return seats.some((row) => inPlay.includes(row.seat) && isKept(row));
}

/** Whether the game is left wholly to captains. One whose people have only stepped away waits, unless it is a part. */
export function isUnattended(play: LockedGame): boolean {
  if (isPart(play.game)) return play.players().length === 0;
  return !isPeopled(play.game.seats, play.kind.rules.inPlay(play.state));
}

function make(play: LockedGame, seat: number, { input, draft }: Move<unknown, unknown>): void {
  if (draft !== undefined) play.keepDraft(seat, draft);
  play.submit(input);
}

/** Plays for a player who is late or away. */
export async function cover(play: LockedGame, seat: number): Promise<void> {
  const { kind, dice } = play;
  const view = play.view(seat);
  const move = kind.drafts?.cover?.(view, seat, play.draft(seat), dice);
  make(play, seat, move ?? { input: await kind.captain(view, seat, 'veteran', dice) });
}

/** Makes the next move that needs nobody: a computer's, or a player's that was settled beforehand. Says if there was one. */
async function moveUnasked(play: LockedGame): Promise<boolean> {
  const { kind, game, dice } = play;
  if (game.pause === 'gm') return false;
  // The captain does not play out a game whose people have all stepped away, unless it is a part of another.
  if (!isPart(game) && play.players().length === 0) {
    // Nor do captains who have a game to themselves run on ahead of its children.
    if (!isUnattended(play) || wantedBy(play).length > 0) return false;
  }
  for (const seat of kind.rules.awaited(play.state)) {
    const row = play.seat(seat);
    if (row.captain === null) {
      const move = kind.drafts?.unasked?.(play.view(seat), seat, play.draft(seat));
      if (!move) continue;
      make(play, seat, move);
    } else if (isKept(row)) await cover(play, seat);
    else play.submit(await kind.captain(play.view(seat), seat, row.captain as Strength, dice));
    return true;
  }
  return false;
}

/** Plays on until someone must be asked, and says whether it got that far. */
export async function playOn(play: LockedGame): Promise<boolean> {
  // The turn that opens such a child does not wait for any of it.
  const most = !isUnattended(play) ? MOST_UNASKED : play.before.entries > 0 ? MOST_UNATTENDED : 0;
  for (let played = 0; played < most; played++) {
    if (!(await moveUnasked(play))) return true;
    // Lets other interactions be acknowledged.
    await setImmediate();
  }
  return false;
}
