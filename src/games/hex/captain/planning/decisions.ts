import { shipsOf } from '../../rules/field.ts';
import { unordered } from '../../rules/orders/check.ts';
import { legalOrders } from '../../rules/orders/options.ts';
import { type OrderKind, orderSchema } from '../../rules/orders/order.ts';
import { hasSheet, type Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { draftFor, type Plan } from './plan.ts';

const ACTIONS = orderSchema.options.map(({ shape }) => shape.kind.value).filter((kind) => kind !== 'hold');

const isFailing = ({ hull, design }: Ship): boolean => hull * 3 <= design.hull;

function isDamaged(view: BattleView, seat: number): boolean {
  return shipsOf(view, seat)
    .filter(hasSheet)
    .some(
      ({ hull, crew, knockedOut, design }) =>
        hull < design.hull || crew < (design.crew?.total ?? 0) || knockedOut.length > 0,
    );
}

/** Whether the open step is worth a player's visit. */
export function hasDecision(view: BattleView, seat: number, plan: Plan): boolean {
  if (view.step === 'deploy' || plan.reopened === view.step) return true;
  const may = (kinds: OrderKind[], ships = unordered(view, seat)): boolean =>
    ships.some((ship) => kinds.some((kind) => !legalOrders(view, ship, kind).next().done));
  if (view.step !== 'end') return may(ACTIONS);
  if (draftFor(plan, 'end').length > 0) return true;
  if (plan.ask === 'failing')
    return may(['withdraw'], unordered(view, seat).filter(isFailing)) || (isDamaged(view, seat) && may(['transfer']));
  const asked = plan.ask === 'always' || (plan.ask === 'damaged' && isDamaged(view, seat));
  return asked && may(['withdraw', 'transfer']);
}
