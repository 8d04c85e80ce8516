import { readFile, readFolder } from '../../../lib/files/stock.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Refit } from '../rules/ships/refits.ts';
import type { Numbers } from '../rules/state.ts';
import { type Navy, writtenNavy } from './navy-schema.ts';
import { writtenNumbers } from './numbers-schema.ts';
import { writtenRefits } from './refits-schema.ts';
import { writtenScenario } from './scenario-schema.ts';

export type { Navy };

export interface Content {
  navies: Navy[];
  scenarios: Scenario[];
  numbers: Numbers;
  refits: Refit[];
}

let stock: Content | undefined;

/** What the hex battle ships with. It is read once and shared, so never change it. */
export function stockContent(): Content {
  stock ??= {
    navies: readFolder('navies', writtenNavy),
    scenarios: readFolder('scenarios', writtenScenario).sort((a, b) => a.seats.length - b.seats.length),
    numbers: readFile('numbers.yaml', writtenNumbers),
    refits: readFile('refits.yaml', writtenRefits),
  };
  return stock;
}
