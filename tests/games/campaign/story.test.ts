import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playCampaign } from '../../../src/games/campaign/captain/autoplay.ts';
import { captainsCampaign } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { writtenSystem } from '../../../src/games/campaign/content/system-schema.ts';
import { campaignRules } from '../../../src/games/campaign/rules/rules.ts';
import { seededDice } from '../../../src/lib/dice/seeded.ts';
import { readYaml } from '../../../src/lib/files/yaml-file.ts';
import { smallCampaign } from './small-campaign.ts';

const NOTHING = { text: '', place: null, income: null, shipyard: null, lane: null, ships: '', order: 'guard' };
const schedule = (game, turn, more) => game.rule({ type: 'schedule', turn, title: 'Comet', ...NOTHING, ...more });
const command = (game, order, place = null) => game.rule({ type: 'command', force: 'EF1', order, place });
const ally = (seat, on) => [{ kind: 'ally', seat, on }];

describe('a broken treaty', () => {
  const broken = () => smallCampaign().turn(ally(1, true), ally(0, true)).turn(ally(1, false));

  test('takes both sides to restore', () => {
    const game = broken().turn(ally(1, true));
    expect([game.of('allied'), game.view(0).open]).toEqual([[], [0]]);
    expect(game.turn([], ally(0, true)).view(0).open).toEqual([0, 1]);
  });

  test("left the victim's offer standing in version 1", () => {
    const game = smallCampaign().turn(ally(1, true), ally(0, true));
    game.commit(0, ...ally(1, false));
    const { state } = campaignRules.apply(game.campaign, { type: 'commit', seat: 1, orders: [] }, game.dice, 1);
    expect(state.realms[1].offers).toEqual([0]);
  });
});

test('a battle that the GM settles counts for no ship', () => {
  const game = smallCampaign(['frigate @hub', 'frigate @hub']).turn();
  game.rule({ type: 'settle', place: 'hub', winner: 1 });
  expect([game.of('decided')[0].settled, game.of('fought'), game.ship('B1').battles]).toEqual([true, [], 0]);
});

describe('a scheduled event', () => {
  test('is hidden until it happens, once, at the end of its turn', () => {
    const game = smallCampaign();
    expect(schedule(game, 2, { place: 'west', income: '+5', ships: 'frigate and 1 frigates' })).toBeNull();
    expect(JSON.stringify([game.view(0), game.view('public'), campaignRules.eventsFor(game.events, 0)])).not.toContain(
      'Comet',
    );
    expect(game.turn().of('happened')).toEqual([]);
    const text = 'The income of west goes from 10 to 15. 2 neutral ships appear at west.';
    expect(game.turn().of('happened')).toEqual([{ type: 'happened', title: 'Comet', text }]);
    expect(game.credits(0)).toBe(120);
    expect([game.turn().of('happened'), game.of('met').length]).toEqual([[], 1]);
  });

  test('can be cancelled, and is refused if it could not happen', () => {
    const game = smallCampaign().turn();
    expect(schedule(game, 1)).toMatch(/from 2, which is open, to 12/);
    expect(schedule(game, 3, { ships: 'frigate' })).toMatch(/Name the place/);
    expect(schedule(game, 3, { ships: 'rider', place: 'hub', order: 'raid' })).toMatch(/jump drive/);
    expect(schedule(game, 3, { ships: '99 frigate', place: 'hub' })).toMatch(/1 to 12/);
    expect(schedule(game, 2, { place: 'hub', lane: 'belt' })).toBeNull();
    expect(schedule(game, 3)).toMatch(/scheduled already/);
    expect(schedule(game, 3, { title: 'Storm', place: 'hub', lane: 'moon' })).toMatch(/No way would be left/);
    expect(game.rule({ type: 'cancel', title: 'comet' })).toBeNull();
    expect(game.turn().of('happened')).toEqual([]);
  });

  test('never cuts the map in two, whatever has been ruled since', () => {
    const game = smallCampaign();
    schedule(game, 1, { place: 'hub', lane: 'belt' });
    game.rule({ type: 'event', ...NOTHING, title: 'Storm', place: 'hub', lane: 'moon' });
    expect(game.turn().of('happened')[0].text).toMatch(/stays as it was/);
    expect(game.campaign.system.lanes).toContainEqual(['hub', 'belt']);
  });
});

describe('neutrals', () => {
  const pirates = (fleets) => {
    const game = smallCampaign(fleets);
    game.rule({ type: 'spawn', seat: null, design: 'frigate', at: 'hub', name: null });
    return game;
  };
  const track = (game, turns) => Array.from({ length: turns }, () => game.turn().forceOf('E1').at);

  test('raid what is rich and unguarded, and keep clear of a stronger fleet', () => {
    const game = pirates(['tender', 'frigate @gate']);
    command(game, 'raid');
    expect(track(game, 2)).toEqual(['belt', 'east']);
    expect(game.campaign.owners.east).toBe(4);
  });

  test('hunt a fleet that is no stronger', () => {
    const game = pirates(['frigate', 'tender']);
    command(game, 'hunt');
    expect(track(game, 2)).toEqual(['moon', 'west']);
    expect(game.campaign.meetings).toHaveLength(1);
  });

  test('go to the place that they are to guard, and stay', () => {
    const game = pirates();
    expect(command(game, 'raid', 'belt')).toMatch(/Only a guard/);
    expect(game.rule({ type: 'command', force: 'AF1', order: 'raid', place: null })).toMatch(/neutral task force/);
    command(game, 'guard', 'belt');
    expect(track(game, 2)).toEqual(['belt', 'belt']);
  });
});

describe('The Wintering', () => {
  const source = readFileSync('content/systems/wintering.yaml', 'utf8');

  test('tells its whole story to captains, and its raiders take places', () => {
    const content = campaignStock(2);
    const system = content.systems.find(({ id }) => id === 'wintering');
    const start = { ...captainsCampaign(content, system, content.navies), battles: 'quick', turns: 10 };
    const events = [];
    playCampaign({ ...start, terms: { ...start.terms, turnsToWin: 99 } }, seededDice('story'), (more) =>
      events.push(...more),
    );
    expect(events.flatMap((event) => (event.type === 'happened' ? event.title : []))).toEqual(
      system.story.map(({ title }) => title),
    );
    expect(events.some(({ type, seat, from }) => type === 'took' && seat === 4 && from !== null)).toBe(true);
  });

  test.each([
    ['[warlord]', '[warlrod]', /ships.*not a stock design.*warlord/s],
    ['title: The thaw', 'title: The thaw: day one', /holds a colon, put it in quotes/],
    ['place: dawn', 'place: dwan', /Line \d+.*dwan/s],
    ['incomeChange: +50', 'income: +50', /incomeChange/],
  ])('with %s as %s is refused', (good, bad, message) => {
    expect(readYaml(source.replace(good, bad), writtenSystem).message).toMatch(message);
  });
});
