import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { textsIn } from '../../src/sandbox/layout.ts';
import { fenced } from '../../src/ui/message.ts';
import { advice, plain } from '../../src/ui/text/text.ts';
import { openTable } from '../support/hexfleet.ts';
import { messages } from '../support/table.ts';

async function openLinks() {
  const table = await openTable({ commands: COMMANDS });
  const commands = [...table.sandbox.world.commands.values()];
  const link = (name) => `</${name}:${commands.find((each) => each.name === name.split(' ')[0]).id}>`;
  async function say(message) {
    await table.bot().say(table.sandbox.channelId, message);
    return messages(table.sandbox).at(-1);
  }
  return { table, link, say };
}
const sent = ({ layout }) => textsIn(layout).join('\n');

test("a command that the bot names is clickable, but not in code, an address or users' text", async () => {
  const { table, link, say } = await openLinks();
  // The commands are registered already, so this time their ids are read.
  await table.restart();
  const post = await say({ text: 'See /todo, or /game list for more.', body: ['`/gm board add` (/orders)'] });
  expect(sent(post)).toBe(
    `See ${link('todo')}, or ${link('game list')} for more.\n${link('gm board add')} (${link('orders')})`,
  );
  expect(post.content).toBe('See /todo, or /game list for more.');

  const left = [
    fenced('/todo `/todo`'),
    plain('/todo `/todo` (/map)'),
    '`/map zoom:2` a/map https://a.b/map /gm /maps',
  ];
  expect(sent(await say({ text: left.join('\n') }))).toBe(left.join('\n'));
  expect(sent(await say({ text: advice('"a /todo" is unknown: see /help') }))).toBe(
    `"a \\/todo" is unknown\\: see ${link('help')}`,
  );
});

test('so is one in a reply, a refusal and a post', async () => {
  const { table, link } = await openLinks();
  const [one] = table.players;
  expect(sent(await one.command('help'))).toContain(link('battle new'));
  expect(sent(await one.forge('gone::'))).toContain(link('help'));
  await one.command('quick challenge');
  await one.forge('quick-concede:1:');
  await table.delivered();
  expect(
    [...table.sandbox.world.messages.values()]
      .filter(({ onlyFor }) => !onlyFor)
      .map(sent)
      .join(),
  ).toContain(link('game export'));
});

test('links count against the limits', async () => {
  const { say } = await openLinks();
  const post = await say({ text: 'Many', body: Array(300).fill('/todo') });
  expect(post.text).toContain('The rest is in the attached file');
  expect(post.files[0].bytes.toString()).toBe(Array(300).fill('/todo').join('\n'));
});
