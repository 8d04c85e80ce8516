import { z } from 'zod';
import type { ContentFile } from '../../lib/files/content-kind.ts';
import { Format, widened } from '../../lib/format.ts';
import { Refusal } from '../../lib/refusal.ts';
import { requireOwner } from '../absence/loans.ts';
import { addPause, awayPause, resume } from '../absence/pauses.ts';
import { MINUTE_MS } from '../clock/clock.ts';
import { extend, nothingToExtend } from '../clock/extend.ts';
import { type GameInfo, type GameRow, infoOf, isPlayedByHand, requireSeat } from '../game.ts';
import { performAgreed, unsaidEnding } from '../gm/perform.ts';
import { playGame } from '../kinds.ts';
import { type Motion, motionSchema } from '../outbox/news.ts';
import { Refused, unlessRefused } from '../refused.ts';
import { stakeIn } from '../seats.ts';
import type { Caller } from '../service.ts';
import { gamesWithMotions } from '../store/games/lists.ts';
import { uploadsOf } from '../uploads/uploads.ts';
import type { LockedGame } from './locked-game.ts';

/** The one motion that a game has open. It lapses with its step. */
const ballotSchema = z.object({
  id: z.int(),
  step: z.int(),
  motion: motionSchema,
  agreed: z.array(z.int()),
  undecided: z.array(z.int()).default([]),
});
type Ballot = z.input<typeof ballotSchema>;
const BALLOT_FORMAT = new Format('ballot', ballotSchema, [widened]);

function objection(game: Pick<GameRow, 'id' | 'pause' | 'seats' | 'endsAt'>, { act }: Motion): Refusal | null {
  if (act === 'decree') return null;
  if (game.pause === 'gm')
    return new Refusal('paused', `The GM has paused game ${game.id}, and only a GM can change that.`);
  if (act === 'resume' && game.pause === null) return new Refusal('not-paused', `Game ${game.id} is not paused.`);
  return act === 'extend' ? nothingToExtend(game) : null;
}

async function carry(play: LockedGame, motion: Motion, uploads: ContentFile[]): Promise<void> {
  switch (motion.act) {
    case 'extend':
      return extend(play, motion.minutes);
    case 'pause':
      return addPause(play.game, { by: 'players', until: play.now.getTime() + motion.minutes * MINUTE_MS });
    case 'resume':
      return resume(play.game, play.now.getTime());
    case 'decree':
      return void (await performAgreed(play, motion.decree, uploads));
  }
}

/** Whether a motion would end the pause that a seat's owner has taken. */
function endsPause({ game }: LockedGame, { act }: Motion, seat: number): boolean {
  return act === 'resume' && awayPause(game, seat) !== undefined;
}

/** The seats that must agree. A player who is away has a say in the game and in their own pause, but not in the clock. */
export function voters(play: LockedGame, motion: Motion): number[] {
  const { rules, umpire } = play.kind;
  const wish = motion.act === 'decree' ? motion.decree.wish : null;
  const concerned = wish?.type === 'ruling' ? umpire.concerns?.(play.view('all'), wish.ruling) : null;
  return (concerned ?? rules.inPlay(play.state)).filter((seat) => {
    const row = play.seat(seat);
    return motion.act === 'decree' ? row.userId !== null : isPlayedByHand(row) || endsPause(play, motion, seat);
  });
}

/** Whether agreeing would give up a seat, which is for its owner to do. */
function givesUp(motion: Motion, seat: number): boolean {
  if (motion.act !== 'decree') return false;
  const { wish } = motion.decree;
  return wish.type === 'replace' ? wish.seat === seat : wish.type === 'ruling' && wish.ruling.type === 'end';
}

/** A stand-in can neither ask for such a motion nor agree to it. */
export function requireSay(play: LockedGame, seat: number, userId: string, motion: Motion): void {
  const row = play.seat(seat);
  if (row.ownerId === userId) return;
  if (givesUp(motion, seat)) requireOwner(row, 'end the game or give the seat up');
  if (endsPause(play, motion, seat)) requireOwner(row, 'end their pause');
}

/** Carries the motion once every player has agreed, and gives the seats that have yet to. */
async function count(play: LockedGame, ballot: Ballot, uploads: ContentFile[]): Promise<number[]> {
  // Any one player may wake a game that was paused for want of players.
  const unopposed = ballot.motion.act === 'resume' && play.game.pause === 'idle';
  const undecided = unopposed ? [] : voters(play, ballot.motion).filter((seat) => !ballot.agreed.includes(seat));
  play.game.motion = undecided.length > 0 ? BALLOT_FORMAT.encode({ ...ballot, undecided }) : null;
  if (undecided.length > 0) return undecided;
  const ending = ballot.motion.act === 'decree' && unsaidEnding(play, ballot.motion.decree, uploads);
  const [asker = 0] = ballot.agreed;
  if (ending) return openMotion(play, asker, { act: 'decree', decree: ending }, uploads, []);
  await carry(play, ballot.motion, uploads);
  return [];
}

/** Asks the other players to agree to something, and gives the seats that have yet to. */
export async function openMotion(
  play: LockedGame,
  seat: number,
  motion: Motion,
  uploads: ContentFile[],
  agreed = [seat],
): Promise<number[]> {
  unlessRefused(objection(play.game, motion));
  const ballot = { id: play.game.version, step: play.game.step, motion, agreed };
  const asked = await count(play, ballot, uploads);
  if (asked.length > 0) play.tell({ type: 'proposed', ballot: ballot.id, seat, motion, asked });
  return asked;
}

/** Decrees come through `enact`, which checks the right to them. */
export function propose(caller: Caller, id: number, motion: Exclude<Motion, { act: 'decree' }>): Promise<number[]> {
  return playGame(caller, id, (play) => {
    const seat = requireSeat(play.game, caller.userId);
    requireSay(play, seat, caller.userId, motion);
    return openMotion(play, seat, motion, []);
  });
}

export async function vote(caller: Caller, id: number, ballotId: number, agrees: boolean): Promise<number[]> {
  const uploads = await uploadsOf(caller);
  return playGame(caller, id, async (play) => {
    const { game } = play;
    const seat = stakeIn(game, caller.userId) ?? requireSeat(game, caller.userId);
    const ballot = game.motion === null ? null : BALLOT_FORMAT.decode(game.motion);
    if (ballot?.id !== ballotId || ballot.step !== game.step)
      throw new Refused(
        'no-motion',
        'That request has been settled, replaced or overtaken by play. Nothing was changed.',
      );
    unlessRefused(objection(game, ballot.motion));
    if (agrees) requireSay(play, seat, caller.userId, ballot.motion);
    if (agrees) return count(play, { ...ballot, agreed: [...ballot.agreed, seat] }, uploads);
    game.motion = null;
    play.tell({ type: 'declined', seat });
    return [];
  });
}

/** The requests in this server that wait for the caller's answer. */
export async function owedVotes(caller: Caller): Promise<{ game: GameInfo; ballot: number; motion: Motion }[]> {
  const { service, userId } = caller;
  const games = await gamesWithMotions(caller);
  return games.flatMap((game) => {
    const { id, step, motion, undecided } = BALLOT_FORMAT.decode(game.motion ?? '');
    const isOwed = step === game.step && undecided.includes(requireSeat(game, userId)) && !objection(game, motion);
    return isOwed ? { game: infoOf(service, game), ballot: id, motion } : [];
  });
}
