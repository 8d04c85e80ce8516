import { isDeepStrictEqual } from 'node:util';
import { witnessed } from '../../lib/dice/witnessed.ts';
import type { ContentFile } from '../../lib/files/content-kind.ts';
import { Refusal } from '../../lib/refusal.ts';
import type { Applied } from '../../lib/rule-set.ts';
import type { Act, Deed } from '../../lib/rulings/act.ts';
import { type Ruling, traitsOf } from '../../lib/rulings/ruling.ts';
import { addPause, resume } from '../absence/pauses.ts';
import { coverFor } from '../clock/deadlines.ts';
import { extend, nothingToExtend } from '../clock/extend.ts';
import { publicAct } from '../records/entries.ts';
import { Refused, unlessRefused } from '../refused.ts';
import { hasStake, replacePlayer, requireOwnSeats } from '../seats.ts';
import { secretsSeen } from '../store/people/onlookers.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import type { Decree, WishOf } from './decree.ts';
import { type Waypoint, waypoint } from './rollback.ts';

/** More goes than any one step has. */
const MOST_GOES = 200;

/** Whether a seat's view lacks anything. */
export const isFogged = (play: LockedGame, seat: number): boolean =>
  !isDeepStrictEqual(play.view(seat), play.view('all'));

/** What a ruling would do. It rolls the real dice, and changes nothing. */
function tried(play: LockedGame, ruling: Ruling, uploads: ContentFile[]): Applied<unknown, unknown> | Refusal {
  const made = play.kind.umpire.rule(play.view('all'), ruling, uploads);
  if (made instanceof Refusal) return made;
  return play.kind.rules.apply(play.state, made.input, witnessed(play.dice, play.game.reroll).dice);
}

/** The game with no fog, as releasing its held turn would leave it. */
export function foresee(play: LockedGame, uploads: ContentFile[]): { view: unknown; events: unknown[] } {
  const { state, events } = unlessRefused(tried(play, { type: 'release', narration: '' }, uploads));
  return { view: play.kind.rules.view(state, 'all'), events };
}

/**
 * The decree marked as ending the game, if it now would and has not said so: whoever agreed to it must be asked again.
 * A ruling that ends the game by name, or only lets a turn be played, needs no such warning. The answer can tell secrets.
 */
export function unsaidEnding(play: LockedGame, decree: Decree, uploads: ContentFile[]): Decree | null {
  const { wish } = decree;
  if (wish.type !== 'ruling' || wish.ends || traitsOf(play.kind.umpire, wish.ruling).open) return null;
  const applied = tried(play, wish.ruling, uploads);
  if (applied instanceof Refusal || !play.kind.rules.isOver(applied.state)) return null;
  return { ...decree, wish: { ...wish, ends: true } };
}

async function checkReplacement(play: LockedGame, { seat, userId }: WishOf<'replace'>): Promise<void> {
  const { tx, game, kind } = play;
  requireOwnSeats(play);
  if (kind.lobby.size)
    throw new Refused('own-seat', `Each seat in game ${game.id} is its entrant's own, and is not handed on.`);
  const row = play.seat(seat);
  if (!kind.rules.inPlay(play.state).includes(seat))
    throw new Refused('no-seat', `That side is out of game ${game.id}, so it needs no player.`);
  if (userId === null) {
    if (row.userId === null && !row.vacant) throw new Refused('seated', 'The captain has that seat already.');
    return;
  }
  const seen = await secretsSeen(tx, game, seat, userId);
  if (seen) throw new Refused('onlooker', `They have ${seen}. Name someone else.`);
  if (hasStake({ seats: game.seats.filter((other) => other !== row) }, userId))
    throw new Refused('seated', `They hold or have lent another seat in game ${game.id}. Name someone else.`);
}

/** Throws what doing it would, and changes nothing. A ruling's refusal may tell secrets. */
export async function check(play: LockedGame, { wish }: Decree, uploads: ContentFile[]): Promise<void> {
  const { game } = play;
  switch (wish.type) {
    case 'pause':
      if (game.pause === 'gm') throw new Refused('paused', `Game ${game.id} is paused already. /gm resume ends that.`);
      return;
    case 'resume':
      if (game.pause === null) throw new Refused('not-paused', `Game ${game.id} is not paused.`);
      return;
    case 'extend':
      return void unlessRefused(nothingToExtend(game));
    case 'resolve':
      if (play.kind.isHeld?.(play.state))
        throw new Refused('held', 'Everyone has committed, and the turn is held for review. Use /gm release.');
      return;
    case 'replace':
      return checkReplacement(play, wish);
    case 'rollback':
      return void (await waypoint(play, wish.step));
    case 'ruling':
      return void unlessRefused(tried(play, wish.ruling, uploads));
  }
}

/** What everyone may know of the rulings that going back would undo. */
export function announcedRulings({ acts }: Waypoint): Act[] {
  return acts.flatMap((act) => publicAct(act) ?? []);
}

async function resolve(play: LockedGame): Promise<void> {
  const { step } = play.game;
  if (play.kind.timer) play.submit(play.kind.timer.timeUp(true));
  for (let go = 0; go < MOST_GOES && play.game.step === step; go++)
    await coverFor(play, play.kind.rules.awaited(play.state));
}

/** Does what `check` has passed, logs it, and announces it unless it is secret. `agreed` says that it needed consent. */
export async function perform(
  play: LockedGame,
  { wish, ...terms }: Decree,
  uploads: ContentFile[],
  agreed = false,
): Promise<Act> {
  const announced = (deed: Deed, undone?: Act[]): Act => {
    const act = { ...terms, deed };
    if (!act.secret) play.tell({ type: 'act', act, undone });
    return act;
  };
  const noted = async (deed: Deed, effect?: () => unknown): Promise<Act> => {
    const act = announced(deed);
    play.note(act);
    await effect?.();
    return act;
  };
  switch (wish.type) {
    case 'pause':
      return noted(wish, () => addPause(play.game, { by: 'gm' }));
    case 'resume':
      return noted(wish, () => resume(play.game, play.now.getTime()));
    case 'extend':
      return noted(wish, () => extend(play, wish.minutes));
    case 'resolve':
      return noted(wish, () => resolve(play));
    case 'replace':
      return noted({ type: 'replace', seat: wish.seat, captain: wish.userId === null }, () =>
        // A GM who plays does not pick their own opponent, so anyone may take the seat.
        replacePlayer(play, wish.seat, wish.userId, agreed),
      );
    case 'narrate':
      return noted(wish);
    case 'view':
      return noted({ type: 'view' });
    case 'roll': {
      const { dice, runs } = witnessed(play.dice, play.game.reroll);
      const roll = dice.stream(['gm', play.game.entries]);
      const { count, faces, modifier } = wish;
      const act = announced({ type: 'roll', faces, dice: Array.from({ length: count }, () => roll(faces)), modifier });
      play.note(act, runs);
      return act;
    }
    case 'ruling': {
      const made = play.kind.umpire.rule(play.view('all'), wish.ruling, uploads, terms.secret);
      const { input, told, detail } = unlessRefused(made);
      const act = announced({ type: 'ruling', told, detail });
      play.submit(input, act);
      return act;
    }
    case 'rollback': {
      const point = await waypoint(play, wish.step);
      const { step, fresh } = wish;
      const act = announced({ type: 'rollback', step, name: point.name, fresh }, announcedRulings(point));
      await play.restore(point.entry, act, fresh);
      return act;
    }
  }
}

/** Does what the players have agreed to. They are not told why a ruling is impossible, since fog may hide the cause. */
export async function performAgreed(play: LockedGame, decree: Decree, uploads: ContentFile[]): Promise<Act> {
  await check(play, decree, uploads).catch((error: unknown) => {
    if (!(error instanceof Refused) || decree.wish.type !== 'ruling') throw error;
    throw new Refused(
      'impossible',
      'The rules do not allow that change, so nothing was changed. The cause is not given, since fog may hide it.',
    );
  });
  return perform(play, decree, uploads, true);
}
