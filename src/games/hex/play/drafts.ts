import { Refused, unlessRefused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { changeDraft } from '../../../engine/turn/drafts.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { afterOrders } from '../captain/planning/foresee.ts';
import {
  draftBefore,
  draftFor,
  PLAN_FORMAT,
  type Plan,
  stepsLeft,
  type TurnStep,
  withDraft,
} from '../captain/planning/plan.ts';
import { settle } from '../captain/planning/settle.ts';
import type { Lead } from '../captain/planning/shortlist.ts';
import type { Standing } from '../captain/planning/standing.ts';
import { veteranChoices } from '../captain/veteran.ts';
import { shipsOf } from '../rules/field.ts';
import type { Line } from '../rules/lines/lines.ts';
import { parseOrders } from '../rules/lines/parse-orders.ts';
import { printOrder } from '../rules/lines/print-order.ts';
import { checkOrder, findOwnShip, unordered } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import { findTarget } from '../rules/orders/targets.ts';
import type { BattleView } from '../rules/state.ts';
import { BATTLE } from './kind.ts';
import { type OrderSheet, orderSheetOf, type PlanRef } from './order-sheet.ts';
import { planIn } from './plans.ts';

/** Changes the caller's plan, and gives their order sheet as it then is. */
async function editPlan(caller: Caller, ref: PlanRef, edit: (orderSheet: OrderSheet) => Plan): Promise<OrderSheet> {
  const { game, seat, view, draft } = await changeDraft(caller, BATTLE, PLAN_FORMAT, ref, (now) =>
    edit(orderSheetOf(now.game, now.seat, now.view, planIn(now.view, now.draft), ref.phase)),
  );
  return orderSheetOf(game, seat, view, draft, ref.phase);
}

function openStep({ view, committed, game }: OrderSheet): TurnStep {
  if (view.step === 'deploy')
    throw new Refused('deploying', 'The fleets are still deploying. Use /battle deploy.', game.id);
  if (!committed) return view.step;
  throw new Refused('committed', 'You have committed this step. To change your orders, take them back first.', game.id);
}

type Edit = (orderSheet: OrderSheet) => Order[];

/** The plan with a step's draft replaced. Orders that the rules have already taken stay in it, for repeating. */
function redrafted(now: OrderSheet, edit: Edit): Plan {
  const step = openStep(now);
  const taken = draftFor(now.plan, step).filter((order) => !now.draft.includes(order));
  return withDraft(now.plan, step, [...taken, ...edit(now)]);
}

export function editDraft(caller: Caller, ref: PlanRef, edit: Edit): Promise<OrderSheet> {
  return editPlan(caller, ref, (now) => redrafted(now, edit));
}

/** Drafts the order that `pick` finds, with the captain's reason if it offered one. */
export function draftChoice(caller: Caller, ref: PlanRef, pick: (orderSheet: OrderSheet) => Lead): Promise<OrderSheet> {
  return editPlan(caller, ref, (now) => {
    const step = openStep(now);
    const { order, reason } = pick(now);
    const plan = redrafted(now, ({ view, seat, draft }) => unlessRefused(withOrder(view, seat, draft, order)));
    const kept = (plan.reasons ?? []).filter((each) => each.step !== step || !each.line.startsWith(`${order.ship} `));
    return { ...plan, reasons: reason ? [...kept, { step, line: printOrder(order), reason }] : kept };
  });
}

/** A draft with one more order, if that is legal. A ship has one order a phase, and one of each kind at a turn's end. */
export function withOrder(view: BattleView, seat: number, draft: Order[], order: Order): Order[] | Refusal {
  const at = draft.findIndex(({ ship, kind }) => ship === order.ship && (view.step !== 'end' || kind === order.kind));
  const refusal = checkOrder(view, seat, order, at < 0 ? draft : draft.toSpliced(at, 1));
  return refusal ?? (at < 0 ? [...draft, order] : draft.with(at, order));
}

export interface Drafted {
  orderSheet: OrderSheet;
  accepted: Order[];
  rejected: (Line & { refusal: Refusal })[];
}

/**
 * Reads order lines into a draft. A bad line is set aside with its reason, and the others still count.
 * With `replace`, the lines become the whole draft, except that a ship whose line is bad keeps the order that it had.
 */
export async function draftOrders(
  caller: Caller,
  ref: PlanRef,
  lines: string,
  { replace = false } = {},
): Promise<Drafted> {
  let accepted: Drafted['accepted'] = [];
  let rejected: Drafted['rejected'] = [];
  const orderSheet = await editDraft(caller, ref, ({ view, seat, draft: before }) => {
    // An edit that loses a race is run again.
    [accepted, rejected] = [[], []];
    let draft = replace ? [] : before;
    for (const { order, ...line } of parseOrders(view, seat, lines)) {
      const next = order instanceof Refusal ? order : withOrder(view, seat, draft, order);
      if (next instanceof Refusal) rejected.push({ ...line, refusal: next });
      else {
        draft = next;
        accepted.push(order as Order);
      }
    }
    const botched = new Set(rejected.map(({ ship, text }) => (ship ?? /[\w-]+/.exec(text)?.[0])?.toUpperCase()));
    const kept = before.filter(
      ({ ship }) => botched.has(ship.toUpperCase()) && !draft.some((order) => order.ship === ship),
    );
    return [...draft, ...kept];
  });
  return { orderSheet, accepted, rejected };
}

/** Has the captain order every ship that has no order, standing or drafted. A planned turn is filled to its fourth phase. */
export function suggest(caller: Caller, ref: PlanRef): Promise<OrderSheet> {
  return editPlan(caller, ref, (now) => {
    let { plan, view } = now;
    const first = openStep(now);
    const steps = view.mode === 'planned' && first !== 'end' ? stepsLeft(view).slice(0, -1) : [first];
    for (const step of steps) {
      const { orders, lapsed } = settle(view, now.seat, draftFor(plan, step), plan.standing);
      const choices = veteranChoices(view, now.seat, orders);
      const suggested = choices.map(({ order }) => order);
      const kept = (plan.reasons ?? []).filter(
        (each) => each.step !== step || orders.some((order) => printOrder(order) === each.line),
      );
      const reasons = [...kept, ...choices.map(({ order, reason }) => ({ step, line: printOrder(order), reason }))];
      const drafted = draftFor(plan, step).filter((order) => !lapsed.some((each) => each.order === order));
      plan = withDraft({ ...plan, reasons }, step, [...drafted, ...suggested]);
      if (step !== 'end') view = afterOrders(view, now.seat, [...orders, ...suggested]);
    }
    return plan;
  });
}

/** Gives each ship without an order the one that it had in the phase before, where that is still legal. */
export function repeat(caller: Caller, ref: PlanRef): Promise<OrderSheet> {
  return editDraft(caller, ref, (now) => {
    const { view, seat, plan, draft } = now;
    const idle = new Set(unordered(view, seat).map(({ id }) => id));
    for (const { ship } of draft) idle.delete(ship);
    const again = draftBefore(plan, openStep(now)).filter(({ ship }) => idle.has(ship));
    const { orders } = settle(view, seat, again, {});
    if (orders.length > 0) return [...draft, ...orders];
    throw new Refused('no-repeat', 'No ship without an order can repeat what it did in the phase before. Try Suggest.');
  });
}

/** Changes the standing order of one ship or, with none named, of all. */
export function setStanding(
  caller: Caller,
  ref: PlanRef,
  id: string | undefined,
  change: Standing,
): Promise<OrderSheet> {
  return editPlan(caller, ref, ({ present, seat, plan }) => {
    const ships = id === undefined ? shipsOf(present, seat) : [unlessRefused(findOwnShip(present, seat, id))];
    const standing = { ...plan.standing };
    for (const ship of ships) {
      if (change.stance === 'escort') {
        unlessRefused(findTarget(present, ship, change.ward ?? '', 'friendly'));
        if (ship.id === change.ward && id !== undefined)
          throw new Refused('escort-self', `${id} cannot escort itself. Name another friendly ship.`);
        if (ship.id === change.ward) continue;
      }
      standing[ship.id] = { ...standing[ship.id], ...change };
    }
    return { ...plan, standing };
  });
}

export function setWithdrawalAsk(caller: Caller, ref: PlanRef, ask: Plan['ask']): Promise<OrderSheet> {
  return editPlan(caller, ref, ({ plan }) => ({ ...plan, ask }));
}
