import { expect, test } from 'vitest';
import { thinking } from '../../../../src/games/hex/captain/captain.ts';
import { veteranChoices } from '../../../../src/games/hex/captain/veteran.ts';
import { boardOf } from '../../../../src/games/hex/rules/board/board.ts';
import { distance, parseHex as hex } from '../../../../src/games/hex/rules/board/hex.ts';
import { positionModifiers } from '../../../../src/games/hex/rules/combat/aim.ts';
import { printOrder } from '../../../../src/games/hex/rules/lines/print-order.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { seededDice } from '../../../../src/lib/dice/seeded.ts';
import { gun, NUMBERS, Skirmish, wing } from '../rules/skirmish.ts';

const numbers = { ...NUMBERS, coverPenalty: 3, sternBonus: 3, speedPenalty: 2 };
const FIXED = { engines: { move: 0, turn: 0 } };
const heavy = (more = {}) => gun({ damage: { hull: 4 }, ...more });
const charging = { weapons: [heavy({ charge: 1 })], now: { weapons: [{ id: 'gun', ammo: null, wait: 1 }] } };

const choicesIn = (game, seed = 0) => veteranChoices(hexBattle.view(game.battle, 0), 0, [], seed);

/** Plays the veteran's orders, and gives their reasons. */
function obey(game) {
  const choices = choicesIn(game);
  game.play(choices.map(({ order }) => printOrder(order)).join(';'), 10);
  return choices.map(({ reason }) => reason);
}

test('while its gun charges, a ship takes cover', () => {
  const terrain = [{ kind: 'asteroids', at: hex('1210'), radius: 0 }];
  const game = new Skirmish(
    { A1: charging, B1: { ...FIXED, weapons: [heavy()], facing: 'S' } },
    { numbers: { ...numbers, sternBonus: 0 }, scenario: { terrain } },
  );
  expect(obey(game)).toEqual(['cover']);
  expect(boardOf(game.battle).givesCover(game.ship('B1').at, game.ship('A1').at)).toBe(true);
});

test('or works round to a stern', () => {
  const game = new Skirmish(
    { A1: charging, B1: { ...FIXED, weapons: [heavy({ arc: ['F'] })], facing: 'S' } },
    { numbers },
  );
  expect(obey(game)).toEqual(['stern']);
  expect(positionModifiers(game.battle, game.ship('A1').at, game.ship('B1')).stern).toBe(3);
});

test('an unarmed ship puts a planet between itself and a gun', () => {
  const terrain = [{ kind: 'planet', at: hex('1211'), radius: 1 }];
  const long = heavy({ range: [0, 20, 30] });
  const game = new Skirmish({ A1: {}, B1: { ...FIXED, weapons: [long] } }, { numbers, scenario: { terrain } });
  expect(obey(game)).toEqual(['hides']);
  expect(boardOf(game.battle).hasLock(game.ship('B1'), game.ship('A1').at)).toBe(false);
});

test('two ships that are unopposed share two objectives between them', () => {
  const objectives = ['0608', '1408'].map((at) => ({ at: hex(at), radius: 1, points: 1 }));
  const game = new Skirmish({ A1: {}, A2: {}, B1: { ...FIXED, at: '2828' } }, { numbers, scenario: { objectives } });
  for (let step = 0; step < 5; step++) obey(game);
  expect(game.battle.score).toEqual({ A: 2 });
});

test('a ship fires while it can, and keeps its move for the objective until the turn is nearly over', () => {
  const objectives = [{ at: hex('1014'), radius: 0, points: 8 }];
  const game = new Skirmish(
    { A1: { weapons: [heavy({ range: [0, 4, 5] })] }, B1: { ...FIXED, hull: 12, cost: 20 } },
    { numbers: { ...numbers, sternBonus: 0 }, scenario: { objectives } },
  );
  expect([1, 2, 3, 4].flatMap(() => obey(game))).toEqual(['attacks', 'attacks', 'attacks', 'takes']);
  expect(distance(game.ship('A1').at, objectives[0].at)).toBe(0);
});

test('a ship with nothing to do sets out at once, and keeps points for the last phase', () => {
  const objectives = [{ at: hex('1004'), radius: 0, points: 1 }];
  const game = new Skirmish(
    { A1: { weapons: [heavy()] }, B1: { ...FIXED, at: '2828' } },
    { numbers, scenario: { objectives } },
  );
  const left = [1, 2, 3, 4].map(() => obey(game) && distance(game.ship('A1').at, objectives[0].at));
  expect(left).toEqual([5, 4, 2, 0]);
});

test('in the last turn a ship leaves its shot for an objective only if the score needs it', () => {
  const objectives = [{ at: hex('1014'), radius: 0, points: 1 }];
  const reasonWith = (score) => {
    const game = new Skirmish(
      { A1: { weapons: [heavy({ range: [0, 4, 5] })], cost: 20 }, B1: { ...FIXED, hull: 12, cost: 20 } },
      { numbers, step: 4, scenario: { objectives, turns: 1 } },
    );
    game.battle = { ...game.battle, score };
    return choicesIn(game)[0].reason;
  };
  expect(
    [
      { A: 0, B: 0 },
      { A: 4, B: 0 },
      { A: 0, B: 4 },
    ].map(reasonWith),
  ).toEqual(['takes', 'attacks', 'attacks']);
});

test('fighters guard the ship that bombers are about to strike', () => {
  const bombers = wing({ kind: 'bomber', craft: 6, damage: { hull: 4 } });
  const game = new Skirmish(
    {
      A1: { ...FIXED, wings: [wing({ kind: 'fighter', craft: 6, damage: { hull: 1 } })], hull: 60 },
      A2: { ...FIXED, at: '1110', hull: 20, cost: 40 },
      B1: { ...FIXED, wings: [bombers], hull: 60 },
    },
    { numbers },
  );
  expect(choicesIn(game)[0]).toMatchObject({ reason: 'guards', order: { launch: { targets: ['A2'] } } });
});

test('two carriers do not both guard the same ship', () => {
  const carrier = { ...FIXED, wings: [wing({ kind: 'fighter', craft: 6, damage: { hull: 1 } })], hull: 60 };
  const game = new Skirmish(
    {
      A1: carrier,
      A2: { ...FIXED, at: '1110', hull: 20, cost: 40 },
      A3: { ...carrier, at: '1111' },
      B1: { ...FIXED, wings: [wing({ kind: 'bomber', craft: 6, damage: { hull: 4 } })], hull: 60 },
    },
    { numbers },
  );
  expect(choicesIn(game).filter(({ order }) => order.launch?.targets[0] === 'A2')).toHaveLength(1);
});

test('it fires at an enemy that is out of range, but must come', () => {
  const objectives = [{ at: hex('1008'), radius: 0, points: 8 }];
  const game = new Skirmish(
    { A1: { ...FIXED, weapons: [heavy({ range: [0, 2, 3] })] }, B1: { at: '1003', facing: 'S', hull: 60 } },
    { numbers, step: 4, scenario: { objectives } },
  );
  expect(choicesIn(game)).toMatchObject([{ order: { kind: 'fire' }, reason: 'ambushes' }]);
});

/** Which ships withdraw at the end of a turn, from a fleet that may spare two. A1 and A2 are nearly wrecked. */
function withdrawing(cost, scenario = {}) {
  const sound = { jump: true, weapons: [gun()], cost: 10, at: '2020' };
  const spent = { ...sound, cost, now: { hull: 1 } };
  const game = new Skirmish(
    { A1: { ...spent, at: '1010' }, A2: spent, A3: sound, A4: sound, A5: sound, A6: sound, B1: { cost: 5 } },
    { numbers: { ...numbers, breakPercent: 50 }, step: 'end', scenario },
  );
  return choicesIn(game).map(({ order }) => order.ship);
}

test('spent ships withdraw, but not so many as would break their fleet', () => {
  expect(withdrawing(19)).toEqual(['A1', 'A2']);
  expect(withdrawing(20)).toEqual(['A1']);
});

test('a spent ship stays if an objective depends on it', () => {
  const around = (at) => ({ objectives: [{ at: hex(at), radius: 4, points: 1 }] });
  expect(withdrawing(10, around('1010'))).toEqual(['A2']);
  expect(withdrawing(5, around('1010'))).toEqual(['A2']);
  expect(withdrawing(10, around('2020'))).toEqual(['A1', 'A2']);
});

test('the dice vary its choices, and the same dice give the same ones', () => {
  const game = new Skirmish({ A1: charging, B1: { ...FIXED, facing: 'S' } }, { numbers, step: 4 });
  const lines = (seed) => choicesIn(game, seed).map(({ order }) => printOrder(order))[0];
  expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(lines)).size).toBeGreaterThan(1);
  expect(lines(5)).toBe(lines(5));
});

test('an admiral pauses as it thinks, and a veteran has no need to', () => {
  const game = new Skirmish({ A1: charging, B1: { weapons: [heavy()] } }, { numbers });
  const pauses = (strength) => [...thinking(hexBattle.view(game.battle, 0), 0, strength, seededDice('x'))].length;
  expect(pauses('admiral')).toBeGreaterThan(10);
  expect(pauses('veteran')).toBe(0);
});
