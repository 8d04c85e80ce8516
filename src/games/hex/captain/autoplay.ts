import type { Dice } from '../../../lib/dice/dice.ts';
import { Refusal } from '../../../lib/refusal.ts';
import type { Strength } from '../../../lib/seats.ts';
import type { BattleEvent } from '../rules/events.ts';
import { hexBattle } from '../rules/rules.ts';
import type { Battle, BattleInput, BattleView } from '../rules/state.ts';
import { captainInput } from './captain.ts';

export type Player = (view: BattleView, seat: number, dice: Dice) => BattleInput;

export function captain(strength: Strength): Player {
  return (view, seat, dice) => captainInput(view, seat, strength, dice);
}

/** Plays a battle to its end, each seat from its own view. `watch` sees every input's events and the state after. */
export function playOut(
  start: Battle,
  players: Player[],
  dice: Dice,
  watch?: (events: BattleEvent[], battle: Battle) => void,
): Battle {
  let battle = start;
  for (let [seat] = hexBattle.awaited(battle); seat !== undefined; [seat] = hexBattle.awaited(battle)) {
    const player = players[seat % players.length] as Player;
    const applied = hexBattle.apply(battle, player(hexBattle.view(battle, seat), seat, dice), dice);
    if (applied instanceof Refusal) throw new Error(`Seat ${seat} gave an illegal order: ${applied.message}`);
    battle = applied.state;
    watch?.(applied.events, battle);
  }
  return battle;
}
