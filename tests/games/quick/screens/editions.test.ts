import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { look } from '../../../../src/engine/log/look.ts';
import { myArsenal, readyForces } from '../../../../src/games/quick/play/forces.ts';
import { QUICK } from '../../../../src/games/quick/play/kind.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { waitForPost } from '../../../support/table.ts';
import { openLeague } from '../../league/screens/club.ts';

const NIGHT_WATCH = { name: 'night.yaml', bytes: readFileSync('examples/quick-fleet.yaml') };
const readyForce = (name) => readyForces(2).find((each) => each.name === name).force;

async function asShipped() {
  const table = await openTable({ service: { edition: undefined } });
  const [me, other, , , gm] = table.players;
  return {
    ...{ table, me, other, gm },
    arsenal: (edition, who = me) => myArsenal(table.caller(who), edition),
    sides: async (id) => (await look(table.caller(me), QUICK, id)).view.sides,
    fight: (options) => me.command('quick challenge', { choices: 'defaults', ...options }),
  };
}

test('a new battle is of the second edition, where a ready fleet has its own commander until you pick one', async () => {
  const { me, sides, fight } = await asShipped();
  await fight({ fleet: 'Wolf Pack', against: 'Iron Wall' });
  expect(await sides(1)).toMatchObject([readyForce('Wolf Pack'), readyForce('Iron Wall')]);

  const panel = await me.command('quick commander');
  const { value } = panel.selects[0].options.find(({ label }) => label === 'Boarder');
  const picked = await me.choose(panel, 0, value);
  expect(said(picked)).toContain('The Boarder');
  await fight({ against: 'Iron Wall' });
  expect(await sides(2)).toMatchObject([readyForce('Landing Force'), readyForce('Iron Wall')]);

  await me.choose(picked, 0, 'nobody');
  await fight({ fleet: 'Wolf Pack' });
  expect((await sides(3))[0]).toMatchObject(readyForce('Wolf Pack'));
  await fight({ edition: 1 });
  for (const side of await sides(4)) expect([side.edition, side.commander.intelligence]).toEqual([undefined, 5]);
});

test('a commander keeps their first-edition stats, and is offered the nearest in the second', async () => {
  const { me, arsenal } = await asShipped();
  expect(said(await me.command('quick commander', { intelligence: 7, close: 3 }))).toContain('only in the first');
  await me.press(await me.command('quick commander'), 'Bring my commander over');
  expect((await arsenal(2)).chosen).toMatchObject({ intelligence: 13, close: 3 });

  const refused = await me.command('quick commander', { ranged: 8 });
  expect(said(refused)).toMatch(/cost \d+, and a commander has 60/);
  await me.press(refused, 'Take the legal version');
  expect((await arsenal(1)).commander).toMatchObject({ intelligence: 7, ranged: 5 });
  await me.command('quick commander', { edition: 1, tactics: 3 });
  expect((await arsenal(2)).commander.ranged).toBe(8);
});

test('an old file is a first-edition fleet, which fights there and has a legal copy a tap away', async () => {
  const { table, me, other, arsenal, sides, fight } = await asShipped();
  await me.command('quick fleet', { file: NIGHT_WATCH });
  const before = await arsenal(1);
  expect(said(await fight({ fleet: 'Night Watch' }))).toContain('first edition');
  expect((await sides(1))[0]).toMatchObject(before.fleets[0].force);
  expect(said(await fight({ fleet: 'Night Watch', edition: 2 }))).toMatch(
    /is of the first edition.*nearest legal form/,
  );

  const offer = await me.choose(await me.command('quick fleet'), /Bring one over/, String(before.fleets[0].id));
  expect(said(offer)).toMatch(/leaves out \d/);
  const { files } = await me.press(await me.press(offer, 'Keep it'), 'Export');
  const [copy] = (await arsenal(2)).fleets;
  expect(copy).toMatchObject({ name: 'Night Watch 2', problem: null, force: { invented: [{ id: 'lance' }] } });
  await me.command('quick weapon', { name: 'lance', hit: 0 });
  expect(await arsenal(1)).toEqual(before);

  await other.command('quick fleet', { file: files[0] });
  expect((await arsenal(2, other)).fleets[0].force).toEqual(copy.force);
  await me.command('quick challenge', { opponent: other.id, edition: 1 });
  const invitation = await waitForPost(table.sandbox, table.sandbox.channelId, /Game 2:.*first edition/s);
  await other.press(invitation, 'Accept: use defaults');
  expect((await sides(2)).map(({ edition }) => edition)).toEqual([undefined, undefined]);
});

test("a GM's approval is of one edition's weapon, and a typed list is of its panel's edition", async () => {
  const { me, gm, arsenal } = await asShipped();
  const approve = async () => gm.press(await gm.choose(await gm.command('quick weapon'), /Waiting/, 'doom'), 'Approve');
  await me.press(await me.command('quick weapon', { name: 'doom', shots: 4, edition: 1 }), 'Ask a GM');
  await approve();
  const offer = await me.choose(await me.command('quick weapon'), /Bring one over/, 'doom');
  expect(said(offer)).toContain('nearest legal version');
  await me.press(offer, 'Ask a GM');
  await me.submit(await me.press(await me.command('quick fleet'), 'Type a list'), { ships: 'cruiser, doom' });
  expect((await arsenal(2)).fleets[0].problem).toContain('no GM has approved');
  await approve();
  expect((await arsenal(2)).fleets[0].problem).toBeNull();
  expect((await arsenal(1)).weapons).toMatchObject([{ status: 'approved' }]);
});

test('a list may name a weapon of the other edition, which is copied', async () => {
  const { me, arsenal } = await asShipped();
  await me.command('quick weapon', { name: 'dart', shots: 1, edition: 1 });
  await me.submit(await me.press(await me.command('quick fleet'), 'Type a list'), { ships: 'cruiser, 2x dart' });
  expect((await arsenal(2)).fleets).toMatchObject([{ problem: null, force: { invented: [{ id: 'dart' }] } }]);
});

test('odds assume what the computer would bring, and say so', async () => {
  const { me, other } = await asShipped();
  const odds = async (options) =>
    said(await me.command('quick odds', { fleet: 'Battle Line', against: 'Iron Wall', battles: 100, ...options }));
  expect(await odds()).toMatch(/The Admiral.*The Warden.*under its own commander, as the computer/s);
  await me.command('quick commander', { edition: 1, ranged: 7, tactics: 3 });
  expect(await odds({ edition: 1 })).toMatch(/ranged \*\*7.*ranged \*\*7.*a copy of your commander/s);
  expect(await odds({ edition: 1, commander: other.id })).toMatch(
    new RegExp(`ranged \\*\\*5.*<@${other.id}> would`, 's'),
  );
});

test.each([
  [undefined, 2, 150],
  [1, undefined, 200],
])('a league asked for edition %s plays its matches there', async (asked, edition, points) => {
  const { table } = await asShipped();
  const league = await openLeague(table, 3, { format: 'round-robin', ...(asked && { edition: asked }) });
  await league.members[0].command('league start');
  const { id } = await league.gameOf((await league.open())[0]);
  const { view } = await look(table.caller(league.members[0]), QUICK, id);
  expect(view.sides.map((side) => side.edition)).toEqual([edition, edition]);
  expect((await league.state()).terms.arena.points).toBe(points);
});
