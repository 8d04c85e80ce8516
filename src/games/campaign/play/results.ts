import { lockGame } from '../../../engine/game.ts';
import { readLog } from '../../../engine/log/history.ts';
import { type Service, transact } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import type { Game } from '../../../engine/store/games/rows.ts';
import { decodeState } from '../../../engine/store/states.ts';
import { LockedGame } from '../../../engine/turn/locked-game.ts';
import { standing } from '../../../lib/rulings/act.ts';
import { BATTLE } from '../../hex/play/kind.ts';
import { QUICK } from '../../quick/play/kind.ts';
import { hexOutcome, quickOutcome } from '../rules/battles/battles.ts';
import type { Meeting, Outcome, War } from '../rules/state.ts';
import { CAMPAIGN } from './kind.ts';

async function outcomeOf(tx: Transaction, war: War, meeting: Meeting, { id, state }: Game): Promise<Outcome> {
  if (meeting.kind === 'hex') return hexOutcome(war, meeting, await decodeState(tx, BATTLE.rules, state));
  const events = standing(await readLog(tx, QUICK.rules, id)).flatMap((entry) => entry.events);
  return quickOutcome(war, meeting, await decodeState(tx, QUICK.rules, state), events);
}

/**
 * If the game is a campaign's finished battle, gives the campaign its result, and says so. The battle stays due until
 * that is done, and a result closes its meeting, so a crash at any point neither loses nor repeats it.
 */
export async function reportResult(service: Service, id: number): Promise<boolean> {
  const battle = await service.db.game.findFirst({ where: { id, status: 'over', warId: { not: null } } });
  if (!battle?.warId) return false;
  const { warId } = battle;
  await transact(service, async (tx) => {
    const play = await LockedGame.open(tx, CAMPAIGN, await lockGame(tx, { id: warId }), service.now());
    const war = play.state;
    const meeting = war.meetings.find((each) => each.id === battle.meeting);
    if (!meeting || war.result) return;
    play.submit({ type: 'result', battle: meeting.id, outcome: await outcomeOf(tx, war, meeting, battle) });
    await play.save();
  });
  await service.db.game.updateMany({ where: { id }, data: { dueAt: null } });
  return true;
}
