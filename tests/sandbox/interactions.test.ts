import { once } from 'node:events';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/sandbox/model.ts';
import { messages, openSandbox, player, waitForPost, waitForThread } from '../support/table.ts';
import { picture, startToyBot } from '../support/toy-bot.ts';

const sandbox = await openSandbox();
const { client } = await startToyBot(sandbox);
const [one, two, , , gm] = sandbox.seats.map((seat) => player(sandbox, seat));

afterAll(async () => {
  await client.destroy();
  await sandbox.close();
});

describe('a bot that keeps the rules', () => {
  afterEach(() => expect(sandbox.refusals).toEqual([]));

  test('gets every kind of option', async () => {
    const role = sandbox.world.get('servers', sandbox.serverId).roles[0].id;
    const reply = await one.command('fruit buy', {
      shop: 'farm',
      kind: 'fig',
      count: 3,
      ripe: false,
      for: two.id,
      role,
      to: sandbox.otherChannelId,
    });
    expect(reply.text).toBe('Bought: farm, fig, 3, false, Player 2, Game master, skirmishes');
  });

  test('downloads an upload, under a subcommand group', async () => {
    const reply = await one.command('fruit list read', { file: { name: 'my list.txt', bytes: Buffer.from('figs') } });
    expect(reply.text).toBe('figs');
  });

  test('completes with the other options typed so far', async () => {
    expect(await one.complete('fruit buy', { shop: 'farm' }, 'kind', 'apr')).toEqual([
      { name: 'apricot from the farm', value: 'apricot' },
    ]);
  });

  test('a deferred private reply is seen with its files, and by nobody else', async () => {
    const panel = await one.command('panel');
    expect(panel).toMatchObject({ ephemeral: true, text: expect.stringContaining('Pick **one**.') });
    expect(panel.files[0]).toMatchObject({ name: 'orchard.png', description: 'An orchard at night' });
    expect(panel.files[0].bytes.equals(picture)).toBe(true);
    expect(messages(sandbox).map((post) => post.id)).not.toContain(panel.id);
    await expect(two.press(panel, 'Empty')).rejects.toThrow('private');
  });

  test('controls edit their message in place, and files stay until an edit drops them', async () => {
    const panel = await one.command('panel');
    expect(await one.choose(panel, 'Pick a fruit', 'APPLE')).toMatchObject({
      id: panel.id,
      content: 'Picked apple',
      files: [{}],
    });
    expect((await one.choose(panel, /friend/, two.id)).content).toBe('Shared with Player 2');
    expect(await one.press(panel, 'Empty')).toMatchObject({ id: panel.id, text: 'Emptied', files: [] });
    expect(await one.forge('nonsense')).toMatchObject({ text: 'Unknown button nonsense', ephemeral: true });
  });

  test('a modal returns what was typed, and its defaults', async () => {
    const modal = await one.press(await one.command('panel'), /note/);
    expect((await one.submit(modal, { Words: 'Thanks' })).text).toBe('Thanks (kind)');
    await expect(one.submit(modal)).rejects.toThrow('Words is required');
  });

  test('a thread takes the id of its starter, and commands work in it and in DMs', async () => {
    const starter = await one.command('party');
    const thread = await waitForThread(sandbox, /Harvest/);
    expect(thread.id).toBe(starter.id);
    expect((await waitForPost(sandbox, thread.id, /Welcome/)).pinged).toEqual([one.id]);
    expect((await two.in(thread.id).command('say', { text: 'hi' })).channelId).toBe(thread.id);
    expect((await two.inDm().command('say', { text: 'hi' })).text).toBe('hi');
  });

  test('a reply pings users, and not roles or everyone, unless it says otherwise', async () => {
    expect((await one.command('say', { text: `@everyone <@&5> <@${two.id}>` })).pinged).toEqual([two.id]);
  });

  test('an interaction can be repeated under its id', async () => {
    const first = await one.command('say', { text: 'again' });
    expect((await one.repeat()).interactionId).toBe(first.interactionId);
  });

  test('what was missed while the gateway was down is replayed', async () => {
    sandbox.gateway.drop();
    expect((await one.command('say', { text: 'still here' })).text).toBe('still here');
  });
});

describe('a seat', () => {
  test.each([
    ['fruit buy', { shop: 'farm' }, 'needs the option kind'],
    ['fruit buy', { shop: 'moon', kind: 'fig' }, 'one of The market, The farm'],
    ['fruit buy', { shop: 'farm', kind: 'fig', count: 10 }, 'a whole number from 1 up to 9'],
    ['say', { text: 'a', loud: true }, 'no option loud'],
    ['fruit', {}, 'no command /fruit'],
    ['admin', {}, 'no command /admin'],
  ])('cannot send /%s %j', async (name, options, reason) => {
    await expect(one.command(name, options)).rejects.toThrow(reason);
  });

  test('with Manage Server is offered commands for managers', async () => {
    expect((await gm.command('admin')).text).toBe('Manager: true');
  });
});

describe('a bot that breaks the rules', () => {
  afterEach(() => Object.assign(sandbox.world.limits, DEFAULT_LIMITS));

  async function manual() {
    const arrived = once(client, 'interactionCreate');
    const exchange = sandbox.act({
      kind: 'command',
      name: 'manual',
      options: {},
      seatId: one.id,
      channelId: one.channelId,
    });
    return { ...exchange, interaction: (await arrived)[0] };
  }

  test('is too late after the deadline', async () => {
    sandbox.world.limits.acknowledgeMs = 1;
    const { interaction, answered } = await manual();
    await expect(answered).rejects.toThrow('did not respond');
    await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  });

  test('cannot acknowledge twice', async () => {
    const { interaction } = await manual();
    const results = await Promise.allSettled([interaction.deferReply(), interaction.deferReply()]);
    expect(results.flatMap((result) => (result.status === 'rejected' ? result.reason.code : []))).toEqual([40060]);
  });

  test('cannot make a public defer private by following up', async () => {
    const { interaction, answered } = await manual();
    await interaction.deferReply();
    await interaction.followUp({ content: 'secret', flags: 64 });
    expect((await answered).message).toMatchObject({ content: 'secret', onlyFor: undefined });
  });

  test('cannot use a deleted reply or an expired token', async () => {
    const { interaction } = await manual();
    await interaction.reply('soon gone');
    expect((await interaction.fetchReply()).content).toBe('soon gone');
    await interaction.deleteReply();
    await expect(interaction.editReply('back')).rejects.toMatchObject({ code: 10008 });
    sandbox.world.limits.tokenMs = 0;
    await expect(interaction.followUp('later')).rejects.toMatchObject({ code: 50027 });
  });
});
