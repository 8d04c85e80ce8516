import type { GameRow } from '../game.ts';
import type { Transaction } from '../store/database.ts';
import { writeLetter } from '../store/outbox/letters.ts';
import { secretsSeen } from '../store/people/onlookers.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { type Loan, loanOf, NO_LOAN, underLoan } from './loans.ts';

/** Why someone cannot stand in at a seat, if they cannot. */
export async function barToStandIn(
  tx: Transaction,
  game: GameRow,
  seat: number,
  userId: string,
): Promise<string | null> {
  const others = game.seats.filter((row) => row.seat !== seat);
  if (others.some((row) => [row.userId, row.ownerId, row.standInId].includes(userId))) return 'already plays here';
  const seen = await secretsSeen(tx, game, seat, userId);
  return seen && `has ${seen}`;
}

/** Makes, changes or ends a seat's loan, and says so. The deadline stays as it is. */
function setLoan(play: LockedGame, seat: number, loan: Loan | null): void {
  const row = play.seat(seat);
  Object.assign(row, underLoan(row, loan));
  const change = !loan ? 'back' : loan.standInId === null ? 'captain' : 'stand-in';
  play.tell({ type: 'seat', seat, change, until: loan?.returnAt });
}

/** The same, with a word to a stand-in who is no longer needed. */
export async function changeLoan(play: LockedGame, seat: number, loan: Loan | null): Promise<void> {
  const { standInId } = play.seat(seat);
  if (standInId !== null && standInId !== loan?.standInId) await writeLetter(play, standInId, seat, 'relieved');
  setLoan(play, seat, loan);
}

/** The owner is still away, so the captain plays until they are back. */
export async function dropStandIn(play: LockedGame, seat: number): Promise<void> {
  const loan = loanOf(play.seat(seat));
  if (!loan) return;
  setLoan(play, seat, { ...loan, standInId: null });
  await writeLetter(play, loan.ownerId, seat, 'stand-in-gone');
}

/** A loan that was made in the lobby takes effect when the game starts. */
export async function beginLoans(play: LockedGame): Promise<void> {
  for (const row of play.game.seats) {
    const loan = loanOf(row);
    if (!loan) continue;
    if (loan.returnAt <= play.now.getTime()) Object.assign(row, NO_LOAN);
    else if (loan.standInId !== null && (await barToStandIn(play.tx, play.game, row.seat, loan.standInId)))
      await dropStandIn(play, row.seat);
    else await changeLoan(play, row.seat, loan);
  }
}
