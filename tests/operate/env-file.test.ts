import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readEnvFile } from '../../src/cli/env-file.ts';
import { scratchFolder } from '../support/database.ts';

function read(content, name = '.env') {
  const [before, folder] = [process.cwd(), scratchFolder()];
  writeFileSync(join(folder, name), content);
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return readEnvFile();
}

test.each([
  'DISCORD_TOKEN=abc.def',
  '\ufeffDISCORD_TOKEN=abc.def\r\n',
  '# The token\r\n\r\nDISCORD_TOKEN = "abc.def"\r\n',
  'export DISCORD_TOKEN=abc.def\n',
])('.env as %j gives the token', (content) => {
  expect(read(content)).toEqual({ DISCORD_TOKEN: 'abc.def' });
});

test.each([
  ['saved as UTF-16', Buffer.from('\ufeffDISCORD_TOKEN=abc.def', 'utf16le'), /Save it again as UTF-8/],
  ['with the token on the next line', 'DISCORD_TOKEN=\nabc.def\n', /^Line 2 of \.env [^.]*\. Write each as NAME=value/],
  ['with a colon', 'DISCORD_TOKEN: abc.def', /^Line 1 /],
  ['with the token misnamed', 'DISCORD_BOT_TOKEN=abc.def', /DISCORD_BOT_TOKEN.*Name it DISCORD_TOKEN/],
])('.env %s is refused with the cause', (_, content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test('.env.txt is pointed out', () => {
  expect(() => read('DISCORD_TOKEN=abc.def', '.env.txt')).toThrow('Rename it to .env');
});
