import { SIDE_NAMES } from '../../../lib/seats.ts';
import { deployed, formation } from './board/deployment.ts';
import { withTerrain } from './board/random-terrain.ts';
import type { Fleet } from './ships/fleet.ts';
import type { Ship } from './ships/ship.ts';
import type { Battle } from './state.ts';

export const SHIP_LETTERS = 'ABCDE';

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

type Muster = Pick<Battle, 'scenario' | 'numbers' | 'mode' | 'fog'> & {
  fleets: readonly Fleet[];
  /** Of the map, where the scenario's is random. */
  seed?: string;
};

/** A battle at deployment, with one fleet a seat, each standing in line until its player places it. */
export function newBattle({ numbers, mode, fog, fleets, seed = '', ...muster }: Muster): Battle {
  const scenario = withTerrain(muster.scenario, seed);
  const battle: Battle = {
    scenario,
    numbers: { ...numbers, ...scenario.numbers },
    mode,
    fog,
    turn: 1,
    step: 'deploy',
    sides: [],
    ships: [],
    designated: [],
    marks: [],
    result: null,
  };
  for (const [seat, { navy, ships }] of fleets.entries()) {
    const name = SIDE_NAMES[seat];
    const place = scenario.seats[seat];
    if (!name || !place) throw new Error(`${scenario.name} has no seat for fleet ${seat + 1}.`);
    battle.sides.push({ name, team: place.team, navy, conceded: false, committed: false, queue: [] });
    for (const [index, ship] of ships.entries()) {
      battle.ships.push(newShip({ ...ship, ...place.zone, seat, id: `${SHIP_LETTERS[seat]}${index + 1}` }));
    }
    for (const ship of place.ships ?? [])
      battle.ships.push(newShip({ ...ship, ...place.zone, seat, refits: [], officer: null }));
  }
  const lines = fleets.flatMap((_, seat) => formation(battle, seat, 'line'));
  return { ...battle, ships: deployed(battle.ships, lines) };
}
