import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { isPostgres, sqlitePath } from '../../../engine/store/database-url.ts';
import { claimDatabase } from '../../../engine/store/upkeep/claim.ts';
import { DISCORD_RATES } from '../../../sandbox/rate-limits.ts';
import { startSandbox } from '../../../sandbox/sandbox.ts';
import { drawingFor } from '../../../ui/canvas/queue.ts';
import { lines } from '../../../ui/message.ts';
import { ShutOut } from '../../discord/shut-out.ts';
import { drawExample } from './example-map.ts';
import { fixFor, portFault } from './fixes.ts';
import { type Launched, launch } from './launch.ts';
import { openLog, reasonOf, withoutSecrets } from './log.ts';
import { startMonitor } from './monitor.ts';
import { readSettings, type Settings, sandboxDatabase } from './settings.ts';
import { practiceControls, WELCOME } from './welcome.ts';

/** EX_CONFIG. hexfleet.service does not restart after it, since each try would spend one of the day's 1,000 logins. */
const SHUT_OUT_STATUS = 78;

interface Running {
  bot: Launched;
  /** What the host needs to know. */
  notice: string;
  stop(): Promise<void>;
}

async function startLive(settings: Settings, token: string, log: Logger): Promise<Running> {
  const { api, databaseUrl, backupFolder, limits, shards, web } = settings;
  if (!isPostgres(databaseUrl)) await claimDatabase(sqlitePath(databaseUrl));
  // Starts the drawing process meanwhile, so that no player waits for it. A fault will be logged when one meets it.
  drawingFor({ serverId: '' }, drawExample).catch(() => {});
  const bot = await launch({ token, api, databaseUrl, backups: backupFolder, limits, web, log, service: { shards } });
  return { bot, notice: `hexfleet is connected. Invite it to a server with:\n${bot.inviteLink}`, stop: bot.stop };
}

async function startPractice({ port, dataFolder, limits, web }: Settings, log: Logger): Promise<Running> {
  const database = sandboxDatabase(dataFolder);
  const folder = dirname(database);
  const isNew = !existsSync(database);
  await claimDatabase(database);
  const sandbox = await startSandbox({ port, folder });
  Object.assign(sandbox.world.limits, DISCORD_RATES);
  // On Discord anyone can open a DM with the bot.
  for (const { id } of sandbox.seats) sandbox.world.dm(id);
  const controls = practiceControls(sandbox.seats.map(({ id }) => id));
  const { token, api } = sandbox;
  const backups = join(folder, 'backups');
  const bot = await launch({ token, api, databaseUrl: `file:${database}`, backups, controls, limits, web, log });
  if (isNew) await bot.say(sandbox.channelId, WELCOME);
  const notice = `No DISCORD_TOKEN is set, so this is the sandbox. Play at ${sandbox.url}`;
  return { bot, notice, stop: () => bot.stop().then(() => sandbox.close()) };
}

/** Hosts have little memory and few cores. These flags are set here, since NODE_OPTIONS does not take them. */
function suitSmallMachine(): void {
  // With these two lines, eight short battles peak at 278 MB and not 394, for no more processor time.
  // Otherwise the heap may grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  // Prisma's query compiler runs once for each shape of query, which never repays optimising it.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // V8's helper threads take the drawing process's core. In the load benchmark's mix, this cuts an interaction from
  // about 8.5 ms of processor time to 6.5, and a captain is no slower.
  setFlagsFromString('--no-parallel-scavenge --no-turbo-inlining');
}

export async function start(): Promise<void> {
  suitSmallMachine();
  let settings: Settings | undefined;
  try {
    settings = readSettings();
    // The database holds dice secrets and drafts, so other users of the machine may not read it.
    process.umask(0o077);
    // A log that cannot be written, as on a full disk, must not stop the games.
    process.stderr.on('error', () => {});
    const log = openLog(settings, process.stderr);
    // Node's own report would print every field of the error.
    process.on('uncaughtException', (err) => {
      log.fatal({ err }, 'Stopped by an unexpected error');
      process.exit(1);
    });
    const { bot, notice, stop } = await (settings.token
      ? startLive(settings, settings.token, log)
      : startPractice(settings, log));
    const monitor =
      settings.monitor &&
      (await startMonitor(bot, settings.monitor, log).catch(async (error: NodeJS.ErrnoException) => {
        await stop();
        throw portFault('MONITOR', error);
      }));
    // npm and the terminal may each pass on the same signal, so a second one is ignored.
    const signalled = new Promise((resolve) =>
      process.on('SIGTERM', resolve).on('SIGINT', resolve).on('SIGHUP', resolve),
    );
    const publicUrl = settings.web?.publicUrl;
    console.log(
      lines(
        notice,
        monitor && `Health and metrics: ${monitor.url}/health and /metrics`,
        publicUrl && `Boards: ${publicUrl} must lead to ${bot.webUrl}`,
      ),
    );
    const cause = await Promise.race([signalled, bot.shutOut]);
    if (cause instanceof ShutOut) log.fatal({ code: cause.code }, cause.message);
    monitor?.close();
    await stop();
    process.exit(cause instanceof ShutOut ? SHUT_OUT_STATUS : 0);
  } catch (error) {
    const fault = fixFor(error, settings) ?? `hexfleet could not run: ${reasonOf(error)}. Try \`hexfleet doctor\`.`;
    console.error(withoutSecrets(fault, settings));
    // A token that is refused before the gateway is reached has cost no login.
    process.exit(error instanceof ShutOut && error.code !== 401 ? SHUT_OUT_STATUS : 1);
  }
}
