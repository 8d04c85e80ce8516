import { reasonFor } from '../../../captain/planning/plan.ts';
import { warningsFor } from '../../../captain/planning/warnings.ts';
import { REASONS } from '../../../captain/reasons.ts';
import type { Planning } from '../../../play/order-sheet.ts';
import { settlePlan } from '../../../play/plans.ts';
import type { Ship } from '../../../rules/ships/ship.ts';
import { type CommitOffer, commitOffers, outlook } from '../../../screens/orders/commit-offers.ts';
import { activeShips, doing, ordersGiven, progress } from '../../../screens/orders/ship-lines.ts';

export interface ShipLine {
  ship: Ship;
  hasOrder: boolean;
  doing: string;
  /** How far its order has gone, or the captain's reason for it. */
  aside?: string;
  warnings: string[];
}

/** What the player's plan comes to in the step that is shown. */
export interface Roster {
  lines: ShipLine[];
  offers: CommitOffer[];
}

export function rosterOf(now: Planning): Roster {
  const { view, seat, plan, draft } = now;
  const ships = activeShips(now);
  if (view.step === 'deploy')
    return { lines: ships.map((ship) => ({ ship, hasOrder: false, doing: '', warnings: [] })), offers: [] };
  const settled = settlePlan(view, seat, plan);
  const given = [...ordersGiven(now, settled), ...settled.standing];
  const warnings = now.committed ? [] : warningsFor(view, seat, plan, settled);
  const lines = ships.map((ship) => {
    const order = draft.find((each) => each.ship === ship.id);
    const reason = order && reasonFor(plan, view.step, order);
    return {
      ship,
      hasOrder: given.some((each) => each.ship === ship.id),
      doing: doing(now, ship, settled),
      aside: progress(now, ship) || (reason && REASONS[reason]),
      warnings: warnings.flatMap((warning) => (warning.ship === ship.id ? warning.text : [])),
    };
  });
  return { lines, offers: commitOffers(now, outlook(now)) };
}
