import { createHash } from 'node:crypto';
import { wake } from '../absence/pauses.ts';
import {
  type GameInfo,
  type GameKind,
  type GameRef,
  type GameRow,
  lockGame,
  requireSeat,
  requireStatus,
  requireStep,
} from '../game.ts';
import { Refused } from '../refused.ts';
import { type Caller, once } from '../service.ts';
import { LockedGame } from './locked-game.ts';

/** The user's seat in a game that is under way, and still at the step that they mean. */
export function requireSeated(game: GameRow, userId: string, ref: GameRef): number {
  const seat = requireSeat(game, userId);
  requireStatus(game, 'playing');
  requireStep(game, ref);
  return seat;
}

/** It comes from the draft alone. The row's revision also counts other players' locks, which are secret. */
export function draftVersion(stored: string | null | undefined): string {
  return stored ? createHash('sha256').update(stored).digest('base64url').slice(0, 16) : '';
}

export function requireDraft(stored: string | null | undefined, { id, draft }: GameRef): void {
  if (draft === undefined || draft === draftVersion(stored)) return;
  throw new Refused(
    'stale-draft',
    'Your draft had been changed elsewhere, so nothing was done. Check it as it is now.',
    id,
  );
}

export function requireHand({ seats }: Pick<GameInfo, 'seats'>, seat: number): void {
  if (seats[seat]?.captain)
    throw new Refused('away', 'The captain has your seat while you are away. Take it back with /away back.');
}

/** A player who plays is not missing, and wakes a game that was paused for want of them. */
function attend(play: LockedGame, seat: number): void {
  const { game } = play;
  if (game.pause === 'gm')
    throw new Refused(
      'paused',
      `The GM has paused game ${game.id}. You can draft orders, and commit them once it resumes.`,
    );
  play.seat(seat).misses = 0;
  wake(game, play.now.getTime());
}

/** Runs `work` for the caller's seat in a game under way, and saves what it submitted. */
export function playSeat<State, Input, Event, View, Value>(
  caller: Caller,
  kind: GameKind<State, Input, Event, View>,
  ref: GameRef,
  work: (play: LockedGame<State, Input, Event, View>, seat: number, view: View) => Value | Promise<Value>,
): Promise<Value> {
  return once(caller, async (tx) => {
    const game = await lockGame(tx, { id: ref.id, serverId: caller.serverId, kind: kind.id });
    const seat = requireSeated(game, caller.userId, ref);
    requireHand(game, seat);
    requireDraft(game.drafts?.[seat], ref);
    const play = await LockedGame.open(tx, kind, game, caller.service);
    const value = await work(play, seat, play.view(seat));
    if (play.isEventful) {
      attend(play, seat);
      await play.save(seat);
    } else await play.write();
    return value;
  });
}
