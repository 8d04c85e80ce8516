import type { PlanRef } from '../../../service/battle/desk.ts';
import { BATTLE } from '../../../service/battle/kind.ts';
import { choice } from '../../command.ts';
import type { Context } from '../../context.ts';
import { gameMeant } from '../../game-option.ts';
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
