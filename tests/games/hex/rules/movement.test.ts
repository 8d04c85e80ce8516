import { describe, expect, test } from 'vitest';
import { Board } from '../../../../src/games/hex/rules/board/board.ts';
import {
  ahead,
  arcsOf,
  distance,
  FACINGS,
  parseHex as hex,
  hexName,
  isOnBoard,
} from '../../../../src/games/hex/rules/board/hex.ts';
import { follow, pathCost, pathTo, reachable } from '../../../../src/games/hex/rules/board/path.ts';
import { Skirmish } from './skirmish.ts';

describe('the board', () => {
  test('an even column has its side neighbours in its own row and the one below', () => {
    const around = FACINGS.map((side) => hexName(ahead(hex('0605'), side)));
    expect(around).toEqual(['0604', '0705', '0706', '0606', '0506', '0505']);
  });

  test('range is counted in hexes', () => {
    expect(['0505', '0509', '0905', '0909'].map((name) => distance(hex('0505'), hex(name)))).toEqual([0, 4, 4, 6]);
  });

  test('arcs turn with the ship, and share the line between them', () => {
    const pose = { at: hex('0505'), facing: 'SE' };
    expect(arcsOf(pose, hex('0706'))).toEqual(['F']);
    expect(arcsOf(pose, hex('0705')).sort()).toEqual(['F', 'FP']);
    expect(arcsOf(pose, pose.at)).toHaveLength(6);
  });
});

describe('finding a path', () => {
  test('a ship on the edge spends more turns to stay on the board', () => {
    const board = new Board({ scenario: { board: { cols: 9, rows: 9 } }, numbers: {} });
    const ship = { facing: 'N', move: 4, turn: 3 };
    expect(pathTo(board, { ...ship, at: hex('0303') }, hex('0503'))).toBe('RFRF');
    expect(pathTo(board, { ...ship, at: hex('0301') }, hex('0501'))).toBe('RRFLF');
    expect(pathTo(board, { ...ship, at: hex('0301'), turn: 2 }, hex('0501'))).toBeNull();
  });

  test.each(['0101', '0201', '0303', '0404'])('from %s, each pose has the best of all possible paths', (at) => {
    const board = new Board({ scenario: { board: { cols: 4, rows: 4 } }, numbers: {} });
    const ship = { at: hex(at), facing: 'NE', move: 4, turn: 4 };
    const key = (pose) => hexName(pose.at) + pose.facing;
    const price = (path) => pathCost(board, ship, path).turn * 100 + pathCost(board, ship, path).move;
    const best = new Map();
    const tryAll = (path) => {
      const pose = follow(ship, path).at(-1) ?? ship;
      if (
        pathCost(board, ship, path).move > ship.move ||
        pathCost(board, ship, path).turn > ship.turn ||
        !isOnBoard(pose.at, board)
      )
        return;
      best.set(key(pose), Math.min(best.get(key(pose)) ?? Number.POSITIVE_INFINITY, price(path)));
      for (const step of 'FLR') tryAll(path + step);
    };
    tryAll('');
    const routes = reachable(board, ship);
    expect(routes).toHaveLength(best.size);
    expect(new Map(routes.map(({ path }) => [key(follow(ship, path).at(-1) ?? ship), price(path)]))).toEqual(best);
  });
});

describe('moving', () => {
  test('points last for the turn, and a refusal gives both figures', () => {
    const game = new Skirmish({ A1: {}, B1: {} }).play('A1 move F2 R');
    expect(game.ship('A1')).toMatchObject({ at: hex('1008'), facing: 'NE', move: 4, turn: 2 });
    expect(game.refusal('A1 move F6').message).toBe('A1 has 4 move points left and this path needs 6.');
    expect(game.refusal('A1 move L3').code).toBe('turn-points');
  });

  test('a path may not leave the board', () => {
    expect(new Skirmish({ A1: { at: '0402' }, B1: {} }).refusal('A1 move F2').message).toContain('at 0401');
  });

  test('moving and docking both need engines', () => {
    const game = new Skirmish({ A1: { now: { knockedOut: ['engines'] } }, A2: { docks: 1 }, B1: {} });
    expect(game.refusal('A1 move R').code).toBe('not-working');
    expect(game.refusal('A1 dock A2').code).toBe('not-working');
  });
});

describe('docking', () => {
  const docked = { now: { dockedTo: 'A2' } };

  test('distance is judged after the host has moved, and the rider takes its pose', () => {
    const game = new Skirmish({ A1: {}, A2: { at: '1013', docks: 1 }, B1: {} }).play('A1 dock A2; A2 move F2 L');
    expect(game.ship('A1')).toMatchObject({ dockedTo: 'A2', at: hex('1011'), facing: 'NW' });
  });

  test('a rider that moves frees its point for a ship designated earlier', () => {
    const game = new Skirmish({ A1: docked, A2: { docks: 1 }, A3: {}, B1: {} }).play('A3 dock A2; A1 dock A2');
    expect([game.ship('A3').dockedTo, game.ship('A1').dockedTo]).toEqual(['A2', null]);
    expect(game.said('not-docked')[0].why).toBe('full');
  });

  test.each([
    ['A1 dock A2; A2 dock A3', 'has-riders'],
    ['A2 dock A3; A1 dock A2', 'docked'],
    ['A1 move F2 dock A2', 'too-far'],
    ['A1 dock A4', 'inactive'],
  ])('"%s" fails: %s', (orders, why) => {
    const A4 = { docks: 1, now: { status: 'disabled' } };
    const game = new Skirmish({ A1: {}, A2: { docks: 1 }, A3: { docks: 1 }, A4, B1: {} }).play(orders);
    expect(game.said('not-docked').map((event) => event.why)).toEqual([why]);
  });

  test('the host must be another friend, with dock points', () => {
    const game = new Skirmish({ A1: { docks: 1 }, A2: {}, B1: { docks: 1 } });
    const codes = ['A1', 'A2', 'B1'].map((host) => game.refusal(`A1 dock ${host}`).code);
    expect(codes).toEqual(['dock-self', 'no-docks', 'wrong-side']);
  });

  test('a rider may only hold or move, and sets out from where its host began', () => {
    const game = new Skirmish({ A1: { ...docked, officer: 'commander' }, A2: { docks: 1 }, B1: {} });
    expect(game.refusal('A1 evade').code).toBe('docked');
    game.play('A2 move R F4; A1 move F1');
    expect(game.ship('A1')).toMatchObject({ dockedTo: null, at: hex('1009'), facing: 'N' });
  });
});
