import { captainDeployment, captainOrders } from '../../captain/captain.ts';
import type { BattleEvent } from '../../rules/battle/events.ts';
import { hexBattle } from '../../rules/battle/rules.ts';
import type { Battle, BattleInput, BattleView } from '../../rules/battle/state.ts';
import type { GameKind } from '../game.ts';
import type { Play } from '../play.ts';

export const BATTLE: GameKind<Battle, BattleInput, BattleEvent, BattleView> = {
  id: 'battle',
  rules: hexBattle,
  captain: (view, seat, strength) =>
    view.step === 'deploy'
      ? { type: 'deploy', seat, placements: captainDeployment(view) }
      : { type: 'commit', seat, orders: captainOrders(view, strength), rest: true },
};

export type BattlePlay = Play<Battle, BattleInput, BattleEvent, BattleView>;
