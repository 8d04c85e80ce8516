import type { Scene } from '../../engine/records/page.ts';
import { drawSystem } from '../../games/campaign/pictures/map.ts';
import type { WarEvent } from '../../games/campaign/rules/events.ts';
import type { WarView } from '../../games/campaign/rules/state.ts';
import { storyOf } from '../../games/campaign/text/chapters.ts';
import { eventLines } from '../../games/campaign/text/events.ts';
import { drawMap } from '../../games/hex/pictures/map/map.ts';
import type { BattleEvent } from '../../games/hex/rules/events.ts';
import type { BattleView } from '../../games/hex/rules/state.ts';
import { battleReport } from '../../games/hex/text/report.ts';
import { drawRound } from '../../games/quick/pictures/picture.ts';
import type { QuickBattle, QuickEvent } from '../../games/quick/rules/state.ts';
import { quickVerdict } from '../../games/quick/rules/words.ts';
import { roundReport } from '../../games/quick/text/report.ts';
import type { Message } from '../message.ts';

export type Depiction = Pick<Message, 'picture' | 'body'>;

export async function battleScene({ view, events }: Scene<BattleView, BattleEvent>): Promise<Depiction> {
  return { picture: await drawMap({ view, events }), body: battleReport(events, view) };
}

export async function quickScene({ view, events }: Scene<QuickBattle, QuickEvent>): Promise<Depiction> {
  const rounds = events.filter((event) => event.type === 'round');
  return {
    picture: await drawRound(view, rounds.at(-1) ?? null),
    body: [
      ...rounds.flatMap((round) => [`**Round ${round.number}**`, ...roundReport(view, round)]),
      ...(view.result ? [`🏁 **${quickVerdict(view.result)}**`] : []),
    ],
  };
}

export async function warScene({ view, events }: Scene<WarView, WarEvent>): Promise<Depiction> {
  return { picture: await drawSystem({ view, events }), body: eventLines(view, storyOf(events)) };
}
