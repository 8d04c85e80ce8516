import { remembered } from '../../../lib/remembered.ts';
import type { BoardSize, Hex } from './board/hex.ts';
import { areFriends, findShip, sideOf } from './field.ts';
import type { Edge, GivenShip, Scenario } from './scenario.ts';
import { type Contact, isPresent } from './ships/ship.ts';
import type { Field } from './state.ts';

// What a scenario says of the ships that it gives. All of it is public.

/** `seat` is the one that it is given to, which a prize may since have left. */
export type Given = GivenShip & { seat: number };

export function givenShips({ seats }: Pick<Scenario, 'seats'>): Given[] {
  return seats.flatMap(({ ships = [] }, seat) => ships.map((ship) => ({ ...ship, seat })));
}

const rolesIn = remembered((scenario: Scenario) => new Map(givenShips(scenario).map((ship) => [ship.id, ship])));

/** A ship's part in the scenario, if it has one: its `prize`, `bounty` and `exit`. */
export function roleOf({ scenario }: Pick<Field, 'scenario'>, id: string): Given | undefined {
  return rolesIn(scenario).get(id);
}

/** Whether the ship can earn anyone points. */
export function isWorthPoints({ prize, bounty, exit }: GivenShip): boolean {
  return Boolean(prize || bounty || exit);
}

/** The ships that are on their way. Those of a seat that has conceded never come. */
export function yetToArrive(field: Pick<Field, 'scenario' | 'sides' | 'ships'>): Given[] {
  return givenShips(field.scenario).filter(
    ({ id, seat, arrives }) => arrives && !findShip(field, id) && !sideOf(field, seat).conceded,
  );
}

/** The prizes that a seat could take by boarding. */
export function prizesFor<Seen extends Contact>(field: Field & { ships: readonly Seen[] }, seat: number): Seen[] {
  const ships: readonly Seen[] = field.ships;
  return ships.filter((ship) => roleOf(field, ship.id)?.prize && isPresent(ship) && !areFriends(field, ship, seat));
}

/** In hexes. At 0, the hex is on that edge. */
export function distanceToEdge({ cols, rows }: BoardSize, { col, row }: Hex, edge: Edge): number {
  return { north: row - 1, east: cols - col, south: rows - row, west: col - 1 }[edge];
}
