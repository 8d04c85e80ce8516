import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { tryChannel } from '../../../src/hosts/cli/hosting/channel-trial.ts';
import { freshDatabase } from '../../support/database.ts';
import { installation } from '../../support/operator.ts';
import { openSandbox, threads } from '../../support/table.ts';

/** The failures, in the channel that `arrange` gives, or else #general. */
async function failures(arrange) {
  const sandbox = await openSandbox();
  onTestFinished(() => sandbox.close());
  const channelId = arrange(sandbox)?.id ?? sandbox.channelId;
  const failed = [];
  const check = (name, _, look) =>
    look().then(
      () => true,
      ({ message }) => !failed.push(`${name}: ${message}`),
    );
  const rest = new REST({ api: sandbox.api, retries: 0 }).setToken(sandbox.token);
  await tryChannel(rest, channelId, { png: Buffer.from('map'), alt: 'A map' }, check);
  expect([...sandbox.world.messages.values()]).toEqual([]);
  return failed;
}

const channelOf = (fields) => (sandbox) => sandbox.world.update('channels', sandbox.channelId, fields);

test('doctor --channel tries each thing, takes a link for an id, and leaves only archived threads', async () => {
  const { sandbox, run } = await installation(freshDatabase());
  const link = `https://discord.com/channels/${sandbox.serverId}/${sandbox.channelId}`;
  const { code, out } = await run(['doctor', '--channel', link]).ended;
  expect(out).toMatch(/Fonts: (.*can be drawn|.*apt install fontconfig fonts-noto)/);
  expect(out).toMatch(/Channel: .*#general.*Post.*Picture.*Edit.*History.*Thread.*in a thread.*team.*Tidying up/s);
  expect(code, out).toBe(0);
  expect(sandbox.refusals).toEqual([]);
  expect([...sandbox.world.messages.values()]).toEqual([]);
  expect(threads(sandbox).map(({ archived }) => archived)).toEqual([true, true]);
});

test.each([
  ['ViewChannel', /^Channel: .*View Channel/],
  ['SendMessages', /^Post: Allow the bot Send Messages in the/],
  ['AttachFiles', /^Picture: .*Attach Files/],
  ['EmbedLinks', /^Embed: .*Embed Links/],
  ['ReadMessageHistory', /^History: .*Read Message History in/],
  ['CreatePublicThreads', /^Thread: .*Create Public Threads/],
  ['SendMessagesInThreads', /^Post in a thread: .*Send Messages in Threads/],
  ['CreatePrivateThreads', /^A team's thread: .*Create Private Threads/],
])('without %s, that alone is named', async (permission, fix) => {
  expect(await failures(channelOf({ denied: [permission] }))).toEqual([expect.stringMatching(fix)]);
});

test.each([
  ['a wrong id', () => ({ id: '300000000000000099' }), /Copy Channel ID/],
  ['a forum', channelOf({ kind: 'forum' }), /Give a post's id/],
  ['a voice channel without Connect', channelOf({ kind: 'voice', denied: ['Connect'] }), /^History: .*Connect/],
  [
    'limited uploads',
    ({ world, serverId }) => void world.update('servers', serverId, { uploadsLimited: true }),
    /^Picture: .*limited this server's uploads/,
  ],
])('%s is named, with its fix', async (_, arrange, fix) => {
  expect(await failures(arrange)).toEqual([expect.stringMatching(fix)]);
});

test('a thread and an announcement channel pass, with what they cannot have left out', async () => {
  expect(await failures(({ world, channelId }) => world.addThread(channelId, 'games'))).toEqual([]);
  expect(await failures(channelOf({ kind: 'announcement' }))).toEqual([]);
});
