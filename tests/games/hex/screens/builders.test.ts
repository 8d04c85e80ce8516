import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { orderSheet } from '../../../../src/games/campaign/play/order-sheet.ts';
import { myArsenal } from '../../../../src/games/quick/play/forces.ts';
import { openCampaign } from '../../../support/campaign.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { messages } from '../../../support/table.ts';

/** Twice at once, and once more from a phone that still shows the old panel. */
async function tapThrice(tap) {
  await Promise.all([tap(), tap()]);
  await tap();
}

test('a double tap makes one fleet, and a fresh panel makes another', async () => {
  const { db, players } = await openTable();
  const [me] = players;
  const arsenal = () => me.command('quick fleet');
  const makers = [
    [db.quickFleet, arsenal, (panel) => me.press(panel, 'Start empty')],
    [db.quickFleet, arsenal, (panel) => me.choose(panel, /ready/, 'Iron Wall')],
    [db.quickFleet, () => me.command('quick fleet', { fleet: 'Wolf Pack' }), (panel) => me.press(panel, /^Copy/)],
    [
      db.quickFleet,
      async () => me.press(await arsenal(), 'Type a list'),
      (form) => me.submit(form, { ships: 'cruiser' }),
    ],
    [db.fleet, () => me.command('fleet build'), (panel) => me.choose(panel, 'Navy', 'league')],
    [db.fleet, () => me.command('navy', { navy: 'league' }), (panel) => me.press(panel, 'Build a fleet')],
    [db.fleet, () => me.command('fleet register'), (form) => me.submit(form, { ships: '3x Concord' })],
  ];
  for (const [fleets, open, tap] of makers) {
    const before = await fleets.count();
    const panel = await open();
    await tapThrice(() => tap(panel));
    expect(await fleets.count(), String(tap)).toBe(before + 1);
    expect(said(me.privateMessages().at(-1))).toContain('already done');
  }
  expect(me.privateMessages().map(said).join()).not.toContain('Your list');

  const panel = await me.press(await me.press(await arsenal(), 'Start empty'), 'All fleets');
  expect(said(await me.press(panel, 'Start empty'))).toContain('New fleet 4');
  expect(said(await me.forge('quick-fleet-empty::'))).toContain('New fleet 5');
});

test("a double tap opens one game, seats one computer and drafts one of a war's orders", async () => {
  const table = await openTable();
  const [me, other] = table.players;
  const campaign = await openCampaign(table);
  await campaign.arrange((state) => {
    state.realms[0].treasury = 900;
    state.system.places[0].shipyard = 20;
  });
  const turn = await campaign.blue.command('campaign orders');
  await tapThrice(() => campaign.blue.choose(turn, /^Build, repair/, /^Build/));
  const gift = await campaign.blue.forge(`war-gift-form:${campaign.id}::1`);
  await tapThrice(() => campaign.blue.submit(gift, { credits: '5' }));
  await campaign.blue.choose(await campaign.blue.command('campaign orders'), /^Build, repair/, /^Build/);
  const { orders } = await orderSheet(table.caller(me), { id: campaign.id });
  expect(orders.map(({ kind }) => kind)).toEqual(['build', 'give', 'build']);

  await me.command('campaign new', { players: 4, fleet: 'Home Squadron' });
  const joined = await other.command('campaign join', { game: String(campaign.id + 1), fleet: 'Dawn Flight' });
  await tapThrice(() => other.press(joined, 'Seat the computer'));
  expect(await table.db.seat.count({ where: { gameId: campaign.id + 1, captain: { not: null } } })).toBe(1);

  for (const control of ['tutorial', 'solo', 'practice']) {
    const before = await table.db.game.count();
    await Promise.all([me.forge(`${control}::`), me.forge(`${control}::`)]);
    expect(await table.db.game.count(), control).toBe(before + 1);
  }
});

test('a weapon stays on the mount where it was picked, and a ship keeps its number when its design goes', async () => {
  const table = await openTable();
  const [me, , , , gm] = table.players;
  const shown = ({ selects }) => selects.map(({ options }) => options.find((option) => option.default)?.value);
  let panel = await me.choose(await me.press(await me.command('quick fleet'), 'Start empty'), /^Add/, 'dreadnought');
  panel = await me.choose(panel, 'Mount 3', 'drop-pods');
  panel = await me.press(await me.submit(await me.press(panel, 'Name'), { name: 'Lantern' }), 'Copy');
  expect(shown(panel)).toEqual([undefined, undefined, 'drop-pods']);
  panel = await me.choose(await me.choose(panel, 'Mount 2', 'missile-barrage'), 'Mount 1', 'anti-ship-gun');
  const [{ force }] = (await myArsenal(table.caller(me))).fleets;
  expect(force.ships[0].weapons).toEqual(['anti-ship-gun', 'missile-barrage', 'drop-pods']);
  expect(shown(await me.choose(panel, 'Mount 1', 'Empty'))).toEqual([undefined, 'missile-barrage', 'drop-pods']);

  const navy = readFileSync('examples/navy.yaml', 'utf8');
  const upload = (text) => gm.command('content upload', { file: { name: 'navy.yaml', bytes: Buffer.from(text) } });
  await upload(navy);
  await me.command('fleet register', { ready: 'Shift Change', name: 'Mine' });
  await upload(navy.replaceAll(/hauler(?=[:,])/g, 'barge'));
  for (const command of ['fleet show', 'fleet edit']) {
    panel = await me.command(command, { fleet: 'Mine' });
    expect(said(panel)).toMatch(/Ship 1: .*no longer[\s\S]*\n1\. \*\*Paydirt\*\* ⛔ hauler.*\n2\. Tug.*\n3\. Tug/);
  }
  expect(panel.selects[1].options.map(({ label }) => label)).toEqual([
    '1. Paydirt',
    '2. Tug gunboat',
    '3. Tug gunboat',
  ]);
});

test('a weapon stays as it is until a GM approves its upgrade', async () => {
  const table = await openTable({ limits: { weapons: { user: 1, server: 1 } } });
  const [me, , , , gm] = table.players;
  const carried = async () => {
    const [{ force, problem }] = (await myArsenal(table.caller(me))).fleets;
    return problem ?? force.invented[0].shots;
  };
  const ask = async (shots) => me.press(await me.command('quick weapon', { name: 'lance', shots }), 'Ask a GM');
  const review = async () => gm.choose(await gm.command('quick weapon'), /Waiting for a GM: 1/, 'lance');
  const lastDm = () => said(messages(table.sandbox, me.inDm().channelId).at(-1));
  await me.command('quick weapon', { name: 'lance', shots: 1 });
  await me.submit(await me.press(await me.command('quick fleet'), 'Type a list'), { ships: 'cruiser, lance' });

  expect(said(await ask(4))).toMatch(/1 shot[\s\S]*legal[\s\S]*Upgrade: 4 shots.*waiting for a GM/);
  expect(await carried()).toBe(1);
  await gm.press(await review(), 'Refuse');
  expect([await carried(), lastDm()]).toEqual([1, expect.stringContaining('refused the upgrade of **lance')]);

  for (const overtake of [
    (panel) => me.press(panel, 'Withdraw the upgrade'),
    () => me.command('quick weapon', { name: 'lance', shots: 1 }),
    () => ask(3),
  ]) {
    const panel = await ask(4);
    const seen = await review();
    await overtake(panel);
    expect(said(await gm.press(seen, 'Approve'))).toContain('answered or withdrawn');
    expect(await carried()).toBe(1);
  }

  await gm.press(await review(), 'Approve');
  expect(lastDm()).toMatch(/approved the upgrade[\s\S]*where it was/);
  await ask(4);
  expect(await carried()).toBe(3);
  await me.press(await me.press(await me.command('quick fleet', { fleet: 'New fleet' }), 'Delete'), 'Delete');
  await me.press(await me.command('quick weapon', { name: 'lance' }), 'Delete');
  expect(await table.db.quickWeapon.count()).toBe(0);
});
