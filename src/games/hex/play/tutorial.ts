import { seatOf } from '../../../engine/game.ts';
import type { Caller } from '../../../engine/service.ts';
import { openGames } from '../../../engine/store/games/lists.ts';
import { isTutorial, tutorialContent } from '../content/tutorial.ts';
import { deploy } from './commits.ts';
import { setStanding, setWithdrawalAsk } from './drafts.ts';
import { BATTLE } from './kind.ts';
import { battleSettings, openBattle } from './lobby.ts';

/** The ship that the lessons are about. The others fight by standing orders. */
export const FLAGSHIP = 'A1';
const ESCORTS = ['A2', 'A3'];

async function unfinished(caller: Caller): Promise<number | undefined> {
  for (const game of await openGames(caller, BATTLE.id)) {
    if (seatOf(game, caller.userId) !== null && isTutorial(await battleSettings(caller.service, game.id)))
      return game.id;
  }
  return undefined;
}

/** The caller's unfinished tutorial, or else a new one, deployed and ready for its first lesson. */
export async function openTutorial(caller: Caller): Promise<number> {
  const resumed = await unfinished(caller);
  if (resumed !== undefined) return resumed;
  const content = tutorialContent();
  const [own, enemy] = content.fleets.map(({ name }) => name);
  const { id } = await openBattle(caller, {
    content,
    fleet: own,
    computer: { strength: 'cadet', fleet: enemy },
    thread: false,
  });
  const then = (act: string): Caller => ({ ...caller, interactionId: `${caller.interactionId}/${act}` });
  await deploy(then('deploy'), { id }, 'line');
  for (const ship of ESCORTS) await setStanding(then(ship), { id }, ship, { stance: 'engage' });
  // An undamaged fleet would otherwise skip the lesson on withdrawal.
  await setWithdrawalAsk(then('ask'), { id }, 'always');
  return id;
}
