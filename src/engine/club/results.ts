import { yieldToOthers } from '../../lib/work-queue.ts';
import { ownerOf } from '../absence/loans.ts';
import { isPart } from '../children/child.ts';
import { type GameRow, kindOf, lockGame } from '../game.ts';
import type { News, NewsOf } from '../outbox/news.ts';
import type { Service } from '../service.ts';
import { climbLadder, saveSkills, skillsOf } from '../store/club/ratings.ts';
import { addResult, dropUnread, type Placing, unreadResults } from '../store/club/results.ts';
import type { Transaction } from '../store/database.ts';
import { lastSnapshot } from '../store/games/log.ts';
import type { Seat } from '../store/games/rows.ts';
import { decodeState } from '../store/states.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { outcomeOf, type Side } from './placings.ts';
import { type Entry, NEWCOMER, rateGame, ratingOf } from './skill.ts';

// A result belongs to whoever held each seat at the start. Stand-ins and substitutes risk nothing.

/** A part's result is its parent's business. */
export function noteFirstHolders(game: GameRow): void {
  if (!isPart(game)) for (const row of game.seats) row.firstId = ownerOf(row);
}

function placingsOf(sides: Side[], seats: Seat[], holder: (row: Seat) => string | null): Placing[] {
  const placed = sides.map(({ conceded, ...side }, seat) => {
    const row = seats[seat] as Seat;
    const userId = holder(row);
    const isComputer = userId === null && row.captain !== null && !row.vacant;
    return { ...side, gameId: row.gameId, seat, userId, isComputer, quit: conceded || row.abandoned };
  });
  return placed.map((each) => ({ ...each, outcome: outcomeOf(each, placed) }));
}

/** A rating needs people on every seat, on two teams or more, and someone who stayed. */
function canBeRated(placings: Placing[]): placings is (Placing & Entry)[] {
  const teams = new Set(placings.map(({ team }) => team));
  return teams.size > 1 && placings.every(({ userId }) => userId !== null) && placings.some(({ quit }) => !quit);
}

async function rate(
  tx: Transaction,
  game: GameRow,
  entries: Entry[],
): Promise<{ number: number; ratings: NewsOf<'result'>['ratings'] }> {
  const ladder = await climbLadder(tx, game);
  const before = await skillsOf(
    tx,
    ladder,
    entries.map(({ userId }) => userId),
  );
  const after = await rateGame(entries, before);
  await saveSkills(tx, ladder, [...after]);
  const ratings = entries.map(({ userId }) => ({
    from: ratingOf(before.get(userId) ?? NEWCOMER),
    to: ratingOf(after.get(userId) ?? NEWCOMER),
  }));
  return { number: ladder.results, ratings };
}

/** Stores and rates the result of a game, in the transaction that ends it, and gives its news. */
export async function recordResult({ tx, kind, game, state, now }: LockedGame): Promise<News[]> {
  const { results } = kind;
  const placings = results && !isPart(game) && placingsOf(results.sides(state), game.seats, ({ firstId }) => firstId);
  for (const row of game.seats) row.firstId = null;
  if (!placings) return [];
  const rated = game.rated && results.isRated && canBeRated(placings) ? await rate(tx, game, placings) : null;
  await addResult(tx, game, now, placings, rated?.number);
  // A game with no thread has just told its channel how it ended.
  return rated || game.threadId !== null ? [{ type: 'result', ratings: rated?.ratings ?? [] }] : [];
}

async function readOld(tx: Transaction, service: Service, id: number): Promise<void> {
  const game = await lockGame(tx, { id });
  const { results, rules } = kindOf(service, game);
  if (!(await dropUnread(tx, id)) || !results) return;
  const sides = results.sides(await decodeState(tx, rules, game.state));
  const { at } = await lastSnapshot(tx, id, game.entries);
  await addResult(tx, game, at, placingsOf(sides, game.seats, ownerOf));
}

/** Reads the results of games that ended before results were kept. They are unrated, and go to each seat's last holder. */
export async function readOldResults(
  service: Service,
  goesOn: () => boolean,
  failed: (error: unknown, game: number) => void,
): Promise<void> {
  const { db } = service;
  for (const id of await unreadResults(db)) {
    if (!goesOn()) return;
    await db
      .atomically((tx) => readOld(tx, service, id))
      .catch(async (error: unknown) => {
        failed(error, id);
        await dropUnread(db, id);
      });
    await yieldToOthers();
  }
}
