import { drawRound } from '../../render/quick/picture.ts';
import { fleetLines, roundSoFar } from '../../render/quick/report.ts';
import { SEATS } from '../../rules/quick/round.ts';
import { quickBattle } from '../../rules/quick/rules.ts';
import type { QuickBattle } from '../../rules/quick/state.ts';
import type { Message } from '../message.ts';
import { sideLabel } from '../seats.ts';

export async function unfoggedQuick(battle: QuickBattle): Promise<Message> {
  return {
    text: `### ${quickBattle.stepName(battle)}`,
    picture: await drawRound(battle, null),
    body: [
      ...SEATS.flatMap((seat) => [sideLabel(seat), ...fleetLines(battle, seat), '']),
      ...roundSoFar(battle, battle.round),
    ],
  };
}
