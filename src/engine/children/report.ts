import { withoutRolledBack } from '../../lib/rulings/act.ts';
import { kindOf, lockGame } from '../game.ts';
import { readLog } from '../log/history.ts';
import { type Service, transact } from '../service.ts';
import { finishedChild } from '../store/games/children.ts';
import { updateGame } from '../store/games/rows.ts';
import { decodeState } from '../store/states.ts';
import { LockedGame } from '../turn/locked-game.ts';
import { wantedBy } from './child.ts';

/**
 * If the game is a finished child, gives its parent the outcome, and says so. The child is not locked, since it can no
 * longer change. It stays due until this is done, and its parent then stops wanting it, so a crash at any point
 * neither loses an outcome nor repeats it.
 */
export async function reportOutcome(service: Service, id: number): Promise<boolean> {
  const child = await finishedChild(service.db, id);
  if (!child) return false;
  const { rules } = kindOf(service, child);
  const events = withoutRolledBack(await readLog(service.db, rules, id)).flatMap((entry) => entry.events);
  const ending = { state: await decodeState(service.db, rules, child.state), events };
  await transact(service, async (tx) => {
    const game = await lockGame(tx, { id: child.parentId });
    const parent = await LockedGame.open(tx, kindOf(service, game), game, service);
    const { children } = parent.kind;
    const isWanted = (): boolean => wantedBy(parent).some(({ key }) => key === child.childKey);
    if (!children || !isWanted()) return;
    parent.submit(children.finished(parent.state, child.childKey, ending));
    if (isWanted()) throw new Error(`Game ${game.id} would count the outcome of game ${id} twice`);
    await parent.save();
  });
  await updateGame(service.db, id, { dueAt: null });
  return true;
}
