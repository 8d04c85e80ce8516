import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentWarnings, describeContent, readContentFile } from '../../../games/hex/content/content-file.ts';
import { stockContent } from '../../../games/hex/content/stock.ts';
import { jsonSchemas } from './json-schemas.ts';
import { readOrFail } from './read-file.ts';

export async function checkContentFile(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = await readOrFail(path, (source) => readContentFile(source, stockContent()));
  const warnings = contentWarnings(file);
  if (json) return console.log(JSON.stringify({ [file.kind]: file.value, warnings }));
  console.log(describeContent(file).join('\n  '));
  for (const warning of warnings) console.log(`Warning: ${warning}`);
}

export function writeSchemas(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of Object.entries(jsonSchemas())) writeFileSync(join(folder, name), schema);
}
