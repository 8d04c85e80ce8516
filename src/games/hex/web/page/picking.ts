// What comes of picking a ship, a hex or a facing, whether by finger, mouse or key.
import { assumedSheet } from '../../captain/assume.ts';
import { boardOf } from '../../rules/board/board.ts';
import { checkPlacements } from '../../rules/board/deployment.ts';
import { FACINGS, type Facing, type Hex, isOnBoard, type Pose, sameHex } from '../../rules/board/hex.ts';
import type { Route } from '../../rules/board/path.ts';
import { shipOf, shipsOf } from '../../rules/field.ts';
import type { OrderOf } from '../../rules/orders/order.ts';
import type { Placement, Sighting } from '../../rules/state.ts';
import { AT_NOTHING, routesOf, type Table } from './table.ts';

export function isOwn({ now }: Table, ship: Sighting): boolean {
  return ship.seat === now?.seat && ship.status === 'active';
}

export function pickShip(table: Table, ship: Sighting): void {
  const { chosen, routes, point } = table;
  if (!isOwn(table, ship)) point({ ...AT_NOTHING, chosen: chosen?.id, other: ship.id });
  // A second tap offers to turn it where it is.
  else if (ship.id === chosen?.id && routes.length > 1) point({ ...AT_NOTHING, chosen: ship.id, hex: ship.at });
  else point({ ...AT_NOTHING, chosen: ship.id });
}

export function routesTo({ routes }: Table, hex: Hex | undefined): Route[] {
  return hex ? routes.filter(({ at }) => sameHex(at, hex)) : [];
}

/** The move that is being looked at: by default, the one with fewest turns. */
export function triedRoute(table: Table): Route | undefined {
  const routes = routesTo(table, table.pointing.hex);
  return routes.find(({ facing }) => facing === table.pointing.facing) ?? routes[0];
}

export function moveBy(ship: string, { path }: Route, dock: string | null = null): OrderOf<'move'> {
  return { ship, kind: 'move', path, dock };
}

export function placementsOf({ view, now }: Table): Placement[] {
  return shipsOf(view, now?.seat ?? -1).map(({ id, at, facing }) => ({ ship: id, at, facing }));
}

/** Moves a ship in the deployment that is being tried, or says why not. */
export function place(table: Table, id: string, change: Partial<Pose>): string | null {
  const { at, facing, seat } = { ...shipOf(table.view, id), ...change };
  const placement = { ship: id, at, facing };
  const refusal = checkPlacements(table.view, seat, [placement]);
  if (refusal) return refusal.message;
  const placed = placementsOf(table).map((each) => (each.ship === id ? placement : each));
  table.point({ ...AT_NOTHING, chosen: id, placed });
  return null;
}

/** Asks what if a ship were there. It faces as it would arrive, if it could. */
export function suppose({ view, pointing, point }: Table, ship: Sighting, at: Hex, wanted?: Facing): void {
  if (!boardOf(view).isOpen(at)) return;
  const arrival = routesOf(view, assumedSheet(view, ship)).find((route) => sameHex(route.at, at));
  const supposed = { ...pointing.supposed, [ship.id]: { at, facing: wanted ?? (arrival ?? ship).facing } };
  point({ other: ship.id, hex: undefined, cursor: undefined, isSupposing: false, supposed });
}

export function pickHex(table: Table, hex: Hex): void {
  const { view, chosen, other, pointing, point, say } = table;
  const tried = triedRoute(table);
  if (other && pointing.isSupposing) suppose(table, other, hex);
  else if (chosen && view.step === 'deploy') say(place(table, chosen.id, { at: hex }) ?? '', true);
  else if (chosen && tried?.path && sameHex(tried.at, hex)) table.give(moveBy(chosen.id, tried));
  else if (routesTo(table, hex).length > 0) point({ ...AT_NOTHING, chosen: chosen?.id, hex });
  else if (chosen || other) stepBack(table);
  else point({ cursor: isOnBoard(hex, view.scenario.board) ? hex : undefined });
}

/** Lets go of the last thing that was picked. */
export function stepBack({ pointing, point }: Table): void {
  point({ ...AT_NOTHING, chosen: pointing.other || pointing.hex ? pointing.chosen : undefined });
}

/** A hex at which a ship or its ghost may be faced in several ways. */
interface Turning extends Pose {
  facings: readonly Facing[];
  /** Only looks at a facing. */
  tryOut(facing: Facing): void;
  pick(facing: Facing): void;
}

export function turningOf(table: Table): Turning | null {
  const { view, chosen, other, pointing, point } = table;
  const ghost = other && pointing.supposed?.[other.id];
  if (ghost) {
    const pick = (facing: Facing): void => suppose(table, other, ghost.at, facing);
    return { ...ghost, facings: FACINGS, tryOut: pick, pick };
  }
  if (chosen && !other && view.step === 'deploy') {
    const pick = (facing: Facing): unknown => place(table, chosen.id, { facing });
    return { at: chosen.at, facing: chosen.facing, facings: FACINGS, tryOut: pick, pick };
  }
  const tried = triedRoute(table);
  if (!chosen || !tried) return null;
  const routes = routesTo(table, tried.at).filter(({ path }) => path !== '');
  return {
    at: tried.at,
    facing: tried.facing,
    facings: routes.map(({ facing }) => facing),
    tryOut: (facing) => point({ facing }),
    pick: (facing) => table.give(moveBy(chosen.id, routes.find((route) => route.facing === facing) as Route)),
  };
}
