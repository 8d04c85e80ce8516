import { describe, expect, test } from 'vitest';
import { fightMeeting } from '../../../src/games/campaign/captain/autoplay.ts';
import { setupFor } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { writtenSystem } from '../../../src/games/campaign/content/system-schema.ts';
import { hexBattleOf } from '../../../src/games/campaign/rules/battles/battles.ts';
import { distance, hexesAround, hexName, isOnBoard } from '../../../src/games/hex/rules/board/hex.ts';
import { seededDice } from '../../../src/lib/dice/seeded.ts';
import { smallCampaign } from './small-campaign.ts';

const AROUND = { north: [50, 0], south: [50, 100], ne: [95, 25], se: [95, 75], sw: [5, 75], nw: [5, 25] };
const written = (hub, edition = 2) => ({
  ...{ edition, id: 'star', name: 'Star', homes: ['north', 'south', 'ne', 'sw'], lanes: { hub: Object.keys(AROUND) } },
  places: [
    { id: 'hub', income: 9, x: 50, y: 50, ...hub },
    ...Object.entries(AROUND).map(([id, [x, y]]) => ({ id, x, y })),
  ],
});
const faults = (...file) => writtenSystem.safeParse(written(...file)).error?.issues.map(({ message }) => message);

/** A side comes to the hub from each of these places. One that is there already holds it. */
function meetAt(hub, froms, edition = 2) {
  const { battlefields, numbers } = setupFor(campaignStock(edition), null);
  const system = writtenSystem.parse(written(hub, edition));
  const game = smallCampaign(
    froms.map((from) => `frigate @${from}`),
    { system, battlefields, numbers },
  );
  if (froms.includes('hub')) game.campaign.owners.hub = froms.indexOf('hub');
  game.turn(
    ...game.campaign.forces.map(({ id, at }) => (at === 'hub' ? [] : [{ kind: 'move', force: id, to: 'hub' }])),
  );
  const [meeting] = game.campaign.meetings;
  const battle = hexBattleOf(game.campaign, meeting, 'sealed');
  return { ...battle.scenario, battle, fight: () => fightMeeting(game.campaign, meeting, seededDice('hub')) };
}
const kinds = ({ terrain }) => [...new Set(terrain.map(({ kind }) => kind))].sort();
const facings = ({ seats }) => seats.map(({ zone }) => zone.facing);

describe('a place shapes its battle', () => {
  test('a belt is asteroids, a world and a moon lie in the middle, and a jump point is open', () => {
    const [belt, world, moon, gate] = ['belt', 'world', 'moon', 'jump-point'].map((kind) =>
      meetAt({ kind }, ['north', 'south']),
    );
    expect(kinds(belt)).toEqual(['asteroids']);
    expect(world.terrain.filter(({ kind }) => kind === 'planet')).toEqual([
      { kind: 'planet', at: { col: 20, row: 20 }, radius: 2 },
    ]);
    expect(moon.terrain[0]).toMatchObject({ kind: 'planet', radius: 1 });
    expect(kinds(gate)).toEqual(['nebula']);
  });

  test.each([
    [
      ['north', 'south'],
      ['S', 'N'],
    ],
    [
      ['south', 'north'],
      ['N', 'S'],
    ],
    [
      ['hub', 'nw'],
      ['NW', 'SE'],
    ],
    [
      ['se', 'hub'],
      ['NW', 'SE'],
    ],
    [
      ['se', 'north', 'sw'],
      ['NW', 'S', 'NE'],
    ],
    [
      ['south', 'hub', 'ne'],
      ['N', 'SE', 'SW'],
    ],
    [
      ['ne', 'sw', 'nw', 'se'],
      ['SW', 'NE', 'SE', 'NW'],
    ],
  ])('sides that come from %j head %j, from zones that are on the board', (froms, headings) => {
    const field = meetAt({}, froms);
    expect(facings(field)).toEqual(headings);
    const hexes = field.seats.flatMap(({ zone }) => hexesAround(zone.at, zone.radius));
    expect(hexes.every((hex) => isOnBoard(hex, field.board))).toBe(true);
  });

  test('two that come by one lane still start apart', () => {
    const [blue, red] = meetAt({}, ['north', 'north']).seats;
    expect(distance(blue.zone.at, red.zone.at)).toBe(20);
  });

  test('a shipyard is an objective, a hex nearer to whoever holds it', () => {
    const yard = (froms) =>
      meetAt({ shipyard: 2 }, froms).objectives.flatMap(({ name, at }) => (name ? hexName(at) : []));
    expect([yard(['north', 'south']), yard(['hub', 'north']), yard(['south', 'hub'])]).toEqual([
      ['2020'],
      ['2021'],
      ['2019'],
    ]);
    expect(meetAt({}, ['hub', 'north']).objectives.some(({ name }) => name)).toBe(false);
  });

  test('a first-edition war keeps its empty boards', () => {
    const field = meetAt({ kind: 'belt', shipyard: 2 }, ['south', 'north'], 1);
    expect(field).toMatchObject({ seats: campaignStock().scenarios.find(({ id }) => id === 'duel').seats });
    expect(field.terrain).toBeUndefined();
  });
});

describe('a star system file', () => {
  test('gives a place terrain by name, or hex by hex', () => {
    expect(kinds(meetAt({ terrain: 'Nebula' }, ['north', 'south']))).toEqual(['nebula']);
    const { terrain } = meetAt({ terrain: [{ kind: 'planet', at: '1820', radius: 1 }] }, ['ne', 'sw']);
    expect(terrain).toEqual([{ kind: 'planet', at: { col: 18, row: 20 }, radius: 1 }]);
  });

  test("gives a place a scenario, whose first seat is the holder's, and whose ships stay behind", () => {
    const { battle, escort, fight } = meetAt({ scenario: 'Last stand' }, ['north', 'hub']);
    expect(battle.ships.map(({ id, seat }) => `${id} ${seat}`)).toEqual(['A1 0', 'B1 1', 'X1 1']);
    expect(escort.team).toBe('Red');
    expect(fight().ships.map(({ id }) => id)).toEqual(['A1', 'B1']);
  });

  test('leaves a battle of more sides than its scenario seats to the terrain', () => {
    expect(kinds(meetAt({ kind: 'belt', scenario: 'last-stand' }, ['north', 'hub', 'se']))).toEqual(['asteroids']);
  });

  test('is told what a place cannot have', () => {
    expect(faults({ terrain: 'open' }, 1)).toEqual([expect.stringContaining('needs "edition: 2"')]);
    expect(faults({ terrain: 'swamp' })).toEqual([expect.stringContaining('swamp')]);
    expect(faults({ terrain: [{ kind: 'planet', at: '2010' }] })).toEqual([
      expect.stringContaining('within 6 hexes of 2020'),
    ]);
    expect(faults({ scenario: 'pirate-hunt' })).toEqual([
      expect.stringContaining('a stock scenario that a war can use'),
    ]);
  });
});
