import { expect, test } from 'vitest';
import { mustered, positionsOf } from '../../../../bench/positions.ts';
import { centreOf } from '../../../../src/games/hex/pictures/layout/camera.ts';
import { layOut } from '../../../../src/games/hex/pictures/layout/layout.ts';
import { hexName } from '../../../../src/games/hex/rules/board/hex.ts';
import { isPresent } from '../../../../src/games/hex/rules/ships/ship.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { apart, clearance, encloses, holds, middle, overlap } from '../../../../src/ui/canvas/geometry.ts';
import { FIELD } from '../../../../src/ui/canvas/picture.ts';
import { muster, skirmish } from './skirmish.ts';

function faults(request) {
  const { tokens, inset, camera } = layOut(request);
  const found = request.view.ships
    .filter((ship) => isPresent(ship) && !tokens.some((token) => token.ship === ship))
    .map(({ id }) => `${id} is out of view`);
  for (const a of tokens) {
    if (!encloses(FIELD, a.label) || !holds(FIELD, a.hull)) found.push(`${a.ship.id} is over the edge`);
    if (!holds(FIELD, centreOf(camera, a.ship.at)) && a.post !== hexName(a.ship.at))
      found.push(`${a.ship.id} is misplaced`);
    if (overlap(inset, a.label) || clearance(inset, a.hull) < 0) found.push(`${a.ship.id} is under the inset`);
    for (const b of tokens) {
      if (clearance(a.label, b.hull) < 0) found.push(`${a.ship.id}'s label hides ${b.ship.id}`);
      if (a === b) continue;
      if (overlap(a.label, b.label)) found.push(`the labels of ${a.ship.id} and ${b.ship.id} overlap`);
      if (apart(a.hull, b.hull) < a.hull.radius + b.hull.radius) found.push(`${a.ship.id} hides ${b.ship.id}`);
    }
  }
  return found;
}

test.each([
  ['standard', 6, 2],
  ['standard', 12, 0],
  ['convoy', 6, 1],
  ['four-way', 12, 0],
])("throughout captains' %s battle with %i ships a side, every ship and label is in view and clear", (...setting) => {
  const positions = positionsOf(mustered(...setting));
  expect(positions.length).toBeGreaterThan(4);
  for (const { battle, events } of positions) expect(faults({ view: view(battle, 'public'), events })).toEqual([]);
});

const [{ state }] = skirmish(muster('standard', 4));
const placed = (at, board = state.scenario.board) => ({
  ...view(state, 'public'),
  scenario: { ...state.scenario, board },
  ships: view(state, 'public').ships.map((ship, nth) => ({ ...ship, at: at(nth) })),
});

test('48 ships in one corner hex can all be seen', () => {
  expect(faults({ view: placed(() => ({ col: 1, row: 1 })) })).toEqual([]);
});

test('ships in all four corners of the largest board can all be seen', () => {
  const corner = (nth) => ({ col: nth % 2 ? 1 : 99, row: nth % 4 < 2 ? 1 : 99 });
  expect(faults({ view: placed(corner, { cols: 99, rows: 99 }) })).toEqual([]);
});

test('a straggler waits at the edge with its hex, so that a melee stays large, until the zoom is wide', () => {
  const seen = placed((nth) => (nth === 0 ? { col: 2, row: 2 } : { col: 22 + (nth % 8), row: 24 + (nth % 6) }));
  const [usual, wide] = [1, 0.6].map((zoom) => layOut({ view: seen, zoom }));
  const posts = ({ tokens }) => tokens.filter(({ post }) => post).map(({ ship, post }) => `${ship.id} ${post}`);
  expect(posts(usual)).toEqual(['A1 0202']);
  expect(usual.camera.colPitch).toBeGreaterThan(90);
  expect(posts(wide)).toEqual([]);
  expect(faults({ view: seen })).toEqual([]);
});

test('a zoom closes in on the focus', () => {
  const seen = placed((nth) => ({ col: nth === 0 ? 18 : 1, row: 18 }));
  const [wide, close] = [1, 2].map((zoom) => layOut({ view: seen, focus: 'A1', zoom }));
  expect(close.camera.colPitch).toBeGreaterThan(wide.camera.colPitch * 1.6);
  expect(close.tokens.map(({ ship }) => ship.id)).toEqual(['A1']);
  expect(apart(close.tokens[0].anchor, middle(FIELD))).toBeLessThan(2);
});
