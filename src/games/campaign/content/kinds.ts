import type { Edition } from '../../../lib/edition.ts';
import { type ContentFile, type ContentKind, valuesOf } from '../../../lib/files/content-kind.ts';
import { caseless } from '../../../lib/names.ts';
import { counted } from '../../../lib/wording.ts';
import { hexContent } from '../../hex/content/kinds.ts';
import { storedAs } from '../../hex/content/stored.ts';
import { type StarSystem, starSystemSchema, totalIncome } from '../rules/system.ts';
import { type CampaignContent, campaignStock } from './stock.ts';
import { writtenSystem } from './system-schema.ts';

export const SYSTEM: ContentKind<StarSystem> = {
  ...storedAs('system', () => starSystemSchema),
  module: import.meta.url,
  claims: (keys) => !keys.includes('ships') && ['places', 'lanes', 'homes'].some((key) => keys.includes(key)),
  read: (file) => file.read(writtenSystem),
  // Only the first release's id is barred, since an upload may be older than the other systems.
  stock: () => campaignStock().systems.slice(0, 1),
  describe: ({ name, id, places, lanes, homes, story }) => [
    `Star system ${name} (${id}): ${places.length} places, ${counted(lanes.length, 'lane')}, ${homes.length} homes, ${totalIncome(places)} income.`,
    ...(story ? [`Its story has ${counted(story.length, 'event')}.`] : []),
  ],
};

export const CONTENT_KINDS: ContentKind[] = [SYSTEM];

export function campaignContent(uploads: readonly ContentFile[], edition: Edition): CampaignContent {
  const { systems, terms } = campaignStock(edition);
  const own = valuesOf(SYSTEM, uploads);
  const stock = systems.filter(({ id }) => own.every((each) => caseless(each.id) !== id));
  return { ...hexContent(uploads, edition), terms, systems: [...stock, ...own] };
}
