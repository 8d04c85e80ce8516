import type { AnyKind } from '../game.ts';
import { requireRoom } from '../limits.ts';
import { type NewGame, startBetween } from '../lobby.ts';
import { Refused } from '../refused.ts';
import { type Caller, once } from '../service.ts';
import { ladderOf, skillsOf } from '../store/club/ratings.ts';
import { addSeeker, dropSeeker, type Seeker, seekersOf } from '../store/club/seekers.ts';
import type { Transaction } from '../store/database.ts';
import { countOwnGames } from '../store/games/search.ts';
import { requireFitPlace } from '../threads.ts';
import { NEWCOMER } from './skill.ts';

/** What someone brings to a queue. */
export interface Bid<Settings = unknown, Lineup = unknown> {
  lineup: Lineup;
  /** The game that they would play at each pace that suits them, their favourite first. Two fit if they share a pace. */
  games: Record<string, Pick<NewGame<Settings, Lineup>, 'name' | 'settings' | 'clock'>>;
}

export interface Search {
  waitMs: number;
  thread: boolean;
  hasLeft(userId: string): Promise<boolean>;
  /** Whether someone can see the channel where the game would open. */
  canSee(userId: string): Promise<boolean>;
}

type Sought =
  | { type: 'matched'; id: number; opponentId: string }
  /** `others` has the paces that others wait for. `isHidden` says that someone who fits cannot see the channel. */
  | { type: 'waiting'; until: number; others: string[]; isHidden: boolean };

/** Undoes a search that has come upon someone whom Discord has not been asked about. */
class LateArrival extends Error {}

const pacesOf = ({ pace }: Seeker): string[] => pace.split(' ');

/** Of two who are as near, the one who has waited longer comes first. */
async function nearestFirst(
  tx: Transaction,
  { serverId, userId }: Caller,
  kind: string,
  seekers: Seeker[],
): Promise<Seeker[]> {
  const ladder = await ladderOf(tx, { serverId, kind });
  const skills = await skillsOf(tx, ladder, [userId, ...seekers.map((each) => each.userId)]);
  const strength = (id: string): number => (skills.get(id) ?? NEWCOMER).mu;
  const gap = (seeker: Seeker): number => Math.abs(strength(seeker.userId) - strength(userId));
  return seekers.toSorted((a, b) => gap(a) - gap(b));
}

/** Starts a rated game, where the caller is, with someone who waits for one. With nobody, the caller waits. */
export async function seek(caller: Caller, kind: AnyKind, bid: Bid, search: Search): Promise<Sought> {
  const { lineup, games } = bid;
  const { service, serverId, userId } = caller;
  if (caller.inPrivateThread)
    throw new Refused('private-thread', 'An opponent could not see this private thread. Use /play in a channel.');
  await requireFitPlace(caller);
  const key = { serverId, kind: kind.id };
  const now = service.now().getTime();
  const gameWith = (seeker: Seeker): Bid['games'][string] | undefined =>
    Object.entries(games).find(([pace]) => pacesOf(seeker).includes(pace))?.[1];
  // Discord is not waited for inside a transaction.
  const sees = new Map<string, boolean>();
  for (const seeker of await seekersOf(service.db, key, now)) {
    if (!gameWith(seeker) || seeker.userId === userId) continue;
    if (await search.hasLeft(seeker.userId)) await dropSeeker(service.db, serverId, seeker.userId);
    else sees.set(seeker.userId, await search.canSee(seeker.userId));
  }

  return once<Sought>(caller, async (tx) => {
    await requireRoom(tx, caller, 'open');
    await dropSeeker(tx, serverId, userId, kind.id);
    const seekers = await nearestFirst(tx, caller, kind.id, await seekersOf(tx, key, now));
    for (const seeker of seekers) {
      const game = gameWith(seeker);
      if (!game || (await countOwnGames(tx, serverId, seeker.userId)) >= service.limits.games.user) continue;
      if (!sees.has(seeker.userId)) throw new LateArrival();
      if (!sees.get(seeker.userId)) continue;
      await dropSeeker(tx, serverId, seeker.userId, kind.id);
      const id = await startBetween(tx, caller, kind, { ...game, thread: search.thread, rated: true }, [
        { userId: seeker.userId, lineup: seeker.data },
        { userId, lineup: kind.lobby.lineup.encode(lineup) },
      ]);
      return { type: 'matched', id, opponentId: seeker.userId };
    }
    const until = now + search.waitMs;
    const data = kind.lobby.lineup.encode(lineup);
    await addSeeker(tx, { ...key, userId, pace: Object.keys(games).join(' '), data, expiresAt: until });
    const others = [...new Set(seekers.filter((each) => !gameWith(each)).flatMap(pacesOf))];
    return { type: 'waiting', until, others, isHidden: [...sees.values()].includes(false) };
  }).catch((error: unknown) => {
    if (error instanceof LateArrival) return seek(caller, kind, bid, search);
    throw error;
  });
}

/** With no kind, from every queue of the server. */
export function withdraw(caller: Caller, kind?: string): Promise<void> {
  return once(caller, async (tx) => {
    const dropped = await dropSeeker(tx, caller.serverId, caller.userId, kind);
    if (dropped.some(({ expiresAt }) => expiresAt > caller.service.now().getTime())) return;
    throw new Refused('not-queued', 'You are not in that queue. If it found you a game, /game list shows it.');
  });
}
