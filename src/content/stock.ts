import { readdirSync, readFileSync } from 'node:fs';
import type { z } from 'zod';
import { packagePath } from '../package-path.ts';
import type { Refit } from '../rules/battle/refits.ts';
import type { Scenario } from '../rules/battle/scenario.ts';
import type { Numbers } from '../rules/battle/state.ts';
import type { Terms } from '../rules/campaign/state.ts';
import type { StarSystem } from '../rules/campaign/system.ts';
import { Refusal } from '../rules/refusal.ts';
import { type Navy, writtenNavy } from './navy-schema.ts';
import { writtenNumbers } from './numbers-schema.ts';
import { type QuickFleet, writtenQuickFleets } from './quick-schema.ts';
import { writtenRefits } from './refits-schema.ts';
import { writtenScenario } from './scenario-schema.ts';
import { writtenSystem } from './system-schema.ts';
import { writtenTerms } from './terms-schema.ts';
import { readYaml } from './yaml-file.ts';

export type { Navy };

export interface Content {
  navies: Navy[];
  scenarios: Scenario[];
  numbers: Numbers;
  refits: Refit[];
  quickFleets: QuickFleet[];
  systems: StarSystem[];
  terms: Terms;
}

export function readFile<Value>(path: string, schema: z.ZodType<Value>): Value {
  const value = readYaml(readFileSync(packagePath('content', path), 'utf8'), schema);
  if (value instanceof Refusal) throw new Error(`content/${path}: ${value.message}`);
  return value;
}

function readFolder<Value>(folder: string, schema: z.ZodType<Value>): Value[] {
  return readdirSync(packagePath('content', folder))
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => readFile(`${folder}/${file}`, schema));
}

let stock: Content | undefined;

/** What hexfleet ships with. It is read once and shared, so never change it. */
export function stockContent(): Content {
  stock ??= {
    navies: readFolder('navies', writtenNavy),
    scenarios: readFolder('scenarios', writtenScenario).sort((a, b) => a.seats.length - b.seats.length),
    numbers: readFile('numbers.yaml', writtenNumbers),
    refits: readFile('refits.yaml', writtenRefits),
    quickFleets: readFile('quick.yaml', writtenQuickFleets),
    systems: readFolder('systems', writtenSystem),
    terms: readFile('campaign.yaml', writtenTerms),
  };
  return stock;
}
