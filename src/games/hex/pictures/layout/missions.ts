import { grouped } from '../../../../lib/grouped.ts';
import { type Hex, hexName } from '../../rules/board/hex.ts';
import { findShip } from '../../rules/field.ts';
import { type Given, givenShips, roleOf, yetToArrive } from '../../rules/given-ships.ts';
import type { Edge } from '../../rules/scenario.ts';
import { givenShip } from '../../rules/setup.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { BattleView, Sighting } from '../../rules/state.ts';

/** A hex that matters to the scenario's own ships: where they will appear or leave, or wait unseen for the battle. */
export interface Site {
  kind: 'arrival' | 'exit' | 'ship';
  at: Hex;
  seat: number;
  /** On the map, and in the alt text. */
  text: string;
  words: string;
  edge?: Edge;
}

/** Shown beside the id of a ship that can be taken, hunted or brought out for points. */
export function worthOf(view: BattleView, ship: Sighting): string {
  const role = isPresent(ship) ? roleOf(view, ship.id) : undefined;
  const points = role?.prize ?? (ship.status === 'active' ? (role?.bounty ?? role?.exit?.points) : undefined);
  return points ? `★${points}` : '';
}

const idsOf = (ships: readonly Given[]): string => ships.map(({ id }) => id).join(', ');

function hexOf(view: BattleView, given: Given): Hex {
  return (findShip(view, given.id) ?? givenShip(view.scenario, given)).at;
}

/** A seat's ships that come on the same turn share a site. */
function arrivals(view: BattleView): Site[] {
  return [...grouped(yetToArrive(view), ({ seat, arrives }) => `${seat} ${arrives}`).values()].map((ships) => {
    const first = ships[0] as Given;
    const at = hexOf(view, first);
    const words = `Arriving on turn ${first.arrives} by ${hexName(at)}: ${idsOf(ships)}`;
    return { kind: 'arrival', at, seat: first.seat, text: `+${ships.length} turn ${first.arrives}`, words };
  });
}

/** Each edge that a ship may still leave by, level with the first such ship. */
function exits(view: BattleView): Site[] {
  const { cols, rows } = view.scenario.board;
  const runners = givenShips(view.scenario).filter(({ id, exit }) => {
    const ship = findShip(view, id);
    return exit && (!ship || isPresent(ship));
  });
  return [...grouped(runners, ({ exit }) => exit?.edge as Edge)].map(([edge, ships]) => {
    const first = ships[0] as Given;
    const across = { north: { row: 1 }, east: { col: cols }, south: { row: rows }, west: { col: 1 } }[edge];
    const at = { ...hexOf(view, first), ...across };
    return {
      kind: 'exit',
      at,
      edge,
      seat: first.seat,
      text: `exit ${[...new Set(ships.map(({ exit }) => `★${exit?.points}`))].join(' ')}`,
      words: `Leaving by the ${edge} edge: ${idsOf(ships)}`,
    };
  });
}

/** Before the battle, a view holds only the viewer's own ships. Where a scenario puts a prize is no secret. */
function unseenPrizes(view: BattleView): Site[] {
  return givenShips(view.scenario).flatMap(({ id, at, seat, prize, arrives }) =>
    at && prize && !arrives && !findShip(view, id)
      ? { kind: 'ship' as const, at, seat, text: `prize ★${prize}`, words: `Prize: ${id} at ${hexName(at)}` }
      : [],
  );
}

export function sitesOf(view: BattleView): Site[] {
  return view.result ? [] : [...unseenPrizes(view), ...arrivals(view), ...exits(view)];
}
