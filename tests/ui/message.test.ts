import { Client } from 'discord.js';
import { afterAll, describe, expect, test } from 'vitest';
import { textsIn } from '../../src/sandbox/layout.ts';
import { blankMessage } from '../../src/sandbox/messages.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { button, buttons, linkButton } from '../../src/ui/control.ts';
import { fenced, payloadOf } from '../../src/ui/message.ts';
import { endsWith } from '../../src/ui/posted.ts';
import { openTable } from '../support/hexfleet.ts';
import { messages } from '../support/table.ts';

const sandbox = await startSandbox({ port: 0 });
const client = new Client({ intents: ['Guilds'], rest: { api: sandbox.api } });
await client.login(sandbox.token);
const channel = await client.channels.fetch(sandbox.channelId);
afterAll(async () => {
  await client.destroy();
  await sandbox.close();
});

async function shown(message) {
  await channel.send(payloadOf(message));
  return messages(sandbox).at(-1);
}
const many = (length, make) => Array.from({ length }, (_, n) => make(n));
const picture = (n) => ({ png: Buffer.from(`${n}`), alt: `Phase ${n}`, lines: [`Hits of phase ${n}`] });
const fullRows = many(5, (row) => buttons(...many(5, (n) => button('b', { control: 'b', args: [row, n] }))));
const inFull = ({ files }) => files.find(({ name }) => name === 'in-full.md')?.bytes.toString();

describe('a message', () => {
  test('shows its text, each picture over its own lines, its body, files, rows and footer', async () => {
    const post = await shown({
      text: 'Turn 1',
      pictures: many(2, picture),
      body: ['Score'],
      files: [{ name: 'Zoë’s fleet.csv', data: Buffer.from('a') }],
      rows: [buttons(linkButton('Thread', 'https://discord.com/channels/1/2'))],
      footer: '-# post 3',
    });
    expect(post.layout.map(({ type }) => type)).toEqual([10, 12, 17, 12, 17, 17, 13, 1, 10]);
    expect(textsIn(post.layout)).toEqual(['Turn 1', 'Hits of phase 0', 'Hits of phase 1', 'Score', '-# post 3']);
    // Programs that read the sandbox find the first release's fields.
    expect(post).toMatchObject({ content: 'Turn 1\n-# post 3', flags: 0, buttons: [{ label: 'Thread' }] });
    expect(post.embeds.at(-1).description).toBe('Score');
    expect(post.files.map(({ name }) => name)).toEqual(['map.png', 'map-2.png', 'Zo__s_fleet.csv']);
    const sent = await client.rest.get(`/channels/${channel.id}/messages/${post.id}`);
    expect(sent).toMatchObject({ content: '', embeds: [], attachments: [], flags: 32768 });
    expect(sent.components[1].items[0].media.attachment_id).toBe(post.attachments[0].id);
  });

  test('is split so that no text has over 180 Markdown elements, and loses no line', async () => {
    const body = many(100, (n) => `🔵 **A${n}** hits \`B${n}\` \\*`);
    const post = await shown({ text: '💥'.repeat(200), body });
    const [first, second, ...boxed] = textsIn(post.layout);
    expect([first, second]).toEqual(['💥'.repeat(180), '💥'.repeat(20)]);
    expect(boxed).toEqual([body.slice(0, 60).join('\n'), body.slice(60).join('\n')]);
    expect(post.files).toEqual([]);
  });

  test('is known by its footer in the history, as is a post of the first release', async () => {
    await channel.send({ content: 'Old\n-# post 1', components: fullRows });
    await shown({ text: 'New\n-# post 1', body: ['-# post 1'], rows: fullRows, footer: '-# post 2' });
    const [now, old] = await client.rest.get(`/channels/${channel.id}/messages`);
    expect([old, now].map((post) => endsWith(post, '-# post 1'))).toEqual([true, false]);
    expect(endsWith(now, '-# post 2')).toBe(true);
  });

  test('never splits a code block', async () => {
    const block = fenced(many(200, () => '**a** 🔵').join('\n'));
    expect(textsIn((await shown({ text: 'Yours', body: [block] })).layout)).toEqual(['Yours', block]);
  });

  test('shows 4,000 characters; with one more it attaches its lines, says so, and keeps its footer', async () => {
    const body = many(39, () => 'x'.repeat(99));
    const fits = { text: 't'.repeat(100), body, footer: 'f' };
    expect((await shown(fits)).files).toEqual([]);
    const cut = await shown({ ...fits, footer: 'ff' });
    expect(inFull(cut)).toBe(body.join('\n'));
    expect(textsIn(cut.layout).slice(-2)).toEqual(['*The rest is in the attached file.*', 'ff']);
    expect(inFull(await shown({ text: 't'.repeat(4001) }))).toHaveLength(4001);
  });

  test.each([0, 1, 3, 9, 12])('with %i pictures keeps to 40 components and 10 files, and loses no line', async (n) => {
    for (const rows of [[], fullRows.slice(2), fullRows]) {
      const message = { text: 'Turn', pictures: many(n, picture), body: ['Last'], rows, footer: 'f' };
      const post = await shown({ ...message, animation: Buffer.from('gif') });
      expect(inFull(post) ?? post.text).toContain([...many(n, (at) => `Hits of phase ${at}`), 'Last'].join('\n'));
      if (n > 0) expect(post.files.map(({ description }) => description)).toContain(`Phase ${n - 1}`);
    }
  });
});

describe('the sandbox', () => {
  const text = (content = 'x') => ({ type: 10, content });
  const boxed = (length) => [{ type: 17, components: many(length, () => text()) }];
  const row = { type: 1, components: [{ type: 2, style: 1, label: 'b', custom_id: 'b' }] };
  const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` } }] });
  const file = (name) => ({ name, attachment: Buffer.from('x') });
  const send = (body) => channel.send({ flags: 32768, components: [text()], ...body });

  test.each([
    ['content', { content: 'x' }],
    ['embeds', { embeds: [{ title: 'x' }] }],
    ['no flag', { flags: 0 }],
    ['41 components', { components: boxed(40) }],
    ['4,001 characters', { components: [text('x'.repeat(4000)), text()] }],
    ['a blank text', { components: [text(' ')] }],
    ['a box in a box', { components: [{ type: 17, components: boxed(1) }] }],
    ['a repeated custom id', { components: [row, { type: 17, components: [row] }] }],
    ['a dangling attachment', { components: [gallery('map.png')] }],
    ['a file that nothing shows', { files: [file('map.png')] }],
    ['a gallery of text', { components: [gallery('a.txt')], files: [file('a.txt')] }],
  ])('refuses Components V2 with %s', (_, body) => expect(send(body)).rejects.toMatchObject({ code: 50035 }));

  test('keeps the flag for good, and gives it only to a message that gives up its content', async () => {
    const classic = await channel.send('Old');
    const edit = { flags: 32768, components: boxed(39) };
    await expect(classic.edit(edit)).rejects.toMatchObject({ code: 50035 });
    await classic.edit({ ...edit, content: null });
    await expect(classic.edit({ flags: 0, content: 'Old', components: [] })).rejects.toMatchObject({ code: 50035 });
  });
});

test('a control on a panel of the first release reads its embeds, and replaces it', async () => {
  const { sandbox, players } = await openTable();
  const [one] = players;
  const old = { content: 'Your list:', embeds: [{ description: fenced('2x cruiser') }], flags: 64, onlyFor: one.id };
  const message = sandbox.world.put('messages', blankMessage(sandbox.world, sandbox.channelId, old));
  const panel = await one.submit(await one.forge('quick-fleet-type::', { message }));
  expect(panel.id).toBe(message.id);
  expect(textsIn(panel.layout).join()).toContain('2. cruiser');
  expect(panel.text).not.toContain('Your list');
});
