import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type Libsql from 'libsql';
import { type Database, openDatabase } from '../../src/engine/store/database.ts';
import { migrate } from '../../src/engine/store/migrate.ts';
import type { Revisions } from '../../src/engine/store/revisions.ts';
import { connect } from '../../src/engine/store/sqlite.ts';
import { encodeState } from '../../src/engine/store/states.ts';
import { PLAN_FORMAT, type TurnStep, withDraft } from '../../src/games/hex/captain/planning/plan.ts';
import { planIn } from '../../src/games/hex/play/plans.ts';
import { hexBattle } from '../../src/games/hex/rules/rules.ts';
import type { Action } from '../../src/sandbox/actions.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.ts';
import { BotProcess } from '../rig/bot-process.ts';
import { type Board, boardFrom, type TypedOrder } from './boards.ts';
import { type Original, playOriginals } from './originals.ts';

const GAMES_A_SERVER = 50;
const TABLES = ['Game', 'Seat', 'Draft', 'Entry', 'Revision'] as const;

type Row = Record<string, unknown>;
type Rows = Record<(typeof TABLES)[number], Row[]>;

/** A stored game, and the player who is to play in it. */
export interface Table {
  id: number;
  original: Original;
  serverId: string;
  threadId: string;
  userId: string;
  orders: TypedOrder[];
}

export interface Stock {
  games: number;
  /** How many of them may be played. Each has a board of its own. The rest are plain copies, and are never read. */
  played: number;
  seed: string;
}

export function command({ userId, threadId }: Table, typed: Pick<TypedOrder, 'name' | 'options'>): Action {
  return { kind: 'command', seatId: userId, channelId: threadId, ...typed };
}

/** Everything of a game, though of its log only the open step, which is all that play reads. */
function rowsOf(file: Libsql.Database, id: number): Rows {
  const all = (table: string, where = 'gameId = ?'): Row[] =>
    file.prepare(`SELECT * FROM ${table} WHERE ${where}`).all(id) as Row[];
  const Game = all('Game', 'id = ?');
  const Entry = all('Entry').filter(({ step }) => step === Game[0]?.step);
  return { Game, Seat: all('Seat'), Draft: all('Draft'), Entry, Revision: all('Revision') };
}

function withBoard(rows: Rows, { opening, now, drafts }: Board): Rows {
  const made: Revisions = new Map();
  const [snapshot, state] = [opening, now].map((battle) => encodeState(hexBattle, battle, made));
  const plan = planIn(hexBattle.view(opening, 'public'), null);
  const draftOf = (seat: unknown): string =>
    PLAN_FORMAT.encode(withDraft(plan, opening.step as TurnStep, drafts[Number(seat)] ?? []));
  return {
    ...rows,
    Game: rows.Game.map((row) => ({ ...row, state })),
    Draft: rows.Draft.map((row) => ({ ...row, data: draftOf(row.seat) })),
    Entry: rows.Entry.map((row) => ({ ...row, snapshot: row.snapshot && snapshot })),
    Revision: [...made].map(([digest, data]) => ({ gameId: null, digest, data })),
  };
}

/** Replaces the originals with games made from them, each with its own thread and players. */
function store(file: Libsql.Database, { world }: Sandbox, originals: Original[], stock: Stock): Table[] {
  const models = originals.map((original) => ({ original, rows: rowsOf(file, original.id) }));
  const inserts = TABLES.map((table) => {
    const columns = Object.keys(models[0]?.rows[table][0] ?? {});
    const insert = file.prepare(`INSERT INTO ${table} ("${columns.join('", "')}") VALUES (${columns.map(() => '?')})`);
    return (rows: Rows, own: (row: Row) => Row): void => {
      for (const row of rows[table].map(own)) insert.run(columns.map((column) => row[column]));
    };
  });
  file.exec('BEGIN; DELETE FROM Game; DELETE FROM Handled');
  const tables: Table[] = [];
  let home = { serverId: '', channelId: '' };
  for (let id = 1; id <= stock.games; id++) {
    if (id % GAMES_A_SERVER === 1) {
      const serverId = world.addServer('Fleet club').id;
      home = { serverId, channelId: world.addChannel(serverId, 'battles').id };
    }
    const { serverId, channelId: parentId } = home;
    const threadId = world.newId();
    world.put('channels', { id: threadId, kind: 'thread', name: 'battle', serverId, parentId, denied: [] });
    const isPlayed = tables.length < (id * stock.played) / stock.games;
    const { original, rows } = models[(isPlayed ? tables.length : id) % models.length] as (typeof models)[0];
    const users = rows.Seat.map(() => (isPlayed ? world.addSeat('Player').id : world.newId()));
    const board = isPlayed && boardFrom(original, `${stock.seed} ${stock.games} ${id}`);
    const copy = board ? withBoard(rows, board) : rows;
    const own = { id, gameId: id, ...home, threadId, noticeAt: null, edits: null };
    for (const insert of inserts) insert(copy, (row) => ({ ...row, ...own, userId: users[Number(row.seat)] ?? null }));
    const userId = users[Number(original.isLast)] as string;
    if (board) tables.push({ id, original, serverId, threadId, userId, orders: board.orders });
  }
  file.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  return tables;
}

/** One installation: a database of open games, the bot's process with its usual limits, and a sandbox. */
export class Host {
  private constructor(
    readonly sandbox: Sandbox,
    readonly bot: BotProcess,
    readonly db: Database,
    /** The games that may be played, and that nothing has touched yet. */
    private readonly tables: Table[],
    private readonly folder: string,
  ) {}

  static async open(stock: Stock): Promise<Host> {
    const folder = mkdtempSync(join(tmpdir(), 'hexfleet-load-'));
    const url = `file:${join(folder, 'hexfleet.db')}`;
    await migrate(url);
    const db = await openDatabase(url);
    const sandbox = await startSandbox({ port: 0 });
    const originals = await playOriginals(db, stock.seed);
    const file = connect(url);
    const tables = store(file, sandbox, originals, { ...stock, games: Math.max(stock.games, stock.played) });
    file.close();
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

  async isPosted(): Promise<boolean> {
    return (await this.db.post.count({ where: { status: 'pending' } })) === 0;
  }

  /** Gives what the sandbox refused, and a line for each error that the bot logged. */
  async close(): Promise<string[]> {
    await this.bot.stop('SIGTERM');
    await this.db.$disconnect();
    await this.sandbox.close();
    rmSync(this.folder, { recursive: true });
    return [
      ...this.sandbox.refusals.map(({ message }) => message),
      ...Array(this.bot.errors).fill('An error was logged.'),
    ];
  }
}
