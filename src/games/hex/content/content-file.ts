import { z } from 'zod';
import { fieldKey, isMapping } from '../../../lib/files/fields.ts';
import { YamlFile } from '../../../lib/files/yaml-file.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { counted } from '../../../lib/wording.ts';
import { writtenSystem } from '../../campaign/content/system-schema.ts';
import { type StarSystem, totalIncome } from '../../campaign/rules/system.ts';
import type { Scenario } from '../rules/scenario.ts';
import { designWarnings } from './design-warnings.ts';
import { type Navy, writtenNavy } from './navy-schema.ts';
import { muster, rosterOf } from './roster.ts';
import { writtenScenario } from './scenario-schema.ts';
import type { Content } from './stock.ts';

export type ContentFile =
  { kind: 'navy'; value: Navy } | { kind: 'scenario'; value: Scenario } | { kind: 'system'; value: StarSystem };

function readNavy(file: YamlFile, stock: Content): ContentFile | Refusal {
  const navy = file.read(writtenNavy);
  if (navy instanceof Refusal) return navy;
  for (const [index, fleet] of navy.fleets.entries()) {
    const [problem] = muster(rosterOf(fleet), { ...stock, navies: [navy] }).problems;
    if (problem) return new Refusal('bad-file', `${file.where(['fleets', index])}: ${problem}`);
  }
  return { kind: 'navy', value: navy };
}

/** A file with places is a star system, one with seats a scenario, and any other a navy. */
export function readContentFile(source: string, stock: Content): ContentFile | Refusal {
  const file = YamlFile.parse(source);
  if (file instanceof Refusal) return file;
  const written = file.read(z.unknown());
  const keys = isMapping(written) ? Object.keys(written).map(fieldKey) : [];
  if (keys.includes('ships'))
    return new Refusal(
      'bad-file',
      'This is a fleet, not a navy, a scenario or a star system. Use /fleet register or "hexfleet fleet check".',
    );
  if (['places', 'lanes', 'homes'].some((key) => keys.includes(key))) {
    const value = file.read(writtenSystem);
    return value instanceof Refusal ? value : { kind: 'system', value };
  }
  if (!keys.includes('seats') && !keys.includes('points')) return readNavy(file, stock);
  const value = file.read(writtenScenario);
  return value instanceof Refusal ? value : { kind: 'scenario', value };
}

const MOST_WARNINGS = 20;

/** What is legal in a file, and unlikely to be meant. Not escaped. */
export function contentWarnings({ kind, value }: ContentFile): string[] {
  if (kind === 'system') return [];
  const designs =
    kind === 'navy' ? value.designs : value.seats.flatMap(({ ships = [] }) => ships.map(({ design }) => design));
  const warnings = [...new Set(designs.flatMap(designWarnings))];
  const more = warnings.length - MOST_WARNINGS;
  return more > 0 ? [...warnings.slice(0, MOST_WARNINGS), `There are ${more} more.`] : warnings;
}

/** Lines that say what was read. Not escaped. */
export function describeContent({ kind, value }: ContentFile): string[] {
  if (kind === 'system') {
    const { places, lanes, homes } = value;
    return [
      `Star system ${value.name} (${value.id}): ${places.length} places, ${counted(lanes.length, 'lane')}, ${homes.length} homes, ${totalIncome(places)} income.`,
    ];
  }
  if (kind === 'scenario') {
    const { seats, points, turns, board } = value;
    return [
      `Scenario ${value.name} (${value.id}): ${seats.length} seats, ${points} points, ${turns} turns, ${board.cols}x${board.rows}.`,
    ];
  }
  return [
    `Navy ${value.name} (${value.id}):`,
    ...value.designs.map(({ name, id, size, cost }) => `${name} (${id}), ${size}: ${cost} points`),
  ];
}
