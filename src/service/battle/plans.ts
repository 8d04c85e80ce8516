import { hasDecision } from '../../captain/planning/decisions.ts';
import { draftFor, inTurn, NO_PLAN, type Plan, planSchema } from '../../captain/planning/plan.ts';
import { type Settled, settle } from '../../captain/planning/settle.ts';
import { printAction, printOrder } from '../../rules/battle/lines/print-order.ts';
import { stepName } from '../../rules/battle/rules.ts';
import type { BattleInput, BattleView } from '../../rules/battle/state.ts';
import type { Transaction } from '../database.ts';
import { decode, encode } from '../stored.ts';

const MOST_NOTES = 60;

export async function readPlan(tx: Transaction, gameId: number, seat: number, { turn }: BattleView): Promise<Plan> {
  const row = await tx.draft.findUnique({ where: { gameId_seat: { gameId, seat } } });
  return inTurn(row ? decode(planSchema, row.data) : NO_PLAN, turn);
}

export async function writePlan(tx: Transaction, gameId: number, seat: number, plan: Plan): Promise<void> {
  const data = encode(plan);
  await tx.draft.upsert({ where: { gameId_seat: { gameId, seat } }, create: { gameId, seat, data }, update: { data } });
}

/** What the open step's draft and the standing orders come to. */
export function settlePlan(view: BattleView, seat: number, plan: Plan): Settled {
  return settle(view, seat, view.step === 'deploy' ? [] : draftFor(plan, view.step), plan.standing);
}

export function commitOf(seat: number, { orders, lapsed }: Settled, rest: boolean): BattleInput {
  const ships = lapsed.map(({ order }) => order.ship);
  return { type: 'commit', seat, orders, rest, ...(ships.length > 0 && { lapsed: ships }) };
}

/** Tells a player what was done for them. */
export function notesOn(view: BattleView, { standing, lapsed }: Settled): string[] {
  const instead = new Map(standing.map((order) => [order.ship, `Its standing order gave: ${printAction(order)}.`]));
  const failed = new Set(lapsed.map(({ order }) => order.ship));
  const routine = standing.filter(({ ship }) => !failed.has(ship)).map(({ ship }) => ship);
  return [
    ...lapsed.map(({ order, why }) => `"${printOrder(order)}" lapsed. ${why} ${instead.get(order.ship) ?? 'It held.'}`),
    ...(routine.length > 0 ? [`Standing orders were used for ${routine.join(', ')}.`] : []),
  ].map((note) => `${stepName(view)}: ${note}`);
}

export async function keepNotes(
  tx: Transaction,
  gameId: number,
  seat: number,
  plan: Plan,
  notes: string[],
): Promise<void> {
  if (notes.length > 0)
    await writePlan(tx, gameId, seat, { ...plan, notes: [...plan.notes, ...notes].slice(-MOST_NOTES) });
}

/** The commit of a player who has committed the open step ahead, or has nothing to decide in it. */
export async function commitUnasked(
  tx: Transaction,
  gameId: number,
  view: BattleView,
  seat: number,
): Promise<BattleInput | null> {
  if (view.step === 'deploy') return null;
  const plan = await readPlan(tx, gameId, seat, view);
  if (!plan.ahead.includes(view.step) && hasDecision(view, seat, plan)) return null;
  const settled = settlePlan(view, seat, plan);
  await keepNotes(tx, gameId, seat, plan, notesOn(view, settled));
  return commitOf(seat, settled, true);
}
