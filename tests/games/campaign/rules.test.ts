import { describe, expect, test } from 'vitest';
import {
  hexBattleOf,
  hexOutcome,
  quickBattleOf,
  quickOutcome,
} from '../../../src/games/campaign/rules/battles/battles.ts';
import { campaignRules } from '../../../src/games/campaign/rules/rules.ts';
import { PLAYERS_DOCTRINE } from '../../../src/games/campaign/rules/setup.ts';
import { eventsFor } from '../../../src/games/campaign/rules/view.ts';
import { hexBattle } from '../../../src/games/hex/rules/rules.ts';
import { HULLS, quickHull } from '../../../src/games/quick/rules/fleet.ts';
import { fixedDice } from '../../../src/lib/dice/scripted.ts';
import { accepted } from '../hex/rules/skirmish.ts';
import { smallCampaign } from './small-campaign.ts';

const move = (force, to) => ({ kind: 'move', force, to });
const build = (design, place = 'west') => ({ kind: 'build', place, design, name: null });
const split = (into, ...ships) => ({ kind: 'split', force: 'AF1', ships, into });
const ally = (seat, on = true) => ({ kind: 'ally', seat, on });
const doctrine = (wishes) => [{ kind: 'doctrine', doctrine: { ...PLAYERS_DOCTRINE, ...wishes } }];
const clash = (blue = 'frigate', red = 'frigate', settings = {}) =>
  smallCampaign([`${blue} @moon`, `${red} @belt`], settings).turn([move('AF1', 'hub')], [move('BF1', 'hub')]);

describe('a turn', () => {
  test('orders are sealed until all have committed, and then resolve at once', () => {
    const game = smallCampaign();
    game.commit(0, move('AF1', 'moon'));
    expect(game.forceOf('A1').at).toBe('west');
    expect(game.view(1).realms[0].orders).toEqual([]);
    game.commit(1, move('BF1', 'belt'));
    expect(game.campaign).toMatchObject({ turn: 2, owners: { moon: 0, belt: 1 } });
    expect(game.credits(0)).toBe(100 + 10 + 5);
  });

  test.each([
    [[move('AF1', 'hub')], 'one lane a turn'],
    [[move('BF1', 'belt')], 'not one of your task forces'],
    [[build('tender'), build('tender')], 'costs 80 credits, and you have 20 left'],
    [[build('frigate', 'east')], 'not a shipyard that you hold'],
    [[{ kind: 'refit', ship: 'A1', refit: 'plating' }], 'takes 4 experience'],
    [[{ kind: 'give', seat: 1, credits: -5 }], 'at least 1'],
  ])('an illegal order is refused with its cause: %j', (orders, cause) => {
    expect(smallCampaign().commit(0, ...orders)).toContain(cause);
  });

  test('a task force travels only if its dock points carry its riders', () => {
    const game = smallCampaign(['rider rider tender', 'frigate']);
    expect(game.commit(0, move('AF1', 'moon'))).toContain('could not travel');
    game.turn([split('AF2', 'A1'), move('AF1', 'moon')]);
    expect(['A1', 'A2'].map((id) => game.forceOf(id).at)).toEqual(['west', 'moon']);
    expect(game.commit(0, { kind: 'merge', force: 'AF2', into: 'AF1' })).toContain('only with another task force at');
    game.turn([move('AF1', 'west')]).turn([{ kind: 'merge', force: 'AF2', into: 'AF1' }]);
    expect(game.forceOf('A1').ships).toHaveLength(3);
  });

  test('a navy builds only what its dock points support, shipyards included', () => {
    const game = smallCampaign();
    const room = game.campaign.numbers.freeShips + 2 - 1;
    const riders = (count) => Array(count).fill(build('rider'));
    expect(game.commit(0, ...riders(room + 1))).toContain('dock points support');
    expect(game.turn(riders(room)).forceOf('A1').ships).toHaveLength(room + 1);
  });

  test('repair and resupply cost what is missing, and a refit costs experience', () => {
    const game = smallCampaign();
    Object.assign(game.ship('A1'), { hull: 6, knockedOut: ['gun'], crew: 6, ammo: { gun: 0 }, experience: 1 });
    const work = ['repair', 'resupply'].map((kind) => ({ kind, force: 'AF1', ship: null }));
    game.turn([...work, { kind: 'refit', ship: 'A1', refit: 'bulkheads' }]);
    expect(game.ship('A1')).toMatchObject({ hull: 14, knockedOut: [], crew: 10, ammo: { gun: 10 }, experience: 0 });
    expect(game.credits(0)).toBe(100 - (4 + 3) - (2 + 2) + 10);
  });

  test('away from a shipyard, only the crew can be improved', () => {
    const game = smallCampaign().turn([move('AF1', 'moon')]);
    game.ship('A1').experience = 2;
    expect(game.commit(0, { kind: 'refit', ship: 'A1', refit: 'bulkheads' })).toContain('needs a shipyard');
    expect(game.turn([{ kind: 'refit', ship: 'A1', refit: 'reserves' }]).ship('A1').crew).toBe(14);
  });

  test('forces that cross on a lane meet, where the cheaper one started', () => {
    const game = smallCampaign(['tender @moon', 'frigate @hub']).turn([move('AF1', 'hub')], [move('BF1', 'moon')]);
    expect(game.campaign.meetings).toMatchObject([{ place: 'hub' }]);
  });

  test('enemies are seen only at or next to what one holds or occupies', () => {
    const seen = (blue, red) => smallCampaign([`frigate @${blue}`, `frigate @${red}`]).view(0).contacts.length;
    expect([seen('west', 'moon'), seen('west', 'hub'), seen('moon', 'hub'), seen('hub', 'rock')]).toEqual([1, 0, 1, 1]);
  });

  test('allies do not fight, and can give each other credits', () => {
    const game = smallCampaign(['frigate @hub', 'frigate @hub', 'frigate']);
    game.turn([ally(1), { kind: 'give', seat: 1, credits: 30 }], [ally(0)]);
    expect(game.campaign.meetings).toEqual([]);
    expect(game.credits(1)).toBe(100 + 30 + 10);
    expect(game.turn([ally(1, false)]).campaign.meetings).toHaveLength(1);
  });

  test("an ally's harbour opens the turn after the treaty, and closes the turn after its end", () => {
    const game = smallCampaign(['frigate', 'frigate', 'frigate']);
    const repair = { kind: 'repair', force: 'AF1', ship: null };
    game.turn([], [ally(0)]);
    game.forceOf('A1').at = game.forceOf('B1').at;
    game.ship('A1').hull = 6;
    expect(game.commit(0, ally(1), repair)).toContain('that you or an ally hold');
    game.turn([ally(1)]).turn([ally(1, false), repair]);
    expect(game.ship('A1').hull).toBe(game.ship('B1').hull);
  });

  test('an order that events have overtaken is dropped, costs nothing and is reported to its owner', () => {
    const game = smallCampaign(['frigate @moon', 'frigate @moon']);
    game.campaign.owners.hub = 0;
    game.turn().commit(0, build('frigate'));
    game.rule({ type: 'cede', seat: 1, place: 'west' });
    const before = game.credits(0);
    game.turn();
    expect(game.credits(0)).toBe(before + 50);
    expect([0, 1].map((seat) => eventsFor(game.of('dropped'), seat).length)).toEqual([1, 0]);
  });

  test('a task force formed after a commit does not take the id that a split has claimed', () => {
    const game = smallCampaign(['frigate frigate', 'frigate']);
    game.commit(0, split('AF2', 'A2'), move('AF2', 'moon'));
    game.rule({ type: 'spawn', seat: 0, design: 'frigate', name: null, at: 'hub' });
    game.turn();
    expect(['A2', 'A3'].map((id) => game.forceOf(id).at)).toEqual(['moon', 'hub']);
  });
});

describe('a battle', () => {
  const meeting = (fleets, orders, settings) =>
    smallCampaign(
      fleets.map((fleet) => `${fleet} @hub`),
      settings,
    ).turn(...orders).campaign.meetings[0];
  const quick = doctrine({ battles: 'quick' });

  test('is on hexes unless both sides or the GM choose quick, and always for three', () => {
    const two = ['frigate', 'frigate'];
    expect(meeting(two, [quick]).kind).toBe('hex');
    expect(meeting(two, [quick, quick]).kind).toBe('quick');
    expect(meeting(two, [], { battles: 'quick' }).kind).toBe('quick');
    expect(meeting([...two, 'frigate'], [], { battles: 'quick' }).kind).toBe('hex');
  });

  test('at 4 to 1 is left to the captains, unless the weaker side objects', () => {
    const byCaptains = (...given) => meeting(...given).sides.every(({ byCaptain }) => byCaptain);
    expect(byCaptains(['tender', 'frigate'], [])).toBe(true);
    expect(byCaptains(['tender', 'frigate rider'], [])).toBe(false);
    expect(byCaptains(['tender', 'frigate'], [[], doctrine({ lastStand: true })])).toBe(false);
  });

  test('locks those in it while the war goes on, and latecomers wait', () => {
    const game = smallCampaign(['frigate @hub', 'frigate @hub', 'frigate @moon']).turn();
    expect(game.commit(0, move('AF1', 'moon'))).toContain('locked in the battle');
    game.turn([], [], [move('CF1', 'hub')]);
    expect(game.forceOf('C1')).toMatchObject({ at: 'hub', battle: null });
    expect(game.decide(0).turn().campaign.meetings).toMatchObject([{ sides: [{ seat: 0 }, { seat: 2 }] }]);
  });

  test('leaves its scars, and the next battle starts with them', () => {
    const scars = { hull: 5, crew: 7, knockedOut: ['gun'] };
    const game = clash().decide(0, { A1: { ...scars, ammo: { gun: 2 }, experience: 3, kills: 1 } });
    expect(game.ship('A1')).toMatchObject({ ...scars, kills: 1, battles: 1 });
    game.turn([], [move('BF1', 'hub')]);
    const [ship] = hexBattleOf(game.campaign, game.campaign.meetings[0], 'planned').ships;
    expect(ship).toMatchObject({ ...scars, weapons: [{ ammo: 2 }] });
  });

  test('gives the winner the place and the disabled, and the withdrawn fall back a lane', () => {
    const game = clash('frigate frigate', 'frigate frigate frigate');
    game.ship('B3').officer = 'admiral';
    const fates = { B1: { fate: 'disabled', crew: 0 }, B2: { fate: 'withdrawn' }, B3: { fate: 'destroyed' } };
    game.decide(0, { ...fates, A2: { fate: 'withdrawn' } });
    expect(game.campaign.owners.hub).toBe(0);
    expect(game.forceOf('B1')).toMatchObject({ seat: 0, at: 'hub' });
    expect(game.ship('B1').crew).toBe(3);
    expect(['A2', 'B2', 'B3'].map((id) => game.forceOf(id)?.at)).toEqual(['moon', 'belt', undefined]);
    expect(game.of('lost')).toMatchObject([{ officer: 'admiral' }]);
    expect(game.apply({ type: 'result', battle: 1, outcome: { winner: 1, ships: [] } })).toContain('not under way');
  });

  test.each([
    [5, [1, 1, 1]],
    [6, [1, 0, 0]],
  ])('that is conceded allows one more withdrawal, and the rest get away on 1 to 5: a roll of %i', (die, owners) => {
    const game = clash('tender', 'frigate frigate frigate');
    const [open] = game.campaign.meetings;
    const { state } = accepted(
      hexBattle.apply(hexBattleOf(game.campaign, open, 'planned'), { type: 'concede', seat: 1 }, game.dice),
    );
    game.dice = fixedDice(die);
    game.must({ type: 'result', battle: 1, outcome: hexOutcome(game.campaign, open, state) });
    expect(['B1', 'B2', 'B3'].map((id) => game.forceOf(id).seat)).toEqual(owners);
  });

  test.each([
    [5, 2],
    [6, 0],
  ])('that two teams fight on in still lets a side that conceded try to get away: a roll of %i', (die, owner) => {
    const game = smallCampaign(['frigate @hub', 'frigate @hub', 'frigate @hub']).turn();
    const [open] = game.campaign.meetings;
    let battle = hexBattleOf(game.campaign, open, 'planned');
    for (const seat of [2, 1]) battle = accepted(hexBattle.apply(battle, { type: 'concede', seat }, game.dice)).state;
    game.dice = fixedDice(die);
    game.must({ type: 'result', battle: 1, outcome: hexOutcome(game.campaign, open, battle) });
    expect(game.forceOf('C1').seat).toBe(owner);
    expect(game.ship('C1').hull).toBe(game.ship('C1').design.hull);
  });

  test('that is quick turns ranks into hulls, and hull into structure and back', () => {
    const sizes = ['corvette', 'frigate', 'destroyer', 'cruiser', 'battleship', 'dreadnought'];
    expect(sizes.map((size) => quickHull({ size })[0]).join('')).toBe('ttccdd');
    const game = clash('tender', 'tender');
    const [open] = game.campaign.meetings;
    const full = HULLS.cruiser.structure;
    game.ship('A1').hull = 21;
    const battle = quickBattleOf(game.campaign, open);
    expect(battle.sides[0].ships[0].structure).toBe(Math.ceil((full * 21) / 40));
    battle.sides[0].ships[0].structure -= 1;
    expect(quickOutcome(game.campaign, open, battle, []).ships[0].scars.hull).toBe(21 - Math.round(40 / full));
  });
});

describe('the war is won', () => {
  test('by over half of the income for two turns running', () => {
    const game = smallCampaign(['frigate @hub', 'frigate']).turn();
    expect(game.campaign.result).toBeNull();
    expect(game.turn().campaign.result).toEqual({ winner: 0, by: 'dominion' });
  });

  test('by the most after the last turn, once its battles are fought out', () => {
    const game = clash('frigate', 'frigate', { turns: 1 });
    expect(game.campaign.result).toBeNull();
    expect(game.decide(1).campaign.result).toEqual({ winner: 1, by: 'income' });
  });
});

describe('the GM', () => {
  const edit = (stat, value) => ({ type: 'edit', ship: 'a1', stat, value });
  const event = (more) => ({
    type: 'event',
    title: 'Flare',
    text: '',
    place: 'west',
    income: null,
    shipyard: null,
    lane: null,
    ...more,
  });

  test.each([
    [edit('hull', '13'), 'above its max-hull'],
    [edit('hull', '0'), '/gm remove'],
    [edit('crew', '2'), 'min-crew'],
    [edit('position', '0101'), 'not a stat'],
    [{ type: 'grant', seat: 0, credits: -101 }, 'only 100 credits'],
    [{ type: 'grant', seat: 3, credits: 1 }, 'no such player'],
    [{ type: 'end', winner: 3 }, 'no such player'],
    [{ type: 'spawn', seat: null, design: 'rider', name: null, at: null }, 'Name a place'],
    [{ type: 'revive', seat: 0, at: null }, 'still in the war'],
    [{ type: 'settle', place: 'hub', winner: 0 }, 'No battle'],
    [event({ income: '-11' }), 'outside 0 to'],
    [event({ shipyard: 'big' }), 'Check the shipyard of'],
  ])('cannot make the impossible: %j', (ruling, cause) => {
    expect(smallCampaign().rule(ruling)).toContain(cause);
  });

  test("edits one ship, and not its sisters' design", () => {
    const game = smallCampaign(['frigate frigate', 'frigate']);
    game.rule(edit('gun.shots', '+2'));
    expect(['A1', 'A2'].map((id) => game.ship(id).design.weapons[0].shots)).toEqual([3, 1]);
  });

  test('changes places and lanes, but leaves no place cut off', () => {
    const game = smallCampaign();
    game.rule(event({ income: '+5', shipyard: '0', lane: 'moon' }));
    expect(game.campaign.system.places[0]).toMatchObject({ income: 15, shipyard: 0 });
    expect(game.commit(0, move('AF1', 'moon'))).toContain('one lane a turn');
    expect(game.rule(event({ lane: 'rock' }))).toContain('No way would be left');
  });

  test('adds neutral forces, which the captain leads', () => {
    const game = smallCampaign();
    game.rule({ type: 'spawn', seat: null, design: 'frigate', name: null, at: 'west' });
    expect(game.turn().campaign.meetings[0].sides).toMatchObject([{ byCaptain: false }, { seat: 4, byCaptain: true }]);
  });

  test('brings back a player who was wiped out', () => {
    const game = smallCampaign(['frigate', 'frigate', 'frigate']);
    game.rule({ type: 'remove', ship: 'C1' });
    game.rule({ type: 'cede', seat: null, place: 'north' });
    expect(game.commit(2)).toContain('out of this war');
    game.rule({ type: 'revive', seat: 2, at: null });
    expect(campaignRules.awaited(game.campaign)).toContain(2);
    expect(game.forceOf('C2').ships).toHaveLength(3);
    expect(game.turn().campaign.owners.north).toBe(2);
  });

  test('keeps a secret even from the side that it touches', () => {
    const game = smallCampaign();
    const told = () => [0, 1, 'public', 'all'].map((viewer) => eventsFor(game.events, viewer).length);
    game.rule({ type: 'grant', seat: 0, credits: 5 });
    expect(told()).toEqual([1, 0, 0, 1]);
    game.rule({ type: 'grant', seat: 0, credits: 5 }, true);
    expect(told()).toEqual([0, 0, 0, 1]);
  });

  test('holds a turn until they release it, or turn the review off', () => {
    const game = smallCampaign(undefined, { review: true }).turn();
    expect(game.of('held')).toHaveLength(1);
    expect(game.apply({ type: 'retract', seat: 0 })).toContain('with the GM');
    game.rule({ type: 'release', narration: 'Dawn.' });
    expect(game.of('resolving')).toMatchObject([{ turn: 1, narration: 'Dawn.' }]);
    game.turn().rule({ type: 'conduct', battles: null, review: false });
    expect(game.campaign.turn).toBe(3);
  });
});
