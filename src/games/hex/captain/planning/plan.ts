import { z } from 'zod';
import { Format, widened } from '../../../../lib/format.ts';
import { printOrder } from '../../rules/lines/print-order.ts';
import { type Order, orderSchema } from '../../rules/orders/order.ts';
import type { Field } from '../../rules/state.ts';
import { REASONS, type Reason } from '../reasons.ts';
import { noteSchema } from './notes.ts';
import { standingSchema } from './standing.ts';

/** The steps of a turn, in order. */
export const TURN_STEPS = [1, 2, 3, 4, 'end'] as const;
export type TurnStep = (typeof TURN_STEPS)[number];
const turnStep = z.literal(TURN_STEPS);

/** When a player is asked at the end of a turn. */
export const WITHDRAWAL_ASKS = ['failing', 'damaged', 'always', 'never'] as const;

/** All that one player has asked for and not yet seen carried out. */
const planSchema = z.object({
  turn: z.int(),
  drafts: z.array(z.object({ step: turnStep, order: orderSchema })),
  /** Steps whose drafts are committed, and go in when their time comes. */
  ahead: z.array(turnStep),
  /** The player has missed this turn's deadline, so the captain completes the steps that are `ahead`. */
  missed: z.boolean(),
  /** A step that the player has taken back, and so wants to be asked about. */
  reopened: turnStep.nullable(),
  /** The last turn's fourth phase, for repeating. */
  earlier: z.array(orderSchema),
  standing: z.record(z.string(), standingSchema),
  ask: z.enum(WITHDRAWAL_ASKS),
  /** What was done for the player since they last committed. */
  notes: z.array(noteSchema),
  /**
   * Why Suggest gave an order, for as long as that order stands. It is last, where a spread adds it, so that a plan
   * that is read and left alone encodes to the same text and is not written again.
   */
  reasons: z
    .array(z.object({ step: turnStep, line: z.string(), reason: z.literal(Object.keys(REASONS) as Reason[]) }))
    .optional(),
});
export type Plan = z.infer<typeof planSchema>;

export const PLAN_FORMAT = new Format('plan', planSchema, [
  (old: { notes: string[] }) => ({ ...old, notes: old.notes.map((text) => ({ type: 'worded', text })) }),
  widened,
]);

export const NO_PLAN: Plan = {
  turn: 1,
  drafts: [],
  ahead: [],
  missed: false,
  reopened: null,
  earlier: [],
  standing: {},
  ask: 'damaged',
  notes: [],
};

export function draftFor({ drafts }: Plan, wanted: TurnStep): Order[] {
  return drafts.flatMap(({ step, order }) => (step === wanted ? order : []));
}

export function withDraft(plan: Plan, step: TurnStep, orders: Order[]): Plan {
  const others = plan.drafts.filter((draft) => draft.step !== step);
  return { ...plan, drafts: [...others, ...orders.map((order) => ({ step, order }))] };
}

export function reasonFor({ reasons = [] }: Plan, when: Field['step'], order: Order): Reason | undefined {
  const typed = printOrder(order);
  return reasons.findLast(({ step, line }) => step === when && line === typed)?.reason;
}

/** Drafts last for their turn. Standing orders last for the battle. */
export function inTurn(plan: Plan, turn: number): Plan {
  if (plan.turn === turn) return plan;
  const earlier = draftFor(plan, 4);
  return { ...plan, turn, drafts: [], reasons: [], ahead: [], missed: false, reopened: null, earlier };
}

/** The open step, and those after it in this turn. */
export function stepsLeft({ step }: Field): TurnStep[] {
  return step === 'deploy' ? [] : TURN_STEPS.slice(TURN_STEPS.indexOf(step));
}

/** The draft of the phase before. */
export function draftBefore(plan: Plan, step: TurnStep): Order[] {
  const previous = TURN_STEPS[TURN_STEPS.indexOf(step) - 1];
  return previous ? draftFor(plan, previous) : plan.earlier;
}
