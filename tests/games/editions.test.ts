import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { muster, refitsOf, rosterOf } from '../../src/games/hex/content/roster.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import { battleSettings } from '../../src/games/hex/play/lobby.ts';
import { costOf } from '../../src/games/hex/rules/ships/cost.ts';
import { refitted } from '../../src/games/hex/rules/ships/refits.ts';
import { designSheet } from '../../src/games/hex/text/sheet.ts';
import { editionOf } from '../../src/lib/edition.ts';
import { gatherAt, openCampaign } from '../support/campaign.ts';
import { openTable, said } from '../support/hexfleet.ts';
import { waitForPost, waitForThread } from '../support/table.ts';

const BRING_OVER = /is of the first edition, and this is the second edition\. To bring it over, write "edition: 2"/;

/** The bot as it is shipped, with no edition set for it. */
async function shipped() {
  const table = await openTable({ service: { edition: undefined } });
  const gm = table.players[4];
  const upload = async (kind, heading = '') => {
    const bytes = Buffer.from(`${heading}\n${readFileSync(`examples/${kind}.yaml`, 'utf8')}`);
    return said(await gm.command('content upload', { file: { name: `${kind}.yaml`, bytes } }));
  };
  /** The reply, and the edition of the battle that it opened. */
  const open = async (options = {}) => {
    const reply = said(await gm.command('battle new', options));
    const id = Number(/Game (\d+) is open/.exec(reply)?.[1]);
    return { id, reply, edition: id ? editionOf((await battleSettings(table.service, id)).scenario) : null };
  };
  return { table, gm, upload, open };
}

const stockDesign = (edition, id) =>
  stockContent(edition)
    .navies.flatMap(({ designs }) => designs)
    .find((design) => design.id === id);

test.each([
  [undefined, 2],
  [1, 1],
])(
  "with the option %s, a stock navy's own fleet fights with edition %i's ships and numbers",
  async (option, edition) => {
    const { table } = await shipped();
    const bytes = readFileSync('examples/fleet.yaml');
    await table.players[0].command('fleet register', { file: { name: 'fleet.yaml', bytes }, name: 'Mine' });
    const { id, blue, red } = await table.battle({ edition: option, fleets: ['Mine', 'Dawn Flight'] });
    for (const [seat, who] of [blue, red].entries()) {
      const { scenario, numbers, ships } = await table.viewOf(who, id);
      expect([editionOf(scenario), numbers]).toEqual([
        edition,
        { ...stockContent(edition).numbers, ...scenario.numbers },
      ]);
      const own = ships.filter((ship) => ship.seat === seat);
      expect(own).toHaveLength(6);
      for (const { design, refits } of own)
        expect(design).toEqual(refitted(stockDesign(edition, design.id), refitsOf(stockContent(edition), refits)));
    }
  },
);

test('a battle opened with a first-edition upload is of the first, and says so', async () => {
  const { gm, upload, open } = await shipped();
  expect(await upload('navy')).toMatch(/of the first edition[\s\S]*"edition: 2"/);
  await upload('scenario');
  const first = (cause) => ({ edition: 1, reply: expect.stringContaining(`first edition, because ${cause}`) });
  expect(await open()).toMatchObject({ edition: 2, reply: expect.not.stringContaining('edition') });
  expect(await open({ scenario: 'station' })).toMatchObject(first('Station defence'));
  expect(await open({ fleet: 'Shift Change' })).toMatchObject(first('Belt Militia'));
  expect(await open({ against: 'Shift Change' })).toMatchObject(first('Belt Militia'));
  for (const options of [{ scenario: 'station' }, { fleet: 'Shift Change' }])
    expect(await open({ ...options, edition: 2 })).toMatchObject({
      edition: null,
      reply: expect.stringMatching(BRING_OVER),
    });
  const offered = async (edition) => (await gm.complete('battle new', { edition }, 'fleet', 'shift')).length;
  expect([await offered(undefined), await offered(1), await offered(2)]).toEqual([1, 1, 0]);
});

test('an uploaded navy fights only in its own edition, and is priced afresh when it is brought over', async () => {
  const { table, gm, upload, open } = await shipped();
  const rival = table.players[1];
  await upload('navy');
  await rival.command('fleet register', { ready: 'Shift Change', name: 'Miners' });
  const [second, first] = [await open(), await open({ edition: 1 })];
  const join = async ({ id }, fleet) => said(await rival.command('battle join', { game: String(id), fleet }));
  for (const fleet of ['Miners', 'Shift Change']) expect(await join(second, fleet)).toMatch(BRING_OVER);

  expect(await upload('navy', 'edition: 2')).toContain('of the second edition');
  await table.restart();
  expect(said(await gm.command('content list'))).toContain('a navy of the second edition');
  expect(await join(first, 'Miners')).toMatch(/is of the second edition.*"edition: 1"/);
  expect(await join(second, 'Miners')).toContain('with **Miners**');
  await gm.command('battle start', { game: String(second.id) });
  const ships = (await table.viewOf(rival, second.id)).ships;
  expect(ships.map(({ design }) => design.cost)).toEqual(ships.map(({ design }) => costOf(design, 2)));
  expect(ships.map(({ design }) => design.cost)).not.toEqual(ships.map(({ design }) => costOf(design, 1)));
});

test("a GM cannot spawn a ship of another edition's navy", async () => {
  const { table, gm, upload } = await shipped();
  await upload('navy');
  const { threadId } = await table.battle();
  expect(said(await gm.in(threadId).command('gm spawn', { design: 'tug', side: '0', at: '0101 N' }))).toMatch(
    BRING_OVER,
  );
});

test("an uploaded scenario's own designs are priced by its edition", async () => {
  const { table, upload, open } = await shipped();
  await upload('scenario', 'edition: 2');
  const { id, edition } = await open({ scenario: 'station' });
  const [{ design }] = (await battleSettings(table.service, id)).scenario.seats[0].ships;
  expect([edition, design.cost]).toEqual([2, costOf(design, 2)]);
  expect((await open({ scenario: 'station', edition: 1 })).reply).toMatch(/is of the second edition.*"edition: 1"/);
});

test('/navy and /fleet show the figures of the edition asked for, and an upload its own', async () => {
  const { gm, upload } = await shipped();
  await upload('navy');
  for (const edition of [undefined, 1]) {
    const content = stockContent(edition ?? 2);
    const league = content.navies.find(({ id }) => id === 'league');
    const browsed = await gm.choose(await gm.command('navy', { edition }), 'Navy', 'league');
    expect(browsed.selects[0].options.map(({ description }) => Number(/(\d+) points/.exec(description)[1]))).toEqual(
      league.designs.map(({ cost }) => cost),
    );
    const [ready] = league.fleets;
    const sheet = designSheet(league.designs[0]).join('\n');
    expect((await gm.choose(browsed, 'Design', league.designs[0].id)).text).toContain(sheet);
    const points = `${muster(rosterOf(ready), content).points} points`;
    expect(said(await gm.command('fleet show', { fleet: ready.name, edition }))).toContain(points);
    expect(said(await gm.command('fleet list', { edition }))).toMatch(new RegExp(`${ready.name}.*${points}`));
  }
  expect(said(await gm.command('fleet build', { navy: 'league' }))).toContain("the second edition's");
  expect(said(await gm.command('fleet build', { navy: 'belters' }))).toContain("the first edition's");
});

test("a campaign takes its star system's edition", async () => {
  const { table, gm, upload } = await shipped();
  await upload('system');
  expect(said(await gm.command('campaign new', { system: 'narrows', edition: 2 }))).toMatch(BRING_OVER);
  const opened = await gm.command('campaign new', { system: 'narrows' });
  expect(said(opened)).toContain('first edition, because The Narrows');
  await waitForPost(table.sandbox, table.sandbox.channelId, /A campaign.*first edition/);
  await upload('system', 'edition: 2');
  const war = await openCampaign(table, { system: 'narrows' });
  expect((await war.state()).numbers).toEqual(stockContent(2).numbers);
});

test('a campaign of the second edition plays a turn, whose battle has its numbers, terrain and objectives', async () => {
  const { table } = await shipped();
  const war = await openCampaign(table);
  await war.arrange(gatherAt('crucible'));
  for (const seat of war.seats) await war.commit(seat);
  const thread = await waitForThread(table.sandbox, /Battle of Crucible/);
  const id = war.id + 1;
  const { scenario, numbers } = await table.viewOf(war.blue, id);
  expect(scenario).toMatchObject({ edition: 2, board: { cols: 39, rows: 39 } });
  // Crucible's shipyard is worth more than the beacons beside it.
  expect(scenario.objectives.map(({ points }) => points)).toEqual([2, 1, 1]);
  expect(scenario.terrain.length).toBeGreaterThan(0);
  expect(numbers).toEqual(stockContent(2).numbers);

  // The captain fights it out for both.
  for (const seat of war.seats) await seat.in(thread.id).command('away lend', { days: 3 });
  await waitForPost(table.sandbox, thread.id, /🏁/);
  expect(Object.keys((await table.viewOf(war.blue, id)).score).length).toBeGreaterThan(0);
  await expect.poll(async () => (await war.state()).battlesNumbered > (await war.state()).meetings.length).toBe(true);
  expect((await war.state()).turn).toBeGreaterThan(1);
});
