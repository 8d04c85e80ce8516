import { useMemo } from 'preact/hooks';
import { INK } from '../../../../ui/canvas/palette.ts';
import { armsOf } from '../../captain/arms.ts';
import { assumedSheet } from '../../captain/assume.ts';
import { enemyOrders } from '../../captain/planning/declared.ts';
import { foresee } from '../../captain/planning/foresee.ts';
import { draftFor, type Plan, stepsLeft } from '../../captain/planning/plan.ts';
import type { MapRequest } from '../../pictures/layout/scene.ts';
import type { Intentions, Marks } from '../../pictures/live/marks.ts';
import { liveryIn } from '../../pictures/map/livery.ts';
import { settlePlan } from '../../play/plans.ts';
import { withPlacements } from '../../rules/board/deployment.ts';
import { distance, type Hex, hexName } from '../../rules/board/hex.ts';
import type { Route } from '../../rules/board/path.ts';
import { bestHitNumber } from '../../rules/combat/aim.ts';
import { areFriends, shipOf, sideOf } from '../../rules/field.ts';
import { type Contact, hasSheet, type Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { moveBy, triedRoute } from './picking.ts';
import { routesOf, type Table } from './table.ts';

/** The best hit number that each enemy has on a ship that has come `moved` hexes, as far as their sheets are known. */
function threatsTo(field: BattleView, target: Contact, moved: number): { enemy: Ship; number: number }[] {
  const threats = field.ships.filter(hasSheet).flatMap((enemy) => {
    const arms = areFriends(field, enemy, target) ? [] : armsOf(enemy);
    const aims = arms.flatMap((arm) => (arm.means !== 'wing' || arm.aim.targets.includes(target.size) ? arm.aim : []));
    const number = bestHitNumber(field, enemy, aims, target, moved);
    return number > 0 ? { enemy, number } : [];
  });
  return threats.sort((a, b) => b.number - a.number);
}

export function threatsAt({ field }: Table, ship: Ship, { at, facing }: Route): ReturnType<typeof threatsTo> {
  return threatsTo(field, { ...ship, at, facing }, distance(ship.at, at));
}

/** A seat's orders for each phase that is left. */
function intentionsOf(present: BattleView, seat: number, plan: Plan, shown: BattleView['step']): Intentions[] {
  const ink = seat === present.seat ? INK.plan : liveryIn(present, seat).light;
  const later = stepsLeft(present).slice(1);
  const looksAhead = Object.keys(plan.standing).length > 0 || later.some((step) => draftFor(plan, step).length > 0);
  const phases = (looksAhead ? foresee(present, seat, plan, 4) : [present]).map((view) => {
    const given = view.designated.filter(({ ship }) => shipOf(view, ship).seat === seat);
    return { view, orders: [...given, ...sideOf(view, seat).queue, ...settlePlan(view, seat, plan).orders] };
  });
  const isLong = shown !== present.step || phases.slice(1).some(({ orders }) => orders.length > 0);
  return phases.map(({ view, orders }) => ({
    view,
    orders,
    ink,
    tag: isLong && view.step >= shown ? String(view.step) : undefined,
    isFaint: view.step !== shown,
  }));
}

function allIntentions({ state, now, view }: Table): Intentions[] {
  if (view.step === 'deploy' || state.isOver) return [];
  const plans = now ? [...state.allies, { seat: now.seat, draft: now.plan }] : [];
  return [
    ...(now ? enemyOrders(view, now.seat) : view.designated).map((order) => ({
      view,
      orders: [order],
      ink: liveryIn(view, shipOf(view, order.ship).seat).colour,
    })),
    ...plans.flatMap(({ seat, draft }) => intentionsOf(state.view, seat, draft, view.step)),
  ];
}

function onlyOf({ id }: Contact, intentions: Intentions): Intentions {
  return { ...intentions, orders: intentions.orders.filter(({ ship }) => ship === id) };
}

const hexesOf = (routes: Route[]): Hex[] => [...new Map(routes.map(({ at }) => [hexName(at), at])).values()];

export interface Marking {
  marks: Marks;
  /** Its focus is the ship whose arcs and locks are shaded. */
  shaded: MapRequest;
  /** What the colours mean. */
  keys: { text: string; ink: string }[];
}

/** What the map marks, for what the player is pointing at. */
export function useMarking(table: Table): Marking {
  const { state, now, view, field, pointing, chosen, other, routes } = table;
  const planned = useMemo(() => allIntentions(table), [state.view, state.allies, state.isOver, now]);
  const tried = triedRoute(table);
  const focus = view.step === 'deploy' ? undefined : (chosen ?? other);
  const shaded = useMemo(() => {
    const trial = focus && tried ? [{ ...tried, ship: focus.id }] : [];
    return { view: withPlacements(field, trial), focus: focus?.id };
  }, [field, focus, tried]);
  return useMemo(() => {
    const inkOf = ({ seat }: Contact): string => liveryIn(view, seat).colour;
    const isMoving = typeof view.step === 'number' && !state.isOver;
    const reaches = other
      ? [{ ship: other, hexes: hexesOf(isMoving ? routesOf(view, assumedSheet(view, other)) : []), ink: inkOf(other) }]
      : [{ ship: chosen, hexes: hexesOf(routes), ink: INK.reach }];
    const trial = chosen && tried && [{ view, orders: [moveBy(chosen.id, tried)], ink: INK.reach }];
    const threats = chosen ? (tried ? threatsAt(table, chosen, tried) : threatsTo(field, chosen, 0)) : [];
    const marks: Marks = {
      reaches: reaches.filter(({ hexes }) => hexes.length > 1),
      intentions: [...planned.map((each) => (chosen && each.isFaint ? onlyOf(chosen, each) : each)), ...(trial ?? [])],
      ghosts: Object.entries(pointing.supposed ?? {}).map(([id, pose]) => ({
        ship: shipOf(view, id),
        ...pose,
        tag: '?',
      })),
      threats: threats.map(({ enemy }) => ({ from: enemy.at, to: (tried ?? chosen ?? enemy).at, ink: inkOf(enemy) })),
      rings: [
        ...(chosen ? [{ ship: chosen.id, ink: INK.plan }] : []),
        ...(other ? [{ ship: other.id, ink: chosen ? INK.aim : INK.plan }] : []),
      ],
      cursor: pointing.cursor ?? pointing.hex,
    };
    const keys = [
      ...reaches.flatMap(({ ship, hexes, ink }) =>
        ship && hexes.length > 1 ? { text: `● ${ship.id} ${hasSheet(ship) ? 'can' : 'might'} reach`, ink } : [],
      ),
      ...(focus && hasSheet(focus) ? [{ text: `⬢ in ${focus.id}’s range`, ink: INK.aim }] : []),
      ...marks.threats.slice(0, 1).map(({ ink }) => ({ text: '┅ enemy’s shot', ink })),
    ];
    return { marks, keys, shaded };
  }, [planned, view, field, pointing]);
}
