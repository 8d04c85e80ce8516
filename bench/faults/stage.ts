import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { type Database, openDatabase } from '../../src/engine/store/database.ts';
import { shardOf } from '../../src/engine/store/shards.ts';
import { storeAt } from '../../src/engine/store/upkeep/backup.ts';
import type { Action } from '../../src/sandbox/actions.ts';
import { SeatError } from '../../src/sandbox/errors.ts';
import type { Answer } from '../../src/sandbox/interactions.ts';
import type { Message, Server } from '../../src/sandbox/model.ts';
import type { ApiRequest } from '../../src/sandbox/rest.ts';
import { type Intercept, type Sandbox, startSandbox } from '../../src/sandbox/sandbox.ts';
import { BotProcess } from '../rig/bot-process.ts';
import { freePort } from '../rig/free-port.ts';

const PATIENCE_MS = 20_000;
/** Far below Discord's few minutes, so that nonces alone cannot keep a post from being doubled. */
const NONCE_MS = 2500;

interface Trap {
  fits(request: ApiRequest): boolean;
  spring: Intercept;
}

/** Waits for something, and says whether it came in time. */
export async function until(isSo: () => unknown, ms = Number.POSITIVE_INFINITY, every = 50): Promise<boolean> {
  for (const end = Date.now() + ms; !(await isSo()); await sleep(every)) if (Date.now() > end) return false;
  return true;
}

/** The sandbox, the bot's processes and their database, and the means to mistreat them. */
export class Stage {
  kills = 0;
  /** Those that left an interaction unanswered or a post unsent. */
  killsAtWork = 0;
  private unanswered = 0;
  private readonly traps: Trap[] = [];

  private constructor(
    readonly sandbox: Sandbox,
    /** One for each shard. */
    private readonly bots: BotProcess[],
    /** For the players' views, and for moving deadlines. Nothing is counted from it. */
    readonly db: Database,
    readonly random: () => number,
    private readonly folder: string,
  ) {
    sandbox.world.limits.nonceMs = NONCE_MS;
    sandbox.intercept = (request, proceed) => {
      const at = this.traps.findIndex(({ fits }) => fits(request));
      return at < 0 ? proceed() : (this.traps.splice(at, 1)[0] as Trap).spring(request, proceed);
    };
  }

  static async open(seed: string, postgres?: string): Promise<Stage> {
    if (postgres && (await storeAt(postgres).migrations()).length > 0) throw new Error('The database must be empty.');
    const folder = mkdtempSync(join(tmpdir(), 'hexfleet-faults-'));
    const sandbox = await startSandbox({ port: 0 });
    const DATABASE_URL = postgres ?? `file:${join(folder, 'hexfleet.db')}`;
    const shards = postgres ? ['0', '1'] : ['0'];
    const SHARD_COUNT = String(shards.length);
    const bots: BotProcess[] = [];
    for (const SHARDS of shards) {
      const BOARD_PORT = String(await freePort());
      const board = { BOARD_PORT, PUBLIC_URL: `http://127.0.0.1:${BOARD_PORT}` };
      bots.push(new BotProcess(sandbox, folder, { DATABASE_URL, SHARD_COUNT, SHARDS, ...board }));
    }
    await Promise.all(bots.map((bot) => bot.start()));
    return new Stage(sandbox, bots, await openDatabase(DATABASE_URL), seedrandom(seed), folder);
  }

  /** The one that gets killed. */
  get bot(): BotProcess {
    return this.bots[0] as BotProcess;
  }

  /** Successive numbers fall to successive shards. */
  addServer(number: number): Server {
    return this.sandbox.world.addServer(
      `Server ${number}`,
      String(BigInt(this.sandbox.serverId) + (BigInt(number) << 22n)),
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.stop('SIGKILL')));
    await this.db.$disconnect();
    await this.sandbox.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Has `spring` answer the next request that fits, and resolves once it has. */
  trap(fits: Trap['fits'], spring: Intercept): Promise<void> {
    return new Promise((sprung) =>
      this.traps.push({
        fits,
        spring(request, proceed) {
          sprung();
          return spring(request, proceed);
        },
      }),
    );
  }

  async kill(): Promise<void> {
    if (!this.bot.isRunning) return;
    this.kills++;
    const wasAsked = this.unanswered > 0;
    await this.bot.stop('SIGKILL');
    if (wasAsked || (await this.db.post.count({ where: { status: 'pending' } })) > 0) this.killsAtWork++;
  }

  /** Says whether there was a drawing process to kill. */
  killDrawing(): boolean {
    const { children } = this.bot;
    for (const pid of children) process.kill(pid, 'SIGKILL');
    return children.length > 0;
  }

  /** What a player is told, or null if no answer came. */
  async ask(action: Action): Promise<Message | null> {
    return (await this.answer(action))?.message ?? null;
  }

  async answer(action: Action): Promise<Answer | null> {
    const { sandbox, bots } = this;
    const serverId = sandbox.world.channels.get(action.channelId)?.serverId;
    const bot = bots[shardOf(serverId ?? '0', bots.length)] as BotProcess;
    await until(() => bot.isRunning && sandbox.gateway.reaches(serverId), PATIENCE_MS);
    this.unanswered++;
    try {
      const silence = Promise.race([bot.ended, sleep(PATIENCE_MS, null, { ref: false })]).then(() => null);
      return await Promise.race([sandbox.act(action).answered, silence]);
    } catch (error) {
      if (error instanceof SeatError) return null;
      throw error;
    } finally {
      this.unanswered--;
    }
  }
}
