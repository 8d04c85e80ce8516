import { type RESTJSONErrorCodes as Code, ThreadAutoArchiveDuration } from 'discord.js';
import type { Logger } from 'pino';
import type { Service } from '../../../engine/service.ts';
import { type Channels, isRefusal } from './channels.ts';

export const LONGEST_IDLE = { auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };

export interface Means {
  service: Service;
  channels: Channels;
  log: Logger;
}

/** A game can do without its threads, so a refusal is only logged. Says whether it was done, or was `needless`. */
export async function attempt(
  { log }: Means,
  what: string,
  work: () => Promise<unknown>,
  ...needless: Code[]
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (err) {
    if (!isRefusal(err)) throw err;
    if (needless.includes(err.code as Code)) return true;
    log.warn({ err }, `Could not ${what}`);
    return false;
  }
}
