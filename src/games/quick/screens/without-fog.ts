import { sideLabel } from '../../../ui/games/seats.ts';
import type { Message } from '../../../ui/message.ts';
import { drawRound } from '../pictures/picture.ts';
import { SEATS } from '../rules/round.ts';
import { quickBattle } from '../rules/rules.ts';
import { colourIn, type QuickBattle } from '../rules/state.ts';
import { fleetLines, roundSoFar } from '../text/report.ts';

export async function withoutFog(battle: QuickBattle): Promise<Message> {
  return {
    text: `### ${quickBattle.stepName(battle)}`,
    picture: await drawRound(battle, null),
    body: [
      ...SEATS.flatMap((seat) => [sideLabel(colourIn(battle, seat)), ...fleetLines(battle, seat), '']),
      ...roundSoFar(battle, battle.round),
    ],
  };
}
