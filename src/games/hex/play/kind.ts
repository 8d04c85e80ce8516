import type { GameKind } from '../../../engine/game.ts';
import { editionOf } from '../../../lib/edition.ts';
import { withCatalogue } from '../../../lib/rulings/ruling.ts';
import { finishYielding } from '../../../lib/work-queue.ts';
import { thinking } from '../captain/captain.ts';
import { CONTENT_KINDS, hexContent } from '../content/kinds.ts';
import { isTutorial } from '../content/tutorial.ts';
import type { BattleEvent } from '../rules/events.ts';
import { hexBattle } from '../rules/rules.ts';
import { hexUmpire } from '../rules/rulings/umpire.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import type { Battle, BattleInput, BattleView } from '../rules/state.ts';
import { BATTLE_LOBBY, type BattleSettings } from './lineup.ts';
import { PLANS } from './plans.ts';
import { BATTLE_RESULTS } from './results.ts';

export const BATTLE: GameKind<Battle, BattleInput, BattleEvent, BattleView, BattleSettings, Fleet> = {
  id: 'battle',
  lobby: BATTLE_LOBBY,
  rules: hexBattle,
  umpire: withCatalogue(hexUmpire, (uploads, { scenario }) => hexContent(uploads, editionOf(scenario))),
  contentKinds: CONTENT_KINDS,
  captain: (view, seat, strength, dice) => finishYielding(thinking(view, seat, strength, dice)),
  drafts: PLANS,
  results: BATTLE_RESULTS,
  isSilent: isTutorial,
  runsOn: ({ mode, step }) => mode === 'planned' && step !== 1,
};
