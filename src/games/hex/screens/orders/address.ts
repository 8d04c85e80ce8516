import type { Address, Press } from '../../../../ui/control.ts';
import { fingerprint } from '../../../../ui/control.ts';
import { TURN_STEPS, type TurnStep } from '../../captain/planning/plan.ts';
import type { OrderSheet, PlanRef } from '../../play/order-sheet.ts';

export function turnStepNamed(name: string | undefined): TurnStep | undefined {
  return TURN_STEPS.find((step) => String(step) === name);
}

/** A control of the order panel. Its first argument is the step that the panel shows. */
export function panelAddress({ game, view }: OrderSheet, control: string, ...args: (string | number)[]): Address {
  return { control, game: { id: game.id, step: game.step }, args: [view.step, ...args] };
}

export function planRefOf({ game, args }: Press): PlanRef {
  return { ...game, phase: turnStepNamed(args[0]) };
}

/** Changes whenever a commit would send something else. */
export function planPrint({ plan }: OrderSheet): string {
  return fingerprint([plan.drafts, plan.standing]);
}
