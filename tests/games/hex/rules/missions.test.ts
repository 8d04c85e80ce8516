import { describe, expect, test } from 'vitest';
import { writtenScenario } from '../../../../src/games/hex/content/scenario-schema.ts';
import { prizesFor } from '../../../../src/games/hex/rules/given-ships.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { checkPossible } from '../../../../src/games/hex/rules/rulings/invariants.ts';
import { newBattle } from '../../../../src/games/hex/rules/setup.ts';
import { battleSchema } from '../../../../src/games/hex/rules/state.ts';
import { standings } from '../../../../src/games/hex/rules/victory.ts';
import { stateOf } from '../../../../src/games/hex/rules/view.ts';
import { crew, design, gun, NAVY, NUMBERS, pods, Skirmish } from './skirmish.ts';

const plain = { size: 'frigate', hull: 12, sensors: 30, engines: { move: 6, turn: 3 } };
const BLUE = { team: 'Blue', zone: { at: '0510', radius: 0, facing: 'N' } };
const RED = { team: 'Red', zone: { at: '0502', radius: 0, facing: 'S' } };
const neutrals = (neutral, ...ships) => ({
  team: 'Others',
  neutral,
  zone: { at: '0506', radius: 0, facing: 'S' },
  ships,
});

const written = (more) => ({
  id: 'test',
  name: 'Test',
  board: '10x12',
  turns: 3,
  points: 100,
  designs: { boat: { ...plain, hull: 2 }, hulk: { ...plain, crew: crew(20, 2) } },
  seats: [BLUE, RED],
  ...more,
});

/** Blue and Red each have one ship, whose gun and three boarders hit on a 6. Defending marines kill on a 5. */
function deployed(more) {
  const ship = design({ crew: crew(10, 6), boarding: pods(), weapons: [gun({ damage: { hull: 12 } })] });
  const fleet = { name: 'Test', navy: NAVY, ships: [{ name: null, design: ship, refits: [], officer: null }] };
  const game = new Skirmish({ A1: {} });
  const scenario = writtenScenario.parse(written(more));
  game.battle = newBattle({ scenario, numbers: NUMBERS, mode: 'sealed', fog: true, fleets: [fleet, fleet] });
  for (const seat of hexBattle.awaited(game.battle)) game.apply({ type: 'deploy', seat, placements: [] });
  return game;
}

function endTurn(game: Skirmish) {
  for (const { turn } = game.battle; game.battle.turn === turn && !game.battle.result; ) game.play();
  return game;
}

describe('a prize', () => {
  const hulk = () => deployed({ seats: [BLUE, RED, neutrals('gm', { design: 'hulk', prize: 2 })] });

  test('holds out while it has a marine', () => {
    expect(hulk().play('A1 board X1 1', 6).ship('X1')).toMatchObject({ seat: 2, marines: 1 });
  });

  test('goes to the boarders, who stay aboard, and scores for them each turn', () => {
    const game = hulk().play('A1 board X1 3', 6);
    expect(game.said('captured')).toEqual([{ type: 'captured', ship: 'X1', by: 'A1' }]);
    expect([game.ship('X1').seat, game.ship('X1').marines, game.ship('A1').marines]).toEqual([0, 2, 4]);
    expect([0, 1].map((seat) => prizesFor(game.battle, seat).length)).toEqual([0, 1]);
    expect(checkPossible(game.battle)).toBeNull();
    expect(endTurn(endTurn(game)).battle.score).toEqual({ Blue: 4 });
    expect(endTurn(game).battle.result).toEqual({ winner: 'Blue', by: 'score' });
  });

  test('can be taken again', () => {
    const game = hulk().play('A1 board X1 3', 6).play('B1 board X1 3', 6);
    expect(endTurn(game).battle.score).toEqual({ Red: 2 });
  });

  test('goes to neither of two equal parties', () => {
    expect(hulk().play('A1 board X1 3; B1 board X1 3', 6).ship('X1').seat).toBe(2);
  });

  test('does not keep its holder in the battle', () => {
    expect(hulk().play('A1 board X1 3; B1 fire gun A1', 6).battle.result).toEqual({ winner: 'Red', by: 'force' });
  });
});

describe("the captain's neutrals", () => {
  const pirates = (more = {}) =>
    deployed({ seats: [BLUE, RED, neutrals('captain', { design: 'boat', bounty: 3 })], ...more });

  test('give orders, but neither score nor keep a battle going', () => {
    const game = pirates({ objectives: [{ at: '0506' }] });
    expect(hexBattle.awaited(game.battle)).toEqual([0, 1, 2]);
    expect(endTurn(game).battle.score).toBeUndefined();
    expect(game.play('A1 fire gun B1').battle.result).toEqual({ winner: 'Blue', by: 'force' });
  });

  test('pay their bounty to each team that hit them as they fell', () => {
    expect(pirates().play('A1 fire gun X1').battle.score).toEqual({ Blue: 3 });
    expect(pirates().play('A1 fire gun X1; B1 fire gun X1').battle.score).toEqual({ Blue: 3, Red: 3 });
  });
});

describe('a ship with an exit', () => {
  const run = (more = {}) =>
    deployed({ seats: [{ ...BLUE, ships: [{ design: 'boat', exit: { edge: 'north', points: 2 } }] }, RED], ...more });
  const dash = (game: Skirmish, row: number) => {
    Object.assign(game.ship('X1'), { at: { col: 8, row } });
    return game
      .apply({ type: 'commit', seat: 0, orders: [{ ship: 'X1', kind: 'move', path: 'FF', dock: null }], rest: true })
      .play();
  };

  test('leaves from its edge and not before, scores, and is no loss', () => {
    expect(dash(run(), 4).ship('X1').status).toBe('active');
    const game = dash(run(), 3);
    expect([game.ship('X1').status, game.battle.score]).toEqual(['withdrawn', { Blue: 2 }]);
    expect(standings(game.battle)[0]).toMatchObject({ lost: 0, out: false });
    expect(battleSchema.parse(game.battle).ships).toEqual(game.battle.ships);
  });

  test('is said to have escaped, to those who cannot read its sheet too', () => {
    const { battle } = dash(run(), 3);
    const runner = hexBattle.view({ ...battle, fog: true }, 'public').ships.find(({ id }) => id === 'X1');
    expect([runner.design, stateOf(runner)]).toEqual([undefined, 'escaped']);
  });

  test('has been escorted safely', () => {
    const game = dash(run({ edition: 2, escort: { team: 'Blue' } }), 3);
    expect(endTurn(endTurn(endTurn(game))).battle.result?.winner).toBe('Blue');
  });
});

describe('a ship that arrives later', () => {
  const relief = { design: 'boat', arrives: 3, at: '0112', facing: 'NE' };

  test('is on the board from the start of its turn, where the scenario says', () => {
    const game = endTurn(deployed({ seats: [{ ...BLUE, ships: [relief] }, RED] }));
    expect(game.battle.ships).toHaveLength(2);
    expect(endTurn(game).ship('X1')).toMatchObject({ seat: 0, at: { col: 1, row: 12 }, facing: 'NE' });
    expect(endTurn(game).battle.ships).toHaveLength(3);
  });

  test('keeps its team in the battle, which plays on to it though the board is empty', () => {
    const game = deployed({ seats: [BLUE, RED].map((seat) => ({ ...seat, ships: [relief] })) });
    expect(game.play('A1 fire gun B1; B1 fire gun A1').battle).toMatchObject({ turn: 3, step: 1, result: null });
    expect(hexBattle.awaited(game.battle)).toEqual([0, 1]);
  });
});

test('a given ship may be of a stock design', () => {
  const { seats } = writtenScenario.parse(written({ seats: [{ ...BLUE, ships: [{ design: 'Kestrel' }] }, RED] }));
  expect(seats[0]?.ships?.[0]?.design.name).toBe('Kestrel corvette');
});

const planets = (...areas) => areas.map(([at, radius]) => ({ kind: 'planet', at, radius }));
const WALL = planets(['0206', 2], ['0506', 2], ['0906', 2]);
const given = (ship) => ({ seats: [{ ...BLUE, ships: [{ design: 'boat', ...ship }] }, RED] });

test.each([
  [{ terrain: WALL }, 'seats.1.zone', 'Planets cut 0502 off from 0510'],
  [{ terrain: planets(['0206', 1]), objectives: [{ at: '0206' }] }, 'objectives.0', 'wholly inside a planet'],
  [{ terrain: planets(['0206', 1]), ...given({ arrives: 2, at: '0206' }) }, 'seats.0.ships.0.at', 'inside a planet'],
  [{ terrain: [{ kind: 'fog', at: '0101' }] }, 'terrain.0.kind', 'a kind of terrain'],
  [{ terrain: Array(301).fill({ kind: 'nebula', at: '0101' }) }, 'terrain', 'at most 300 areas'],
  [{ terrain: 'rocky' }, 'terrain', 'Or give "random"'],
  [given({ arrives: 4 }), 'seats.0.ships.0.arrives', 'never arrive'],
  [given({ at: '0101' }), 'seats.0.ships.0', "deploys in its seat's zone"],
  [{ ...given({ bounty: 1 }), objective: { at: '0505', radius: 1 } }, 'seats.0.ships.0', 'keeps no score'],
  [{ seats: [BLUE, neutrals('gm', { design: 'boat' }), RED] }, 'seats.1.neutral', "players' seats first"],
  [{ seats: [BLUE, neutrals('captain', { design: 'boat' })] }, 'seats', 'two teams or more'],
])('a bad scenario is refused where the fault is (%#)', (more, path, message) => {
  const issues = writtenScenario.safeParse(written(more)).error?.issues;
  expect(issues?.map((issue) => [issue.path.join('.'), issue.message])).toEqual([
    [path, expect.stringContaining(message)],
  ]);
});
