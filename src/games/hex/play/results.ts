import type { Results } from '../../../engine/club/placings.ts';
import { isPlayer } from '../rules/field.ts';
import type { Battle } from '../rules/state.ts';
import { standings } from '../rules/victory.ts';

/** The winner comes first, and all others second. A draw is between the teams that are still in action, if any are. */
export const BATTLE_RESULTS: Results<Battle> = {
  title: 'Hex battles',
  isRated: true,
  sides(battle) {
    const winner = battle.result?.winner ?? null;
    const left = standings(battle).flatMap(({ team, out }) => (out ? [] : team));
    const isDrawnByAll = left.length < 2 || battle.result?.by === 'ruling';
    const isFirst = (team: string): boolean =>
      winner === null ? isDrawnByAll || left.includes(team) : team === winner;
    return battle.sides
      .filter((_, seat) => isPlayer(battle, seat))
      .map(({ team, conceded, navy }) => ({ team, place: isFirst(team) ? 1 : 2, conceded, navy: navy.name }));
  },
};
