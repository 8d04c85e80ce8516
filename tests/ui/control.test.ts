import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { commandsBody } from '../../src/sandbox/limits.ts';
import { action, definitionOf } from '../../src/ui/command.ts';
import { form, menu } from '../../src/ui/control.ts';
import { openTable, said } from '../support/hexfleet.ts';

const options = (length) => Array.from({ length }, (_, n) => ({ label: `Option ${n + 1}`, value: `${n + 1}` }));
const file = (name, text) => ({ name, bytes: Buffer.from(text) });

/** A bot with one command, whose controls say what reached them. */
async function openToy(toy) {
  const echo = async (_, { values, fields, picked, files }) => ({
    text: `\`${JSON.stringify({ values, fields, picked, file: files.file?.name })}\``,
  });
  const command = { name: 'toy', controls: { echo: { run: echo } }, description: 'A toy', options: {}, ...toy };
  const [one] = (await openTable({ commands: [command] })).players;
  return { one, read: ({ text }) => JSON.parse(text.slice(1, -1)) };
}

describe('a menu', () => {
  test('goes on in further menus, which answer as the first does', async () => {
    const rows = [
      menu('Fleet', { control: 'echo', once: true }, options(51)),
      menu('Ships', { control: 'echo' }, options(28), 27, 1),
    ];
    const { one, read } = await openToy({ run: async () => ({ text: 'Pick', rows }) });
    const panel = await one.command('toy');
    expect(panel.selects.map(({ placeholder, max_values }) => [placeholder, max_values])).toEqual([
      ['Fleet', undefined],
      ['Fleet (26 to 50 of 51)', undefined],
      ['Fleet (51 to 51 of 51)', undefined],
      ['Ships', 25],
      ['Ships (26 to 28 of 28)', 3],
    ]);
    expect(read(await one.choose(panel, 2, 'Option 51')).values).toEqual(['51']);
  });

  test('says so when a list is too long even for those', () => {
    expect(menu('Requests', { control: 'echo' }, options(201)).components.at(-1).placeholder).toBe(
      'Requests (176 to 200 of 201)',
    );
  });

  test('offers every topic of the rules, and every fleet to someone who joins', async () => {
    const { players } = await openTable();
    const [one, two] = players;
    const offered = ({ selects }) => selects.flatMap((select) => select.options.map(({ label }) => label));
    const topics = offered(await one.command('rules'));
    expect(topics.length).toBeGreaterThan(25);
    expect(topics).toEqual(
      expect.arrayContaining((await one.complete('rules', {}, 'topic')).map(({ value }) => value)),
    );

    await one.command('battle new');
    const ready = offered(await two.forge('join:1:'));
    const own = Array.from({ length: 26 - ready.length }, (_, n) => `Fleet ${n}`);
    for (const name of own) await two.command('fleet register', { ready: ready[0], name });
    const panel = await two.forge('join:1:');
    expect(offered(panel).sort()).toEqual([...own, ...ready].sort());
    expect(said(await two.choose(panel, 1, offered(panel)[25]))).toContain(`with **${offered(panel)[25]}**`);
  });
});

describe('a form', () => {
  test('has radios, checkboxes, selects and a file, each of which keeps its default or takes a pick', async () => {
    const fields = [
      { id: 'radio', type: 'one', label: 'Radio', options: options(2), values: ['2'], required: true },
      { id: 'select', type: 'one', label: 'Select', options: options(12) },
      { id: 'some', type: 'some', label: 'Some', options: options(3), values: ['1'] },
      { id: 'box', type: 'checkbox', label: 'Box', ticked: true },
      { id: 'file', type: 'file', label: 'File' },
    ];
    const { one, read } = await openToy({ form: () => form('All', { control: 'echo' }, fields) });
    const { modal } = await one.command('toy');
    expect(modal.components.map(({ component }) => component.type)).toEqual([21, 3, 22, 23, 19]);
    expect(read(await one.submit(modal)).picked).toEqual({ radio: ['2'], select: [], some: ['1'], box: ['true'] });
    const given = { radio: '1', select: '12', some: ['2', '3'], box: false, file: file('a.csv', 'a') };
    expect(read(await one.submit(modal, given))).toMatchObject({
      picked: { radio: ['1'], select: ['12'], some: ['2', '3'], box: [] },
      file: 'a.csv',
    });
    await expect(one.submit(modal, { radio: [] })).rejects.toThrow('Radio is required.');
    await expect(one.submit(modal, { select: ['1', '2'] })).rejects.toThrow('Select takes 0 to 1.');
  });

  test('brings a fleet as a list or a file, and never guesses between them', async () => {
    const [one] = (await openTable()).players;
    const [ready] = await one.complete('fleet register', {}, 'ready');
    const [exported] = (await one.command('fleet export', { fleet: ready.value })).files;
    const asked = await one.press(await one.command('fleet build'), 'Bring a file');
    expect(said(await one.submit(asked, { file: exported, name: 'Mine' }))).toMatch(/Mine[\s\S]*Registered/);

    const either = await one.command('fleet register');
    expect(said(await one.submit(either))).toContain('Type a list of ships, or add a file.');
    expect(said(await one.submit(either, { file: exported, ships: 'Sentinel' }))).toMatch(/not both[\s\S]*Sentinel/);

    const quick = await one.press(await one.command('quick fleet'), 'Bring a file');
    expect(said(await one.submit(quick, { file: file('a.txt', 'nonsense') }))).toMatch(/^⚠️.*nonsense/s);
    expect(said(await one.submit(quick, { file: file('a.txt', '2x cruiser') }))).toContain('2. cruiser');
  });

  test('gives back a refused list of the greatest length, as a file', async () => {
    const [one] = (await openTable()).players;
    const ships = 'Nonsense\n'.repeat(444);
    const refused = await one.submit(await one.command('fleet register'), { ships });
    expect(refused.files[0].bytes.toString()).toContain(ships);
    expect((await one.press(refused, 'Paste it again')).modal).toBeDefined();
  });

  test("sets a server's GM role and defaults, shows them when opened again, and can drop the role", async () => {
    const { sandbox, players } = await openTable();
    const gm = players[4];
    const [role] = sandbox.world.get('servers', sandbox.serverId).roles;
    const given = { role: role.id, deadline: '4h', late: 'gm', misses: '5', on: ['fog'] };
    const panel = await gm.submit(await gm.press(await gm.command('gm setup'), 'Change'), given);
    expect(panel.text).toMatch(/<@&\d+>.*4 hours, not counting.*waits for the GM.*\*\* 5.*Fog:\*\* on/s);
    const again = await gm.press(panel, 'Change');
    expect((await gm.submit(again)).text).toBe(panel.text);
    expect((await gm.submit(again, { role: [] })).text).toBe(panel.text.replace(`<@&${role.id}>, and `, ''));
    expect(said(await players[0].submit({ ...again.modal, messageId: undefined }))).toContain('Manage Server');
  });

  test('invents a weapon and changes it, and never replaces one by mistake', async () => {
    const [one] = (await openTable()).players;
    const invent = async (given) => one.submit(await one.press(await one.command('quick weapon'), 'Invent one'), given);
    const typed = async (given) => (await one.command('quick weapon', { name: 'lance', ...given })).text;
    const made = await invent({ name: 'lance', shots: '2', hit: '-1', stat: 'close' });
    expect(made.text).toBe(await typed({ shots: 2, hit: -1, strength: 0, stat: 'close' }));
    const changed = await one.submit(await one.press(made, 'Change'), { strength: '-2' });
    expect(changed.text).not.toBe(made.text);
    expect(changed.text).toBe(await typed({ shots: 2, hit: -1, strength: -2, stat: 'close' }));
    expect(said(await invent({ name: 'Lance' }))).toContain('You have a weapon of that name');
  });
});

test("the commands keep to Discord's limits, and /gm has room for more tools in its group", () => {
  const accepts = (commands) => commandsBody.safeParse(commands.map(definitionOf)).success;
  const gm = COMMANDS.find(({ name }) => name === 'gm');
  const tool = action({ description: 'A tool', options: {} });
  const { server } = gm.subcommands;
  const grown = {
    ...gm.subcommands,
    server: { ...server, subcommands: { ...server.subcommands, tool, another: tool } },
  };
  expect(accepts(COMMANDS)).toBe(true);
  expect(accepts([{ ...gm, subcommands: grown }])).toBe(true);
  expect(accepts([{ ...gm, subcommands: { ...grown, tool } }])).toBe(false);
});
