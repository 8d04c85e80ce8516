import { z } from 'zod';
import type { Scenario } from '../rules/battle/scenario.ts';
import { Refusal } from '../rules/refusal.ts';
import { fieldKey, isMapping } from './fields.ts';
import { type Navy, writtenNavy } from './navy-schema.ts';
import { muster, rosterOf } from './roster.ts';
import { writtenScenario } from './scenario-schema.ts';
import type { Content } from './stock.ts';
import { YamlFile } from './yaml-file.ts';

export type ContentFile = { kind: 'navy'; value: Navy } | { kind: 'scenario'; value: Scenario };

function readNavy(file: YamlFile, stock: Content): ContentFile | Refusal {
  const navy = file.read(writtenNavy);
  if (navy instanceof Refusal) return navy;
  for (const [index, fleet] of navy.fleets.entries()) {
    const [problem] = muster(rosterOf(fleet), { ...stock, navies: [navy] }).problems;
    if (problem) return new Refusal('bad-file', `${file.where(['fleets', index])}: ${problem}`);
  }
  return { kind: 'navy', value: navy };
}

/** A file with seats is a scenario, and any other a navy. */
export function readContentFile(source: string, stock: Content): ContentFile | Refusal {
  const file = YamlFile.parse(source);
  if (file instanceof Refusal) return file;
  const written = file.read(z.unknown());
  const keys = isMapping(written) ? Object.keys(written).map(fieldKey) : [];
  if (keys.includes('ships'))
    return new Refusal(
      'bad-file',
      'This is a fleet, not a navy or a scenario. Use /fleet register or "hexfleet fleet check".',
    );
  if (!keys.includes('seats') && !keys.includes('points')) return readNavy(file, stock);
  const value = file.read(writtenScenario);
  return value instanceof Refusal ? value : { kind: 'scenario', value };
}

/** Lines that say what was read. Not escaped. */
export function describeContent({ kind, value }: ContentFile): string[] {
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
