import { expect, test } from 'vitest';
import { admiraltyOrders } from '../../../src/games/campaign/captain/admiralty.ts';
import { playCampaign } from '../../../src/games/campaign/captain/autoplay.ts';
import { captainsCampaign } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { rehearse } from '../../../src/games/campaign/rules/orders/carry-out.ts';
import { formForce, neutralOf } from '../../../src/games/campaign/rules/realms.ts';
import { campaignRules } from '../../../src/games/campaign/rules/rules.ts';
import { commission } from '../../../src/games/campaign/rules/setup.ts';
import { neighbours } from '../../../src/games/campaign/rules/system.ts';
import { seededDice, seededRoll } from '../../../src/lib/dice/seeded.ts';

const content = campaignStock();
const navies = ['league', 'lattice', 'korrath', 'veyari'].map((id) => content.navies.find((navy) => navy.id === id));
const opening = () => captainsCampaign(content, content.systems[0], navies);
const ordersFor = (campaign, given = []) => admiraltyOrders(campaignRules.view(campaign, 0), 0, given);
const planned = (campaign) => rehearse(campaign, 0, ordersFor(campaign)).campaign;
const shipsBoundFor = (campaign, place) =>
  planned(campaign).forces.flatMap(({ seat, at, heading, ships }) =>
    seat === 0 && (heading ?? at) === place ? ships : [],
  );

function post(campaign, seat, place, designs) {
  const realm = campaign.realms.find((each) => each.seat === seat);
  const ships = designs.map((id) =>
    commission(realm, {
      name: null,
      design: navies[0].designs.find((each) => each.id === id),
      refits: [],
      officer: null,
    }),
  );
  formForce(campaign, seat, place, ships);
}

test('with no enemy in sight, it splits to take both neighbours', () => {
  for (const place of ['cinder', 'shoals']) expect(shipsBoundFor(opening(), place)).not.toEqual([]);
});

test('it attacks a weak enemy, and keeps clear of a strong one', () => {
  const campaign = opening();
  post(campaign, neutralOf(campaign), 'cinder', Array(8).fill('charter'));
  post(campaign, neutralOf(campaign), 'shoals', ['sentinel']);
  expect(shipsBoundFor(campaign, 'cinder')).toEqual([]);
  expect(shipsBoundFor(campaign, 'shoals').length).toBeGreaterThan(1);
});

test('it comes home to a threatened shipyard', () => {
  const campaign = opening();
  campaign.forces[0].at = 'cinder';
  expect(shipsBoundFor(campaign, 'ashfall')).toEqual([]);
  post(campaign, 1, 'shoals', ['sentinel']);
  campaign.owners.shoals = 0;
  expect([...shipsBoundFor(campaign, 'ashfall'), ...shipsBoundFor(campaign, 'shoals')]).not.toEqual([]);
});

test('it repairs, resupplies, refits, replaces a lost admiral and builds', () => {
  const campaign = opening();
  campaign.realms[0].treasury = 400;
  Object.assign(campaign.forces[0].ships[0], { hull: 10, crew: 20, officer: null });
  expect(ordersFor(campaign).map(({ kind }) => kind)).toEqual(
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
  const { result } = playCampaign(opening(), seededDice('drafts'), (_, campaign) => {
    for (const seat of campaignRules.awaited(campaign)) {
      const view = campaignRules.view(campaign, seat);
      const moves = view.forces.map(({ id, at }) => ({
        kind: 'move',
        force: id,
        to: neighbours(campaign.system, at)[0],
      }));
      const some = [...admiraltyOrders(view, seat), ...moves].filter(() => roll(3) === 1);
      const before = rehearse(campaign, seat, some);
      const added = admiraltyOrders(view, seat, before.accepted);
      const after = rehearse(campaign, seat, [...before.accepted, ...added]);
      expect(after.refused).toEqual([]);
      expect(added.filter(({ kind }) => ['give', 'ally', 'doctrine', 'rename'].includes(kind))).toEqual([]);
      for (const { id, heading, ships } of before.campaign.forces.filter((force) => force.heading))
        expect(after.campaign.forces.find((force) => force.id === id)).toMatchObject({
          heading,
          ships: ships.map((ship) => ({ id: ship.id })),
        });
      drafts++;
    }
  });
  expect(result).not.toBeNull();
  expect(drafts).toBeGreaterThan(50);
});
