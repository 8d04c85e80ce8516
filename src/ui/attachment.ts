import { ApplicationCommandOptionType, type Attachment } from 'discord.js';
import { Refused } from '../engine/refused.ts';
import { FILE_LIMITS } from '../lib/files/yaml-file.ts';
import type { Option } from './command.ts';
import type { Context } from './context.ts';

const DOWNLOAD_MS = 15_000;

export function attachment(description: string): Option<Attachment | undefined> {
  return {
    definition: { type: ApplicationCommandOptionType.Attachment, description },
    read: (given) => given?.attachment,
  };
}

/** An attached file's text. It is fetched only from Discord's own hosts, and redirects are not followed. */
export async function download({ fileOrigins }: Context, { url, size }: Attachment): Promise<string> {
  if (size > FILE_LIMITS.bytes) throw new Refused('too-large', 'That file is over the limit of 1 MB.');
  if (!fileOrigins.includes(new URL(url).origin))
    throw new Refused('not-attached', 'That file is not on Discord. Attach it to the command.');
  const text = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(DOWNLOAD_MS) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (text === null) throw new Refused('no-download', 'That file could not be fetched from Discord. Attach it again.');
  return text;
}
