import { describe, expect, test } from 'vitest';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { area, crew, flak, gun, Skirmish, secondEdition, told } from './skirmish.ts';

describe('the hit number', () => {
  const engines = { move: 20, turn: 6 };
  const duel = (target, weapon = {}) => ({
    A1: { weapons: [gun({ range: [0, 6, 20], ...weapon })] },
    B1: { engines, ...target },
  });
  const attack = (game, line = '') => game.play(`A1 fire gun B1; ${line}`).said('attack')[0];

  test.each([
    ['F3', 6],
    ['F4', 5],
    ['F8', 4],
    ['F12', 4],
    ['F4 R3 F3 R3', 6],
  ])('against a ship that moves %s is %i', (path, number) => {
    expect(attack(secondEdition(duel({ at: '1025' })), `B1 move ${path}`).hitNumber).toBe(number);
  });

  test.each(Object.entries({ S: 6, SE: 6, SW: 6, NE: 8, NW: 8, N: 8 }))(
    'from due south of a ship facing %s is %i',
    (facing, number) => {
      expect(attack(secondEdition(duel({ facing }))).hitNumber).toBe(number);
    },
  );

  test('has no stern bonus in the same hex, on the edge of a fore arc, or in the first edition', () => {
    for (const at of ['1010', '1210']) expect(attack(secondEdition(duel({ at }))).hitNumber).toBe(6);
    expect(attack(new Skirmish(duel({}))).hitNumber).toBe(6);
  });

  test('takes every modifier before it is kept within 1 to 9, and the report names them', () => {
    const terrain = [area('1008', 0, { kind: 'asteroids' })];
    const game = secondEdition(duel({}, { accuracy: [9, 9, 9] }), { terrain });
    expect(attack(game, 'B1 move F4').hitNumber).toBe(8);
    expect(told(game)).toContain('range 8, −2 cover, −1 speed, +2 stern');
  });

  test('of interception takes none', () => {
    const game = secondEdition(duel({ weapons: [flak()] }, { guided: true }), {
      terrain: [area('1008', 0, { kind: 'asteroids' })],
    });
    expect(attack(game).interceptions[0].hitNumber).toBe(6);
  });
});

describe('a critical', () => {
  const hit = (hull, dice, now = {}) =>
    secondEdition({ A1: { weapons: [gun({ damage: { hull } })] }, B1: { hull: 12, now } }).play('A1 fire gun B1', dice);

  test.each([
    [3, 12, 0],
    [4, 12, 1],
    [8, 12, 2],
    [3, 8, 0],
    [12, 12, 0],
  ])('is rolled for each third passed: %i damage at hull %i of 12 rolls %i', (damage, hull, rolls) => {
    expect(hit(damage, 6, { hull }).said('attack')[0].criticals?.length ?? 0).toBe(rolls);
  });

  test('knocks out an item on a low roll', () => {
    const game = hit(8, [1, 6, 5, 2]);
    expect(game.ship('B1').knockedOut).toEqual(['sensors']);
    expect(told(game)).toMatch(
      /critical ≤5: 6 → nothing knocked out\n.*critical ≤5: \*\*5\*\* → \*\*sensors\*\* knocked out/,
    );
  });
});

function toTurnsEnd(game) {
  do game.play();
  while (game.battle.step !== 1 && !game.battle.result);
  return game;
}

describe('an objective', () => {
  const objectives = [area('1008', 2, { points: 2 }), area('2020', 0, { points: 1 })];

  test('scores each turn for the costlier force inside', () => {
    const game = toTurnsEnd(secondEdition({ A1: { cost: 41 }, B1: {}, B2: {} }, { objectives, winAt: 4 }));
    expect(told(game)).toMatch(
      /A: 2 points for 1008\nNobody holds 2020\nScore: .*A \*\*2\*\* · .*B \*\*0\*\* · 4 to win/,
    );
    expect(game.battle.result).toBeNull();
    expect(toTurnsEnd(game).battle.result).toEqual({ winner: 'A', by: 'score' });
  });

  test('scores for nobody in a tie, and does not count a disabled ship', () => {
    const disabled = { crew: crew(4, 0, 2), cost: 5, now: { crew: 1, status: 'disabled' } };
    const game = toTurnsEnd(secondEdition({ A1: {}, A2: disabled, B1: {} }, { objectives }));
    expect(game.said('scored').map(({ team }) => team)).toEqual([null, null]);
  });

  test('decides the battle after the last turn, but not while the leaders are level', () => {
    const ships = { A1: {}, B1: { at: '2020' } };
    expect(toTurnsEnd(secondEdition(ships, { objectives, turns: 1 })).battle.result.winner).toBe('A');
    const level = [area('1010', 0, { points: 1 }), objectives[1]];
    expect(toTurnsEnd(secondEdition(ships, { objectives: level, winAt: 1 })).battle.result).toBeNull();
  });
});

describe('a team', () => {
  const lose = (left, scenario = {}) =>
    secondEdition(
      { A1: { weapons: [gun({ damage: { hull: 12 } })] }, B1: { cost: 100 - left }, B2: { cost: left, at: '2020' } },
      scenario,
    ).play('A1 fire gun B1');

  test('is broken at its share, in sight of all, and loses only when the turn ends', () => {
    const game = lose(33);
    expect(told(game)).toContain('B is **broken**');
    expect(game.battle.result).toBeNull();
    expect(toTurnsEnd(game).battle.result).toEqual({ winner: 'A', by: 'breaking' });
    expect(hexBattle.view(lose(34).battle, 'public').broken).toBeUndefined();
  });

  test('that is broken still wins by reaching the winning score', () => {
    const game = lose(33, { objectives: [area('2020', 0, { points: 1 })], winAt: 1 });
    expect(toTurnsEnd(game).battle.result).toEqual({ winner: 'B', by: 'score' });
  });

  test('is out as soon as it loses a ship that it escorts', () => {
    expect(lose(90, { escort: { team: 'B', ships: ['B1'], deliver: false } }).battle.result.winner).toBe('A');
  });
});
