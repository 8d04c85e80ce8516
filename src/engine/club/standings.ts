import { grouped } from '../../lib/grouped.ts';
import type { Caller } from '../service.ts';
import { bestOf, ladderOf, rankOf, skillsOf } from '../store/club/ratings.ts';
import { recentResults, type Tally, talliesOf, type WholeResult } from '../store/club/results.ts';
import type { Outcome } from './placings.ts';
import type { Skill } from './skill.ts';

const PAGE_ROWS = 20;
export const MOST_PAGES = 50;
const RECENT_GAMES = 10;

export interface Leaderboard {
  rows: (Skill & { userId: string; rank: number })[];
  hasMore: boolean;
  /** The caller's. */
  own: Skill | undefined;
  /** A game has been voided, and these ratings still count it. */
  isStale: boolean;
}

/** One page, from 1. It reads no results, and only the ratings that it needs. */
export async function leaderboard(
  { service: { db }, serverId, userId }: Caller,
  kind: string,
  page: number,
): Promise<Leaderboard> {
  const ladder = await ladderOf(db, { serverId, kind });
  const skipped = (page - 1) * PAGE_ROWS;
  const best = ladder ? await bestOf(db, ladder, skipped, PAGE_ROWS + 1) : [];
  return {
    rows: best.slice(0, PAGE_ROWS).map((row, index) => ({ ...row, rank: skipped + index + 1 })),
    hasMore: best.length > PAGE_ROWS && page < MOST_PAGES,
    own: (await skillsOf(db, ladder, [userId])).get(userId),
    isStale: ladder !== null && ladder.dueAt !== null,
  };
}

export type Score = Record<Outcome, number>;

/** How a player has done in one kind of game. */
export interface KindRecord {
  title: string;
  rating?: Skill & { rank: number };
  people: Score;
  computer: Score;
}

interface PlayerRecord {
  kinds: KindRecord[];
  /** Most played first. */
  navies: (Score & { navy: string })[];
  recent: WholeResult[];
}

function scoreOf(tallies: Tally[]): Score {
  const score = { won: 0, drawn: 0, lost: 0 };
  for (const { outcome, games } of tallies) score[outcome] += games;
  return score;
}

export const gamesIn = ({ won, drawn, lost }: Score): number => won + drawn + lost;

/** Anyone's, in the caller's server. */
export async function playerRecord(
  { service: { db, games }, serverId }: Caller,
  userId: string,
): Promise<PlayerRecord> {
  const tallies = await talliesOf(db, { serverId, userId });
  const kinds: KindRecord[] = [];
  for (const { id: kind, results } of games) {
    const played = tallies.filter((each) => each.kind === kind);
    if (!results || played.length === 0) continue;
    const ladder = await ladderOf(db, { serverId, kind });
    const skill = (await skillsOf(db, ladder, [userId])).get(userId);
    kinds.push({
      title: results.title,
      rating: ladder && skill ? { ...skill, rank: await rankOf(db, ladder, userId, skill) } : undefined,
      people: scoreOf(played.filter(({ hasComputer }) => !hasComputer)),
      computer: scoreOf(played.filter(({ hasComputer }) => hasComputer)),
    });
  }
  const navies = [...grouped(tallies, ({ navy }) => navy)]
    .flatMap(([navy, played]) => (navy === null ? [] : { navy, ...scoreOf(played) }))
    .sort((a, b) => gamesIn(b) - gamesIn(a) || a.navy.localeCompare(b.navy));
  return { kinds, navies, recent: await recentResults(db, { serverId, userId }, RECENT_GAMES) };
}
