import { readFileSync } from 'node:fs';
import { packagePath } from '../../../lib/package-path.ts';
import type { Picture } from '../../../ui/message.ts';

/** Imported here, so that a missing native library is a finding and not a crash. */
export async function drawExample(): Promise<Picture> {
  const { drawMap } = await import('../../../games/hex/pictures/map/map.ts');
  const { readBattleFile } = await import('../../../games/hex/content/battle-file.ts');
  const { hexBattle } = await import('../../../games/hex/rules/rules.ts');
  const file = readBattleFile(readFileSync(packagePath('examples', 'battle.yaml'), 'utf8'));
  if (!('battle' in file)) throw new Error(file.message);
  return drawMap({ view: hexBattle.view(file.battle, 'all'), events: [] });
}
