import { describe, expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { checkPlacements, FORMATIONS, formation } from '../../../../src/games/hex/rules/board/deployment.ts';
import { parseHex as hex, hexName } from '../../../../src/games/hex/rules/board/hex.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { newBattle } from '../../../../src/games/hex/rules/setup.ts';
import { checkFleet } from '../../../../src/games/hex/rules/ships/fleet-limits.ts';
import { hasSheet } from '../../../../src/games/hex/rules/ships/ship.ts';
import { fixedDice } from '../../../../src/lib/dice/scripted.ts';
import { accepted, crew, design, gun, NAVY, NUMBERS, Skirmish, wing } from './skirmish.ts';

const designated = (game) => game.said('designated').map(({ order }) => order.ship);
const fleet = (...ships) => ({
  name: 'Test',
  navy: NAVY,
  ships: ships.map(({ officer = null, ...written }) => ({ name: null, design: design(written), refits: [], officer })),
});

describe('designation', () => {
  const ships = { A1: {}, A2: {}, A3: {}, B1: {}, C1: {}, C2: {} };

  test('seats take turns from the lead, and ships without an order come last', () => {
    const game = new Skirmish(ships, { turn: 2 }).play('A3 hold');
    expect(designated(game)).toEqual(['B1', 'C1', 'A3', 'C2', 'A1', 'A2']);
  });

  test('a sealed phase shows nothing until the last commit', () => {
    const game = new Skirmish(ships).commit('A1 move F1');
    expect(game.events).toEqual([{ type: 'committed', seat: 0 }]);
    expect(hexBattle.awaited(game.battle)).toEqual([1, 2]);
    expect(hexBattle.view(game.battle, 1).sides[0].queue).toEqual([]);
  });

  test('a round-robin queue waits for its go, and only what is still queued can be taken back', () => {
    const game = new Skirmish(ships, { mode: 'round-robin' });
    expect(designated(game.commit('B1 hold'))).toEqual([]);
    expect(designated(game.commit('A2 hold; A1 hold'))).toEqual(['A2', 'B1']);
    expect(hexBattle.awaited(game.battle)).toEqual([2]);
    game.apply({ type: 'retract', seat: 0 });
    expect([game.refusal('A2 hold').code, game.refusal('A1 hold')]).toEqual(['already-ordered', null]);
  });

  test('when a seat concedes the phase goes on without it', () => {
    const game = new Skirmish({ A1: { weapons: [gun()] }, B1: {}, B2: {}, C1: {} }, { mode: 'round-robin' });
    game.commit('A1 fire gun B1').commit('B1 move F1').commit('C1 hold').apply({ type: 'concede', seat: 1 });
    expect(game.said('not-made')[0].tried).toMatchObject([{ why: 'gone' }]);
    expect(game.said('moved')).toEqual([]);
    expect(hexBattle.stepName(game.battle)).toBe('Turn 1, phase 2');
  });
});

describe('the end of a turn', () => {
  const atEnd = (ships, more = {}) => new Skirmish(ships, { step: 'end', ...more });
  const jumper = { jump: true };

  test('its orders and a phase’s do not mix', () => {
    expect(atEnd({ A1: {}, B1: {} }).refusal('A1 hold').code).toBe('wrong-step');
    expect(new Skirmish({ A1: jumper, B1: {} }).refusal('A1 withdraw').code).toBe('wrong-step');
  });

  test('a host revived by a transfer repairs its rider’s first knocked-out item', () => {
    const A1 = { docks: 1, crew: crew(5, 0, 3), now: { status: 'disabled', crew: 1 } };
    const A2 = { crew: crew(5, 1, 3), now: { dockedTo: 'A1', knockedOut: ['engines', 'sensors'], hull: 5 } };
    const game = atEnd({ A1, A2, B1: {} }).play('A2 transfer A1 9');
    expect(game.ship('A1')).toMatchObject({ status: 'active', crew: 3 });
    expect(game.ship('A2')).toMatchObject({ knockedOut: ['sensors'], hull: 5 });
  });

  test('a disabled host repairs nothing, and drifts with its rider', () => {
    const A1 = { docks: 1, crew: crew(5, 0, 3), now: { status: 'disabled', crew: 1 } };
    const { at, hull } = atEnd({ A1, A2: { now: { dockedTo: 'A1', hull: 5 } }, B1: {} })
      .play()
      .ship('A2');
    expect([hexName(at), hull]).toEqual(['1009', 5]);
  });

  test('the withdrawal limit is fresh each turn', () => {
    const game = atEnd({ A1: jumper, A2: jumper, A3: jumper, B1: {} });
    expect(game.refusal('A1 withdraw; A2 withdraw').code).toBe('withdrawal-limit');
    expect(() => game.play('A1 withdraw; A2 withdraw')).toThrow('You may withdraw 1 jump-capable ship a turn');
    game.play('A1 withdraw').play().play().play().play();
    expect(game.refusal('A2 withdraw')).toBeNull();
  });

  test("an ally's rider with a jump drive counts against the player who orders the jump", () => {
    const ships = {
      A1: { ...jumper, docks: 1 },
      A2: jumper,
      A3: jumper,
      B1: { ...jumper, now: { dockedTo: 'A1' } },
      C1: {},
    };
    expect(atEnd(ships, { teams: ['A', 'A', 'C'] }).refusal('A1 withdraw').code).toBe('withdrawal-limit');
  });

  test('a wing that is out is left behind', () => {
    const A1 = { ...jumper, wings: [wing()], crew: crew(3, 0, 1, 2) };
    const game = new Skirmish({ A1, A2: jumper, A3: jumper, B1: {} }, { step: 4 }).play('A1 launch hawks B1');
    expect(game.play('A1 withdraw').ship('A1')).toMatchObject({
      status: 'withdrawn',
      pilots: 0,
      wings: [{ craft: 1 }],
    });
  });
});

describe('victory', () => {
  const lost = { now: { status: 'destroyed', hull: 0 } };
  const objective = { at: hex('1010'), radius: 4 };
  const atTime = (ships, scenario = {}) => new Skirmish(ships, { turn: 8, step: 'end', scenario }).play().battle.result;

  test('losses are a share of the starting cost, among the teams still in', () => {
    const ships = { A1: { cost: 70 }, A2: { ...lost, cost: 30 }, B1: {}, B2: { ...lost, cost: 10 }, C1: lost };
    expect(atTime(ships)).toEqual({ winner: 'A', by: 'losses' });
    expect(atTime({ ...ships, A1: { cost: 60 } }).winner).toBeNull();
  });

  test('the objective outweighs losses, which break a tie', () => {
    expect(atTime({ A1: {}, A2: lost, B1: { at: '1005' } }, { objective })).toEqual({ winner: 'A', by: 'objective' });
    expect(atTime({ A1: {}, A2: lost, B1: { at: '1006' } }, { objective })).toEqual({ winner: 'B', by: 'losses' });
  });

  test('an escort wins if its charges are safe, and otherwise cannot', () => {
    const ships = { A1: {}, A2: { at: '2020' }, B1: { cost: 99 } };
    const escort = { team: 'A', ships: ['A2'] };
    expect(atTime(ships, { objective, escort: { ...escort, deliver: false } }).winner).toBe('A');
    expect(atTime(ships, { objective, escort: { ...escort, deliver: true } }).winner).toBe('B');
  });

  test('Convoy says how it is won: by the last fleet in action, and only then by the freighters', () => {
    const { about, escort } = stockContent().scenarios.find(({ id }) => id === 'convoy');
    const scenario = { objective, escort: { ...escort, team: 'A', ships: ['A2', 'A3'] } };
    expect(about).toContain('Blue can win even with both freighters lost');
    const fight = new Skirmish({ A1: { weapons: [gun()] }, A2: lost, A3: lost, B1: { hull: 1 } }, { scenario });
    expect(fight.play('A1 fire gun B1').battle.result).toEqual({ winner: 'A', by: 'force' });
    expect(about).toContain('both freighters active at the jump point, and Red wins otherwise');
    const winners = [{}, lost, { at: '2020' }].map((A3) => atTime({ A1: {}, A2: {}, A3, B1: {} }, scenario).winner);
    expect(winners).toEqual(['A', 'B', 'B']);
  });

  test('neutral ships do not keep a battle going', () => {
    const scenario = { seats: [{}, {}, { neutral: true }] };
    const game = new Skirmish({ A1: { weapons: [gun()] }, B1: { hull: 1 }, C1: {} }, { scenario }).play(
      'A1 fire gun B1',
    );
    expect(game.battle).toMatchObject({ step: 1, result: { winner: 'A', by: 'force' } });
  });

  test('a concession that ends the battle leaves the ships as they are', () => {
    const game = new Skirmish({ A1: {}, B1: {} }).apply({ type: 'concede', seat: 0 });
    expect([game.battle.result, game.ship('A1').status]).toEqual([{ winner: 'B', by: 'concession' }, 'active']);
    expect(() => game.commit('B1 hold')).toThrow('This battle is over');
  });
});

describe('what players know', () => {
  const sheets = (game, viewer) =>
    hexBattle
      .view(game.battle, viewer)
      .ships.filter(hasSheet)
      .map(({ id }) => id);

  test("a sheet is seen by its team, and within the sensors of an enemy team's active ship", () => {
    const A2 = { now: { status: 'disabled' } };
    const ships = { A1: { sensors: 4 }, A2, B1: { at: '2929', sensors: 1 }, C1: {}, C2: { at: '1005' } };
    const game = new Skirmish(ships, { teams: ['A', 'A', 'C'] });
    expect(sheets(game, 1)).toEqual(['A1', 'A2', 'B1', 'C1']);
    expect(sheets(game, 'public')).toEqual([]);
  });

  test('every sheet is open without fog, and after the battle', () => {
    expect(sheets(new Skirmish({ A1: {}, B1: {} }, { fog: false }), 'public')).toHaveLength(2);
    expect(sheets(new Skirmish({ A1: {}, B1: {} }).apply({ type: 'concede', seat: 0 }), 'public')).toHaveLength(2);
  });
});

describe('deployment', () => {
  const muster = (count, zone = { at: hex('0102'), radius: 4, facing: 'SE' }) => {
    const seats = [
      { team: 'A', zone },
      { team: 'B', zone: { at: hex('2020'), radius: 2, facing: 'NW' } },
    ];
    const { scenario } = new Skirmish({ A1: {}, B1: {} }, { scenario: { seats } }).battle;
    const fleets = [fleet(...Array(count).fill({})), fleet({})];
    return newBattle({ scenario, numbers: NUMBERS, mode: 'round-robin', fog: false, fleets });
  };

  test.each([1, 6, 200])('every formation fits %i ships into a zone that overhangs the board', (count) => {
    const battle = muster(count);
    for (const name of Object.keys(FORMATIONS)) {
      const placements = formation(battle, 0, name);
      expect(placements).toHaveLength(count);
      expect(checkPlacements(battle, 0, placements)).toBeNull();
    }
  });

  test('a line lies across its facing, and a column along it', () => {
    const battle = muster(3, { at: hex('1010'), radius: 4, facing: 'N' });
    const hexes = (name) =>
      formation(battle, 0, name)
        .map(({ at }) => hexName(at))
        .sort();
    expect(hexes('line')).toEqual(['0810', '1010', '1210']);
    expect(hexes('column')).toEqual(['1008', '1010', '1012']);
  });

  test('it is secret until everyone has deployed, and stays inside the zone', () => {
    const deploy = (battle, seat, ship, at) =>
      hexBattle.apply(battle, { type: 'deploy', seat, placements: [{ ship, at: hex(at), facing: 'S' }] }, fixedDice(1));
    expect(deploy(muster(1), 0, 'A1', '0107').code).toBe('outside-zone');
    const half = accepted(deploy(muster(1), 0, 'A1', '0106')).state;
    expect(hexBattle.view(half, 1).ships.map(({ id }) => id)).toEqual(['B1']);
    const whole = accepted(deploy(half, 1, 'B1', '2020')).state;
    expect(hexBattle.view(whole, 1)).toMatchObject({
      step: 1,
      ships: [{ at: hex('0106'), facing: 'S' }, { id: 'B1' }],
    });
  });
});

test.each([
  [[{ docks: 1 }, {}, {}, {}, {}], undefined],
  [[{}, {}, {}, {}, {}], 'too-many-ships'],
  [[{ docks: 1 }, { jump: false, docks: 1 }, { jump: false }], 'too-few-berths'],
  [[{ officer: 'admiral' }, { officer: 'admiral' }], 'admirals'],
])('fleet limits: %j gives %s', (ships, code) => {
  expect(checkFleet(fleet(...ships.map((ship) => ({ jump: true, ...ship }))), NUMBERS)?.code).toBe(code);
});
