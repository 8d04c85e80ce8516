import { choice } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import { gameMeant } from '../../../../ui/games/game-option.ts';
import { BATTLE } from '../../play/kind.ts';
import type { PlanRef } from '../../play/order-sheet.ts';
import { turnStepNamed } from './address.ts';

export const phaseOption = choice<string>('A later step of this turn, to plan ahead', {
  2: '2',
  3: '3',
  4: '4',
  end: 'end',
});

export async function planMeant(context: Context, values: { game?: string; phase?: string }): Promise<PlanRef> {
  return { ...(await gameMeant(context, values, BATTLE.id)), phase: turnStepNamed(values.phase) };
}
