import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { HostError } from './host-error.ts';

const BLANK_OR_COMMENT = /^\s*(#|$)/;
const SETTING = /^\s*(export\s+)?\w+\s*=/;
/** A shell keeps a # that is inside a word, while dotenv starts a comment there. */
const HASH_IN_ADDRESS = /^\s*(export\s+)?(DATA_DIR|DATABASE_URL)\s*=\s*[^\s#'"`][^#]*(?<!\s)#/;

/** dotenv skips what it cannot read, so it is given a line at a time. No line is quoted, since it may be the token. */
function settingsIn(text: string): Record<string, string> {
  const settings: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (BLANK_OR_COMMENT.test(line)) continue;
    const fault = (what: string): HostError => new HostError(`Line ${index + 1} of .env ${what}`);
    const [name, value = ''] = Object.entries(parse(line))[0] ?? [];
    if (!name || !SETTING.test(line)) throw fault('is not a setting. Write each as NAME=value, on one line.');
    if (value.includes('\ufffd')) throw fault('is not UTF-8 text. Save the file again as UTF-8.');
    if (HASH_IN_ADDRESS.test(line))
      throw fault('has a # that would cut it short. Quote the value, write %23 in a password, or put a space first.');
    if (settings[name] && !value) throw fault(`empties ${name}, which an earlier line sets. Delete one of them.`);
    settings[name] = value;
  }
  return settings;
}

function isSlipFor(known: string, name: string): boolean {
  if (known === 'DISCORD_TOKEN') return /token/i.test(name);
  // One letter away from a short name is another word.
  return distance(name.toUpperCase(), known) <= (known.length > 4 ? 1 : 0);
}

/** The settings in the working folder's .env. Other programs' are let be, unless they look like slips for `known` ones. */
export function readEnvFile(known: string[]): Record<string, string> {
  if (!existsSync('.env')) {
    if (existsSync('.env.txt')) throw new HostError('.env.txt is not read. Rename it to .env.');
    return {};
  }
  if (statSync('.env').isDirectory()) throw new HostError('.env is a folder. Put a file of settings in its place.');
  const text = new TextDecoder().decode(readFileSync('.env'));
  if (text.includes('\0')) throw new HostError('.env is not UTF-8 text. Save it again as UTF-8.');
  const settings = settingsIn(text);
  for (const unset of known.filter((name) => !settings[name] && !process.env[name])) {
    const misnamed = Object.keys(settings).find((name) => settings[name] && isSlipFor(unset, name));
    if (misnamed) throw new HostError(`.env sets ${misnamed}, which is not read. Name it ${unset}.`);
  }
  return settings;
}
