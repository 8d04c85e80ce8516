import { describe, expect, test } from 'vitest';
import { altText } from '../../../../src/games/hex/pictures/map/alt.ts';
import { leadSeat } from '../../../../src/games/hex/rules/orders/designation.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { hexUmpire } from '../../../../src/games/hex/rules/rulings/umpire.ts';
import { verdict } from '../../../../src/games/hex/rules/verdict.ts';
import { standings } from '../../../../src/games/hex/rules/victory.ts';
import { quickStock } from '../../../../src/games/quick/content/stock.ts';
import { DEFAULT_COMMANDER } from '../../../../src/games/quick/rules/fleet.ts';
import { newQuickBattle, quickBattle } from '../../../../src/games/quick/rules/rules.ts';
import { quickUmpire } from '../../../../src/games/quick/rules/rulings.ts';
import { quickVerdict } from '../../../../src/games/quick/rules/words.ts';
import { fixedDice, listedDice } from '../../../../src/lib/dice/scripted.ts';
import { worded } from '../../../../src/lib/phrase.ts';
import { accepted, crew, design, gun, NAVY, Skirmish, wing } from './skirmish.ts';

const CATALOGUE = { edition: 1, navies: [{ ...NAVY, designs: [design({ name: 'Raider' })] }] };
const zone = { at: { col: 5, row: 5 }, radius: 2, facing: 'S' };
const seats = ['A', 'B'].map((team) => ({ team, zone }));
const edit = (ship, stat, value) => ({ type: 'edit', ship, stat, value });
const remove = (ship) => ({ type: 'remove', ship });
const spawn = (seat, more = {}) => ({ type: 'spawn', seat, design: 'raider', name: null, at: null, ...more });
const carrier = { crew: crew(8, 3, 2, 3), docks: 1, weapons: [gun({ ammo: 4 })], wings: [wing()] };

class Umpired extends Skirmish {
  constructor(ships = {}, more = {}) {
    super({ A1: carrier, A2: {}, B1: {}, B2: {}, ...ships }, { scenario: { seats }, ...more });
  }

  ask(ruling) {
    const made = hexUmpire.rule(hexBattle.view(this.battle, 'all'), ruling, CATALOGUE);
    return made.input ? worded(made) : made;
  }

  rule(...rulings) {
    for (const ruling of rulings) this.apply(accepted(this.ask(ruling)).input);
    return this;
  }
}

describe('an edit in a hex battle', () => {
  test.each([
    ['hull', '4', { hull: 4 }],
    ['Hull', ' − 1', { hull: 11 }],
    ['max hull', '5', { hull: 5, design: { hull: 5 } }],
    ['armor', '+2', { armor: 2, design: { armor: { value: 2 } } }],
    ['position', '0412', { at: { col: 4, row: 12 }, facing: 'N' }],
    ['position', '04, 12 facing south-west', { at: { col: 4, row: 12 }, facing: 'SW' }],
    ['facing', '-1', { facing: 'NW' }],
    ['crew', '1', { crew: 1, marines: 1, status: 'disabled' }],
    ['status', 'disabled', { crew: 1, status: 'disabled' }],
    ['status', 'destroyed', { hull: 0 }],
    ['officer', 'Admiral', { officer: 'admiral' }],
    ['gun ammo', '-3', { weapons: [{ ammo: 1 }] }],
    ['gun.ammo', 'unlimited', { weapons: [{ ammo: null }], design: { weapons: [{ ammo: null }] } }],
    ['gun.range', '1, 5, 9', { design: { weapons: [{ range: [1, 5, 9] }] } }],
    ['gun.arc', '-A -AP', { design: { weapons: [{ arc: ['F', 'FS', 'AS', 'FP'] }] } }],
    ['hawks.craft', '1', { wings: [{ craft: 1 }] }],
    ['knocked out', 'gun engines', { knockedOut: ['engines', 'gun'] }],
  ])('sets %s to "%s"', (stat, value, sheet) => {
    expect(new Umpired().rule(edit('a1', stat, value)).ship('A1')).toMatchObject(sheet);
  });

  test.each([
    [edit('A1', 'hull', '13'), 'above its max-hull of 12'],
    [edit('A1', 'hull', '-13'), 'It is 12 now'],
    [edit('A1', 'hull', '2.5'), 'not a whole number'],
    [edit('A1', 'hull', '12'), 'as it is'],
    [edit('A1', 'hul', '1'), 'Did you mean hull?'],
    [edit('A1', 'marines', '4'), 'max-marines of 3'],
    [edit('A1', 'position', '3131'), 'off the board'],
    [edit('A1', 'gun.range', '9/5/1'), 'out of order'],
    [edit('A2', 'status', 'disabled'), 'needs no crew'],
    [edit('B1', 'docked-to', 'A1'), 'no friend'],
    [edit('A1', 'docked-to', 'A2'), '0 dock points'],
    [edit('Z9', 'hull', '1'), 'not a ship in this battle'],
    [spawn(2), 'no such side'],
    [spawn(0, { design: 'yacht' }), 'not a design'],
  ])('refuses %j', (ruling, cause) => {
    expect(new Umpired().ask(ruling).message).toContain(cause);
  });

  test('hull 0 destroys a ship and casts off its riders, and hull brings it back', () => {
    const game = new Umpired().rule(
      edit('A2', 'docked-to', 'A1'),
      edit('A1', 'position', '0202'),
      edit('A1', 'hull', '0'),
    );
    expect(game.ship('A1').status).toBe('destroyed');
    expect(game.ship('A2')).toMatchObject({ dockedTo: null, at: { col: 2, row: 2 } });
    expect(game.events).toEqual([]);
    expect(game.rule(edit('A1', 'hull', '3')).ship('A1').status).toBe('active');
  });

  test('in fog, what is told is what the map shows', () => {
    const game = new Umpired();
    expect(game.ask(edit('A1', 'gun.ammo', '2'))).toMatchObject({
      told: "changed A1's sheet",
      detail: "changed A1's gun.ammo from 4 to 2",
    });
    expect(game.ask(edit('A1', 'hull', '0')).told).toBe("changed A1's sheet, which leaves it destroyed");
    expect(game.ask(edit('A1', 'facing', 'S')).told).toBe("changed A1's facing from N to S");
    expect(game.ask(spawn(1)).told).toBe('added B3 (B, frigate) at 0505 facing S');
    expect(new Umpired({}, { fog: false }).ask(edit('A1', 'hull', '2')).told).toContain('12 to 2');
  });

  test('during deployment no place is told, or shown', () => {
    const game = new Umpired({}, { step: 'deploy' });
    expect(game.ask(edit('A1', 'position', '0707')).told).toBe('changed A1');
    expect(game.ask(spawn(null, { at: '0707' })).told).toBe('added a ship (Neutral)');
    game.rule(spawn(null, { at: '0707' }));
    expect(altText({ view: hexBattle.view(game.battle, 'public') })).not.toContain('0707');
  });
});

describe('spawning and removing', () => {
  test('a removed ship is no loss, and its id is not used again', () => {
    const game = new Umpired().rule(remove('A2'), spawn(0));
    expect(hexUmpire.ships(hexBattle.view(game.battle, 'all')).map(({ value }) => value)).toEqual([
      'A1',
      'B1',
      'B2',
      'A3',
    ]);
    expect(standings(game.battle)[0]).toMatchObject({ cost: 40, lost: 0 });
  });

  test('neutrals share a last side, which is never awaited, never leads, and can be shot', () => {
    const game = new Umpired({}, { step: 3 }).rule(spawn(null, { at: '1008' }), spawn(null));
    expect(game.battle.sides.map(({ name }) => name)).toEqual(['A', 'B', 'Neutral']);
    expect([hexBattle.awaited(game.battle), hexBattle.inPlay(game.battle)]).toEqual([
      [0, 1],
      [0, 1],
    ]);
    expect(leadSeat(game.battle)).toBe(0);
    expect(game.play('A1 fire gun N1').ship('N1').hull).toBe(10);
  });

  test('a side with nothing left loses, whatever neutrals remain', () => {
    const { battle } = new Umpired().rule(spawn(null), remove('B1'), edit('B2', 'status', 'withdrawn'));
    expect(battle.result).toEqual({ winner: 'A', by: 'force' });
  });

  test.each([
    [1, "B wins by the GM's ruling"],
    [null, "The battle is a draw by the GM's ruling"],
  ])('the GM can end it for seat %s', (winner, words) => {
    const game = new Umpired().rule({ type: 'end', winner });
    expect(verdict(hexBattle.view(game.battle, 'public'), game.battle.result).sentence).toBe(words);
    expect(game.ask(remove('A1')).code).toBe('over');
  });
});

describe('orders already given', () => {
  test.each([remove('B1'), edit('A1', 'gun.ammo', '0')])('a sealed one lapses after %j', (ruling) => {
    const game = new Umpired().commit('A1 fire gun B1').rule(ruling).play();
    expect(game.said('attack')).toEqual([]);
    expect(game.said('lapsed')).toEqual([{ type: 'lapsed', ship: 'A1' }]);
  });

  test('one that is partly illegal keeps the rest, though under rules version 1 it lapsed whole', () => {
    const game = new Umpired({ B2: {} }).commit('A1 fire gun B1 or B2');
    const input = { type: 'ruling', ruling: remove('B1') };
    const sideAfter = (version) => hexBattle.apply(game.battle, input, null, version).state.sides[0];
    expect(sideAfter(2).queue[0]).toEqual({ ship: 'A1', kind: 'fire', volleys: [{ weapon: 'gun', targets: ['B2'] }] });
    expect(sideAfter(2).lapsed).toBeUndefined();
    expect(sideAfter(1).queue[0]).toEqual({ ship: 'A1', kind: 'hold' });
    expect(sideAfter(1).lapsed).toEqual(['A1']);
  });

  test('a ship that joins after a sealed commit holds, and costs nobody an order', () => {
    const game = new Umpired({ B3: {}, B4: {} })
      .commit('A1 hold')
      .rule(spawn(0))
      .play('B1 hold; B2 hold; B3 hold; B4 move F');
    expect(game.said('moved')).toMatchObject([{ ship: 'B4' }]);
  });

  test('in round-robin a designated one becomes a hold, and a queued one is asked for again', () => {
    const game = new Umpired({}, { mode: 'round-robin' }).commit('A1 move F3; A2 move F3');
    game.rule(edit('A1', 'move', '1'), edit('A2', 'move', '1')).commit('B1 hold');
    expect(game.battle.designated[0]).toEqual({ ship: 'A1', kind: 'hold' });
    expect(hexBattle.awaited(game.battle)).toEqual([0]);
  });

  test('the step resolves once nobody is awaited', () => {
    const game = new Umpired({}, { mode: 'round-robin' })
      .commit('A1 move F', true)
      .commit('B1 hold')
      .rule(remove('B2'));
    expect([game.battle.step, game.ship('A1').at.row]).toEqual([2, 9]);
  });
});

describe('a quick battle', () => {
  const cruiser = { name: null, hull: 'cruiser', weapons: ['missile-barrage'] };
  const force = { commander: DEFAULT_COMMANDER, invented: [], ships: [cruiser, cruiser] };
  const start = newQuickBattle([force, { ...force, commander: { ...DEFAULT_COMMANDER } }], [false, false]);
  const opened = accepted(quickBattle.apply(start, { type: 'pass', seat: 0 }, listedDice([10, 1]))).state;
  const inFlight = accepted(quickBattle.apply(opened, { type: 'strike', seat: 0, ship: 'A1' }, fixedDice(1))).state;
  const ask = (battle, ruling) => quickUmpire.rule(battle, ruling, quickStock());
  const rule = (battle, ruling) =>
    accepted(quickBattle.apply(battle, accepted(ask(battle, ruling)).input, fixedDice(1))).state;

  test.each([
    [edit('A1', 'structure', '-1'), { ships: [{ structure: 3 }, {}] }],
    [edit('A1', 'hull', 'Dreadnought'), { ships: [{ structure: 6 }, {}] }],
    [edit('A1', 'weapons', '+Drop Pods'), { ships: [{ weapons: ['missile-barrage', 'drop-pods'] }, {}] }],
    [edit('A2', 'tactics', '+4'), { commander: { tactics: 9 } }],
    [spawn(0, { design: 'transport with drop pods' }), { ships: [{}, {}, { id: 'A3', weapons: ['drop-pods'] }] }],
  ])('takes %j', (ruling, side) => {
    const { sides } = rule(opened, ruling);
    expect(sides).toMatchObject([side, opened.sides[1]]);
  });

  test.each([
    [edit('A1', 'structure', '5'), 'at most 4 structure'],
    [edit('A1', 'weapons', 'all'), '2 mounts'],
    [edit('A1', 'tactics', '21'), '0 to 20'],
    [spawn(null, { design: 'cruiser' }), 'no ship can be neutral'],
  ])('refuses %j', (ruling, cause) => {
    expect(ask(opened, ruling).message).toContain(cause);
  });

  test('a hit in flight at a removed ship is wasted', () => {
    const battle = rule(inFlight, remove('B1'));
    const input = { type: 'allocate', seat: 1, weapon: 'missile-barrage', extras: ['B1'] };
    const { state } = accepted(quickBattle.apply(battle, input, fixedDice(6)));
    expect(state.round.strike.salvos[0].saves).toMatchObject([{ ship: 'B1', lost: 0 }]);
  });

  test('a side left with no ship loses, even with a volley in flight', () => {
    const battle = rule(rule(inFlight, remove('A1')), edit('A2', 'structure', '0'));
    expect(quickVerdict(battle, battle.result)).toBe("Red wins by the GM's ruling");
  });
});
