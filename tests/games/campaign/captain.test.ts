import { expect, test } from 'vitest';
import { admiraltyOrders } from '../../../src/games/campaign/captain/admiralty.ts';
import { playWar } from '../../../src/games/campaign/captain/autoplay.ts';
import { captainsWar } from '../../../src/games/campaign/content/charter.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { rehearse } from '../../../src/games/campaign/rules/orders/carry-out.ts';
import { formForce } from '../../../src/games/campaign/rules/realms.ts';
import { campaign } from '../../../src/games/campaign/rules/rules.ts';
import { commission } from '../../../src/games/campaign/rules/setup.ts';
import { NEUTRAL } from '../../../src/games/campaign/rules/state.ts';
import { neighbours } from '../../../src/games/campaign/rules/system.ts';
import { seededDice, seededRoll } from '../../../src/lib/dice/seeded.ts';

const content = campaignStock();
const navies = ['league', 'lattice', 'korrath', 'veyari'].map((id) => content.navies.find((navy) => navy.id === id));
const opening = () => captainsWar(content, content.systems[0], navies);
const ordersFor = (war, given = []) => admiraltyOrders(campaign.view(war, 0), 0, given);
const planned = (war) => rehearse(war, 0, ordersFor(war)).war;
const shipsBoundFor = (war, place) =>
  planned(war).forces.flatMap(({ seat, at, heading, ships }) => (seat === 0 && (heading ?? at) === place ? ships : []));

function post(war, seat, place, designs) {
  const realm = war.realms.find((each) => each.seat === seat);
  const ships = designs.map((id) =>
    commission(realm, {
      name: null,
      design: navies[0].designs.find((each) => each.id === id),
      refits: [],
      officer: null,
    }),
  );
  formForce(war, seat, place, ships);
}

test('with no enemy in sight, it splits to take both neighbours', () => {
  for (const place of ['cinder', 'shoals']) expect(shipsBoundFor(opening(), place)).not.toEqual([]);
});

test('it attacks a weak enemy, and keeps clear of a strong one', () => {
  const war = opening();
  post(war, NEUTRAL, 'cinder', Array(8).fill('charter'));
  post(war, NEUTRAL, 'shoals', ['sentinel']);
  expect(shipsBoundFor(war, 'cinder')).toEqual([]);
  expect(shipsBoundFor(war, 'shoals').length).toBeGreaterThan(1);
});

test('it comes home to a threatened shipyard', () => {
  const war = opening();
  war.forces[0].at = 'cinder';
  expect(shipsBoundFor(war, 'ashfall')).toEqual([]);
  post(war, 1, 'shoals', ['sentinel']);
  war.owners.shoals = 0;
  expect([...shipsBoundFor(war, 'ashfall'), ...shipsBoundFor(war, 'shoals')]).not.toEqual([]);
});

test('it repairs, resupplies, refits, replaces a lost admiral and builds', () => {
  const war = opening();
  war.realms[0].treasury = 400;
  Object.assign(war.forces[0].ships[0], { hull: 10, crew: 20, officer: null });
  expect(ordersFor(war).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['repair', 'resupply', 'refit', 'appoint', 'build']),
  );
});

test("it leaves a player's moves, splits and refits as they are", () => {
  const given = [
    { kind: 'split', force: 'AF1', ships: ['A2'], into: 'AF2' },
    { kind: 'move', force: 'AF1', to: 'shoals' },
    { kind: 'refit', ship: 'A1', refit: 'array' },
  ];
  const added = ordersFor(opening(), given);
  expect(added.filter((order) => ['move', 'split', 'merge'].includes(order.kind) || order.ship === 'A1')).toEqual([]);
  expect(added).not.toEqual([]);
});

test('all through a war, it completes any draft with legal orders that change no heading', () => {
  const roll = seededRoll('drafts');
  let drafts = 0;
  const { result } = playWar(opening(), seededDice('drafts'), (_, war) => {
    for (const seat of campaign.awaited(war)) {
      const view = campaign.view(war, seat);
      const moves = view.forces.map(({ id, at }) => ({ kind: 'move', force: id, to: neighbours(war.system, at)[0] }));
      const some = [...admiraltyOrders(view, seat), ...moves].filter(() => roll(3) === 1);
      const before = rehearse(war, seat, some);
      const added = admiraltyOrders(view, seat, before.accepted);
      const after = rehearse(war, seat, [...before.accepted, ...added]);
      expect(after.refused).toEqual([]);
      expect(added.filter(({ kind }) => ['give', 'ally', 'doctrine', 'rename'].includes(kind))).toEqual([]);
      for (const { id, heading, ships } of before.war.forces.filter((force) => force.heading))
        expect(after.war.forces.find((force) => force.id === id)).toMatchObject({
          heading,
          ships: ships.map((ship) => ({ id: ship.id })),
        });
      drafts++;
    }
  });
  expect(result).not.toBeNull();
  expect(drafts).toBeGreaterThan(50);
});
