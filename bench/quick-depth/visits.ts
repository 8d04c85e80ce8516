import { questionFor } from '../../src/games/quick/rules/choices.ts';
import type { Force } from '../../src/games/quick/rules/fleet.ts';
import { newQuickBattle, quickBattle } from '../../src/games/quick/rules/rules.ts';
import type { QuickInput } from '../../src/games/quick/rules/state.ts';
import type { Dice } from '../../src/lib/dice/dice.ts';
import { Refusal } from '../../src/lib/refusal.ts';

/**
 * How often each player is called to a battle in which both make every choice by hand. Each step that awaits them
 * counts, even one that follows their last at once, so nobody needs more visits than this.
 */
export function visitsTo(forces: [Force, Force], dice: Dice): number[] {
  const steps = [new Set<string>(), new Set<string>()];
  let battle = newQuickBattle(forces, [false, false]);
  while (!battle.result) {
    const [seat = 0] = quickBattle.awaited(battle);
    if (questionFor(battle, seat)) steps[seat]?.add(quickBattle.stepKey(battle));
    const input: QuickInput = { type: 'pass', seat };
    const applied = quickBattle.apply(battle, input, dice);
    if (applied instanceof Refusal) throw new Error(applied.message);
    battle = applied.state;
  }
  return steps.map(({ size }) => size);
}
