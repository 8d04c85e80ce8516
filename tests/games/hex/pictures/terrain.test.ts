import { expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { centreOf } from '../../../../src/games/hex/pictures/layout/camera.ts';
import { holdings } from '../../../../src/games/hex/pictures/layout/landmarks.ts';
import { layOut } from '../../../../src/games/hex/pictures/layout/layout.ts';
import { altText } from '../../../../src/games/hex/pictures/map/alt.ts';
import { outlookOf } from '../../../../src/games/hex/pictures/map/focus.ts';
import { drawMap, paintMap } from '../../../../src/games/hex/pictures/map/map.ts';
import { emptyBoard } from '../../../../src/games/hex/play/lineup.ts';
import { boardOf } from '../../../../src/games/hex/rules/board/board.ts';
import { hexesAround, hexName, parseHex } from '../../../../src/games/hex/rules/board/hex.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { boxAround, holds, middle, overlap } from '../../../../src/ui/canvas/geometry.ts';
import { FIELD } from '../../../../src/ui/canvas/picture.ts';
import { errorOf } from './fidelity.ts';
import { muster } from './skirmish.ts';

const area = (at, radius, rest) => ({ at: parseHex(at), radius, ...rest });
const start = muster();
const scenario = {
  ...start.scenario,
  turns: 4,
  objective: null,
  objectives: [area('2020', 1, { points: 2 }), area('2012', 0, { points: 1 })],
  terrain: [
    area('1716', 1, { kind: 'planet' }),
    area('2316', 2, { kind: 'nebula' }),
    area('2018', 0, { kind: 'asteroids' }),
    area('1816', 0, { kind: 'asteroids' }),
  ],
};
const [gun] = start.ships[0].design.weapons;
const bowGun = { ...gun, defensive: false, arc: ['F'], range: [0, 3, 5] };

/** A battle of the ships that are given a hex, all facing north. A1 has one gun, in its bow. */
function battleOf(places, changes = {}) {
  const ships = start.ships
    .filter(({ id }) => places[id])
    .map((ship) => ({ ...ship, at: parseHex(places[ship.id]), facing: 'N' }));
  ships[0].design = { ...ships[0].design, weapons: [bowGun], wings: [] };
  return { ...start, scenario: { ...scenario, ...changes }, step: 1, turn: 2, score: { Blue: 3 }, ships };
}
const battle = battleOf({ A1: '2020', A2: '2121', B6: '2019', B2: '2610' });

test('terrain changes the middle of each of its hexes, and of no other', () => {
  const { terrain, ...bare } = { ...scenario, objectives: undefined };
  const [marked, clear] = [{ ...bare, terrain }, bare].map((ground) => {
    const request = { view: view({ ...battle, scenario: ground, ships: [] }, 'public'), focus: parseHex('2016') };
    const pixels = paintMap(request).toBuffer('raw');
    const { camera } = layOut(request);
    return hexesAround(request.focus, 5).map((hex) => {
      const { x, y } = centreOf(camera, hex);
      return { hex, pixel: pixels.readInt32LE(4 * (y * 1920 + x)) };
    });
  });
  const changed = marked.filter(({ pixel }, nth) => pixel !== clear[nth].pixel);
  expect(changed).toEqual(marked.filter(({ hex }) => boardOf(battle).kindAt(hex)));
  expect(changed.length).toBe(27);
});

test("another game's terrain leaves no trace, and the palette holds it within a shade", async () => {
  const request = { view: view(battle, 0), focus: 'A1' };
  const other = battleOf({ A1: '2020', B6: '2019', B2: '2610' }, { terrain: [area('2117', 4, { kind: 'nebula' })] });
  await drawMap({ view: view(other, 0), focus: 'A1' });
  expect(await errorOf(request)).toBeLessThan(1);
});

test.each([3, 30])(
  'a planet of radius %d, which is stretched and cut, is painted as node-canvas paints it',
  async (radius) => {
    const terrain = [area('2016', radius, { kind: 'planet' }), area('2015', 0, { kind: 'asteroids' })];
    const seen = view(battleOf({ A1: '2020' }, { terrain }), 'public');
    // Stretching blends the shades, and the palette has none between them.
    expect(await errorOf({ view: seen, focus: parseHex('2016'), zoom: 2 })).toBeLessThan(3);
  },
);

test.each(['planet', 'asteroids', 'nebula'])('a map that is all %s is under 1 MB', async (kind) => {
  const filled = battleOf({ A1: '1010', B1: '3025' }, { terrain: [area('2020', 99, { kind })] });
  expect((await drawMap({ view: view(filled, 'public') })).png.length).toBeLessThan(1_000_000);
});

test('an objective shows its holder only where the viewer can tell', () => {
  const holder = (seen, events = []) =>
    holdings({ view: seen, events }).map(({ team, contested }) => team ?? contested);
  expect(holder(view(battle, 'public'))).toEqual([true, false]);
  expect(holder(view(battle, 0))).toEqual(['Blue', false]);
  const scored = { type: 'scored', objective: 0, team: 'Blue', points: 2 };
  expect(holder(view(battle, 'public'), [scored])).toEqual(['Blue', false]);
  expect(holder(view(battleOf({ A1: '2020', B1: '2012' }), 'public'))).toEqual(['Blue', 'Red']);
});

test('the camera takes in the objectives, and one too far off waits at the edge with its hex', () => {
  const badgesOf = (objectives) => {
    const { badges, tokens } = layOut({ view: view(battleOf({ A1: '2022', B1: '2123' }, { objectives }), 'public') });
    for (const badge of badges) expect(tokens.filter(({ label }) => overlap(label, badge))).toEqual([]);
    return badges.map(({ text }) => text);
  };
  expect(badgesOf(scenario.objectives)).toEqual(['★2', '★1']);
  expect(badgesOf([area('2001', 0, { points: 3 })])).toEqual(['★3 at 2001']);
});

test("a ship's own map shades its range, cover and what is hidden", () => {
  const shades = (state, name) => {
    const request = { view: view(state, 0), focus: 'A1' };
    const { sorties, ...outlook } = outlookOf(layOut(request).camera, request);
    return Object.keys(outlook).filter((shade) => outlook[shade].map(hexName).includes(name));
  };
  expect(shades(battle, '2019')).toEqual(['inRange']);
  expect(shades(battle, '2016')).toEqual(['inRange', 'covered']);
  expect(shades(battle, '2022')).toEqual([]);
  expect(shades(battle, '1614')).toEqual(['hidden']);
  expect(shades(battle, '2414')).toEqual(['hidden']);
  const disarmed = battle.ships.map((ship) => ({ ...ship, knockedOut: [gun.id] }));
  expect(shades({ ...battle, ships: disarmed }, '2019')).toEqual([]);
  const fogged = { view: view(battle, 'public'), focus: 'A1' };
  expect(outlookOf(layOut(fogged).camera, fogged)).toBeNull();
});

test("a ship's own map holds its nearest enemies and its lettered moves", () => {
  const destinations = [...'AB'].map((letter) => ({ letter, at: parseHex('2026') }));
  const request = { view: view(battleOf({ A1: '2020', B1: '2610', B2: '0101' }), 0), focus: 'A1', destinations };
  const { tokens, letters } = layOut(request);
  expect(tokens.map(({ ship, post }) => ship.id + post).sort()).toEqual(['A1', 'B1', 'B20101']);
  expect(letters.map((letter) => holds(FIELD, middle(letter)))).toEqual([true, true]);
  expect(overlap(letters[0], letters[1])).toBe(false);
  expect(altText(request)).toContain('Moves: A 2026, B 2026');
});

test('a map for ordering a ship has a far enemy in frame, and shades only the range from where it is steered', () => {
  const seen = view(battleOf({ A1: '2024', B1: '2002' }), 0);
  const choosing = { view: seen, focus: 'A1', destinations: [] };
  const { tokens, camera } = layOut(choosing);
  expect(tokens.map(({ ship, post }) => ship.id + post).sort()).toEqual(['A1', 'B1']);
  expect(outlookOf(camera, choosing)).toBeNull();
  const steered = { at: parseHex('2610'), facing: 'N' };
  const there = view(battleOf({ A1: '2610', B1: '2002' }), 0);
  const { inRange, covered } = outlookOf(camera, { view: there, focus: 'A1' });
  expect(outlookOf(camera, { view: seen, focus: 'A1', steered })).toEqual({
    inRange,
    covered,
    hidden: [],
    sorties: [],
  });
});

test('alt text gives the turn, the score, the objectives and the terrain', async () => {
  const alt = altText({ view: view(battle, 'public') });
  expect(alt).toContain('Turn 2 of 4, phase 1. Score: Blue 3, Red 0');
  expect(alt).toContain('Objectives: 2 points within 1 of 2020, contested; 1 point at 2012');
  const terrain = 'Terrain: planet at 1716 radius 1; nebula at 2316 radius 2; asteroids at 2018, 1816';
  expect(alt).toContain(terrain);
  expect(altText({ view: emptyBoard(scenario, ''), overview: true })).toContain(terrain);
  const strewn = battleOf({ A1: '2020' }, { terrain: Array(300).fill(scenario.terrain[2]) });
  expect(altText({ view: view(strewn, 0) })).toMatch(/A1 2020 N.*asteroids in 300 places/);
});

test('before deployment, the public map of each stock scenario shows all its terrain', () => {
  for (const stock of stockContent(2).scenarios) {
    const empty = emptyBoard(stock, 'hash');
    const { camera } = layOut({ view: empty });
    const cropped = empty.scenario.terrain.filter(({ at }) => !holds(FIELD, centreOf(camera, at)));
    expect(cropped, stock.id).toEqual([]);
  }
});

test("an exit's badge keeps off the name of a zone beside it", () => {
  const blockade = stockContent(2).scenarios.find(({ id }) => id === 'blockade-run');
  const { camera, badges } = layOut({ view: emptyBoard(blockade, ''), overview: true });
  const exit = badges.find(({ text }) => text.startsWith('exit'));
  expect(overlap(exit, boxAround(centreOf(camera, blockade.seats[1].zone.at), 160, 140))).toBe(false);
});

test("a scenario's exits, arrivals and prizes are marked until they are past", async () => {
  const { design } = start.ships[0];
  const given = [
    { id: 'A2', name: null, design, exit: { edge: 'east', points: 3 } },
    { id: 'X1', name: null, design, arrives: 3, at: parseHex('1822') },
    { id: 'X2', name: null, design, prize: 2, at: parseHex('2222') },
  ];
  const ground = {
    board: { cols: 28, rows: 30 },
    objectives: [],
    seats: scenario.seats.with(0, { ...scenario.seats[0], ships: given }),
  };
  const running = battleOf({ A1: '2020', A2: '2121', B1: '2418' }, ground);
  const request = { view: view(running, 'public') };
  const { badges, tokens } = layOut(request);
  expect(badges.map(({ text }) => text)).toEqual(['prize ★2', '+1 turn 3', 'exit ★3']);
  expect(tokens.filter(({ worth }) => worth).map(({ ship, worth }) => ship.id + worth)).toEqual(['A2★3']);
  expect((await drawMap(request)).alt).toContain('Arriving on turn 3 by 1822: X1. Leaving by the east edge: A2');
  const [first, runner, enemy] = running.ships;
  const ships = [first, { ...runner, status: 'withdrawn' }, enemy, { ...first, id: 'X1' }, { ...first, id: 'X2' }];
  expect(layOut({ view: view({ ...running, ships }, 'public') }).badges).toEqual([]);
});
