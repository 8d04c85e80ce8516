import { Refusal } from '../../../../lib/refusal.ts';
import { sizeRank } from '../../../../lib/ships.ts';
import { shipsOf } from '../field.ts';
import { findOwnShip } from '../orders/check.ts';
import { firstRefusal } from '../orders/targets.ts';
import type { Zone } from '../scenario.ts';
import { isInside } from '../scenario.ts';
import type { Field, Placement } from '../state.ts';
import { type Board, boardOf } from './board.ts';
import { ahead, distance, FACINGS, type Hex, hexName, turned } from './hex.ts';

/** A hex of a zone, measured from its centre: hexes to starboard, and hexes ahead. */
interface Station {
  at: Hex;
  beam: number;
  van: number;
}

interface Formation {
  description: string;
  /** How far a station lies off the formation's shape. */
  stray(station: Station): number;
  /** The largest ships take the stations for which this is least. */
  rank(station: Station): number;
}

export const FORMATIONS = {
  line: {
    description: 'Abreast, with the largest ships in the middle.',
    stray: ({ van }) => Math.abs(van),
    rank: ({ beam }) => Math.abs(beam),
  },
  wedge: {
    description: 'An arrowhead, with the largest ship at its point.',
    stray: ({ beam, van }) => Math.abs(van - 2 + Math.abs(beam) / 2),
    rank: ({ van }) => -van,
  },
  column: {
    description: 'One behind another, with the largest ship leading.',
    stray: ({ beam }) => Math.abs(beam),
    rank: ({ van }) => -van,
  },
  screen: {
    description: 'Small ships in front, shielding the large ones behind.',
    stray: ({ van }) => Math.abs(Math.abs(van) - 2),
    rank: ({ van }) => van,
  },
} satisfies Record<string, Formation>;
export type FormationName = keyof typeof FORMATIONS;

function zoneOf({ scenario }: Field, seat: number): Zone {
  const zone = scenario.seats[seat]?.zone;
  if (!zone) throw new Error(`The scenario has no zone for seat ${seat}.`);
  return zone;
}

function isInZone(at: Hex, zone: Zone, board: Board): boolean {
  return board.isOpen(at) && isInside(zone, at);
}

function stationsOf(zone: Zone, board: Board): Station[] {
  const reach = Math.min(zone.radius, board.cols + board.rows);
  const stations: Station[] = [];
  for (let beam = -reach; beam <= reach; beam++) {
    for (let forward = -reach; forward <= reach; forward++) {
      // A step to the starboard bow also gains half a hex ahead.
      const at = ahead(ahead(zone.at, turned(zone.facing, 1), beam), zone.facing, forward);
      if (isInZone(at, zone, board)) stations.push({ at, beam, van: forward + beam / 2 });
    }
  }
  return stations;
}

/** The first `count` stations: a hex apart if there is room, then side by side, then sharing hexes. */
function occupy(stations: Station[], count: number): Station[] {
  const spaced: Station[] = [];
  const crowded = new Set<string>();
  for (const station of stations) {
    if (spaced.length === count) break;
    if (crowded.has(hexName(station.at))) continue;
    spaced.push(station);
    for (const side of FACINGS) crowded.add(hexName(ahead(station.at, side)));
  }
  if (spaced.length === count) return spaced;
  return Array.from({ length: count }).flatMap((_, place) => stations[place % stations.length] ?? []);
}

export function formation(field: Field, seat: number, name: FormationName): Placement[] {
  const { stray, rank }: Formation = FORMATIONS[name];
  const zone = zoneOf(field, seat);
  const ships = shipsOf(field, seat).sort((a, b) => sizeRank(b.size) - sizeRank(a.size));
  const stations = stationsOf(zone, boardOf(field)).sort(
    (a, b) => stray(a) - stray(b) || distance(a.at, zone.at) - distance(b.at, zone.at),
  );
  const taken = occupy(stations, ships.length).sort((a, b) => rank(a) - rank(b));
  return ships.map(({ id }, place) => ({ ship: id, at: taken[place]?.at ?? zone.at, facing: zone.facing }));
}

/** Ships that are not named stay where they stand, which at first is in line. */
export function checkPlacements(field: Field, seat: number, placements: readonly Placement[]): Refusal | null {
  if (field.step !== 'deploy')
    return new Refusal('wrong-step', 'The fleets have deployed. Move your ships with orders.');
  const zone = zoneOf(field, seat);
  const placed = new Set<string>();
  return firstRefusal(placements, ({ ship: id, at }) => {
    const ship = findOwnShip(field, seat, id);
    if (ship instanceof Refusal) return ship;
    if (placed.has(id)) return new Refusal('placed-twice', `${id} is placed twice. Give it one hex.`);
    placed.add(id);
    if (isInZone(at, zone, boardOf(field))) return null;
    if (boardOf(field).kindAt(at) === 'planet')
      return new Refusal('planet', `${hexName(at)} is in a planet. Place ${id} beside it.`);
    const where = `on the board, no farther than ${zone.radius} from ${hexName(zone.at)}`;
    return new Refusal('outside-zone', `${hexName(at)} is outside your deployment zone. Place ${id} ${where}.`);
  });
}

/** The battle, or a view of it, with these ships in their places. */
export function withPlacements<Placed extends Field>(field: Placed, placements: readonly Placement[]): Placed {
  const poses = new Map(placements.map(({ ship, at, facing }) => [ship, { at, facing }]));
  return { ...field, ships: field.ships.map((ship) => ({ ...ship, ...poses.get(ship.id) })) };
}
