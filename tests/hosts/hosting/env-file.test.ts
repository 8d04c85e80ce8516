import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readSettings } from '../../../src/hosts/cli/hosting/settings.ts';
import { scratchFolder } from '../../support/database.ts';

function read(content, name = '.env', folder = scratchFolder()) {
  const before = process.cwd();
  writeFileSync(join(folder, name), content);
  process.chdir(folder);
  const { env } = process;
  vi.stubEnv('HOME', '/home/host');
  process.env = { HOME: env.HOME };
  try {
    return readSettings();
  } finally {
    process.env = env;
    vi.unstubAllEnvs();
    process.chdir(before);
  }
}

test.each([
  'DISCORD_TOKEN=abc.def',
  '\ufeffDISCORD_TOKEN=abc.def\r\n',
  '# The token\r\n\r\nDISCORD_TOKEN = "abc.def"\r\n',
  'export DISCORD_TOKEN=abc.def\n',
  'PORT=1\n \nDISCORD_TOKEN=abc.def\n',
  '\t\r  # The token\r\u00a0DISCORD_TOKEN=abc.def # mine\r',
  'DISCORD_TOKEN=\nDISCORD_TOKEN=old\nDISCORD_TOKEN=abc.def\nSORT=name',
])('.env as %j gives the token', (content) => {
  expect(read(content)).toMatchObject({ token: 'abc.def' });
});

test.each([
  ['LOG_LEVEL=WARN', { logLevel: 'warn' }],
  ['DISCORD_API=http://127.0.0.1:1/api/', { api: 'http://127.0.0.1:1/api' }],
  ['DATA_DIR=~/fleet', { dataFolder: '/home/host/fleet', databaseUrl: 'file:/home/host/fleet/hexfleet.db' }],
  ['DATA_DIR="$HOME/my #1 fleet" # here', { dataFolder: '/home/host/my #1 fleet' }],
  [`DATA_DIR=/srv\nDATABASE_URL=file:\${DATA_DIR}/a.db`, { databaseUrl: 'file:/srv/a.db' }],
  ['DATABASE_URL=file:~/a.db', { databaseUrl: 'file:/home/host/a.db' }],
  ['DATABASE_URL=file:///srv/a.db', { databaseUrl: 'file:/srv/a.db' }],
  ['DATABASE_URL=postgres://me:$ecret@localhost/a', { databaseUrl: 'postgres://me:$ecret@localhost/a' }],
  ['SHARD_COUNT=2\nSHARDS=0-1', { shards: { count: 2, own: [0, 1] } }],
])('%j means what a host means by it', (content, settings) => {
  expect(read(content)).toMatchObject(settings);
});

test('data already kept in a folder called ~ is still found', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, '~', 'fleet'), { recursive: true });
  expect(read('DATA_DIR=~/fleet', '.env', folder).dataFolder).toMatch(/.\/~\/fleet$/);
});

test.each([
  ['saved as UTF-16', Buffer.from('\ufeffDISCORD_TOKEN=abc.def', 'utf16le'), /Save it again as UTF-8/],
  ['with the token on the next line', 'DISCORD_TOKEN=\nabc.def\n', /^Line 2 of \.env [^.]*\. Write each as NAME=value/],
  ['with a colon', 'DISCORD_TOKEN: abc.def', /^Line 1 /],
  ['with the token misnamed', 'DISCORD_BOT_TOKEN=abc.def', /DISCORD_BOT_TOKEN.*Name it DISCORD_TOKEN/],
  ['with the token emptied again', 'DISCORD_TOKEN=abc.def\nDISCORD_TOKEN=', /^Line 2 .* empties DISCORD_TOKEN/],
  ['with a name in lower case', 'data_dir=/srv', /data_dir.*Name it DATA_DIR/],
  ['with a name misspelt', 'DATABASE_URI=file:a.db', /Name it DATABASE_URL/],
  ['with a path in Latin-1', Buffer.from('# é\nDATA_DIR=données', 'latin1'), /^Line 2 .* not UTF-8/],
  ['with a # in a path', 'DATA_DIR=/srv/bot#2', /^Line 1 .* cut it short/],
  ['with a / in a password', 'DATABASE_URL=postgres://me:a/b@localhost/a', /percent-encoded/],
  ['with an unclosed quote', 'DATA_DIR="/srv\nPORT="1"', /^DATA_DIR has a stray quote/],
  ['with curly quotes', 'DATA_DIR=“/srv”', /^DATA_DIR has a stray quote/],
  ['with a Windows path in double quotes', 'DATA_DIR="C:\\new"', /single quotes/],
  ['with an unset variable', 'DATA_DIR=$NOWHERE/fleet', /\$NOWHERE, which is not set/],
  ["with another's home", 'DATA_DIR=~fleet/data', /in full/],
  ['with an escaped space', 'DATA_DIR=my\\ fleet', /escaped space/],
  ['with two settings on a line', 'DATA_DIR=fleet PORT=3', /^DATA_DIR has another setting/],
  ['with a ; comment', 'DATA_DIR=fleet ; here', /comment with #/],
  ["with Prisma's options", 'DATABASE_URL=file:a.db?connection_limit=1', /^DATABASE_URL has options/],
  ['with file:// before a relative path', 'DATABASE_URL=file://data/a.db', /two slashes/],
  ['with an address that has no scheme', 'DISCORD_API=localhost:3000', /^DISCORD_API must be an http/],
])('.env %s is refused with the cause', (_, content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test('.env.txt is pointed out', () => {
  expect(() => read('DISCORD_TOKEN=abc.def', '.env.txt')).toThrow('Rename it to .env');
});
