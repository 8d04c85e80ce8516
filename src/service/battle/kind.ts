import { captainInput } from '../../captain/captain.ts';
import type { BattleEvent } from '../../rules/battle/events.ts';
import { hexBattle } from '../../rules/battle/rules.ts';
import { hexUmpire } from '../../rules/battle/rulings/umpire.ts';
import type { Battle, BattleInput, BattleView } from '../../rules/battle/state.ts';
import type { GameKind } from '../game.ts';
import type { Play } from '../play.ts';
import { commitInstead, commitUnasked, discardDrafts, noteLapses } from './plans.ts';

export const BATTLE: GameKind<Battle, BattleInput, BattleEvent, BattleView> = {
  id: 'battle',
  rules: hexBattle,
  umpire: hexUmpire,
  captain: captainInput,
  unasked: commitUnasked,
  cover: commitInstead,
  discardDrafts,
  beforeRuling: noteLapses,
};

export type BattlePlay = Play<Battle, BattleInput, BattleEvent, BattleView>;
