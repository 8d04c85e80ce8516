import { writeFile } from 'node:fs/promises';
import { format, parse } from 'node:path';
import { readBattleFile } from '../../../games/hex/content/battle-file.ts';
import type { MapRequest } from '../../../games/hex/pictures/map/map.ts';
import { hexBattle, stepName } from '../../../games/hex/rules/rules.ts';
import { battleReport } from '../../../games/hex/text/report.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { adjudicate } from './adjudicate.ts';
import { battleJson } from './battle-json.ts';
import { answerEachFile } from './each-file.ts';

export interface ResolveOptions {
  json?: boolean;
  map?: string;
}

export async function saveMap(request: MapRequest, path: string): Promise<Refusal | null> {
  const { drawMap } = await import('../../../games/hex/pictures/map/map.ts');
  const { png } = await drawMap(request);
  return writeFile(path, png).then(
    () => null,
    (error: Error) => new Refusal('unwritable', `The map could not be saved. ${error.message}`),
  );
}

/** What to print for one file. */
async function resolveFile(source: string, { json, map }: ResolveOptions): Promise<string | Refusal> {
  const file = readBattleFile(source);
  if (file instanceof Refusal) return file;

  const reports: string[] = [];
  const last = adjudicate(file, ({ turn, step, state, events }) => {
    if (json) return;
    const report = battleReport(events, hexBattle.view(state, 'all'));
    reports.push([`## ${stepName({ turn, step })}`, ...report].join('\n'));
  });
  if (last instanceof Refusal) return last;
  const unsaved = map ? await saveMap({ view: hexBattle.view(last.state, 'all'), events: last.events }, map) : null;
  return unsaved ?? (json ? JSON.stringify(battleJson(last)) : reports.join('\n\n'));
}

/** out.png as out-2.png. */
function numbered(path: string, number: number): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}-${number}`, ext });
}

export function resolve(paths: string[], { json, map }: ResolveOptions): Promise<void> {
  return answerEachFile(paths, json, (source, index) =>
    resolveFile(source, { json, map: map && paths.length > 1 ? numbered(map, index + 1) : map }),
  );
}
