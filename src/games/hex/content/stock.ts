import { readdirSync, readFileSync } from 'node:fs';
import type { z } from 'zod';
import { readYaml } from '../../../lib/files/yaml-file.ts';
import { packagePath } from '../../../lib/package-path.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { writtenSystem } from '../../campaign/content/system-schema.ts';
import { writtenTerms } from '../../campaign/content/terms-schema.ts';
import type { Terms } from '../../campaign/rules/state.ts';
import type { StarSystem } from '../../campaign/rules/system.ts';
import { type QuickFleet, writtenQuickFleets } from '../../quick/content/schema.ts';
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
