import type { Edition } from '../../../lib/edition.ts';
import { perEdition, readFile, readFolder } from '../../../lib/files/stock.ts';
import type { Numbers } from '../rules/numbers.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Refit } from '../rules/ships/refits.ts';
import type { Navy } from './navy-schema.ts';
import { writtenNumbers } from './numbers-schema.ts';
import { stockRefits } from './refits-schema.ts';
import { writtenScenario } from './scenario-schema.ts';
import { stockNavies } from './stock-navies.ts';

export type { Navy };

export interface Content {
  edition: Edition;
  navies: Navy[];
  scenarios: Scenario[];
  numbers: Numbers;
  refits: Refit[];
}

/** What the hex battle ships with. */
export const stockContent = perEdition<Content>((folder, edition) => ({
  edition,
  navies: stockNavies(edition),
  scenarios: readFolder(`${folder}scenarios`, writtenScenario).sort((a, b) => a.seats.length - b.seats.length),
  numbers: readFile(`${folder}numbers.yaml`, writtenNumbers),
  refits: stockRefits(edition),
}));
