import { storyOf } from '../../render/campaign/chapters.ts';
import { eventLines } from '../../render/campaign/events.ts';
import { drawMap } from '../../render/map/map.ts';
import { drawRound } from '../../render/quick/picture.ts';
import { roundReport } from '../../render/quick/report.ts';
import { quickVerdict } from '../../render/quick/words.ts';
import { battleReport } from '../../render/report.ts';
import { drawSystem } from '../../render/system/map.ts';
import type { BattleEvent } from '../../rules/battle/events.ts';
import type { BattleView } from '../../rules/battle/state.ts';
import type { WarEvent } from '../../rules/campaign/events.ts';
import type { WarView } from '../../rules/campaign/state.ts';
import type { QuickBattle, QuickEvent } from '../../rules/quick/state.ts';
import type { Scene } from '../../service/record/page.ts';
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
