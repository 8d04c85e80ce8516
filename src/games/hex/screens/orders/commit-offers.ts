import { counted } from '../../../../lib/wording.ts';
import { foresee } from '../../captain/planning/foresee.ts';
import { draftFor, stepsLeft, type TurnStep } from '../../captain/planning/plan.ts';
import { warningsFor } from '../../captain/planning/warnings.ts';
import { isTutorial } from '../../content/tutorial.ts';
import { type Extent, stepsAhead } from '../../play/commits.ts';
import type { Planning } from '../../play/order-sheet.ts';
import { settlePlan } from '../../play/plans.ts';
import { sideOf } from '../../rules/field.ts';
import { unordered } from '../../rules/orders/check.ts';
import { isSealed } from '../../rules/orders/designation.ts';
import type { Ship } from '../../rules/ships/ship.ts';

/** The ships that can still be ordered. */
export function freeShips({ view, seat, committed }: Planning): Ship[] {
  return committed ? [] : unordered(view, seat);
}

/** How many warnings, orders and ships without one a phase has. */
export interface Phase {
  step: TurnStep;
  warnings: number;
  orders: number;
  idle: number;
}

/** Whether the player is looking beyond the open step. */
export function isPlanning({ present, view, plan }: Planning): boolean {
  const later = stepsLeft(present).slice(1);
  return (
    present.mode === 'planned' || view.step !== present.step || later.some((step) => draftFor(plan, step).length > 0)
  );
}

/** Each phase that a commit could cover, as it would find them. */
export function outlook(now: Planning): Phase[] {
  const { present, seat, plan } = now;
  const looksAhead = isPlanning(now) || Object.keys(plan.standing).length > 0;
  return (looksAhead ? foresee(present, seat, plan, 4) : [present]).map((view) => {
    const settled = settlePlan(view, seat, plan);
    return {
      step: view.step as TurnStep,
      warnings: warningsFor(view, seat, plan, settled).length,
      orders: settled.orders.length,
      idle: view.step === 'end' ? 0 : unordered(view, seat).length - settled.orders.length,
    };
  });
}

export function mayTakeBack({ present, seat, plan }: Planning): boolean {
  const { committed, queue } = sideOf(present, seat);
  return committed || queue.length > 0 || plan.ahead.some((step) => stepsLeft(present).includes(step));
}

/** A way to commit. Its label names all that it commits. */
export interface CommitOffer {
  label: string;
  extent: Extent;
  /** No ship is left idle, and there is no warning. */
  isReady: boolean;
}

export function commitOffers(now: Planning, phases: Phase[]): CommitOffer[] {
  const { present, view, seat, plan } = now;
  const free = sideOf(present, seat).committed ? 0 : unordered(present, seat).length;
  const unsent = phases.filter(({ step }) => (step === present.step ? free > 0 : !plan.ahead.includes(step)));
  const covered = (extent: Extent): typeof phases => {
    const later = stepsAhead(present, plan, extent, view.step as TurnStep);
    return unsent.filter(({ step }) => step === present.step || later.includes(step));
  };
  const commit = (label: string, extent: Extent): CommitOffer => {
    const warnings = extent === 'draft' ? 0 : covered(extent).reduce((sum, phase) => sum + phase.warnings, 0);
    if (warnings > 0) return { label: `${label} (${counted(warnings, 'warning')})`, extent, isReady: false };
    return { label, extent, isReady: extent === 'draft' || covered(extent).every(({ idle }) => idle === 0) };
  };
  if (present.mode === 'planned' && present.step !== 'end') return free > 0 ? [commit('Commit the turn', 'turn')] : [];

  // In the tutorial, committing a later step would skip its lesson.
  const mayGoAhead = !isTutorial(present);
  const hasLater = unsent.some(({ step, orders }) => step !== present.step && orders > 0);
  const turn =
    mayGoAhead &&
    (hasLater || (view.step === 'end' && present.step !== 'end' && !now.committed && now.draft.length > 0)) &&
    commit('Commit the turn', 'turn');
  if (view.step !== present.step) {
    const [first] = covered('step');
    const span = first?.step === view.step ? `phase ${view.step}` : `phases ${first?.step} to ${view.step}`;
    const upToHere = mayGoAhead && view.step !== 'end' && !now.committed && commit(`Commit ${span}`, 'step');
    return [upToHere, turn].filter((offer) => offer !== false);
  }
  const drafted = settlePlan(present, seat, { ...plan, standing: {} }).orders.length;
  return [
    !isSealed(present) && drafted > 0 && drafted < free && commit('Commit these', 'draft'),
    free > 0 && commit(present.step === 'end' && phases[0]?.orders === 0 ? 'Commit: all stay' : 'Commit', 'step'),
    turn,
  ].filter((offer) => offer !== false);
}
