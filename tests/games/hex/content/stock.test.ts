import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writtenNavy } from '../../../../src/games/hex/content/navy-schema.ts';
import { writtenScenario } from '../../../../src/games/hex/content/scenario-schema.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { distance } from '../../../../src/games/hex/rules/board/hex.ts';
import { newBattle } from '../../../../src/games/hex/rules/setup.ts';
import { checkFleet, fleetCost } from '../../../../src/games/hex/rules/ships/fleet-limits.ts';
import { battleSchema } from '../../../../src/games/hex/rules/state.ts';
import { readYaml } from '../../../../src/lib/files/yaml-file.ts';

const { navies, scenarios, numbers } = stockContent();
const standard = scenarios.find(({ id }) => id === 'standard');

test.each(navies)('$name has a legal six-ship fleet for the standard scenario, which can withdraw', ({ fleets }) => {
  for (const fleet of fleets) expect(checkFleet(fleet, numbers)).toBeNull();
  const fleet = fleets.find(({ ships }) => ships.length === 6);
  expect(fleetCost(fleet)).toBeLessThanOrEqual(standard.points);
  expect(fleetCost(fleet)).toBeGreaterThan(standard.points * 0.95);
  expect(fleet.ships.filter(({ design }) => design.jump).length).toBeGreaterThanOrEqual(3);
  expect(fleet.ships.map(({ officer }) => officer)).toEqual(expect.arrayContaining(['admiral', 'commander']));
});

test('no two stock designs share an id, since a battle file names them without their navy', () => {
  const ids = navies.flatMap(({ designs }) => designs.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test.each(scenarios)('$name sets up a battle that can be stored', (scenario) => {
  const fleets = scenario.seats.map((_, seat) => navies[seat % navies.length].fleets[0]);
  const battle = newBattle({ scenario, numbers, mode: 'sealed', fog: true, fleets });
  expect(battleSchema.parse(battle)).toEqual(battle);
});

test.each(scenarios.filter(({ escort }) => !escort))('in $name, no seat starts nearer the objective', (scenario) => {
  expect(new Set(scenario.seats.map(({ zone }) => distance(zone.at, scenario.objective.at))).size).toBe(1);
});

test('a mistake in a navy or a scenario is named by line and field', () => {
  const navy = readFileSync('content/navies/league.yaml', 'utf8').replace('design: concord', 'design: concrod');
  expect(readYaml(navy, writtenNavy).message).toMatch(
    /^Line \d+, fleets\[\d]\.ships\[\d]\.design: .*Did you mean concord\?/,
  );
  const scenario = readFileSync('content/scenarios/standard.yaml', 'utf8');
  expect(readYaml(scenario.replace('team: Red', 'team: blue'), writtenScenario).message).toContain('two teams');
  expect(readYaml(scenario.replace(/board: .*/, 'board: 5x5'), writtenScenario).message).toContain('off the board');
});
