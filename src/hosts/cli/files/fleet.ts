import { basename } from 'node:path';
import { readFleetFile } from '../../../games/hex/content/fleet-file.ts';
import { NAVY } from '../../../games/hex/content/kinds.ts';
import { muster, rosterOf, summaryOf, type Verdict } from '../../../games/hex/content/roster.ts';
import { type Content, stockContent } from '../../../games/hex/content/stock.ts';
import type { Scenario } from '../../../games/hex/rules/scenario.ts';
import { namesQuickHull, readQuickFleetFile } from '../../../games/quick/content/fleet-file.ts';
import { folded } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { readContentOf } from './content.ts';
import { type EditionOptions, editionFor } from './edition.ts';
import { checkQuickFleet } from './quick-fleet.ts';
import { readOrFail } from './read-file.ts';

export interface ContentOptions extends EditionOptions {
  navy?: string[];
}

/** An edition's stock content, with home-made navies and scenarios that hide stock ones of the same id. */
export async function contentWith(
  { navy: navyFiles = [], ...options }: ContentOptions,
  scenarios: Scenario[] = [],
): Promise<Content> {
  const own = await Promise.all(navyFiles.map((path) => readContentOf(NAVY, path, 'Give --navy a navy file.')));
  const stock = stockContent(editionFor(options, [...scenarios, ...own]));
  return {
    ...stock,
    scenarios: [...scenarios, ...stock.scenarios],
    navies: [...stock.navies.filter(({ id }) => own.every((navy) => folded(navy.id) !== id)), ...own],
  };
}

export async function verdictOn(path: string, content: Content): Promise<Verdict> {
  return muster(await readOrFail(path, (source) => readFleetFile(source, basename(path), content)), content);
}

/** `hexfleet fleet check`. The exit status is 2 unless the fleet may fight. */
export async function checkFleetFile(path: string, options: ContentOptions): Promise<void> {
  const { json } = options;
  const content = await contentWith(options);
  const file = await readOrFail(path, (source) => {
    const hex = readFleetFile(source, basename(path), content);
    return hex instanceof Refusal && namesQuickHull(source) ? readQuickFleetFile(source, basename(path), []) : hex;
  });
  if (!('navy' in file)) return checkQuickFleet(file, options);
  const verdict = muster(file, content);
  const { fleet, problems, ...figures } = verdict;
  const error = problems.join('\n') || undefined;
  if (error) process.exitCode = 2;
  const edition = content.edition === 2 ? 2 : undefined;
  if (json) return console.log(JSON.stringify({ ...rosterOf(fleet), ...figures, edition, error }));
  console.log(`${fleet.name}. ${summaryOf(verdict)}.`);
  for (const { design, name, officer, refits } of fleet.ships)
    console.log(
      `  ${[design.name, name && `"${name}"`, officer, ...refits].filter(Boolean).join(', ')}: ${design.cost}`,
    );
  for (const warning of verdict.warnings) console.log(`Warning: ${warning}`);
  console.log(error ?? 'This fleet is legal.');
}
