import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { voidGame } from '../src/engine/club/rework.ts';
import { LIMITS } from '../src/engine/limits.ts';
import type { Caller } from '../src/engine/service.ts';
import { closeDatabase, type Database, openDatabase } from '../src/engine/store/database.ts';
import { migrate } from '../src/engine/store/migrate.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { GAMES } from '../src/hosts/cli/games.ts';
import { seededRoll } from '../src/lib/dice/seeded.ts';
import { leaderboardMessage } from '../src/ui/club/leaderboard.ts';
import { profileMessage } from '../src/ui/club/profile.ts';
import type { Benchmark } from './benchmark.ts';
import { median, msOf, rounded } from './rig/stats.ts';
import { watch } from './stalls/watch.ts';

const SIZES = [1000, 100_000];
/** So the larger server also has a hundred times as many players. */
const RESULTS_A_PLAYER = 10;
const ROWS_AT_ONCE = 500;
const SAMPLES = 300;
const KEY = { serverId: '1', kind: BATTLE.id };

const playerId = (number: number): string => `1${String(number).padStart(17, '0')}`;

/** Stores rated duels between random players. Their games have no states or logs, which nothing here reads. */
async function fill(db: Database, results: number, seed: string): Promise<void> {
  const roll = seededRoll(seed);
  const players = results / RESULTS_A_PLAYER;
  const at = new Date();
  const game = {
    ...KEY,
    channelId: '2',
    name: 'Duel',
    status: 'over',
    secret: '',
    settings: '',
    clock: '',
    createdAt: at,
  };
  for (let done = 0; done < results; done += ROWS_AT_ONCE) {
    const ids = Array.from({ length: ROWS_AT_ONCE }, (_, index) => done + index + 1);
    const placings = ids.flatMap((gameId) => {
      const winner = roll(players);
      return [winner, ((winner + roll(players - 1) - 1) % players) + 1].map((player, seat) => ({
        ...{ gameId, seat, userId: playerId(player), isComputer: false, quit: false, navy: 'League' },
        ...{ team: String(seat), place: seat + 1, outcome: seat === 0 ? 'won' : 'lost' },
      }));
    });
    await db.atomically(async (tx) => {
      await tx.game.createMany({ data: ids.map((id) => ({ ...game, id })) });
      await tx.result.createMany({ data: ids.map((gameId) => ({ ...KEY, gameId, number: gameId, at })) });
      await tx.placing.createMany({ data: placings });
    });
  }
  await db.ladder.create({ data: { ...KEY, results } });
}

async function openServer(folder: string, results: number, seed: string): Promise<(userId: string) => Caller> {
  const url = `file:${join(folder, `${results}.db`)}`;
  await migrate(url);
  const db = await openDatabase(url);
  await fill(db, results, seed);
  const service = { db, games: GAMES, limits: LIMITS, now: () => new Date(), newSecret: () => '', changed() {} };
  let interactions = 0;
  const as = (userId: string): Caller => ({
    ...{ service, serverId: KEY.serverId, channelId: '2', userId },
    ...{ managesServer: true, roleIds: [], interactionId: String(interactions++) },
  });
  // This derives the ratings.
  await voidGame(as('gm'), 1, true, '');
  return as;
}

/** Voids a game while someone else asks for the leaderboard again and again. */
async function voiding(as: (userId: string) => Caller): Promise<Record<string, number>> {
  const waits: number[] = [];
  let isDone = false;
  const block = await watch(async () => {
    const voided = voidGame(as('gm'), 2, true, '').finally(() => {
      isDone = true;
    });
    for (; !isDone; await sleep(20)) waits.push(await msOf(() => leaderboardMessage(as(playerId(1)), KEY.kind)));
    await voided;
  });
  return { ...block, longestLeaderboardMs: rounded(Math.max(...waits)) };
}

/** The replies to `/leaderboard` and `/profile` on SQLite, with the two servers taking turns, and then `/gm server void`. */
export const run: Benchmark = async ({ seed }) => {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-leaderboard-'));
  const servers = [];
  try {
    for (const results of SIZES)
      servers.push({
        results,
        as: await openServer(folder, results, seed),
        board: [] as number[],
        profile: [] as number[],
      });
    for (let sample = 0; sample < SAMPLES; sample++)
      for (const { results, as, board, profile } of servers) {
        const caller = as(playerId(((sample * 7919) % (results / RESULTS_A_PLAYER)) + 1));
        const start = performance.now();
        const { text } = await leaderboardMessage(caller, KEY.kind);
        board.push(performance.now() - start);
        if (!text.includes('20\\.')) throw new Error(`The leaderboard is not full: ${text}`);
        profile.push(await msOf(() => profileMessage(caller, caller.userId)));
      }
    const figures = [];
    for (const { results, as, board, profile } of servers)
      figures.push({
        results,
        leaderboardMs: rounded(median(board)),
        profileMs: rounded(median(profile)),
        voiding: await voiding(as),
      });
    const [small, large] = servers.map(({ board }) => median(board)) as [number, number];
    return { servers: figures, leaderboardRatio: rounded(large / small) };
  } finally {
    for (const { as } of servers) await closeDatabase(as('gm').service.db);
    rmSync(folder, { recursive: true });
  }
};
