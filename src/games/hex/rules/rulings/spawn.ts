import { Refusal } from '../../../../lib/refusal.ts';
import { isNeutral } from '../field.ts';
import { NEUTRAL, newShip, newSide, SHIP_LETTERS } from '../setup.ts';
import type { Battle, BattleRuling } from '../state.ts';

/** Counting those that are lost or removed. */
const MOST_SHIPS = 300;

type Spawn = Extract<BattleRuling, { type: 'spawn' }>;

/** The first neutral ship brings a new last side, in a team that no other side is in. */
function withNeutrals(battle: Battle, { at, facing, hull }: Spawn): Battle {
  const { sides, scenario } = battle;
  if (isNeutral(battle, sides.length - 1)) return battle;
  let team = NEUTRAL;
  while (sides.some((side) => side.team === team)) team += '*';
  const navy = { id: 'neutral', name: 'No navy', hull };
  return {
    ...battle,
    scenario: {
      ...scenario,
      seats: [...scenario.seats.slice(0, sides.length), { team, zone: { at, radius: 0, facing }, neutral: true }],
    },
    sides: [...sides, newSide(NEUTRAL, team, navy)],
  };
}

/** A ship stays listed whatever becomes of it, so no id comes twice. */
function nextId({ ships }: Battle, letter: string): string {
  const taken = new Set(ships.map(({ id }) => id.toUpperCase()));
  let number = 1;
  while (taken.has(`${letter}${number}`)) number++;
  return `${letter}${number}`;
}

/** The new ship is the last one listed. */
export function spawned(before: Battle, spawn: Spawn): Battle | Refusal {
  if (before.ships.length >= MOST_SHIPS)
    return new Refusal(
      'too-many-ships',
      `A battle lists at most ${MOST_SHIPS} ships. Bring back a lost one with an edit.`,
    );
  const battle = spawn.seat === null ? withNeutrals(before, spawn) : before;
  const seat = spawn.seat ?? battle.sides.length - 1;
  const id = nextId(battle, spawn.seat === null ? 'N' : (SHIP_LETTERS[seat] ?? 'X'));
  return { ...battle, ships: [...battle.ships, newShip({ ...spawn, id, seat, refits: [], officer: null })] };
}
