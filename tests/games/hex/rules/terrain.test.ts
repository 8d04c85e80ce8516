import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rangesAndBearings } from '../../../../src/games/hex/pictures/bearings.ts';
import { boardOf } from '../../../../src/games/hex/rules/board/board.ts';
import { distance, FACINGS, hexName, lineBetween, parseHex } from '../../../../src/games/hex/rules/board/hex.ts';
import { follow, pathCost, pathTo, reachable } from '../../../../src/games/hex/rules/board/path.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { TERRAIN_KINDS } from '../../../../src/games/hex/rules/scenario.ts';
import { hasSheet } from '../../../../src/games/hex/rules/ships/ship.ts';
import { area, crew, design, gun, NUMBERS, pods, secondEdition, told, wing } from './skirmish.ts';

const among = (terrain, ships = {}) =>
  secondEdition({ A1: { weapons: [gun()] }, B1: { facing: 'S' }, ...ships }, { terrain });
const shot = (game) => game.play('A1 fire gun B1').said('attack')[0];
const canRead = (game) => hasSheet(hexBattle.view(game.battle, 0).ships[1]);

describe('a planet', () => {
  const planet = [area('1008', 0, { kind: 'planet' })];

  test('cannot be entered, and move to goes round it', () => {
    expect(among(planet).refusal('A1 move F2').message).toContain('into a planet at 1008');
    const game = among(planet).play('A1 move to 1007');
    expect(game.ship('A1')).toMatchObject({ at: parseHex('1007'), move: 2 });
  });

  test('stops a drifting ship', () => {
    const game = among(planet, { A1: { at: '1009', now: { knockedOut: ['engines'] } } });
    for (let step = 0; step < 5; step++) game.play();
    expect(hexName(game.ship('A1').at)).toBe('1009');
  });

  test('hides a ship and its sheet, so the next target is tried', () => {
    const game = among(planet, { B2: { at: '1410' } });
    expect(canRead(game)).toBe(false);
    expect(told(game.play('A1 fire gun B1'))).toContain('B1 behind a planet');
    expect(game.play('A1 fire gun B1 or B2').said('attack')[0].target).toBe('B2');
  });

  test('on either side of a border blocks a line along it', () => {
    for (const at of ['1110', '1111'])
      expect(shot(among([area(at, 0, { kind: 'planet' })], { B1: { at: '1210' } }))).toBeUndefined();
  });

  test('gives way to a later area', () => {
    expect(shot(among([...planet, area('1008', 0, { kind: 'asteroids' })])).hitNumber).toBe(4);
  });
});

describe('asteroids', () => {
  const rocks = (at, radius = 0) => [area(at, radius, { kind: 'asteroids' })];

  test('cost more to enter, and nothing more to leave', () => {
    expect(among(rocks('1009')).play('A1 move F2').ship('A1').move).toBe(3);
    expect(among(rocks('1010')).play('A1 move F2').ship('A1').move).toBe(4);
  });

  test.each([
    ['between the ships, however many', rocks('1008', 1), 4],
    ["in the target's hex", rocks('1006'), 4],
    ["but not in the attacker's own hex", rocks('1010'), 6],
    ['but not beside the line', rocks('1108'), 6],
  ])('give cover %s', (_, terrain, number) => {
    expect(shot(among(terrain)).hitNumber).toBe(number);
  });

  test('give cover from wings and boarders too', () => {
    const ships = { A1: { crew: crew(8, 3, 1, 3), wings: [wing()], boarding: pods() } };
    for (const line of ['A1 launch hawks B1', 'A1 board B1 1'])
      expect(among(rocks('1008'), ships).play(line).said('attack')[0].hitNumber).toBe(4);
  });
});

test.each(['1010', '1008', '1006'])('a nebula at %s allows a lock only at close range', (at) => {
  const nebula = [area(at, 0, { kind: 'nebula' })];
  const far = among(nebula, { B1: { at: '1005' } });
  expect([canRead(far), shot(far)]).toEqual([false, undefined]);
  const near = among(nebula);
  expect([canRead(near), shot(near).hitNumber]).toEqual([true, 6]);
});

test('the text board names terrain, and what it does to each line', () => {
  const terrain = [area('1008', 0, { kind: 'planet' }), area('1013', 1, { kind: 'asteroids' })];
  const game = among(terrain, { B2: { at: '1013', facing: 'S' } });
  const text = rangesAndBearings(hexBattle.view(game.battle, 0), 'A1').join('\n');
  expect(text).toMatch(/B1.*hidden by a planet/);
  expect(text).toMatch(/B2.*in asteroids.*in cover, showing its stern/);
  expect(text).toContain('There are asteroids on every hex within 1 of 1013. From A1: range 3, south');
});

const hex = fc.record({ col: fc.integer({ min: 1, max: 8 }), row: fc.integer({ min: 1, max: 8 }) });
const terrain = fc.array(fc.record({ at: hex, radius: fc.nat(1), kind: fc.constantFrom(...TERRAIN_KINDS) }), {
  minLength: 3,
  maxLength: 9,
});
const boardWith = (areas) => boardOf({ scenario: { board: { cols: 8, rows: 8 }, terrain: areas }, numbers: NUMBERS });

test('a line is the same from either end', () => {
  const names = (from, to) => lineBetween(from, to).map(hexName).sort();
  const claim = (from, to, areas) => {
    expect(names(from, to)).toEqual(names(to, from));
    expect(new Set(lineBetween(from, to).map((each) => distance(from, each))).size).toBe(distance(from, to) + 1);
    expect(boardWith(areas).hiddenBy(from, to)).toBe(boardWith(areas).hiddenBy(to, from));
  };
  fc.assert(fc.property(hex, hex, terrain, claim), { seed: 1, numRuns: 300 });
});

test('no legal path through terrain beats the one found: fewest turns, then fewest move points', () => {
  const claim = (at, facing, areas) => {
    const board = boardWith(areas);
    fc.pre(board.isOpen(at));
    const ship = { at, facing, move: 5, turn: 3 };
    const price = (path) => pathCost(board, ship, path).turn * 100 + pathCost(board, ship, path).move;
    const [byPose, byHex] = [new Map(), new Map()];
    const tryAll = (path) => {
      const end = follow(ship, path).at(-1) ?? ship;
      const { move, turn } = pathCost(board, ship, path);
      if (move > ship.move || turn > ship.turn || !board.isOpen(end.at)) return;
      const keep = (best, key) => best.set(key, Math.min(best.get(key) ?? 999, turn * 100 + move));
      keep(byPose, hexName(end.at) + end.facing);
      keep(byHex, hexName(end.at));
      for (const step of 'FLR') tryAll(path + step);
    };
    tryAll('');
    expect(
      new Map(reachable(board, ship).map((route) => [hexName(route.at) + route.facing, price(route.path)])),
    ).toEqual(byPose);
    for (const [name, best] of byHex) expect(price(pathTo(board, ship, parseHex(name)))).toBe(best);
  };
  fc.assert(fc.property(hex, fc.constantFrom(...FACINGS), terrain, claim), { seed: 1, numRuns: 40 });
});

test('a GM cannot put a planet where a ship is to arrive', () => {
  const zone = area('0505', 1, { facing: 'N' });
  const ships = [{ id: 'A9', name: null, design: design(), arrives: 2 }];
  const game = secondEdition(
    { A1: {}, B1: {} },
    {
      seats: [
        { team: 'A', zone, ships },
        { team: 'B', zone },
      ],
    },
  );
  const ruling = { type: 'add-terrain', ...area('0505', 0, { kind: 'planet' }) };
  expect(() => game.apply({ type: 'ruling', ruling })).toThrow('A9 is to arrive at 0505');
});
