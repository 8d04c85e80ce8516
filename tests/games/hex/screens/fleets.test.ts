import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { upload, uploadsOf } from '../../../../src/engine/uploads/uploads.ts';
import { campaignContent } from '../../../../src/games/campaign/content/kinds.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { myFleets, startFleet } from '../../../../src/games/hex/play/fleets.ts';
import { download } from '../../../../src/ui/attachment.ts';
import { openTable, said } from '../../../support/hexfleet.ts';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const file = (name, text = example(name)) => ({ name, bytes: Buffer.from(text) });
const NAVY = example('navy.yaml');

async function seated() {
  const table = await openTable();
  const [me, other, , , gm] = table.players;
  const rosters = async () => (await myFleets(table.caller(me))).map(({ roster }) => roster);
  return { table, me, other, gm, rosters };
}

test('a fleet is built on a panel, and fights with its names and refits', async () => {
  const { table, me } = await seated();
  let panel = await me.choose(await me.command('fleet build'), 'Navy', 'league');
  for (const design of ['kestrel', 'concord', 'concord']) panel = await me.choose(panel, 'Add a ship', design);
  expect(said(panel)).toMatch(/3 ships, \d+ points, 2 dock points[\s\S]*500[\s\S]*cannot withdraw/);

  panel = await me.choose(panel, /^Name, refit/, /^2\. Concord cruiser/);
  panel = await me.choose(panel, 'Officer', 'admiral');
  panel = await me.choose(panel, 'Spend experience', 'gunners');
  expect(panel.selects.map(({ placeholder }) => placeholder)).toEqual(['Officer']);
  panel = await me.choose(await me.press(panel, 'Clear refits'), 'Spend experience', 'bulkheads');
  panel = await me.press(await me.submit(await me.press(panel, 'Name'), { name: 'Proxima' }), 'Back');
  expect(said(panel).match(/admiral/g)).toHaveLength(1);
  panel = await me.press(await me.choose(panel, /^Name, refit/, /^3\./), 'Remove');
  await me.submit(await me.press(panel, 'Rename fleet'), { name: 'Mine' });

  const { id } = await table.battle({ fleets: ['Mine', 'Dawn Flight'] });
  const concord = stockContent()
    .navies.flatMap(({ designs }) => designs)
    .find((each) => each.id === 'concord');
  const ships = (await table.viewOf(me, id)).ships.filter(({ seat }) => seat === 0);
  expect(ships).toHaveLength(2);
  expect(ships[1].name).toBe('Proxima');
  const sheet = said(await me.command('ship', { ship: 'A2' }));
  expect(sheet).toMatch(new RegExp(`Hull ${concord.hull + 2}`));
  expect(sheet).toMatch(/admiral/i);
});

test('a stale panel changes nothing, and nobody else can use one', async () => {
  const { me, other, rosters } = await seated();
  await me.command('fleet register', { ready: 'Home Squadron', name: 'Mine' });
  const panel = await me.choose(await me.command('fleet edit', { fleet: 'mine' }), /^Name, refit/, '0');
  const remove = panel.buttons.find(({ label }) => label === 'Remove').custom_id;
  expect(said(await other.forge(remove))).toContain('no such fleet');
  await me.press(panel, 'Remove');
  expect(said(await me.press(panel, 'Remove'))).toContain('nothing was done');
  expect((await rosters())[0].ships).toHaveLength(5);
});

test('a typed list is registered, and one with a mistake is handed back', async () => {
  const { me, rosters } = await seated();
  const type = async (ships) => said(await me.submit(await me.command('fleet register'), { name: 'Typed', ships }));
  expect(await type('Concord\n2x Sentinal')).toMatch(/Line 2, design.*sentinel\?[\s\S]*Concord\n2x Sentinal/);
  expect(await rosters()).toEqual([]);
  expect(await type('Concord “@everyone”\n2x Sentinel')).toMatch(/3 ships[\s\S]*Registered[\s\S]*@\u200beveryone/);

  expect(await type('5x Sentinel')).toMatch(/Typed 2[\s\S]*cannot fight/);
  expect(said(await me.command('battle new', { fleet: 'Typed 2' }))).toMatch(/cannot fight.*support 4/);
  expect(said(await me.command('fleet list'))).toContain('support 4');
});

test.each(['yaml', 'csv'])('a %s file is registered, exported, deleted and registered again', async (format) => {
  const { me, rosters } = await seated();
  await me.command('fleet register', { file: file(`fleet.${format}`), name: '=1+1' });
  const before = await rosters();
  expect(before).toMatchObject([{ name: '=1+1', ships: { length: 6 } }]);
  const [{ name, bytes }] = (await me.command('fleet export', { fleet: '=1+1', format })).files;
  expect(String(bytes)).toContain(format === 'csv' ? "\n'=1+1," : 'name: =1+1');
  expect(said(await me.command('fleet register', { file: { name, bytes } }))).toContain('already have');

  await me.press(await me.command('fleet delete', { fleet: '=1+1' }), 'Delete');
  expect(await rosters()).toEqual([]);
  await me.command('fleet register', { file: { name, bytes } });
  expect(await rosters()).toEqual(before);
});

test('/navy browses from the navies to a design, and on to the builder', async () => {
  const { me } = await seated();
  const sheet = await me.choose(await me.choose(await me.command('navy'), 'Navy', 'league'), 'Design', 'harrier');
  expect(said(sheet)).toMatch(/Harrier torpedo frigate[\s\S]*Hull \d+/);
  expect(said(await me.press(sheet, 'Build a fleet'))).toMatch(/League: 0 ships/);
  expect(said(await me.command('navy', { navy: 'leage' }))).toContain('Did you mean league?');
});

test("only a GM changes a server's content, and a battle outlives it", async () => {
  const { table, me, gm } = await seated();
  expect(said(await me.command('content upload', { file: file('navy.yaml') }))).toContain('Only a GM');
  expect(said(await me.command('content list'))).toContain('Nothing has been uploaded');
  for (const name of ['navy.yaml', 'scenario.yaml']) await gm.command('content upload', { file: file(name) });
  expect(said(await me.command('content list'))).toMatch(/belters[\s\S]*station/);
  await expect(startFleet({ ...table.caller(me), serverId: '1' }, 'belters')).rejects.toThrow('not a navy');

  await me.command('fleet register', { ready: 'Shift Change', name: 'Mine' });
  await gm.command('content upload', { file: file('navy.yaml', NAVY.replace('belters', 'Belters')) });
  const { blue } = await table.battle({ scenario: 'station', fleets: ['Mine', 'Dawn Flight'] });

  expect(said(await me.command('content remove', { id: 'belters' }))).toContain('Only a GM');
  await gm.command('content remove', { id: 'belters' });
  expect(said(await me.command('fleet edit', { fleet: 'Mine' }))).toContain('no longer has the navy');
  expect(said(await blue.command('ship', { ship: 'A1' }))).toContain('Paydirt');
});

test('a bad upload is refused with its cause', async () => {
  const { table, gm } = await seated();
  const refusal = async (text) => said(await gm.command('content upload', { file: file('navy.yaml', text) }));
  await gm.command('content upload', { file: file('scenario.yaml') });
  expect(await refusal(NAVY.replace('frigate', 'frigat'))).toMatch(/Line 9, designs.tug.size.*frigate\?/);
  expect(await refusal(NAVY.replace('docks: 2', 'docks: 0'))).toMatch(/Line 30, fleets.*without a jump drive/);
  expect(await refusal(NAVY.replace('belters', 'League'))).toContain('own content has the id');
  expect(await refusal(NAVY.replace('belters', 'station'))).toContain('another kind');
  expect(await refusal(NAVY.replace('Shift Change', 'home squadron'))).toContain('has a ready fleet called');
  expect(await refusal('#'.repeat(1_000_001))).toContain('1 MB');
  expect(await table.db.upload.count()).toBe(1);
});

test('the most fleets, ships and uploads still fit in Discord, and one more is refused', async () => {
  const { table, me, gm } = await seated();
  const ships = `200x Charter "${'*'.repeat(80)}", bulkheads`;
  let panel = await me.press(await me.submit(await me.command('fleet register'), { ships }), 'Edit');
  panel = await me.press(panel, 'More in the menus');
  expect(panel.selects[1].options[0].label).toMatch(/^26\./);
  expect(said(await me.choose(panel, 'Add a ship', 'kestrel'))).toContain('at most 200 ships');

  for (let count = 1; count < 50; count++) await startFleet(table.caller(me), 'league');
  const full = await me.submit(await me.command('fleet register'), { ships: '3x Concord' });
  expect(said(full)).toMatch(/50 fleets[\s\S]*3x Concord/);

  const navy = (number) => NAVY.replace('belters', `n${number}`).replace('Shift Change', `Shift ${number}`);
  for (let count = 0; count < 15; count++) await upload({ ...table.caller(gm), managesServer: true }, navy(count));
  expect(said(await gm.command('content upload', { file: file('n.yaml', navy(15)) }))).toContain('has 15');
  expect(said(await gm.command('content upload', { file: file('n.yaml', navy(3)) }))).toContain('Uploaded');
  expect((await me.command('navy')).selects[0].options).toHaveLength(19);
  expect(said(await me.command('fleet list'))).toContain('New fleet 50');
});

test('a file is fetched only from an address that Discord uses, and no redirect is followed', async () => {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(url === '/moved' ? 302 : 200, { location: '/file' }).end('Concord');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const get = (path, fileOrigins) => download({ fileOrigins }, { url: origin + path, size: 7 });

  await expect(get('/file', [])).rejects.toThrow('not on Discord');
  await expect(get('/moved', [origin])).rejects.toThrow('could not be fetched');
  expect(asked).toEqual(['/moved']);
  expect(await get('/file', [origin])).toBe('Concord');
});

test('a typed list with a typo reopens as it was typed, even after a restart', async () => {
  const table = await openTable();
  const [blue] = table.players;
  const typed = { name: 'Odd: ```@here', ships: 'Concord "*Star*",  admiral\n\n  2x Sentinle' };
  const refused = await blue.submit(await blue.command('fleet register'), typed);
  expect(refused.text).toMatch(/Did you mean sentinel/i);
  await table.restart();
  const reopened = await blue.press(refused, 'Correct it');
  expect(reopened.modal.components.slice(0, 2).map(({ component }) => component.value)).toEqual([
    typed.name,
    typed.ships,
  ]);
  expect((await blue.submit(reopened, { ships: typed.ships.replace('nle', 'nel') })).text).toContain('Registered');
});

test("a GM's star system joins the server's own, until it is removed", async () => {
  const { table, gm } = await seated();
  const systems = async () => campaignContent(await uploadsOf(table.caller(gm)), 1).systems.map(({ id }) => id);
  expect(said(await gm.command('content upload', { file: file('system.yaml') }))).toContain('7 places');
  expect(await systems()).toEqual(['tessaly', 'corvane', 'ombrey', 'random', 'narrows']);
  await gm.command('content remove', { id: 'narrows' });
  expect(await systems()).toEqual(['tessaly', 'corvane', 'ombrey', 'random']);
});
