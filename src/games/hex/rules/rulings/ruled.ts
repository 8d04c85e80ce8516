import { Refusal } from '../../../../lib/refusal.ts';
import { findNamed, findStat } from '../../../../lib/rulings/stat.ts';
import { oneOf } from '../../../../lib/wording.ts';
import { statusOf } from '../combat/damage.ts';
import { inBattle, isNeutral, shipOf, teamOf } from '../field.ts';
import { isPresent, type Ship } from '../ships/ship.ts';
import type { Battle, BattleRuling, Field } from '../state.ts';
import { RULES_VERSION } from '../version.ts';
import { withGround } from './ground.ts';
import { checkPossible } from './invariants.ts';
import { withLegalOrders } from './lapse.ts';
import { spawned } from './spawn.ts';
import { statsOf } from './stats.ts';

export function idsIn(field: Field): string[] {
  return inBattle(field).map(({ id }) => id);
}

function checkSide(field: Field, seat: number | null): Refusal | null {
  if (seat === null || (field.sides[seat] && !isNeutral(field, seat))) return null;
  const names = field.sides.filter((_, each) => !isNeutral(field, each)).map(({ name }) => name);
  return new Refusal('no-seat', `This battle has no such side. Name ${oneOf(names)}.`);
}

function edit(battle: Battle, ship: Ship, name: string, value: string): Refusal | null {
  const stat = findStat(statsOf(ship, idsIn(battle)), name, ship.id);
  const refusal = stat instanceof Refusal ? stat : stat.set(value);
  if (refusal) return refusal;
  if (ship.status !== 'withdrawn' || ship.hull === 0) ship.status = statusOf(ship);
  return null;
}

/** Riders go with their host, or are cast off where it was lost. */
function berthed(battle: Battle): Battle {
  const ships = battle.ships.map((ship) => {
    if (ship.dockedTo === null) return ship;
    const host = shipOf(battle, ship.dockedTo);
    return isPresent(ship) && isPresent(host)
      ? { ...ship, at: host.at, facing: host.facing }
      : { ...ship, dockedTo: null };
  });
  return { ...battle, ships };
}

function changed(battle: Battle, ruling: Exclude<BattleRuling, { type: 'end' }>): Battle | Refusal {
  if (ruling.type === 'spawn') return checkSide(battle, ruling.seat) ?? spawned(battle, ruling);
  if (ruling.type === 'score') return checkSide(battle, ruling.seat) ?? withGround(battle, ruling);
  if (ruling.type === 'add-terrain' || ruling.type === 'remove-terrain') return withGround(battle, ruling);
  const found = findNamed(inBattle(battle), ruling.ship);
  if (found instanceof Refusal) return found;
  const ship = structuredClone(found);
  if (ruling.type === 'remove') ship.status = 'removed';
  const refusal = ruling.type === 'edit' && edit(battle, ship, ruling.stat, ruling.value);
  return refusal || { ...battle, ships: battle.ships.map((other) => (other === found ? ship : other)) };
}

/** The battle as a ruling leaves it, before play goes on. */
export function ruled(battle: Battle, ruling: BattleRuling, version = RULES_VERSION): Battle | Refusal {
  if (ruling.type === 'end') {
    const { winner } = ruling;
    return (
      checkSide(battle, winner) ?? {
        ...battle,
        result: { winner: winner === null ? null : teamOf(battle, winner), by: 'ruling' },
      }
    );
  }
  const made = changed(battle, ruling);
  if (made instanceof Refusal) return made;
  const after = berthed(made);
  return checkPossible(after) ?? withLegalOrders(after, version);
}
