import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { myFleets } from '../../../../src/games/hex/play/fleets.ts';
import { openTable, said } from '../../../support/hexfleet.ts';

const example = (name, from, to) => ({
  name,
  bytes: Buffer.from(readFileSync(`examples/${name}`, 'utf8').replace(from, to)),
});

test('whatever name is saved can be found, picked and used', async () => {
  const table = await openTable();
  const [me, , , , gm] = table.players;
  const say = async (command, options) => said(await me.command(command, options));

  await gm.command('content upload', { file: example('scenario.yaml', 'id: station', 'id: Ambush') });
  await me.submit(await me.command('fleet register'), {
    name: "Nelson's",
    ships: 'Ships:\nConcord "Alpha", admiral; Harrier "Beta"',
  });
  expect(await say('fleet show', { fleet: 'nelson’s' })).toMatch(/2 ships[\s\S]*Alpha[\s\S]*Beta/);
  expect((await me.complete('battle new', {}, 'fleet', 'nelson’')).map(({ value }) => value)).toEqual(["Nelson's"]);
  expect(await say('battle new', { scenario: 'Ambush', fleet: 'Nelson’s' })).toContain("Nelson's");
  expect(await say('fleet register', { ready: 'Home Squadron', name: 'Nelson’s' })).toContain('already have');
  expect(await say('fleet register', { ready: 'Home Squadron', name: '\u200b\u3164' })).toContain('invisible');

  await me.command('fleet register', { ready: 'Home Squadron', name: 'Red · White' });
  const [{ name, value }] = await me.complete('fleet show', {}, 'fleet', 'white');
  for (const fleet of [name, value]) expect(await say('fleet show', { fleet })).toContain('Red · White');

  await me.command('quick weapon', { name: 'Fire and Fury', shots: 1 });
  const list = { name: 'list.txt', bytes: Buffer.from('transport "Alpha", Fire and Fury; transport "Beta"') };
  expect(await say('quick fleet', { file: list })).toMatch(/Alpha.*fire.and.fury.*\n.*Beta/i);

  // The first release kept these apart, and took the last.
  const { serverId, userId } = table.caller(me);
  for (const key of ['nelson’s', '\u200b']) {
    const ships = [{ design: 'kestrel', name: 'Old', officer: null, refits: [] }];
    await table.service.db.fleet.create({
      data: { serverId, userId, key, data: JSON.stringify({ format: 1, value: { name: key, navy: 'league', ships } }) },
    });
    expect(await say('fleet show', { fleet: key.toUpperCase() })).toContain('Old');
    await me.choose(await me.command('fleet edit', { fleet: key }), 'Add a ship', 'concord');
    expect((await myFleets(table.caller(me)))[0].roster).toMatchObject({ name: key, ships: { length: 2 } });
  }
  expect(await say('fleet show', { fleet: "NELSON'S" })).toContain('Alpha');
});

test('a fleet that cannot fight says why, and so does an upload that will disappoint', async () => {
  const table = await openTable();
  const [me, other, , , gm] = table.players;
  await me.submit(await me.command('fleet register'), { name: 'Home Squadron', ships: '5x Sentinel' });
  const why = /Home Squadron.*cannot fight.*support 4/;
  for (const command of ['battle new', 'campaign new'])
    expect(said(await me.command(command, { fleet: 'home squadron' }))).toMatch(why);
  await other.command('battle new');
  expect(said(await me.command('battle join', { fleet: 'Home Squadron' }))).toMatch(why);
  expect(await me.complete('battle join', {}, 'fleet', 'home sq')).toEqual([]);

  const file = example('navy.yaml', 'ammo: 16, crew: 4', 'ammo: 16, crew: 40');
  expect(said(await gm.command('content upload', { file }))).toMatch(/Uploaded[\s\S]*⚠️.*cannot staff/);
});
