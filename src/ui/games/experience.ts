import type { GameInfo } from '../../engine/game.ts';
import type { Service } from '../../engine/service.ts';
import { storedSettings } from '../../engine/store/games/rows.ts';
import { screensOf } from './module.ts';

/** Whether what a battle's ships have earned goes anywhere. Only then is it announced. */
export async function keepsExperience({ db }: Service, { parent }: GameInfo): Promise<boolean> {
  return parent !== null && (screensOf(parent).children?.keepsExperience(await storedSettings(db, parent.id)) ?? false);
}
