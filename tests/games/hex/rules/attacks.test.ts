import { describe, expect, test } from 'vitest';
import { hexName } from '../../../../src/games/hex/rules/board/hex.ts';
import { accuracyAt } from '../../../../src/games/hex/rules/combat/aim.ts';
import { soak } from '../../../../src/games/hex/rules/ships/armor.ts';
import { isWorking } from '../../../../src/games/hex/rules/ships/equipment.ts';
import { experienceEarned } from '../../../../src/games/hex/rules/ships/experience.ts';
import { crew, flak, gun, pods, Skirmish, wing } from './skirmish.ts';

const armed = (more = {}) => ({ weapons: [gun(more)] });

describe('weapons', () => {
  test('accuracy is a straight line, rounded down', () => {
    const aim = { computers: 0, range: [1, 4, 8], accuracy: [3, 7, 2] };
    expect([1, 2, 3, 4, 5, 6, 7, 8].map((range) => accuracyAt(aim, range))).toEqual([3, 4, 5, 7, 5, 4, 3, 2]);
    expect(accuracyAt({ ...aim, range: [4, 4, 4] }, 4)).toBe(7);
  });

  test.each([
    [0, 1],
    [30, 9],
  ])('with accuracy %i the hit number is %i', (each, hitNumber) => {
    const game = new Skirmish({ A1: armed({ accuracy: [each, each, each], shots: 2 }), B1: {} });
    expect(game.play('A1 fire gun B1', [1, 10]).said('attack')).toMatchObject([{ hitNumber, hits: 1 }]);
  });

  test('an attack that is not made says why for each target, and costs nothing', () => {
    const A1 = { ...armed({ range: [2, 3, 5], arc: ['F'], ammo: 3, charge: 2 }), sensors: 8 };
    const game = new Skirmish({ A1, B1: { at: '1001' }, B2: { at: '1003' }, B3: { at: '1009' }, B4: { at: '1013' } });
    game.play('A1 fire gun B1 or B2 or B3 or B4');
    expect(game.said('not-made')[0].tried.map(({ why }) => why)).toEqual(['sensors', 'too-far', 'too-near', 'arc']);
    expect(game.ship('A1').weapons).toEqual([{ id: 'gun', ammo: 3, wait: 0 }]);
  });

  test('the end of the turn does not count towards a charge', () => {
    const game = new Skirmish({ A1: armed({ charge: 2 }), B1: {} }, { step: 3 }).play('A1 fire gun B1').play().play();
    expect(game.refusal('A1 fire gun B1').message).toBe("A1's gun is charging. It can fire in 1 phase.");
    expect(game.play().refusal('A1 fire gun B1')).toBeNull();
  });

  test.each([
    ['A1 fire flak B1', 'defensive'],
    ['A1 fire gun B1, gun B1', 'weapon-twice'],
    ['A1 fire gun B1 or A1', 'wrong-side'],
    ['A1 fire gun B1 or B2', 'target-gone'],
    ['A1 fire dry B1', 'no-ammo'],
    ['A1 fire lance B1', 'needs-solution'],
    ['A1 hold; A1 fire gun B1', 'already-ordered'],
  ])('"%s" is refused', (order, code) => {
    const weapons = [gun(), flak(), gun({ id: 'dry', ammo: 0 }), gun({ id: 'lance', needsSolution: true })];
    const game = new Skirmish({ A1: { weapons }, B1: {}, B2: { now: { status: 'withdrawn' } } });
    expect(game.refusal(order).code).toBe(code);
  });
});

describe('damage', () => {
  test.each([
    ['standard', false, { hull: 0, crew: 2, armor: 3 }],
    ['standard', true, { hull: 2, crew: 3, armor: 3 }],
    ['ablative', true, { hull: 0, crew: 2, armor: 2 }],
  ])('%s armor, piercing %s', (kind, piercing, outcome) => {
    expect(soak({ kind, value: 3 }, { hull: 2, crew: 3 }, piercing)).toEqual(outcome);
  });

  test('even a harmless hit wears ablative armor', () => {
    const game = new Skirmish({ A1: armed({ shots: 4 }), B1: { armor: { ablative: 3 } } }).play('A1 fire gun B1');
    expect(game.ship('B1')).toMatchObject({ hull: 9, armor: 0 });
  });

  test('weapons kill hands first, and too few crew disables', () => {
    const game = new Skirmish({ A1: armed({ damage: { crew: 4 } }), B1: { crew: crew(6, 3, 3) }, B2: {} });
    expect(game.play('A1 fire gun B1').ship('B1')).toMatchObject({ crew: 2, marines: 2, status: 'disabled' });
    expect(game.refusal('B1 hold').code).toBe('not-active');
  });

  test('a knocked-out item frees its crew for the next', () => {
    const weapons = [gun({ crew: 3 }), flak({ crew: 2 })];
    const ship = new Skirmish({ A1: { crew: crew(4), weapons }, B1: {} }).ship('A1');
    expect(isWorking(ship, 'flak')).toBe(false);
    expect(isWorking({ ...ship, knockedOut: ['gun'] }, 'flak')).toBe(true);
  });

  test("a destroyed host's rider is left where the host was", () => {
    const game = new Skirmish({ A1: { docks: 1, hull: 1 }, A2: { now: { dockedTo: 'A1' } }, B1: armed() });
    const { dockedTo, at } = game.play('A1 move F2; B1 fire gun A1').ship('A2');
    expect([dockedTo, hexName(at)]).toEqual([null, '1008']);
  });

  test('a victim counts once, and only for those who hit it as it fell', () => {
    const B1 = { size: 'cruiser', hull: 5, crew: crew(4, 0, 4) };
    const game = new Skirmish({ A1: armed(), A2: armed({ damage: { hull: 2, crew: 1 } }), B1, B2: {} });
    game.play('A1 fire gun B1').play('A2 fire gun B1').play('A2 fire gun B1');
    expect(game.battle.ships.map((ship) => experienceEarned(game.battle, ship))).toEqual([1, 5, 0, 0]);
  });
});

describe('wings', () => {
  const carrier = (more = {}) => ({
    crew: crew(5, 0, 1, 4),
    wings: [wing(more), wing({ id: 'owls', kind: 'bomber' })],
  });

  test('pilots who are out cannot fly another wing until theirs is recovered', () => {
    const game = new Skirmish({ A1: carrier(), B1: {} }).play('A1 launch hawks B1');
    game.play('A1 launch owls B1, recover hawks');
    expect(game.said('attack')[0].sent).toBe(1);
    expect(game.ship('A1').pilots).toBe(3);
  });

  test('a recovery happens though the launch with it fails, and the wing then rearms', () => {
    const game = new Skirmish({ A1: carrier({ rearm: 1 }), B1: {}, B2: { at: '2929' } }).play('A1 launch hawks B1');
    game.play('A1 launch owls B2, recover hawks');
    expect(game.ship('A1')).toMatchObject({ pilots: 4, wings: [{ out: null }, { out: null }] });
    expect(game.refusal('A1 launch hawks B1').code).toBe('rearming');
    expect(game.play().refusal('A1 launch hawks B1')).toBeNull();
  });

  test('a crewless carrier needs no pilots', () => {
    const game = new Skirmish({ A1: { wings: [wing()] }, B1: {} }).play('A1 launch hawks B1').play('A1 recover hawks');
    expect([game.ship('B1').hull, game.ship('A1').pilots]).toEqual([9, 0]);
  });

  test.each([
    ['A1 launch owls A1', 'wrong-side'],
    ['A1 launch hawks A1 or B1', 'guard-list'],
    ['A1 launch hawks B1 or B2', 'wrong-size'],
    ['A1 recover hawks', 'wing-aboard'],
  ])('"%s" is refused', (order, code) => {
    expect(new Skirmish({ A1: carrier(), B1: {}, B2: { size: 'cruiser' } }).refusal(order).code).toBe(code);
  });
});

describe('interception', () => {
  const missiles = (more = {}) => armed({ guided: true, shots: 2, ...more });

  test('guards have no minimum range, and fire in launch order, before defensive weapons', () => {
    const escort = { wings: [wing({ craft: 1, range: [3, 6, 9] })] };
    const game = new Skirmish({ A1: { ...escort, weapons: [flak()] }, A2: escort, B1: missiles({ shots: 5 }) });
    game.play('A2 launch hawks A1').play('A1 launch hawks A1; B1 fire gun A1');
    const [{ interceptions, hits }] = game.said('attack');
    expect(interceptions.map(({ ship, item }) => `${ship} ${item}`)).toEqual(['A2 hawks', 'A1 hawks', 'A1 flak']);
    expect(hits).toBe(2);
  });

  test('a guard outlasts the disabling of its carrier, but not its loss', () => {
    const A2 = { wings: [wing({ craft: 1 })], crew: crew(2, 0, 2, 1), hull: 3 };
    const game = new Skirmish({ A1: {}, A2, B1: missiles(), B2: armed({ damage: { hull: 2, crew: 1 } }) });
    game.play('A2 launch hawks A1; B2 fire gun A2');
    expect(game.play('B1 fire gun A1; B2 fire gun A2').ship('A1').hull).toBe(10);
    expect(game.play('B1 fire gun A1').ship('A1').hull).toBe(6);
  });

  test('a defensive weapon passes over attackers outside its arc, and stops when nothing is left', () => {
    const A1 = { weapons: [flak({ shots: 5, ammo: 9, charge: 1, arc: ['F'] })] };
    const game = new Skirmish({ A1, B1: { ...missiles(), at: '1014' }, B2: missiles() });
    game.play('B1 fire gun A1; B2 fire gun A1');
    expect(game.said('attack').map(({ hits }) => hits)).toEqual([2, 0]);
    expect(game.ship('A1').weapons[0]).toMatchObject({ ammo: 7, wait: 1 });
  });

  test('a disabled ship does not defend itself', () => {
    const A1 = { weapons: [flak()], crew: crew(4, 0, 3), now: { status: 'disabled', crew: 2 } };
    expect(new Skirmish({ A1, A2: {}, B1: missiles() }).play('B1 fire gun A1').ship('A1').hull).toBe(8);
  });

  test('a weapon staffed at the start of the phase defends, though marines have left', () => {
    const A1 = { weapons: [flak({ crew: 4 })], crew: crew(4, 3), boarding: pods() };
    expect(new Skirmish({ A1, B1: missiles() }).play('A1 board B1; B1 fire gun A1').ship('A1').hull).toBe(10);
  });

  test('a wing that has lost every craft stays out until recovered', () => {
    const game = new Skirmish({
      A1: { wings: [wing()], crew: crew(2, 0, 1, 3) },
      B1: { weapons: [flak({ shots: 3 })] },
    });
    expect(game.play('A1 launch hawks B1').refusal('A1 launch hawks B1').code).toBe('wing-out');
    expect(game.play('A1 recover hawks').refusal('A1 launch hawks B1').code).toBe('no-craft');
    expect(game.ship('A1').pilots).toBe(0);
  });
});

describe('boarding', () => {
  const raider = { crew: crew(8, 3, 2), boarding: pods() };

  test('dice are drawn to intercept, to hit, to resist and then to sabotage', () => {
    const B1 = { crew: crew(6, 1), weapons: [gun(), flak()], now: { solution: { weapon: 'gun', bonus: 1 } } };
    const game = new Skirmish({ A1: raider, B1 }).play('A1 board B1', [7, 6, 2, 9, 5, 3, 3]);
    expect(game.ship('A1')).toMatchObject({ crew: 7, marines: 2 });
    expect(game.ship('B1')).toMatchObject({ crew: 5, marines: 0, knockedOut: ['gun'], solution: null });
  });

  test('each defender rolls once a phase, against the earliest party', () => {
    const game = new Skirmish({ A1: raider, A2: raider, B1: { crew: crew(9, 3) } }).play(
      'A2 board B1 2; A1 board B1 2',
    );
    expect([game.ship('A2').marines, game.ship('A1').marines]).toEqual([1, 2]);
  });

  test('marines who are away neither defend nor die with the crew', () => {
    const game = new Skirmish({ A1: raider, B1: raider }).play('A1 board B1; B1 board A1');
    expect(game.ship('A1')).toMatchObject({ crew: 5, marines: 3 });
  });

  test('boarders leave armor alone, and knock out nothing twice', () => {
    const game = new Skirmish({ A1: raider, B1: { armor: { ablative: 2 } } }).play('A1 board B1', 2);
    expect(game.ship('B1')).toMatchObject({ armor: 2, knockedOut: ['engines', 'sensors'] });
  });

  test('re-crewing uses the sensors of the start of the phase', () => {
    const A2 = { at: '1016', crew: crew(4, 0, 2), now: { status: 'disabled', crew: 1 } };
    const game = new Skirmish({ A1: { ...raider, sensors: 6, now: { marines: 0 } }, A2, B1: raider });
    game.play('A1 recrew A2 2; B1 board A1 1', 2);
    expect(game.ship('A1').knockedOut).toEqual(['sensors']);
    expect(game.ship('A2')).toMatchObject({ status: 'active', crew: 3 });
  });

  test('no hands cross to a ship at hull 0', () => {
    const A2 = { hull: 2, crew: crew(4, 0, 2), now: { status: 'disabled', crew: 1 } };
    expect(new Skirmish({ A1: raider, A2, B1: armed() }).play('A1 recrew A2 2; B1 fire gun A2').ship('A1').crew).toBe(
      8,
    );
  });

  test.each([
    ['A1 board B1 4', 'pods'],
    ['A1 board B1 3', 'marines'],
    ['A1 recrew A2 1', 'not-disabled'],
    ['A2 board B1 1', 'no-pods'],
  ])('"%s" is refused', (order, code) => {
    expect(new Skirmish({ A1: { ...raider, now: { marines: 2 } }, A2: {}, B1: {} }).refusal(order).code).toBe(code);
  });
});

describe('firing solutions', () => {
  const weapons = [gun({ computers: 1 }), gun({ id: 'lance', computers: 2, crew: 3 })];

  test('only the weapons still working after damage count, and only the chosen one gains', () => {
    const game = new Skirmish({ A1: { weapons, crew: crew(3) }, B1: armed({ damage: { crew: 1 } }) });
    expect(game.play('A1 solution gun; B1 fire gun A1').ship('A1').solution).toEqual({ weapon: 'gun', bonus: 1 });
    expect(game.play('A1 fire gun B1').said('attack')[0].hitNumber).toBe(8);
    expect(game.ship('A1').solution).toBeNull();
  });

  test('an older solution stays if the new weapon has stopped working', () => {
    const game = new Skirmish({ A1: { weapons, crew: crew(3) }, B1: armed({ damage: { crew: 1 } }) });
    game.play('A1 solution gun').play('A1 solution lance; B1 fire gun A1');
    expect(game.ship('A1').solution).toEqual({ weapon: 'gun', bonus: 3 });
  });
});

describe('officers', () => {
  test('evasion and a mark last two phases, across the end of the turn, and two marks are one', () => {
    const ships = { A1: armed(), A2: { officer: 'admiral' }, A3: { officer: 'admiral' }, B1: { officer: 'commander' } };
    const game = new Skirmish(ships, { step: 3 });
    const shoot = (more = '') => game.play(`A1 fire gun B1; ${more}`).said('attack')[0].hitNumber;
    const numbers = [shoot('A2 mark B1; A3 mark B1; B1 evade'), shoot()];
    game.play();
    expect([...numbers, shoot(), shoot()]).toEqual([6, 5, 5, 6]);
  });

  test('a mark beyond sensors does nothing, and spends the turn’s action', () => {
    const game = new Skirmish({ A1: { officer: 'admiral', sensors: 3 }, B1: {} }).play('A1 mark B1');
    expect(game.battle.marks).toEqual([]);
    expect(game.refusal('A1 evade').code).toBe('officer-acted');
  });

  test('an overload costs its hull even in the last phase of the charge', () => {
    const game = new Skirmish({ A1: { ...armed({ charge: 1 }), officer: 'commander' }, B1: {} });
    expect(game.refusal('A1 overload gun').code).toBe('not-charging');
    expect(game.play('A1 fire gun B1').play('A1 overload gun').ship('A1').hull).toBe(11);
  });

  test('a ship disabled in the phase takes no special action', () => {
    const game = new Skirmish({
      A1: { officer: 'commander', crew: crew(2, 0, 2) },
      A2: {},
      B1: armed({ damage: { hull: 2, crew: 1 } }),
    });
    expect(game.play('A1 repair hull; B1 fire gun A1').ship('A1').hull).toBe(10);
  });

  test("flank speed is the admiral's alone to order, and is not shared with allies", () => {
    const game = new Skirmish(
      { A1: { officer: 'admiral' }, A2: { officer: 'commander' }, B1: {}, C1: {} },
      { teams: ['A', 'A', 'C'] },
    );
    expect(game.refusal('A2 flank').code).toBe('not-admiral');
    expect(game.play('A1 flank').battle.ships.map(({ move }) => move)).toEqual([8, 8, 6, 6]);
  });
});
