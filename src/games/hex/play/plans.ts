import type { Drafts, Move } from '../../../engine/turn/drafts.ts';
import { editionOf } from '../../../lib/edition.ts';
import type { Words } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { captainInput, captainOrders, seedOf } from '../captain/captain.ts';
import { hasDecision } from '../captain/planning/decisions.ts';
import { type Note, noteText } from '../captain/planning/notes.ts';
import { draftFor, inTurn, NO_PLAN, PLAN_FORMAT, type Plan, stepsLeft } from '../captain/planning/plan.ts';
import { type Settled, settle } from '../captain/planning/settle.ts';
import { shipOf, sideOf } from '../rules/field.ts';
import { checkOrder } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import { refuse } from '../rules/orders/refusals.ts';
import { hexBattle } from '../rules/rules.ts';
import { withoutOrders } from '../rules/rulings/lapse.ts';
import { ruled } from '../rules/rulings/ruled.ts';
import type { Battle, BattleInput, BattleView } from '../rules/state.ts';

const MOST_NOTES = 60;

/** A seat's plan for the turn in view. In a planned battle, a question about withdrawal doubles the length of a turn. */
export function planIn({ turn, mode, scenario }: BattleView, kept: Plan | null): Plan {
  const isSparing = mode === 'planned' && editionOf(scenario) > 1;
  return inTurn(kept ?? (isSparing ? { ...NO_PLAN, ask: 'failing' } : NO_PLAN), turn);
}

export function openDraft({ step }: BattleView, plan: Plan): Order[] {
  return step === 'deploy' ? [] : draftFor(plan, step);
}

/** What the open step's draft and the standing orders come to. */
export function settlePlan(view: BattleView, seat: number, plan: Plan): Settled {
  return settle(view, seat, openDraft(view, plan), plan.standing);
}

export function commitOf(seat: number, { orders, lapsed }: Settled, rest: boolean): BattleInput {
  const ships = lapsed.map(({ order }) => order.ship);
  return { type: 'commit', seat, orders, rest, ...(ships.length > 0 && { lapsed: ships }) };
}

/** How many things an order does. A target to fall back on is not one. */
function partsOf(order: Order): number {
  if (order.kind === 'fire') return order.volleys.length;
  if (order.kind === 'wings') return Number(order.launch !== null) + order.recover.length;
  if (order.kind === 'board') return order.marines;
  return order.kind === 'move' && order.dock !== null ? 2 : 1;
}

function whyIllegal(view: BattleView, order: Order): Words {
  return (checkOrder(view, shipOf(view, order.ship).seat, order) ?? refuse('no-longer-legal')).words;
}

/** What was done for a player, and what became of the orders that they had `given`. */
export function notesOf(view: BattleView, given: Order[], { orders, standing, lapsed }: Settled): Note[] {
  const when = { turn: view.turn, step: view.step };
  const cuts = given.flatMap((order): Note[] => {
    const kept = orders.find(({ ship, kind }) => ship === order.ship && kind === order.kind);
    if (!kept || standing.includes(kept) || partsOf(kept) === partsOf(order)) return [];
    return [{ type: 'cut', ...when, order, kept, why: whyIllegal(view, order) }];
  });
  const instead = new Map(standing.map((order) => [order.ship, order]));
  const lapses = lapsed.map(
    (each): Note => ({ type: 'lapsed', ...when, ...each, instead: instead.get(each.order.ship) }),
  );
  const failed = new Set(lapsed.map(({ order }) => order.ship));
  const ships = standing.filter(({ ship }) => !failed.has(ship)).map(({ ship }) => ship);
  return [...lapses, ...cuts, ...(ships.length > 0 ? [{ type: 'standing', ...when, ships } as const] : [])];
}

function withNotes(plan: Plan, notes: Note[]): Plan {
  return { ...plan, notes: [...plan.notes, ...notes].slice(-MOST_NOTES) };
}

/** Tells each player why a ruling lapses or cuts their committed orders, from what their own seat can see. */
function noteLapses(before: Battle, input: BattleInput, drafts: (Plan | null)[]): (Plan | null)[] {
  const after = input.type === 'ruling' && ruled(before, input.ruling);
  if (!after || after instanceof Refusal) return drafts;
  const plans = [...drafts];
  const given = ({ designated, sides }: Battle) => [...designated, ...sides.flatMap(({ queue }) => queue)];
  const kept = given(after);
  for (const order of given(before).filter((each) => !kept.includes(each))) {
    const { seat } = shipOf(after, order.ship);
    const view = hexBattle.view(withoutOrders(after), seat);
    const lapsed = sideOf(after, seat).lapsed?.includes(order.ship) ? [{ order, why: whyIllegal(view, order) }] : [];
    const notes = notesOf(view, [order], { orders: kept, standing: [], lapsed });
    if (notes.length > 0) plans[seat] = withNotes(planIn(view, plans[seat] ?? null), notes);
  }
  return plans;
}

/** Commits the open step for a player, and leaves them a note of it. */
function commitFor(view: BattleView, seat: number, plan: Plan, complete: boolean, seed = 0): Move<BattleInput, Plan> {
  const settled = settlePlan(view, seat, plan);
  const added = complete ? captainOrders(view, seat, 'veteran', settled.orders, seed) : [];
  const notes = notesOf(view, openDraft(view, plan), settled);
  if (added.length > 0)
    notes.push({ type: 'captain', turn: view.turn, step: view.step, ships: added.map(({ ship }) => ship) });
  const input = commitOf(seat, { ...settled, orders: [...settled.orders, ...added] }, true);
  return complete || notes.length > 0 ? { input, draft: withNotes(plan, notes) } : { input };
}

export const PLANS: Drafts<Battle, BattleInput, BattleView, Plan> = {
  format: PLAN_FORMAT,
  exported: (plan) => ({ ...plan, notes: plan.notes.map(noteText) }),
  /** A player is not asked if they have committed the open step ahead, or have nothing to decide in it. */
  unasked(view, seat, kept) {
    if (view.step === 'deploy') return null;
    const plan = planIn(view, kept);
    const isAhead = plan.ahead.includes(view.step);
    return isAhead || !hasDecision(view, seat, plan) ? commitFor(view, seat, plan, isAhead && plan.missed) : null;
  },
  /** In a planned battle a player's go is the whole turn. */
  cover(view, seat, kept, dice) {
    if (view.step === 'deploy') return { input: captainInput(view, seat, 'veteran', dice) };
    const turn = view.mode === 'planned' ? { ahead: stepsLeft(view), missed: true } : {};
    return commitFor(view, seat, { ...planIn(view, kept), ...turn }, true, seedOf(view, seat, dice));
  },
  afterRollback: ({ standing, ask }) => ({ ...NO_PLAN, standing, ask }),
  beforeRuling: noteLapses,
};
