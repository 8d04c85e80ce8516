import type { Edition } from '../../../lib/edition.ts';
import { readFile, readFolder } from '../../../lib/files/stock.ts';
import { type Content, stockContent } from '../../hex/content/stock.ts';
import { RANDOM_SYSTEM } from '../rules/random-system.ts';
import type { Terms } from '../rules/state.ts';
import type { StarSystem } from '../rules/system.ts';
import { writtenSystem } from './system-schema.ts';
import { writtenTerms } from './terms-schema.ts';

export interface CampaignContent extends Content {
  systems: StarSystem[];
  terms: Terms;
}

let stock: { systems: StarSystem[]; terms: Record<Edition, Terms> } | undefined;

/** What campaigns ship with, the smallest system first. It is read once and shared, so never change it. */
export function campaignStock(edition: Edition = 1): CampaignContent {
  stock ??= {
    systems: [...readFolder('systems', writtenSystem).sort((a, b) => a.homes.length - b.homes.length), RANDOM_SYSTEM],
    terms: { 1: readFile('campaign.yaml', writtenTerms), 2: readFile('second/campaign.yaml', writtenTerms) },
  };
  // The second edition has the first's star systems too.
  const systems =
    edition === 1
      ? stock.systems.filter((system) => !system.edition)
      : stock.systems.map((system) => ({ ...system, edition }));
  return { ...stockContent(edition), terms: stock.terms[edition], systems };
}
