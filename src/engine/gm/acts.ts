import type { ContentFile } from '../../lib/files/content-kind.ts';
import { Format, widened } from '../../lib/format.ts';
import { notOneOf, spelling } from '../../lib/names.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { addsNothing, namesShip } from '../../lib/rulings/edit-text.ts';
import { basicRulingSchema, traitsOf } from '../../lib/rulings/ruling.ts';
import { isPart } from '../children/child.ts';
import { type GameInfo, type GameRow, infoOf, kindOf, parentOf, readGame, requireSeat, requireStep } from '../game.ts';
import { playGame } from '../kinds.ts';
import { Refused } from '../refused.ts';
import { hasStake, stakeIn } from '../seats.ts';
import type { Caller } from '../service.ts';
import type { Transaction } from '../store/database.ts';
import { saveDecree, takeDecree } from '../store/games/decrees.ts';
import { seatsOf } from '../store/games/rows.ts';
import { admitOnlooker } from '../store/people/onlookers.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { openMotion, requireSay, voters } from '../turn/motions.ts';
import { uploadsOf } from '../uploads/uploads.ts';
import { type Decree, decreeSchema, type Wish } from './decree.ts';
import { announcedRulings, check, foresee, isFogged, perform, performAgreed, unsaidEnding } from './perform.ts';
import { requireGmOf } from './rights.ts';
import { type Waypoint, waypoint } from './rollback.ts';

const DECREE_FORMAT = new Format('unconfirmed act', decreeSchema, [widened]);

export type Outcome =
  /** `view` has no fog, and is given only for the act of that name. With `events`, it is a look ahead. */
  | { type: 'done'; act: Act; inFull: boolean; game: GameInfo; view?: unknown; events?: unknown[] }
  | { type: 'unconfirmed'; decree: Decree; game: GameInfo; ticket: number; undone: Waypoint | null; seated: boolean }
  | { type: 'asked'; game: GameInfo; seats: number[] };

function asksFirst({ kind }: LockedGame, wish: Wish): boolean {
  if (wish.type === 'ruling') return traitsOf(kind.umpire, wish.ruling).asksFirst ?? false;
  return ['resolve', 'replace', 'rollback'].includes(wish.type);
}

/** For a GM who plays. Those who have let a deadline pass cannot hold up the step as well. */
function needsConsent({ game }: Pick<LockedGame, 'game'>, wish: Wish): boolean {
  if (wish.type === 'resolve')
    return game.endsAt !== null || game.seats.some(({ awaited, overdue }) => awaited && !overdue);
  if (wish.type === 'ruling') return wish.ruling.type !== 'release';
  return ['replace', 'rollback'].includes(wish.type);
}

/** Checks the caller's right to act as `by`, and gives the seat that they hold or have lent. */
export async function requireRight(
  db: Transaction,
  caller: Caller,
  game: GameRow,
  by: Decree['by'],
): Promise<number | null> {
  if (by === 'gm') await requireGmOf(db, caller, game);
  else {
    requireSeat(game, caller.userId);
    if (game.hasGm) throw new Refused('has-gm', `Game ${game.id} has a GM. Ask them for /gm rollback.`);
  }
  return stakeIn(game, caller.userId);
}

/** Someone who plays in a game is no judge of its parts, unless all its people are there to give their consent. */
async function requireImpartial(
  db: Transaction,
  { service, userId }: Caller,
  game: GameRow,
  { wish, secret }: Decree,
): Promise<void> {
  const parent = isPart(game) && parentOf(service, game);
  const isWeighty = secret || wish.type === 'view' || (wish.type !== 'replace' && needsConsent({ game }, wish));
  if (!parent || !isWeighty) return;
  const seats = await seatsOf(db, parent.id);
  if (!hasStake({ seats }, userId) || seats.every((seat) => seat.userId === null || hasStake(game, seat.userId)))
    return;
  throw new Refused(
    'gm-plays',
    `You have a seat in game ${parent.id}, and not all of its players are in this ${parent.noun} to agree, so you cannot do that to game ${game.id}. A GM who does not play can.`,
  );
}

/** The checks on someone who plays, which tell them nothing that their seat cannot see. */
async function checkSeated(play: LockedGame, seat: number, decree: Decree, uploads: ContentFile[]): Promise<void> {
  const { wish } = decree;
  const refuse = (what: string): Refused =>
    new Refused('gm-plays', `You have a seat in game ${play.game.id}, so you cannot ${what}.`);
  if (wish.type === 'view') throw refuse('see its secrets. A GM who does not play can');
  if (decree.secret) throw refuse('act in secret. Leave the secret option out');
  if (wish.type === 'replace' && wish.userId !== null)
    throw refuse('choose who plays. Leave the player out, and the seat will open to a substitute');
  if (wish.type !== 'ruling' || traitsOf(play.kind.umpire, wish.ruling).open || !isFogged(play, seat))
    return check(play, decree, uploads);
  if (wish.ruling.ship === undefined) return;
  const { ship } = wish.ruling;
  const ships = play.kind.umpire.ships(play.view(seat)).map(({ value }) => value);
  if (!spelling(ship, ships)) throw new Refused('no-ship', notOneOf(ship, 'a ship', ships));
  const edit = basicRulingSchema.safeParse(wish.ruling).data;
  if (edit?.type !== 'edit') return;
  if (addsNothing(edit)) throw new Refused('no-change', 'That changes nothing. Give a value like 4, +2 or -1.');
  // An edit stands or falls by its own ship's sheet, unless it names another ship.
  if (canForesee(play, seat, decree) && !namesShip(edit)) await check(play, decree, uploads);
}

/** Whether a seat could work out for itself what a ruling would do. */
function canForesee(play: LockedGame, seat: number, { wish }: Decree): boolean {
  if (!isFogged(play, seat)) return true;
  if (wish.type !== 'ruling' || wish.ruling.ship === undefined) return false;
  return play.kind.umpire.stats(play.view(seat), wish.ruling.ship).some(({ detail }) => detail !== undefined);
}

/** A rollback, with the rulings that its voters would lose. */
async function withUndone(play: LockedGame, decree: Decree): Promise<Decree> {
  const { wish } = decree;
  if (wish.type !== 'rollback') return decree;
  return { ...decree, wish: { ...wish, undone: announcedRulings(await waypoint(play, wish.step)) } };
}

async function askFirst(
  play: LockedGame,
  { service, userId }: Caller,
  decree: Decree,
  seated: boolean,
): Promise<Outcome> {
  const { id: gameId, step, version: ticket } = play.game;
  await saveDecree(play.tx, { gameId, userId, ticket, step, data: DECREE_FORMAT.encode(decree) });
  const point = decree.wish.type === 'rollback' ? await waypoint(play, decree.wish.step) : null;
  const undone = point && { ...point, acts: point.acts.filter(({ secret }) => !(secret && seated)) };
  return { type: 'unconfirmed', decree, game: infoOf(service, play.game), ticket, undone, seated };
}

async function run(
  play: LockedGame,
  caller: Caller,
  decree: Decree,
  uploads: ContentFile[],
  sure: boolean,
): Promise<Outcome> {
  const { tx, game } = play;
  const { wish } = decree;
  const seat = await requireRight(tx, caller, game, decree.by);
  await requireImpartial(tx, caller, game, decree);
  if (decree.by === 'players' && wish.type !== 'rollback') throw new Error(`Players cannot ${wish.type}`);
  await (seat === null ? check(play, decree, uploads) : checkSeated(play, seat, decree, uploads));
  if (seat !== null) requireSay(play, seat, caller.userId, { act: 'decree', decree });
  const agreed = seat !== null && needsConsent(play, wish);
  const voted = agreed && voters(play, { act: 'decree', decree }).some((other) => other !== seat);
  // A warning must not let a GM who plays probe the fog. The vote gives it then, once the others have agreed.
  const ending = voted && !canForesee(play, seat, decree) ? null : unsaidEnding(play, decree, uploads);
  if (ending || (!sure && asksFirst(play, wish))) return askFirst(play, caller, ending ?? decree, seat !== null);

  if (voted) {
    const motion = { act: 'decree', decree: await withUndone(play, decree) } as const;
    return { type: 'asked', game: infoOf(caller.service, game), seats: await openMotion(play, seat, motion, uploads) };
  }
  const act = await (agreed ? performAgreed : perform)(play, decree, uploads);
  if (wish.type === 'view') await admitOnlooker(tx, game.id, caller.userId);
  const seen = wish.type === 'view' && (wish.ahead ? foresee(play, uploads) : { view: play.view('all') });
  return { type: 'done', act, inFull: seat === null, game: infoOf(caller.service, game), ...seen };
}

/**
 * The one way to act on a game of any kind. It checks the right, asks first where something would be lost, seeks
 * consent for a GM who plays, then applies, logs and announces. A new variant of `Ruling` gets all that as it is.
 */
export async function enact(caller: Caller, id: number, decree: Decree): Promise<Outcome> {
  const { db } = caller.service;
  const { wish } = decree;
  const game = await readGame(caller, id);
  const seat = await requireRight(db, caller, game, decree.by);
  await requireImpartial(db, caller, game, decree);
  // Even a refusal can tell a secret, and it would undo a mark made in its own transaction.
  if (
    seat === null &&
    game.status === 'playing' &&
    wish.type === 'ruling' &&
    !traitsOf(kindOf(caller.service, game).umpire, wish.ruling).open
  )
    await admitOnlooker(db, id, caller.userId);
  const uploads = await uploadsOf(caller);
  return playGame(caller, id, (play) => run(play, caller, decree, uploads, false));
}

/** Goes ahead with what the caller was last asked to confirm in a game or, if they are not `sure`, drops it. */
export async function confirm(caller: Caller, id: number, ticket: number, sure: boolean): Promise<Outcome | null> {
  const uploads = await uploadsOf(caller);
  return playGame(caller, id, async (play) => {
    const row = await takeDecree(play.tx, { gameId: id, userId: caller.userId, ticket });
    if (!row)
      throw new Refused('no-decree', 'You have nothing of that kind waiting to be confirmed. Nothing was changed.');
    if (!sure) return null;
    requireStep(play.game, { id, step: row.step });
    return run(play, caller, DECREE_FORMAT.decode(row.data), uploads, true);
  });
}
