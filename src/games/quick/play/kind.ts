import type { GameKind } from '../../../engine/game.ts';
import { quickBattle } from '../rules/rules.ts';
import { quickUmpire } from '../rules/rulings.ts';
import type { QuickBattle, QuickEvent, QuickInput } from '../rules/state.ts';

const byDefault = (seat: number): QuickInput => ({ type: 'pass', seat });

export const QUICK: GameKind<QuickBattle, QuickInput, QuickEvent, QuickBattle> = {
  id: 'quick',
  opener: '/quick challenge',
  rules: quickBattle,
  umpire: quickUmpire,
  captain: (_battle, seat) => byDefault(seat),
  playsDefaults: true,
  unasked: async (_tx, _gameId, { stage }, seat) => (stage === 'start' ? byDefault(seat) : null),
  cover: async (_tx, _gameId, _battle, seat) => byDefault(seat),
};
