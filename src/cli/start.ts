import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DiscordjsErrorCodes } from 'discord.js';
import { destination, type Logger, pino } from 'pino';
import { startSandbox } from '../sandbox/sandbox.ts';
import { launch } from './launch.ts';
import { HostError, readSettings, type Settings } from './settings.ts';
import { practiceControls, WELCOME } from './welcome.ts';

interface Running {
  /** What the host needs to know. */
  notice: string;
  stop(): Promise<void>;
}

async function startLive({ api, databaseUrl, limits }: Settings, token: string, log: Logger): Promise<Running> {
  mkdirSync(dirname(databaseUrl.replace(/^file:/, '')), { recursive: true });
  const bot = await launch({ token, api, databaseUrl, limits, log });
  return { notice: `hexfleet is connected. Invite it to a server with:\n${bot.inviteLink}`, stop: bot.stop };
}

async function startPractice({ port, dataFolder, limits }: Settings, log: Logger): Promise<Running> {
  const folder = join(dataFolder, 'sandbox');
  const database = join(folder, 'hexfleet.db');
  const isNew = !existsSync(database);
  mkdirSync(folder, { recursive: true });
  const sandbox = await startSandbox({ port, folder });
  const controls = practiceControls(sandbox.seats.map(({ id }) => id));
  const bot = await launch({
    token: sandbox.token,
    api: sandbox.api,
    databaseUrl: `file:${database}`,
    controls,
    limits,
    log,
  });
  if (isNew) await bot.say(sandbox.channelId, WELCOME);
  return {
    notice: `No DISCORD_TOKEN is set, so this is the sandbox. Play at ${sandbox.url}`,
    async stop() {
      await bot.stop();
      await sandbox.close();
    },
  };
}

/** The line that tells a host what to do about a failure to start, where one is known. */
function fixFor(error: unknown): string | undefined {
  if (error instanceof HostError) return error.message;
  const { code, syscall, path, port } = error as NodeJS.ErrnoException & { port?: number };
  if (code === DiscordjsErrorCodes.TokenInvalid) {
    return "Discord refused DISCORD_TOKEN. Reset the token on the Bot page of Discord's Developer Portal, and put the new one in .env.";
  }
  if (syscall === 'listen') return `Port ${port} cannot be used (${code}). Set PORT to another.`;
  if (syscall === 'mkdir')
    return `${path} cannot be made a folder (${code}). Set DATA_DIR and DATABASE_URL to places that can be written.`;
  if (syscall === 'connect' || syscall === 'getaddrinfo')
    return `Discord cannot be reached (${code}). Check this machine's connection, then start again.`;
  return undefined;
}

export async function start(): Promise<void> {
  try {
    const settings = readSettings();
    const log = pino({ level: settings.logLevel, base: null }, destination({ fd: 2, sync: true }));
    const { notice, stop } = await (settings.token
      ? startLive(settings, settings.token, log)
      : startPractice(settings, log));
    // npm and the terminal may each pass on the same signal, so a second one is ignored.
    const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    console.log(notice);
    await signalled;
    await stop();
    process.exit(0);
  } catch (error) {
    console.error(fixFor(error) ?? error);
    process.exit(1);
  }
}
