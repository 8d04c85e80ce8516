import { useMemo, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../../lib/refusal.ts';
import { type BoardProps, unchanged } from '../../../../ui/web/page/shell.tsx';
import { asDeclared } from '../../captain/planning/declared.ts';
import { draftFor, type Plan, stepsLeft, type TurnStep, withDraft } from '../../captain/planning/plan.ts';
import { withOrder } from '../../play/drafts.ts';
import { type Planning, planningOf } from '../../play/order-sheet.ts';
import { boardOf } from '../../rules/board/board.ts';
import { formation, withPlacements } from '../../rules/board/deployment.ts';
import { distance, type Facing, type Hex, type Pose } from '../../rules/board/hex.ts';
import { type Route, reachable } from '../../rules/board/path.ts';
import type { BattleEvent } from '../../rules/events.ts';
import { findShip, shipOf, sideOf } from '../../rules/field.ts';
import type { Order } from '../../rules/orders/order.ts';
import { isWorking } from '../../rules/ships/equipment.ts';
import { hasSheet, type Ship } from '../../rules/ships/ship.ts';
import type { BattleView, Placement, Sighting } from '../../rules/state.ts';
import { freeShips } from '../../screens/orders/commit-offers.ts';
import type { BattleAct } from '../acts.ts';

export type BattleProps = BoardProps<BattleView, BattleEvent, Plan, BattleAct>;

/** What the player is pointing at and trying out. None of it is an order, and it lasts until the step ends. */
export interface Pointing {
  /** By default, the open step. */
  phase?: TurnStep;
  /** One of the player's ships. */
  chosen?: string;
  /** The ship that was last given an order. */
  last?: string;
  /** A ship that is not theirs. */
  other?: string;
  /** Where the chosen ship might go. */
  hex?: Hex;
  facing?: Facing;
  cursor?: Hex;
  /** Where other ships are supposed to have moved, and whether the next hex picked is such a place for `other`. */
  supposed?: Record<string, Pose>;
  isSupposing?: boolean;
  /** A deployment that has not been sent. */
  placed?: Placement[];
  dialog?: 'orders' | 'tools' | 'typing' | 'help';
}

export const AT_NOTHING: Pointing = {
  chosen: undefined,
  other: undefined,
  hex: undefined,
  facing: undefined,
  cursor: undefined,
  isSupposing: false,
  dialog: undefined,
};

/** All that the map and the cards work from. */
export interface Table extends BattleProps {
  pointing: Pointing;
  point(change: Pointing): void;
  /** Null for a spectator, and once the battle is over. */
  now: Planning | null;
  /** The battle as the map shows it: when the phase opens, or with the deployment that is being tried. */
  view: BattleView;
  /** The same, once the enemy's public and supposed moves are made, and how far those take a ship. */
  field: BattleView;
  moved(id: string): number;
  chosen?: Ship;
  other?: Sighting;
  /** Whether the chosen ship can be given an order. */
  isFree: boolean;
  routes: Route[];
  act(act: BattleAct, done?: string): Promise<boolean>;
  give(order: Order): void;
}

export function routesOf(view: BattleView, ship: Ship): Route[] {
  return ship.status === 'active' && isWorking(ship, 'engines') ? reachable(boardOf(view), ship) : [];
}

function deploying({ view, seat }: Planning, placed?: Placement[]): BattleView {
  return withPlacements(view, placed ?? (sideOf(view, seat).committed ? [] : formation(view, seat, 'line')));
}

function supposing(view: BattleView, supposed: Pointing['supposed']): BattleView {
  const { ships } = view.seat === null ? view : asDeclared(view, view.seat).field;
  return { ...view, designated: [], ships: ships.map((ship) => ({ ...ship, ...supposed?.[ship.id] })) };
}

export function useTable(props: BattleProps): Table {
  const { state, line, say, tell } = props;
  const { step, seat } = state;
  const [kept, setKept] = useState<Pointing & { step: number }>({ step });
  /** The plan with an order that is on its way to the bot. */
  const [hoped, setHoped] = useState<{ step: number; plan: Plan } | null>(null);
  const pointing: Pointing = kept.step === step ? kept : {};
  const point = (change: Pointing): void => setKept((old) => ({ ...(old.step === step && old), ...change, step }));

  const lastPlan = useRef(state.draft);
  const plan = unchanged(lastPlan.current, hoped?.step === step ? hoped.plan : state.draft);
  lastPlan.current = plan;
  const phase = stepsLeft(state.view).find((each) => each === pointing.phase);
  const now = useMemo(
    () => (seat !== null && plan ? planningOf(seat, state.view, plan, phase) : null),
    [seat, state.view, plan, phase],
  );
  const view = useMemo(
    () => (now?.view.step === 'deploy' ? deploying(now, pointing.placed) : (now?.view ?? state.view)),
    [now?.view, state.view, pointing.placed],
  );
  const field = useMemo(() => supposing(view, pointing.supposed), [view, pointing.supposed]);
  const [chosen, other] = [pointing.chosen, pointing.other].map((id) => (id ? findShip(view, id) : undefined));
  const own = chosen && hasSheet(chosen) ? chosen : undefined;
  const isFree = now !== null && view.step !== 'deploy' && freeShips(now).some(({ id }) => id === own?.id);
  const routes = useMemo(() => (own && isFree && view.step !== 'end' ? routesOf(view, own) : []), [view, own, isFree]);

  const act: Table['act'] = async (act, done) => tell(await line.act(act), done);

  function give(order: Order): void {
    if (!now || view.step === 'deploy') return;
    const draft = withOrder(view, now.seat, draftFor(now.plan, view.step), order);
    if (draft instanceof Refusal) {
      say(draft.message, true);
      return;
    }
    const hope = { step, plan: withDraft(now.plan, view.step, draft) };
    setHoped(hope);
    point({ ...AT_NOTHING, last: order.ship });
    void act({ type: 'order', phase: view.step, order }).then(() => setHoped((last) => (last === hope ? null : last)));
  }

  const moved = (id: string): number => distance(shipOf(view, id).at, shipOf(field, id).at);
  return { ...props, pointing, point, now, view, field, moved, chosen: own, other, isFree, routes, act, give };
}

/** The step that is being planned, as acts name it. */
export function phaseOf({ view }: Table): TurnStep | undefined {
  return view.step === 'deploy' ? undefined : view.step;
}
