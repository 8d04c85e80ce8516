import { readFile } from '../../../lib/files/stock.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { writtenNavy } from './navy-schema.ts';
import { writtenScenario } from './scenario-schema.ts';

/** No file can give a scenario this id, so a server's own is never taken for the tutorial. */
const TUTORIAL = '(tutorial)';

export function isTutorial({ scenario }: { scenario: Scenario }): boolean {
  return scenario.id === TUTORIAL;
}

/** The tutorial's scenario and its fleets, in seat order. They are in no list that players choose from. */
export function tutorialContent(): { scenario: Scenario; fleets: Fleet[] } {
  return {
    scenario: { ...readFile('tutorial/scenario.yaml', writtenScenario), id: TUTORIAL },
    fleets: ['academy', 'raiders'].flatMap((navy) => readFile(`tutorial/${navy}.yaml`, writtenNavy).fleets),
  };
}
