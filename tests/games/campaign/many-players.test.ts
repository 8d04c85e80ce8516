import { describe, expect, test } from 'vitest';
import { playCampaign } from '../../../src/games/campaign/captain/autoplay.ts';
import { nthWar } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { chartOf } from '../../../src/games/campaign/pictures/chart.ts';
import { charted, RANDOM_SYSTEM } from '../../../src/games/campaign/rules/random-system.ts';
import { shipsIn } from '../../../src/games/campaign/rules/realms.ts';
import { lanesFrom, neighbours } from '../../../src/games/campaign/rules/system.ts';
import { eventsFor } from '../../../src/games/campaign/rules/view.ts';
import { resultText } from '../../../src/games/campaign/text/events.ts';
import { smallCampaign } from './small-campaign.ts';

const ally = (seat, on = true) => ({ kind: 'ally', seat, on });
const atHub = (...counts) => counts.map((count) => `${'frigate '.repeat(count)}@hub`);
const fighting = (game) => game.campaign.meetings.find(({ place }) => place === 'hub').sides.map(({ seat }) => seat);
/** Blue takes the hub and has 60 of the 100. */
const four = (settings) => smallCampaign(['frigate @hub', 'frigate', 'frigate', 'frigate'], settings);

describe('a board seats four', () => {
  test('the costliest fight, and the others are told to wait, and then meet the winner', () => {
    const game = smallCampaign(atHub(1, 2, 3, 1, 4, 2)).turn();
    expect(fighting(game)).toEqual([1, 2, 4, 5]);
    expect(game.of('waited').map(({ seat }) => seat)).toEqual([0, 3]);
    expect(eventsFor(game.of('waited'), 3)).toHaveLength(1);
    expect(game.forceOf('A1').battle).toBeNull();
    game.decide(4).turn();
    expect(fighting(game)).toEqual([0, 3, 4]);
  });

  test('four friends make room for their costliest enemy', () => {
    expect(fighting(smallCampaign(atHub(5, 3, 4, 5, 1, 2, 1, 1), { teams: 2 }).turn())).toEqual([0, 2, 3, 5]);
  });
});

describe('fixed teams', () => {
  test('share their sight from the start, and neither make nor end alliances', () => {
    const game = four({ teams: 2 });
    expect(game.view(3).open).toEqual([2, 3]);
    for (const order of [ally(2), ally(1, false)]) expect(game.commit(0, order)).toMatch(/teams of this war are fixed/);
  });

  test('win together, even with one wiped out', () => {
    const game = four({ teams: 2 });
    game.campaign.forces.splice(1, 1);
    delete game.campaign.owners.east;
    expect(resultText(game.turn().turn().campaign.result)).toMatch(/^Blue and Red win the war by holding/);
  });

  test('one who concedes has no share, and the last team left wins', () => {
    const game = smallCampaign(Array(6).fill('frigate'), { teams: 2 });
    for (const seat of [3, 0, 1, 2]) game.must({ type: 'concede', seat });
    expect(game.campaign.result).toEqual({ winner: 4, partners: [5], by: 'conquest' });
  });

  test('are scored by their joint income, and a ruling for one is for all', () => {
    expect(smallCampaign(Array(4).fill('frigate'), { teams: 2, turns: 1 }).turn().campaign.result).toEqual({
      ...{ winner: 0, partners: [1], by: 'income' },
    });
    expect(four({ teams: 2 }).must({ type: 'end', winner: 3 }).campaign.result.partners).toEqual([2]);
  });
});

describe('allies', () => {
  const pact = [[ally(2)], [], [ally(0)]];

  test('win together only with shared victory', () => {
    expect(four({ sharedVictory: true, turns: 1 }).turn(...pact).campaign.result.partners).toEqual([2]);
    expect(four({ turns: 1 }).turn(...pact).campaign.result).toEqual({ winner: 0, by: 'income' });
  });

  test('count alone if they are over half of the players', () => {
    const game = four({ sharedVictory: true, turns: 1 }).turn([ally(1)], [ally(0), ally(2)], [ally(1)]);
    expect(game.campaign.result).toEqual({ winner: 0, by: 'income' });
  });

  test('lose their run at over half when they part', () => {
    const game = four({ sharedVictory: true }).turn(...pact);
    expect(game.campaign.realms[2].streak).toBe(1);
    expect(game.turn([ally(2, false)]).campaign.result).toEqual({ winner: 0, by: 'dominion' });
  });
});

/** What lies at each distance from a home, and how far off the other homes are. */
function outlook(system, home) {
  const lanes = lanesFrom(system, [home]);
  const seen = ({ id, income, shipyard }) => [lanes.get(id), income, shipyard, system.homes.includes(id)].join();
  return system.places.map(seen).sort().join(' ');
}

describe('star systems', () => {
  const random = [2, 3, 4, 5, 6, 7, 8].flatMap((players) =>
    Array.from({ length: 12 }, (_, seed) => [players, charted(RANDOM_SYSTEM, players, `${seed}`)]),
  );

  test('each looks the same from every home, and has no dead end', () => {
    for (const system of [...random.map(([, each]) => each), ...campaignStock().systems.slice(0, -1)]) {
      expect(new Set(system.homes.map((home) => outlook(system, home))).size, system.id).toBe(1);
      expect(system.places.filter(({ id }) => neighbours(system, id).length < 2)).toEqual([]);
    }
  });

  test('a random one follows its seed, and has a home for each player and room for its labels', () => {
    for (const [players, system] of random) {
      expect(system.homes).toHaveLength(players);
      expect(chartOf(system).scale).toBeGreaterThanOrEqual(0.8);
    }
    expect(charted(RANDOM_SYSTEM, 2, '0')).toEqual(random[0][1]);
    expect(new Set(random.map(([, { places }]) => JSON.stringify(places))).size).toBe(random.length);
  });
});

test('eight captains, two to a navy and with no ship’s name twice, finish a war', () => {
  const content = campaignStock(2);
  const { start, dice } = nthWar(content, content.systems.at(-1), 8, 'eight', 0);
  expect(new Set(shipsIn(start.forces).map(({ name }) => name)).size).toBe(shipsIn(start.forces).length);
  expect(playCampaign({ ...start, turns: 3, battles: 'quick' }, dice).result.by).toBe('income');
});
