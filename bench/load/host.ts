import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Database, openDatabase } from '../../src/engine/store/database.ts';
import { WITH_SEATS } from '../../src/engine/store/games/rows.ts';
import { migrate } from '../../src/engine/store/migrate.ts';
import type { Action } from '../../src/sandbox/actions.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.ts';
import { BotProcess } from '../rig/bot-process.ts';
import { type Original, playOriginals, type TypedOrder } from './originals.ts';

const GAMES_A_SERVER = 50;

/** A stored game, and the player who is to play in it. */
export interface Table extends Omit<Original, 'seat'> {
  serverId: string;
  threadId: string;
  userId: string;
}

export function command({ userId, threadId }: Table, typed: Pick<TypedOrder, 'name' | 'options'>): Action {
  return { kind: 'command', seatId: userId, channelId: threadId, ...typed };
}

/** Everything of a game, though of its log only the open step, which is all that play reads. */
async function rowsOf(db: Database, original: Original) {
  const { id } = original;
  const { seats, drafts, revisions, ...game } = await db.game.findUniqueOrThrow({
    where: { id },
    include: { ...WITH_SEATS, drafts: true, revisions: true },
  });
  const log = await db.entry.findMany({ where: { gameId: id, step: game.step } });
  return { original, game, seats, drafts, revisions, log };
}

/** Fills a database with copies of the originals, each with its own thread and players. */
async function store(db: Database, { world }: Sandbox, count: number, seed: string): Promise<Table[]> {
  const originals = await Promise.all((await playOriginals(db, seed)).map((original) => rowsOf(db, original)));
  await db.game.deleteMany();
  await db.handled.deleteMany();
  const tables: Table[] = [];
  while (tables.length < count) {
    const serverId = world.addServer('Fleet club').id;
    const channelId = world.addChannel(serverId, 'battles').id;
    await db.$transaction(async (tx) => {
      for (let place = 0; place < GAMES_A_SERVER; place++) {
        const { original, game, seats, drafts, revisions, log } = originals[
          tables.length % originals.length
        ] as (typeof originals)[0];
        const gameId = tables.length + 1;
        const threadId = world.newId();
        world.put('channels', {
          id: threadId,
          kind: 'thread',
          name: 'battle',
          serverId,
          parentId: channelId,
          denied: [],
        });
        const users = seats.map(() => world.addSeat('Player').id);
        // The bot keeps the states and revisions that it has parsed, so no two games may have the same one.
        const own = (text: string | null): string =>
          revisions.reduce((text, { digest }) => text.replace(digest, `${gameId}-$&`), text ?? '');
        await tx.game.createMany({
          data: { ...game, id: gameId, serverId, channelId, threadId, state: own(game.state) },
        });
        await tx.seat.createMany({
          data: seats.map((row) => ({ ...row, gameId, userId: users[row.seat], noticeAt: null })),
        });
        await tx.draft.createMany({ data: drafts.map((row) => ({ ...row, gameId, edits: null })) });
        await tx.entry.createMany({
          data: log.map((row) => ({ ...row, gameId, snapshot: row.snapshot && own(row.snapshot) })),
        });
        await tx.revision.createMany({ data: revisions.map((row) => ({ ...row, gameId, digest: own(row.digest) })) });
        tables.push({ ...original, id: gameId, serverId, threadId, userId: users[original.seat] as string });
      }
    });
  }
  return tables;
}

/** One installation: a database of open games, the bot's process with its usual limits, and a sandbox. */
export class Host {
  private constructor(
    readonly sandbox: Sandbox,
    readonly bot: BotProcess,
    readonly db: Database,
    /** The games that nothing has touched yet. */
    private readonly tables: Table[],
    private readonly folder: string,
  ) {}

  static async open(games: number, seed: string): Promise<Host> {
    const folder = mkdtempSync(join(tmpdir(), 'hexfleet-load-'));
    const url = `file:${join(folder, 'hexfleet.db')}`;
    await migrate(url);
    const db = await openDatabase(url);
    const sandbox = await startSandbox({ port: 0 });
    const tables = await store(db, sandbox, games, seed);
    return new Host(sandbox, new BotProcess(sandbox, folder, { LIMIT_SCALE: '1' }), db, tables, folder);
  }

  /** A game that has not been used before, from anywhere in the database. */
  take(random: () => number, fits: (table: Table) => boolean = () => true): Table {
    const { tables } = this;
    const start = Math.floor(random() * tables.length);
    for (let passed = 0; passed < tables.length; passed++) {
      const place = (start + passed) % tables.length;
      if (fits(tables[place] as Table)) return tables.splice(place, 1)[0] as Table;
    }
    throw new Error('The stored games have run out.');
  }

  async close(): Promise<void> {
    await this.bot.stop('SIGTERM');
    await this.db.$disconnect();
    await this.sandbox.close();
    rmSync(this.folder, { recursive: true });
  }
}
