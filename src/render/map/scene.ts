import type { BattleEvent } from '../../rules/battle/events.ts';
import type { Order } from '../../rules/battle/order.ts';
import { stepName } from '../../rules/battle/rules.ts';
import type { BattleView, Sighting } from '../../rules/battle/state.ts';
import type { Hex } from '../../rules/hex/hex.ts';
import { verdict } from '../text.ts';

export interface MapRequest {
  view: BattleView;
  /** Those of the step just resolved. */
  events?: readonly BattleEvent[];
  /** A ship's id, or a hex, to centre on. */
  focus?: string | Hex;
  /** 1 fits the action, 2 is twice as close, and 0.5 twice as wide. */
  zoom?: number;
  /** The viewer's planned orders. */
  orders?: readonly Order[];
}

export function focusedShip({ view, focus }: MapRequest): Sighting | undefined {
  return view.ships.find((ship) => ship.id === focus);
}

/** The hull that each ship has just lost. */
export function hullLost(events: readonly BattleEvent[]): Map<string, number> {
  const lost = new Map<string, number>();
  for (const event of events) {
    if (event.type === 'attack') lost.set(event.target, (lost.get(event.target) ?? 0) + event.damage.hull);
  }
  return lost;
}

/** The result, or the phase whose events are drawn, or the step that is open. */
export function titleOf({ view, events = [] }: MapRequest): string {
  if (view.result) return verdict(view, view.result).headline;
  const resolved = events.findLast((event) => event.type === 'resolving');
  return typeof resolved?.step === 'number' ? `After ${stepName(resolved).toLowerCase()}` : stepName(view);
}
