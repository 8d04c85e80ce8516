import { expect, test } from 'vitest';
import { formForce } from '../../../../src/games/campaign/rules/realms.ts';
import { openCampaign } from '../../../support/campaign.ts';
import { DAY, openTimedTable } from '../../../support/clock.ts';
import { said } from '../../../support/hexfleet.ts';

const MOVE = /^Move a task force/;
const DOCKYARD = /^Build, repair/;
const FLEET = /^Refit a ship/;

/** Blue has credits, a scarred veteran in AF1, and a second task force. */
async function atWar() {
  const table = await openTimedTable();
  const war = await openCampaign(table);
  await war.arrange((state) => {
    const [{ ships }] = state.forces;
    state.realms[0].treasury = 300;
    state.system.places[0].shipyard = 20;
    Object.assign(ships[0], { name: 'Old *Faithful*', hull: ships[0].hull - 2, experience: 2, kills: 3, refits: [] });
    formForce(state, 0, 'ashfall', [{ ...ships[0], id: 'A50', name: 'Picket', experience: 0, officer: null }]);
  });
  return { table, war, ...war, panel: await war.blue.command('campaign orders') };
}

test('a usual turn takes under 15 taps, survives a restart, and is carried out', async () => {
  const { table, war, blue, red, panel: opened } = await atWar();
  let panel = opened;
  let taps = 1;
  const pick = async (menu, option) => {
    taps += 2;
    panel = await blue.choose(panel, menu, option);
  };
  await pick(MOVE, 'Move AF1 to Cinder');
  await pick(MOVE, 'Move AF2 to The Shoals');
  const [map] = panel.attachments;
  expect(map.id).not.toBe(opened.attachments[0].id);
  await pick(DOCKYARD, 'Repair AF1');
  expect(panel.attachments.map(({ id }) => id)).toEqual([map.id]);
  await table.restart();
  await pick(DOCKYARD, /^Build/);
  await pick(FLEET, /^A1 /);
  await pick('Refit it', 'Bulkheads');
  const left = Number(/\*\*300\*\* credits, \*\*(\d+)\*\* after/.exec(panel.text)[1]);
  expect((await blue.press(panel, 'Commit')).text).toMatch(/5 orders committed/);
  expect(taps + 1).toBe(14);

  expect((await red.command('commit')).text).toMatch(/draft is empty/);
  expect((await red.command('commit', { rest: true })).text).toMatch(/has been resolved/);
  const { realms, forces } = await war.state();
  expect(realms[0].treasury).toBe(left + 30 + 15 + 20);
  expect(forces[0]).toMatchObject({ at: 'cinder' });
  expect(said(await blue.command('orders'))).toMatch(/Since last turn.*is repaired.*refitted: Bulkheads.*AF1 moves/s);
  await blue.choose(panel, MOVE, /AF1/);
  expect(blue.privateMessages().at(-1).text).toMatch(/earlier step/);
});

test('the other orders are given by taps, and a commit can be taken back', async () => {
  const { war, blue, red, panel: opened } = await atWar();
  await war.arrange(({ forces }) => {
    for (const ship of forces[0].ships) Object.assign(ship, { officer: null, crew: ship.crew - 1 });
  });
  let panel = await blue.choose(await blue.choose(opened, FLEET, /^AF2/), /^Merge/, /into AF1/);
  panel = await blue.choose(await blue.choose(panel, FLEET, /^AF1/), /^Split/, ['A50', 'A2']);
  panel = await blue.choose(await blue.choose(panel, FLEET, /^A1 /), /^Repair/, /^Resupply/);
  panel = await blue.choose(await blue.choose(panel, FLEET, /^A1 /), /^Repair/, /admiral/);
  panel = await blue.submit(await blue.press(await blue.choose(panel, FLEET, /^A1 /), 'Rename'), { name: '@here' });
  panel = await blue.choose(await blue.press(panel, 'Diplomacy'), 'Alliances', /^Offer/);
  const gift = await blue.press(await blue.press(panel, 'Diplomacy'), 'Give to Red');
  await blue.submit(gift, { credits: '1,000' });
  expect(blue.privateMessages().at(-1).text).toMatch(/costs 1000 credits, and you have \d+ left/);
  panel = await blue.press(await blue.submit(gift, { credits: ' 20 credits' }), 'Doctrine');
  for (const change of [/quick/, /to the captain/, /^Object/]) panel = await blue.choose(panel, 0, change);
  expect((await blue.press(opened, 'Commit no orders')).text).toMatch(/had changed/);
  panel = await blue.press(await blue.command('commit'), 'Take back');
  expect(panel.text).not.toContain('@here');
  await blue.press(panel, 'Commit');
  const [{ orders }] = (await war.state()).realms;
  expect(orders.map(({ kind }) => kind).join(' ')).toBe('merge split resupply appoint rename ally give doctrine');
  expect(orders.at(-1).doctrine).toEqual({ battles: 'quick', delegate: true, lastStand: true });
  await war.commit(red);
  expect(said(await red.command('campaign orders'))).toMatch(/offers an alliance.*receives 20 credits/s);
  const diplomacy = await red.press(await red.command('campaign orders'), 'Diplomacy');
  expect(said(await red.choose(diplomacy, 'Alliances', /^Accept/))).toContain('- Accept alliance with Blue');
});

test('a newer move replaces the older, and overtaken orders are reported, even after a deadline', async () => {
  const { table, war, blue, red, panel: opened } = await atWar();
  let panel = await blue.choose(await blue.choose(opened, MOVE, /AF1 to Cinder/), MOVE, /AF1 to The Shoals/);
  expect(panel.text.match(/Move AF1.*/g)).toEqual(['Move AF1 to The Shoals']);
  panel = await blue.choose(await blue.choose(panel, FLEET, /^AF1/), /^Split/, 'A1');
  panel = await blue.choose(panel, MOVE, /AF3 to Cinder/);
  panel = await blue.choose(await blue.press(panel, 'Remove an order'), 0, /^Split/);
  expect(said(panel)).toMatch(/Dropped, and not charged: \*\*Move AF3.*not one of your task forces/);
  await blue.choose(await blue.press(panel, 'Clear'), DOCKYARD, /^Build/);
  await war.arrange(({ realms }) => Object.assign(realms[0], { treasury: 0 }));
  await war.commit(red);
  await table.pass(8 * DAY);
  panel = await blue.command('campaign orders');
  expect(said(panel)).toMatch(/Turn 2.*Dropped, and not charged: \*\*Build.*you have 0 left/s);
  expect((await blue.press(panel, 'Suggest')).text).toMatch(/__Draft__/);
});

test('a drafted split keeps its own move when a new task force takes its id', async () => {
  const { war, blue, red, panel: opened } = await atWar();
  const split = await blue.choose(await blue.choose(opened, FLEET, /^AF1/), /^Split/, 'A1');
  let panel = await blue.choose(split, MOVE, /AF3 to Cinder/);
  panel = await blue.choose(await blue.choose(panel, FLEET, /^AF1/), /^Split/, 'A2');
  // As a battle does with a ship that withdrew.
  await war.arrange((state) => formForce(state, 0, 'ashfall', [{ ...state.forces[0].ships[0], id: 'A60' }]));
  await blue.choose(split, MOVE, /AF3 to The Shoals/);
  expect(blue.privateMessages().at(-1).text).toMatch(/nothing was done/);
  panel = await blue.press(panel, 'Commit');
  expect(said(panel)).toMatch(
    /had changed.*Split A1 from AF1 as AF5\n- Move AF5 to Cinder\n- Split A2 from AF1 as AF4/s,
  );
  await blue.press(panel, 'Commit');
  await red.command('commit', { rest: true });
  const { forces } = await war.state();
  const placeOf = (id) => forces.find(({ ships }) => ships.some((ship) => ship.id === id)).at;
  expect(['A1', 'A2', 'A60'].map(placeOf)).toEqual(['cinder', 'ashfall', 'ashfall']);
});

test('long menus page, the roster and refits work by command, and no enemy secret shows', async () => {
  const { table, war, blue, red } = await atWar();
  await war.arrange((state) => {
    const [own, enemy] = state.forces;
    for (let n = 60; n < 75; n++) formForce(state, 0, 'ashfall', [{ ...own.ships[0], id: `A${n}` }]);
    enemy.at = 'cinder';
    for (const ship of enemy.ships) ship.name = 'Hidden';
    state.realms[1].treasury = 7654;
  });
  await war.commit(red, [{ kind: 'rename', ship: 'B1', name: 'Hidden plan' }]);
  const first = await blue.command('campaign orders');
  const second = await blue.choose(first, MOVE, 'More…');
  const shown = [
    ...[first, second, await blue.choose(second, MOVE, /AF17 to Cinder/), await blue.press(first, 'Diplomacy')],
    await blue.command('campaign roster'),
    await blue.command('campaign roster', { ship: 'old *faithful*' }),
    await blue.command('campaign roster', { ship: 'B1' }),
    await blue.command('campaign refit', { ship: 'A1', refit: 'Extra plating' }),
    await blue.command('campaign refit', { ship: 'a1', refit: 'bulkheads' }),
  ];
  const [, , moved, , roster, sheet, enemy, dear, refitted] = shown;
  expect(moved.text).toMatch(/Move AF17 to Cinder/);
  expect(said(roster)).toMatch(/A1 Old \*Faithful\*.*hull \d+\/\d+ · crew.*2 experience · 3 kills/);
  expect(sheet.files[0].description).toMatch(/Record sheet of A1/);
  expect(enemy.text).toMatch(/not a ship of yours/);
  expect(dear.text).toMatch(/takes 4 experience, and A1 has 2/);
  expect(refitted.text).toMatch(/Refit A1 .* with Bulkheads/);
  const refits = (await blue.complete('campaign refit', { ship: 'A1' }, 'refit')).map(({ value }) => value);
  expect(refits).toContain('Bulkheads');
  expect(refits).not.toContain('Extra plating');
  const suggested = await Promise.all(
    ['roster', 'refit'].map((name) => blue.complete(`campaign ${name}`, {}, 'ship', 'B1')),
  );
  expect(suggested).toEqual([[], []]);
  const words = shown.flatMap(({ text, selects, files }) => [
    text,
    ...selects.flatMap(({ options }) => options.flatMap(({ label, description }) => [label, description])),
    ...files.map(({ description }) => description),
  ]);
  expect(words.join('\n')).not.toMatch(/Hidden|\b7654\b/);
  expect((await table.players[2].in(war.threadId).command('campaign roster')).text).toMatch(/no seat/);
});

test('an empty draft is told what it cannot afford, and not to drop an order', async () => {
  const war = await openCampaign(await openTimedTable());
  const panel = said(await war.blue.command('campaign orders'));
  expect(panel).toMatch(/costs \d+ credits, and you have 80 left/);
  expect(panel).not.toContain('Drop another order');
});
