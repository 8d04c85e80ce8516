import { SIDE_NAMES } from '../../../lib/seats.ts';
import { formation, withPlacements } from './board/deployment.ts';
import { withTerrain } from './board/random-terrain.ts';
import { isNeutral, isPlayer } from './field.ts';
import { type Given, givenShips } from './given-ships.ts';
import type { Scenario, Zone } from './scenario.ts';
import type { Fleet } from './ships/fleet.ts';
import type { Ship } from './ships/ship.ts';
import type { Battle, Side } from './state.ts';

export const SHIP_LETTERS = 'ABCDEFGHN';
/** The name of the side that a GM's own ships are on. */
export const NEUTRAL = 'Neutral';

type Commission = Pick<Ship, 'id' | 'name' | 'seat' | 'design' | 'refits' | 'officer' | 'at' | 'facing'>;

export function newShip({ id, name, seat, design, refits, officer, at, facing }: Commission): Ship {
  return {
    id,
    name,
    seat,
    size: design.size,
    status: 'active',
    at,
    facing,
    dockedTo: null,
    design,
    refits,
    officer,
    officerActed: false,
    hull: design.hull,
    armor: design.armor.value,
    crew: design.crew?.total ?? 0,
    marines: design.crew?.marines ?? 0,
    pilots: design.crew?.pilots ?? 0,
    move: design.engines.move,
    turn: design.engines.turn,
    flanking: false,
    evading: 0,
    knockedOut: [],
    solution: null,
    weapons: design.weapons.map(({ id, ammo }) => ({ id, ammo, wait: 0 })),
    wings: design.wings.map(({ id, craft }) => ({ id, craft, wait: 0, out: null })),
    tally: { hitsScored: 0, hitsTaken: 0, damageDealt: 0, victims: [] },
  };
}

/** Where the scenario puts it, before any deployment. */
export function givenShip({ seats }: Scenario, given: Given): Ship {
  return newShip({ ...(seats[given.seat]?.zone as Zone), ...given, refits: [], officer: null });
}

/** What a seat has that brings no fleet. */
export function noFleet({ team, hull = 'line' }: Scenario['seats'][number]): Fleet {
  return { name: team, navy: { id: 'neutral', name: team, hull }, ships: [] };
}

export function newSide(name: string, team: string, navy: Side['navy']): Side {
  return { name, team, navy, conceded: false, committed: false, queue: [] };
}

type Terms = Pick<Battle, 'scenario' | 'numbers' | 'mode' | 'fog'>;

/** With no sides yet. The scenario's own numbers take the place of those given. */
export function blankBattle({ scenario, numbers, mode, fog }: Terms): Battle {
  const terms = { scenario, numbers: { ...numbers, ...scenario.numbers }, mode, fog };
  return { ...terms, turn: 1, step: 'deploy', sides: [], ships: [], designated: [], marks: [], result: null };
}

type Muster = Terms & {
  fleets: readonly Fleet[];
  /** Of the map, where the scenario's is random. */
  seed?: string;
};

/** A battle at deployment, with one fleet for each player's seat, each standing in line until its player places it. */
export function newBattle({ fleets, seed = '', ...terms }: Muster): Battle {
  const scenario = withTerrain(terms.scenario, seed);
  const battle = blankBattle({ ...terms, scenario });
  const neutrals = scenario.seats.filter((_, seat) => seat >= fleets.length && !isPlayer(battle, seat));
  const given = givenShips(scenario).filter(({ arrives }) => !arrives);
  for (const [seat, { navy, ships }] of [...fleets, ...neutrals.map(noFleet)].entries()) {
    const name = isNeutral(battle, seat) ? NEUTRAL : SIDE_NAMES[seat];
    const place = scenario.seats[seat];
    if (!name || !place) throw new Error(`${scenario.name} has no seat for fleet ${seat + 1}.`);
    battle.sides.push(newSide(name, place.team, navy));
    for (const [index, ship] of ships.entries()) {
      battle.ships.push(newShip({ ...ship, ...place.zone, seat, id: `${SHIP_LETTERS[seat]}${index + 1}` }));
    }
    for (const ship of given) if (ship.seat === seat) battle.ships.push(givenShip(scenario, ship));
  }
  const lines = battle.sides.flatMap((_, seat) => formation(battle, seat, 'line'));
  const placements = lines.map((line) => ({ ...line, ...given.find(({ id }) => id === line.ship) }));
  return withPlacements(battle, placements);
}
