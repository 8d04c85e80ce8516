import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { HostError } from './host-error.ts';

/** What a host would not mean as part of a name, and what to write in its place. */
const MISREADINGS: [RegExp, string][] = [
  [/^["'`“”‘’]|["`“”]$/, "has a stray quote. Use a pair of straight ones around it, or none in Docker's --env-file"],
  [/[\r\n]/, 'has \\n or \\r in double quotes, which is a line break. Use single quotes, or / between folders'],
  [/^~|\$[({]|%\w+%/, 'has a shorthand other than ~/ or $NAME. Write the path in full'],
  [/\\ |%20/, 'has an escaped space. Write a plain one'],
  [/\?\w+=/, 'has options after a ?, which are not read. Leave them out'],
  [/^\/\/[^/]/, 'starts with two slashes. Write one before a full path, or none before a path from this folder'],
  [/\s[A-Z_]+=/, 'has another setting on its line. Give each its own'],
  [/\s;|;$/, 'has a ; after it. Leave that out, and start a comment with #'],
];

/** The absolute path that a setting names, with ~ and $NAME as in a shell. */
export function settingPath(setting: string, written: string): string {
  // Data that is already kept under the very name must still be found.
  if (existsSync(written)) return resolve(written);
  const path = written
    .replace(/^~(?=$|[/\\])/, homedir)
    .replace(/\$(?:([A-Za-z_]\w*)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
      const name = bare ?? braced ?? '';
      const value = process.env[name];
      if (value) return value;
      throw new HostError(`${setting} uses $${name}, which is not set. Write the path in full in .env.`);
    });
  const [, fault] = MISREADINGS.find(([sign]) => sign.test(path)) ?? [];
  if (fault) throw new HostError(`${setting} ${fault}.`);
  return resolve(path);
}
