import { expect, test } from 'vitest';
import { shortlist } from '../../../../src/games/hex/captain/planning/shortlist.ts';
import { distance } from '../../../../src/games/hex/rules/board/hex.ts';
import { endOf } from '../../../../src/games/hex/rules/board/path.ts';
import { printAction } from '../../../../src/games/hex/rules/lines/print-order.ts';
import { checkOrder, unordered } from '../../../../src/games/hex/rules/orders/check.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { destinationText } from '../../../../src/games/hex/screens/orders/destination-text.ts';
import { inBrief, inWords } from '../../../../src/games/hex/screens/orders/intent-text.ts';
import { area, gun, secondEdition } from '../rules/skirmish.ts';
import { positions } from './positions.ts';

test('in real battles, a shortlist has at most eight legal orders, and its moves end apart under their own letters', () => {
  const views = positions.filter(({ step }, nth) => step !== 'end' && nth % 5 === 1).map((battle) => view(battle, 0));
  for (const seen of views) {
    for (const ship of unordered(seen, 0)) {
      const leads = shortlist(seen, ship, []);
      expect(leads.length).toBeLessThanOrEqual(8);
      expect(leads.filter(({ order }) => checkOrder(seen, 0, order))).toEqual([]);
      expect(leads.map(({ order }) => printAction(order))).toContain('hold');
      const moves = leads.filter(({ order }) => order.kind === 'move' && !order.dock);
      expect(moves.map(({ letter }) => letter)).toEqual([...'WXYZ'].slice(0, moves.length));
      const ends = moves.map(({ order }) => endOf(ship, order.path).at);
      for (const [nth, end] of ends.entries())
        for (const other of ends.slice(nth + 1)) expect(distance(end, other)).toBeGreaterThan(1);
    }
  }
});

/** A1 is at 1010, and B1 at 1004 faces it. */
const facingOff = (scenario = {}) =>
  secondEdition({ A1: { weapons: [gun()] }, B1: { at: '1004', facing: 'S', weapons: [gun()] } }, scenario);

test.each([
  ['F', [], /^60% on B1 · no cover · costs 1$/],
  ['F', [area('1007', 0, { kind: 'asteroids' })], /^40% on B1 · in cover · costs 1$/],
  ['FF', [area('1007', 0, { kind: 'planet' })], /^no shot · hidden · costs 2$/],
])('a destination is told with its shot and its cover: %s among %j', (path, terrain, words) => {
  const game = facingOff({ terrain });
  expect(destinationText(view(game.battle, 0), game.ship('A1'), path)).toMatch(words);
});

test('a shortlist offers the objective and the cover that are in reach', () => {
  const terrain = [area('1208', 0, { kind: 'asteroids' })];
  const game = facingOff({ terrain, objectives: [area('0710', 0, { points: 1 })] });
  const [seen, ship] = [view(game.battle, 0), game.ship('A1')];
  const told = shortlist(seen, ship, []).flatMap(({ order, letter }) =>
    letter ? destinationText(seen, ship, order.path) : [],
  );
  expect(told).toContainEqual(expect.stringMatching(/^★/));
  expect(told).toContainEqual(expect.stringContaining('in cover'));
});

test("in round-robin, odds allow for the enemy's public move: its speed, and the stern that it shows", () => {
  const game = facingOff();
  const fire = { ship: 'A1', kind: 'fire', volleys: [{ weapon: 'gun', targets: ['B1'] }] };
  const after = (path) => {
    const designated = [{ ship: 'B1', kind: 'move', path, dock: null }];
    const seen = view({ ...game.battle, mode: 'round-robin', designated }, 0);
    return [inBrief, inWords].map((words) => /\d+%/.exec(words(seen, game.ship('A1'), fire))[0]);
  };
  expect(after('FFFF')).toEqual(['50%', '50%']);
  expect(after('LLL')).toEqual(['80%', '80%']);
});
