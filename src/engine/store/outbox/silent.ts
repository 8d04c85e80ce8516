import type { GameInfo } from '../../game.ts';
import type { Service } from '../../service.ts';
import { storedSettings } from '../games/rows.ts';

/** Such a game makes no post and sends no notice. */
export async function isSilent({ db }: Service, { id, module, threadId }: GameInfo): Promise<boolean> {
  if (!module.isSilent || threadId !== null) return false;
  return module.isSilent(module.lobby.settings.decode((await storedSettings(db, id)).settings));
}
