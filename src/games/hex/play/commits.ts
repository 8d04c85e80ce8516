import { requireOwner } from '../../../engine/absence/loans.ts';
import { type GameRef, type GameRow, infoOf } from '../../../engine/game.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { playSeat } from '../../../engine/turn/rights.ts';
import { quoted } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { foresee } from '../captain/planning/foresee.ts';
import { noteText } from '../captain/planning/notes.ts';
import { draftFor, PLAN_FORMAT, type Plan, stepsLeft, type TurnStep } from '../captain/planning/plan.ts';
import { checkPlacements, type FormationName, formation } from '../rules/board/deployment.ts';
import { shipOf, sideOf } from '../rules/field.ts';
import { parsePlacements } from '../rules/lines/parse-placements.ts';
import { unordered } from '../rules/orders/check.ts';
import { isSealed } from '../rules/orders/designation.ts';
import type { Order } from '../rules/orders/order.ts';
import type { BattleView, Placement } from '../rules/state.ts';
import { BATTLE } from './kind.ts';
import { type OrderSheet, orderSheetOf, type PlanRef } from './order-sheet.ts';
import { commitOf, notesOf, openDraft, planIn, settlePlan } from './plans.ts';

/** What a player is told once their commit is on disk. */
export interface Receipt {
  step: number;
  stepName: string;
  /** The battle as the orders were given. */
  view: BattleView;
  orders: Order[];
  /** Ships that had no order, and hold. */
  holding: string[];
  notes: string[];
  /** The later steps that were committed with it, and how many orders they hold. */
  ahead: TurnStep[];
  queued: number;
  /** Whether any of it is still secret, and so can be taken back. */
  pending: boolean;
  /** The game once the commit, and all that followed from it, is saved. */
  game: Pick<GameRow, 'step' | 'status'>;
}

/** Deploys in a formation, with any ships named in `lines` placed by hand. It may be redone until all have deployed. */
export function deploy(caller: Caller, ref: GameRef, shape: FormationName, lines = ''): Promise<Placement[]> {
  return playSeat(caller, BATTLE, ref, (play, seat, view) => {
    if (view.step !== 'deploy')
      throw new Refused('deployed', 'The fleets have deployed. Move with /order move.', ref.id);
    const byHand = parsePlacements(view, seat, lines).map(({ place, text, placement }) => {
      const refusal = placement instanceof Refusal ? placement : checkPlacements(view, seat, [placement]);
      if (!refusal) return placement as Placement;
      throw new Refused(refusal.code, `Nothing was deployed. ${place}, ${quoted(text)}: ${refusal.message}`);
    });
    const placements = formation(view, seat, shape).map(
      (place) => byHand.findLast(({ ship }) => ship === place.ship) ?? place,
    );
    if (view.sides[seat]?.committed) play.submit({ type: 'retract', seat });
    play.submit({ type: 'deploy', seat, placements });
    return placements;
  });
}

/** How much a commit covers: the drafted ships, every step up to the one shown, or the rest of the turn. */
export type Extent = 'draft' | 'step' | 'turn';

/** The later steps that a commit covers. The end of a turn is left open unless it has orders. */
export function stepsAhead(view: BattleView, plan: Plan, extent: Extent, shown?: TurnStep): TurnStep[] {
  const left = stepsLeft(view);
  const whole = extent === 'turn' || view.mode === 'planned';
  const later = left.slice(1, whole ? undefined : shown ? left.indexOf(shown) + 1 : 0);
  return later.filter((step) => step !== 'end' || draftFor(plan, step).length > 0);
}

/** The phases among these steps in which none of the seat's ships would have an order. */
function idleAmong(steps: TurnStep[], present: BattleView, seat: number, plan: Plan): TurnStep[] {
  const phases = steps.filter((step) => step !== 'end');
  const last = phases.at(-1);
  return (last ? foresee(present, seat, plan, last) : []).flatMap((view) => {
    const { queue } = sideOf(view, seat);
    const hasGiven = queue.length > 0 || view.designated.some(({ ship }) => shipOf(view, ship).seat === seat);
    const isIdle = !hasGiven && settlePlan(view, seat, plan).orders.length === 0;
    return phases.filter((phase) => isIdle && phase === view.step);
  });
}

/** A commit that was not made, because the whole fleet would sit out these phases or, with none, it was not meant. */
export interface Doubt {
  idle: TurnStep[];
  orderSheet: OrderSheet;
}

export interface CommitTerms {
  /** Whether a phase may be passed for want of orders. */
  mayIdle?: boolean;
  /** Whether these are the orders that the player was shown. Asked under the lock, so that no edit comes between. */
  isMeant?(orderSheet: OrderSheet): boolean;
}

/** Commits the draft, if it meets the terms. */
export function commit(
  caller: Caller,
  ref: PlanRef,
  extent: Extent,
  { mayIdle = true, isMeant }: CommitTerms = {},
): Promise<Receipt | Doubt> {
  return playSeat(caller, BATTLE, ref, (play, seat, view) => {
    const { step } = play.game;
    const stepName = BATTLE.rules.stepName(play.state);
    const plan = planIn(view, play.draft(seat, PLAN_FORMAT));
    const orderSheet = (): OrderSheet => orderSheetOf(infoOf(caller.service, play.game), seat, view, plan, ref.phase);
    if (isMeant && !isMeant(orderSheet())) return { idle: [], orderSheet: orderSheet() };
    const ahead = stepsAhead(view, plan, extent, ref.phase);
    const rest = extent !== 'draft' || isSealed(view);
    const settled = settlePlan(view, seat, rest ? plan : { ...plan, standing: {} });
    const { orders } = settled;
    const queued = ahead.flatMap((step) => draftFor(plan, step)).length;
    const free = unordered(view, seat);
    // In round-robin, orders may be queued out of turn.
    const mayOrder = isSealed(view) ? view.awaited.includes(seat) : free.length > 0;
    if (orders.length + queued === 0 && extent === 'draft' && mayOrder && typeof view.step === 'number') {
      const advice = 'Open your orders to give some, or use /commit rest:True to have every ship hold.';
      throw new Refused('empty-draft', `${stepName}: you have drafted no orders. ${advice}`, ref.id);
    }
    const { committed } = sideOf(view, seat);
    const added = ahead.filter((step) => !plan.ahead.includes(step));
    const isOpen = !committed && free.length > 0;
    const onlyAhead = !isOpen && added.length > 0;
    if (committed && !onlyAhead)
      throw new Refused(
        'committed',
        'You have committed this step already. Open your orders to take them back.',
        ref.id,
      );
    const covered = [...(isOpen && rest ? stepsLeft(view).slice(0, 1) : []), ...added];
    const idle = mayIdle ? [] : idleAmong(covered, view, seat, plan);
    if (idle.length > 0) return { idle, orderSheet: orderSheet() };
    if (!onlyAhead) play.submit(commitOf(seat, settled, rest));
    play.keepDraft(seat, { ...plan, ahead: [...plan.ahead, ...added], reopened: null, notes: [] });
    const holding = free.filter(({ id }) => !orders.some(({ ship }) => ship === id));
    return {
      step,
      stepName,
      view,
      orders,
      holding: rest && view.step !== 'end' ? holding.map(({ id }) => id) : [],
      notes: notesOf(view, openDraft(view, plan), settled).map(noteText),
      ahead,
      queued,
      game: play.game,
      pending: ahead.length > 0 || isSealed(view) || sideOf(play.state, seat).queue.length > 0,
    };
  });
}

/** Reopens whatever is committed and not yet designated. The drafts are as they were. */
export function takeBack(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, BATTLE, ref, (play, seat, view) => {
    const plan = planIn(view, play.draft(seat, PLAN_FORMAT));
    const { committed, queue } = sideOf(view, seat);
    const left = stepsLeft(view);
    if (committed || queue.length > 0 || !plan.ahead.some((step) => left.includes(step)))
      play.submit({ type: 'retract', seat });
    play.keepDraft(seat, { ...plan, ahead: [], missed: false, reopened: left[0] ?? null });
  });
}

export function concede(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, BATTLE, ref, (play, seat) => {
    requireOwner(play.seat(seat), 'concede');
    play.submit({ type: 'concede', seat });
  });
}
