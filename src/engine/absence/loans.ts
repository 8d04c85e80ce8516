// A seat has at most one loan, which only its owner can make or change. Who plays the seat is derived from it.

import { readGame, requireSeat } from '../game.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import type { Seat } from '../store/games/rows.ts';

export interface Loan {
  ownerId: string;
  /** With none, the captain plays. */
  standInId: string | null;
  returnAt: number;
}

type Held = Pick<Seat, 'userId' | 'ownerId'>;
type Holding = Pick<Seat, keyof Loan | 'userId' | 'captain' | 'misses' | 'ownerMisses'>;

export const NO_LOAN = { ownerId: null, standInId: null, returnAt: null, ownerMisses: 0 };

/** A part has no loans of its own. Its seats only copy who holds its parent's. */
export function loanOf({ ownerId, standInId, returnAt }: Pick<Seat, keyof Loan>): Loan | null {
  return ownerId === null || returnAt === null ? null : { ownerId, standInId, returnAt };
}

export function ownerOf({ userId, ownerId }: Held): string | null {
  return ownerId ?? userId;
}

export function hasStandIn(row: Held): boolean {
  return ownerOf(row) !== row.userId;
}

/** A seat under a loan, or back from one. Owner and stand-in each have their own count of misses. */
export function underLoan(row: Holding, loan: Loan | null): Holding {
  const ownerMisses = row.ownerId === null ? row.misses : row.ownerMisses;
  if (!loan) return { ...NO_LOAN, userId: ownerOf(row), captain: null, misses: ownerMisses };
  const { ownerId, standInId } = loan;
  return {
    ...loan,
    userId: standInId ?? ownerId,
    captain: standInId === null ? 'veteran' : null,
    misses: standInId === row.userId ? row.misses : 0,
    ownerMisses,
  };
}

/** A stand-in plays a seat, and cannot give it up. */
export function requireOwner(row: Held, deed: string): void {
  if (hasStandIn(row))
    throw new Refused(
      'stand-in',
      `You are standing in, and only the seat's owner can ${deed}. To stop standing in, use /away back.`,
    );
}

/** So that nobody is asked to confirm a concession that is not theirs to make. */
export async function requireMayConcede(caller: Caller, id: number): Promise<void> {
  const game = await readGame(caller, id);
  const row = game.seats[requireSeat(game, caller.userId)];
  if (row) requireOwner(row, 'concede');
}
