import { expect, test } from 'vitest';
import { sifted } from '../../../../src/games/campaign/play/drafts.ts';
import { orderWords } from '../../../../src/games/campaign/text/orders.ts';
import { intentsFor } from '../../../../src/games/hex/captain/planning/intents.ts';
import { noteText } from '../../../../src/games/hex/captain/planning/notes.ts';
import { settle } from '../../../../src/games/hex/captain/planning/settle.ts';
import { notesOf } from '../../../../src/games/hex/play/plans.ts';
import { strikesOf } from '../../../../src/games/hex/rules/combat/strikes.ts';
import { parseOrders } from '../../../../src/games/hex/rules/lines/parse-orders.ts';
import { printOrder } from '../../../../src/games/hex/rules/lines/print-order.ts';
import { unordered } from '../../../../src/games/hex/rules/orders/check.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { intentText, inWords } from '../../../../src/games/hex/screens/orders/intent-text.ts';
import { smallCampaign } from '../../campaign/small-campaign.ts';
import { crew, gun, pods, Skirmish, wing } from '../rules/skirmish.ts';
import { positions } from './positions.ts';

const A1 = {
  crew: crew(20, 3, 1, 6),
  weapons: [gun(), gun({ id: 'maul' })],
  wings: [wing({ id: 'fighters' }), wing({ id: 'bombers', kind: 'bomber' })],
  boarding: pods(),
};
const skirmish = (more = {}) =>
  new Skirmish({ A1, A2: { docks: 1, at: '1008' }, B1: {}, B2: {}, B3: { at: '1030' }, ...more });
const orderOf = ({ battle }, line) => parseOrders(battle, 0, line)[0].order;

test.each([
  ['fire all B1', /^Fire all at B1: 60%/],
  ['fire gun B1 or B2, maul B2 or B1', /^Fire gun at B1 or B2; maul at B2 or B1: B1 60%.*; B2 60%/],
  ['fire gun B1, maul B3', /^Fire gun at B1; maul at B3: B1 60%/],
  ['fire all B3 or B1', /^Fire all at B3 or B1: B1 60%/],
  ['fire all B3', /^Fire all at B3: out of range now$/],
  ['launch bombers B3 or B2', /^Launch bombers at B3 or B2: B2 /],
  ['board B1 or B2 2', /^Board B1 or B2 with 2 marines: B1 /],
  ['move F2 dock A2', /^Move to 1008, facing N, and dock with A2$/],
])('"%s" is told whole', (line, words) => {
  const game = skirmish();
  expect(inWords(view(game.battle, 0), game.ship('A1'), orderOf(game, `A1 ${line}`))).toMatch(words);
});

test('in real battles, a label fits its menu and names just the ships that its order may attack', () => {
  for (const seen of positions.filter((_, nth) => nth % 7 === 1).map((battle) => view(battle, 0))) {
    for (const ship of unordered(seen, 0)) {
      for (const intent of intentsFor(seen, ship, [])) {
        const targets = strikesOf(seen, ship, intent.order).flatMap((strike) => strike.targets);
        if (targets.length === 0) continue;
        const { label } = intentText(seen, ship, intent);
        expect(label.length).toBeLessThanOrEqual(100);
        expect(new Set(label.match(/B\d+/g))).toEqual(new Set(targets));
      }
    }
  }
});

test('every enemy can be attacked in every way, however far or many they are', () => {
  const host = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`B${n + 1}`, { at: `${n + 10}30` }]));
  const game = skirmish(host);
  const offered = intentsFor(view(game.battle, 0), game.ship('A1'), []).map(({ order }) => printOrder(order));
  for (const id of Object.keys(host)) {
    const attacks = [`fire gun ${id}, maul ${id}`, `launch fighters ${id}`, `launch bombers ${id}`, `board ${id} 3`];
    expect(offered).toEqual(expect.arrayContaining(attacks.map((attack) => `A1 ${attack}`)));
  }
});

test("a ship on order is named from its builder's navy, though another has a design of that id", () => {
  const { campaign } = smallCampaign();
  const { navy } = campaign.realms[1];
  campaign.realms[1].navy = { ...navy, designs: navy.designs.map((design) => ({ ...design, name: 'Shrike' })) };
  expect(orderWords(campaign, 1, { kind: 'build', place: 'east', design: 'frigate', name: null })).toBe(
    'Build Shrike at east',
  );
});

test('a ship that withdraws from a battle does not get the move of a drafted split', () => {
  const game = smallCampaign(['frigate frigate frigate frigate @hub', 'frigate @belt']);
  const split = (ships, into) => ({ kind: 'split', force: 'AF1', ships, into });
  const move = (force, to) => ({ kind: 'move', force, to });
  game.turn([split(['A1', 'A2'], 'AF2'), move('AF2', 'belt')]);
  const orders = [split(['A3'], 'AF3'), move('AF3', 'moon')];
  game.decide(0, { A1: { fate: 'withdrawn' } });
  expect(game.forceOf('A1').id).toBe('AF3');
  expect(sifted(game.view(0), 0, { orders, dropped: [] })).toEqual({
    orders: [split(['A3'], 'AF4'), move('AF4', 'moon')],
    dropped: [],
  });
});

const lose = (id) => (game) => Object.assign(game.ship(id), { status: 'destroyed' });

test.each([
  ['launch fighters B1, recover bombers', 'recover bombers', /B1 is destroyed/, lose('B1')],
  ['launch fighters A2, recover bombers', 'recover bombers', /A2 is destroyed/, lose('A2')],
  ['launch fighters B1, recover bombers', 'recover bombers', /rearming/, (game) => (game.ship('A1').wings[0].wait = 1)],
  [
    'launch fighters B1, recover bombers',
    'launch fighters B1',
    /aboard/,
    (game) => (game.ship('A1').wings[1].out = null),
  ],
  ['fire gun B1, maul B2', 'fire maul B2', /B1 is destroyed/, lose('B1')],
  ['move F2 dock A2', 'move F2', /A2 is destroyed/, lose('A2')],
  ['board B1 3', 'board B1 1', /has 1 marine/, (game) => (game.ship('A1').marines = 1)],
])('a queued "%s" is cut to "%s", and its owner is told %s', (line, left, why, change) => {
  const game = skirmish();
  game.ship('A1').wings[1].out = { craft: 3, guarding: null, launch: 1 };
  const draft = [orderOf(game, `A1 ${line}`)];
  change(game);
  const seen = view(game.battle, 0);
  const settled = settle(seen, 0, draft, {});
  expect(settled.orders.map(printOrder)).toEqual([`A1 ${left}`]);
  const notes = notesOf(seen, draft, settled).map(noteText);
  expect(notes).toEqual([expect.stringContaining(`was cut to "${left}"`)]);
  expect(notes[0]).toMatch(why);
});
