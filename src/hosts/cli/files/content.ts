import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SYSTEM } from '../../../games/campaign/content/kinds.ts';
import { NAVY, SCENARIO } from '../../../games/hex/content/kinds.ts';
import { emptyBoard } from '../../../games/hex/play/lineup.ts';
import { type ContentFile, type ContentKind, readContentFile, valuesOf } from '../../../lib/files/content-kind.ts';
import { badFile, Refusal } from '../../../lib/refusal.ts';
import { BadInput } from '../bad-input.ts';
import { jsonSchemas } from './json-schemas.ts';
import { readOrFail } from './read-file.ts';
import { saveMap } from './resolve.ts';

export function readContent(source: string): ContentFile | Refusal {
  return readContentFile(source, [NAVY, SCENARIO, SYSTEM]);
}

/** The file given to a flag that takes one kind. */
export function readContentOf<Value extends ContentFile['value']>(
  kind: ContentKind<Value>,
  path: string,
  advice: string,
): Promise<Value> {
  return readOrFail(path, (source) => {
    const file = readContent(source);
    if (file instanceof Refusal) return file;
    return valuesOf(kind, [file])[0] ?? badFile(`This is a ${file.kind.id}. ${advice}`);
  });
}

/** A random map is drawn as one that it could be, another each time. */
async function drawScenario(file: ContentFile, path: string): Promise<void> {
  const [scenario] = valuesOf(SCENARIO, [file]);
  if (!scenario) throw new BadInput(`This is a ${file.kind.id}, and --map draws only a scenario.`);
  const refusal = await saveMap({ view: emptyBoard(scenario, randomUUID()), overview: true }, path);
  if (refusal) throw new BadInput(refusal.message);
}

export async function checkContentFile(path: string, { json, map }: { json?: boolean; map?: string }): Promise<void> {
  const { kind, value } = await readOrFail(path, readContent);
  if (map !== undefined) await drawScenario({ kind, value }, map);
  const warnings = kind.warnings?.(value) ?? [];
  if (json) return console.log(JSON.stringify({ [kind.id]: value, warnings }));
  console.log(kind.describe(value).join('\n  '));
  for (const warning of warnings) console.log(`Warning: ${warning}`);
}

export function writeSchemas(folder: string): void {
  const schemas = Object.entries(jsonSchemas());
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, schema] of schemas) writeFileSync(join(folder, name), schema);
  } catch (error) {
    throw new BadInput(`${folder}: The schemas could not be saved. ${(error as Error).message}`);
  }
}
