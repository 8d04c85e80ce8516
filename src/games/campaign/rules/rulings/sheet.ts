import { Refusal } from '../../../../lib/refusal.ts';
import { type Stat, stat, whole } from '../../../../lib/rulings/stat.ts';
import { sheetFault } from '../../../hex/rules/rulings/invariants.ts';
import { statsOf } from '../../../hex/rules/rulings/stats.ts';
import { checkName } from '../orders/ships.ts';
import { asShip, scarsOf, type Vessel } from '../vessel.ts';

/** These mean nothing between battles. */
const FLEETING = /^(position|facing|status|docked-to|move|turn|officer-acted|evading|.*\.(charging|rearming))$/;

/** A copy of a ship to edit, with the stats that it has in a hex battle. `read` gives it as they have left it. */
export function sheetOf(vessel: Vessel): { stats: Stat[]; read(): Vessel | Refusal } {
  const copy = structuredClone(vessel);
  const ship = asShip(copy, 0);
  const career = (['experience', 'kills'] as const).map((name) => stat(name, copy, name, whole(0, 1000)));
  return {
    stats: [...career, ...statsOf(ship, []).filter(({ name }) => !FLEETING.test(name))],
    read() {
      const { id, hull, crew, design, officer } = ship;
      const name = ship.name ?? '';
      const least = design.crew?.minimum ?? 0;
      const fault =
        sheetFault(ship) ??
        (hull === 0 ? `${id} needs at least 1 hull. To be rid of it, use /gm remove.` : null) ??
        (crew < least ? `Between battles, ${id} needs its min-crew of ${least}.` : null);
      if (fault) return new Refusal('impossible', fault);
      return checkName(name) ?? { ...copy, ...scarsOf(ship, true), name, officer };
    },
  };
}
