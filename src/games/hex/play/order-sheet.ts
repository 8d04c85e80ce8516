import type { GameInfo, GameRef } from '../../../engine/game.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { readDraft } from '../../../engine/turn/drafts.ts';
import { foresee } from '../captain/planning/foresee.ts';
import { draftFor, PLAN_FORMAT, type Plan, stepsLeft, type TurnStep } from '../captain/planning/plan.ts';
import { sideOf } from '../rules/field.ts';
import { unordered } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import { stepName } from '../rules/rules.ts';
import type { BattleView } from '../rules/state.ts';
import { BATTLE } from './kind.ts';
import { planIn } from './plans.ts';

/** A game and the step of its turn that is being planned: by default, the open one. */
export type PlanRef = GameRef & { phase?: TurnStep };

/** All that a player has before them while giving one step's orders. */
export interface Planning {
  seat: number;
  plan: Plan;
  /** The battle as it is. */
  present: BattleView;
  /** The battle as the plan will have left it when the step opens. */
  view: BattleView;
  /** Those of the step's orders that the rules have not yet taken. */
  draft: Order[];
  /** Whether the step's orders are past changing, unless they are taken back. */
  committed: boolean;
}

export interface OrderSheet extends Planning {
  game: GameInfo;
}

/** `phase` must be one of the steps that are left. */
export function planningOf(seat: number, present: BattleView, plan: Plan, phase?: TurnStep): Planning {
  const step = present.step === 'deploy' ? undefined : (phase ?? present.step);
  if (step === undefined) return { seat, plan, present, view: present, draft: [], committed: false };
  const view = foresee(present, seat, plan, step).at(-1) ?? present;
  const free = new Set(unordered(view, seat).map(({ id }) => id));
  const draft = draftFor(plan, step).filter(({ ship }) => free.has(ship));
  return { seat, plan, present, view, draft, committed: sideOf(view, seat).committed || plan.ahead.includes(step) };
}

export function orderSheetOf(
  game: GameInfo,
  seat: number,
  present: BattleView,
  plan: Plan,
  phase?: TurnStep,
): OrderSheet {
  if (phase && present.step !== 'deploy' && !stepsLeft(present).includes(phase))
    throw new Refused('past', `Phase ${phase} of this turn is over. The open step is: ${stepName(present)}.`, game.id);
  return { game, ...planningOf(seat, present, plan, phase) };
}

export async function orderSheet(caller: Caller, ref: PlanRef): Promise<OrderSheet> {
  const { game, seat, view, draft } = await readDraft(caller, BATTLE, PLAN_FORMAT, ref);
  return orderSheetOf(game, seat, view, planIn(view, draft), ref.phase);
}
