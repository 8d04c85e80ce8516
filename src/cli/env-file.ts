import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { HostError } from './host-error.ts';

const SETTING_OR_COMMENT = /^\s*(#|$|(export\s+)?\w+\s*=)/;

/** The settings in the working folder's .env. Node's parser skips what it cannot read, which would hide a token. */
export function readEnvFile(): NodeJS.Dict<string> {
  if (!existsSync('.env')) {
    if (existsSync('.env.txt')) throw new HostError('.env.txt is not read. Rename it to .env.');
    return {};
  }
  const text = new TextDecoder().decode(readFileSync('.env'));
  if (text.includes('\0')) throw new HostError('.env is not UTF-8 text. Save it again as UTF-8.');
  // The line is not quoted, since it may be the token.
  const bad = text.split(/\r?\n/).findIndex((line) => !SETTING_OR_COMMENT.test(line));
  if (bad >= 0) throw new HostError(`Line ${bad + 1} of .env is not a setting. Write each as NAME=value, on one line.`);
  const settings = parseEnv(text) as NodeJS.Dict<string>;
  const misnamed = Object.keys(settings).find((name) => /token/i.test(name) && settings[name]);
  if (misnamed && !settings.DISCORD_TOKEN && !process.env.DISCORD_TOKEN)
    throw new HostError(`.env sets ${misnamed}, which is not read. Name it DISCORD_TOKEN.`);
  return settings;
}
