// The real bot on a real database, at a sandbox table.
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { LIMITS } from '../../src/engine/limits.ts';
import { look } from '../../src/engine/log/look.ts';
import { openDatabase } from '../../src/engine/store/database.ts';
import { BATTLE } from '../../src/games/hex/play/kind.ts';
import { GAMES } from '../../src/hosts/cli/games.ts';
import { launch } from '../../src/hosts/cli/hosting/launch.ts';
import { practiceControls } from '../../src/hosts/cli/hosting/welcome.ts';
import { secretHash } from '../../src/lib/dice/secret.ts';
import { testDatabase } from './database.ts';
import { openSandbox, player, threadNoted, waitForPost, waitForThread } from './table.ts';

const UNLIMITED = { user: Infinity, server: Infinity };

/** A message's text as Discord shows it, without the backslashes that escape it. */
export const said = (message) => message.text.replace(/\\(.)/g, '$1');

/** All that is behind a report's button, page after page. */
export async function everyDie(who, post) {
  const pages = [await who.press(post, /^(Every die|Details)$/)];
  while (pages.at(-1).buttons.some(({ label }) => label === 'Next')) pages.push(await who.press(pages.at(-1), 'Next'));
  return pages.map(said).join('\n');
}

/**
 * Unless `faults` are expected, the test fails if the bot logs a warning or sends anything that Discord would refuse.
 * `service` may stand in for the clock or the content. Tests play at machine speed, so rates are unlimited unless
 * `limits` sets them. Stock content is the first edition's, whose figures never change, unless a game asks for
 * another. `boards` is true, or the web host's options, to serve boards. `service: { edition: undefined }` is the bot as it is shipped.
 */
export async function openTable({
  faults = false,
  service: given = {},
  limits = {},
  databaseUrl = '',
  commands = undefined,
  boards = false,
} = {}) {
  const sandbox = await openSandbox();
  databaseUrl ||= await testDatabase();
  const logged = [];
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) });
  let secrets = 0;
  const parts = {
    edition: 1,
    newSecret: () => secretHash(`game ${++secrets}`),
    ...given,
  };
  const allowed = { ...LIMITS, actions: UNLIMITED, suggestions: UNLIMITED, ...limits };
  const controls = practiceControls(sandbox.seats.map(({ id }) => id));
  const web = boards ? { host: '127.0.0.1', port: 0, ...boards } : undefined;
  const start = () =>
    launch({
      token: sandbox.token,
      api: sandbox.api,
      databaseUrl,
      commands,
      controls,
      web,
      log,
      limits: allowed,
      service: parts,
    });
  let bot = await start();
  if (web) web.port = Number(new URL(bot.webUrl).port);
  const db = await openDatabase(databaseUrl);
  threadNoted.set(sandbox, (threadId) =>
    expect.poll(() => db.game.count({ where: { threadId } }), { interval: 5, timeout: 30_000 }).toBeGreaterThan(0),
  );
  const service = {
    db,
    games: GAMES,
    limits: allowed,
    now: () => new Date(),
    changed() {},
    ...parts,
  };
  onTestFinished(async () => {
    await bot.stop();
    await db.$disconnect();
    await sandbox.close();
    if (!faults) expect([...sandbox.refusals, ...logged]).toEqual([]);
  });

  const players = sandbox.seats.map((seat) => player(sandbox, seat));
  const table = {
    sandbox,
    databaseUrl,
    db,
    service,
    logged,
    players,
    bot: () => bot,
    /** Stops the bot, does `meanwhile`, and starts a new one on the same database. */
    async restart(meanwhile = async () => {}) {
      await bot.stop();
      await meanwhile();
      bot = await start();
    },
    /** For calling the service directly, as a player. */
    caller: (who) => ({
      service,
      serverId: sandbox.serverId,
      channelId: who.channelId,
      userId: who.id,
      roleIds: [],
      interactionId: sandbox.world.newId(),
    }),
    /** The same player, in a new server. */
    elsewhere: (who) => who.in(sandbox.world.addChannel(sandbox.world.addServer('Elsewhere').id, 'games').id),
    viewOf: async (who, id) => (await look(table.caller(who), BATTLE, id)).view,
    /** Resolves once the outbox is empty. */
    delivered: () =>
      expect.poll(() => db.post.count({ where: { status: 'pending' } }), { timeout: 30_000, interval: 20 }).toBe(0),
    /** Opens a battle with a player for each of `fleets`, starts it and, unless told not to, deploys it. */
    async battle({ fleets = ['Home Squadron', 'Dawn Flight'], deploy = true, ...options } = {}) {
      const opened = await players[0].command('battle new', { ...options, fleet: fleets[0] });
      const id = Number(/Game (\d+) is open/.exec(opened.text)?.[1] ?? expect.fail(opened.text));
      const thread = await waitForThread(sandbox, new RegExp(`^${id} `));
      await waitForPost(sandbox, thread.id, /brings/);
      const seats = fleets.map((_, seat) => players[seat].in(thread.id));
      for (let seat = 1; seat < seats.length; seat++) await seats[seat].command('battle join', { fleet: fleets[seat] });
      await seats[0].command('battle start');
      if (deploy) for (const seat of seats) await seat.command('battle deploy', { formation: 'line' });
      const post = (wanted) => waitForPost(sandbox, thread.id, (message) => wanted.test(said(message)));
      await post(deploy ? /Turn 1/ : /The battle begins/);
      return { id, threadId: thread.id, seats, blue: seats[0], red: seats[1], post };
    },
  };
  return table;
}
