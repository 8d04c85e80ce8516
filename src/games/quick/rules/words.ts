import { oneLine, tallied } from '../../../lib/wording.ts';
import { HULLS } from './fleet.ts';
import {
  type FoughtRound,
  nameIn,
  type QuickBattle,
  type QuickResult,
  type QuickShip,
  sideOf,
  volleysOf,
} from './state.ts';

// Nothing here is escaped.

export function weaponName(id: string): string {
  const words = oneLine(id).replace(/(?<!^anti)-/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function shipName({ id, name, hull }: QuickShip): string {
  return `${id} ${name === null ? hull : `${oneLine(name)} (${hull})`}`;
}

export function structureText({ hull, structure, removed }: QuickShip): string {
  if (removed) return 'removed';
  return structure > 0 ? `${structure} of ${HULLS[hull].structure}` : 'destroyed';
}

export function armament({ weapons }: QuickShip): string {
  return tallied(weapons.map(weaponName)).join(', ') || 'Unarmed';
}

export function quickVerdict(battle: QuickBattle, { winner, by }: QuickResult): string {
  if (by === 'ruling') return `${winner === null ? 'A draw' : `${nameIn(battle, winner)} wins`} by the GM's ruling`;
  if (winner === null) return by === 'force' ? 'A draw: both fleets are destroyed' : 'A draw: neither side gives way';
  const how = by === 'force' ? 'is destroyed' : by === 'retreat' ? 'retreats' : 'concedes';
  return `${nameIn(battle, winner)} wins: ${nameIn(battle, 1 - winner)} ${how}`;
}

/** A side's ships as a round left them, with what each lost in it. With no round, as they are now. */
export function shipsAfter(
  battle: QuickBattle,
  seat: number,
  round: FoughtRound | null,
): (QuickShip & { lost: number })[] {
  const saves = (round ? volleysOf(round) : []).flatMap(({ salvos }) => salvos.flatMap((salvo) => salvo.saves));
  const ships = sideOf(battle, seat)
    .ships.slice(0, round?.structure[seat]?.length)
    .map((ship, nth) => ({
      ...ship,
      structure: round?.structure[seat]?.[nth] ?? ship.structure,
      lost: saves.reduce((sum, save) => sum + (save.ship === ship.id ? save.lost : 0), 0),
    }));
  // A removed ship is shown only in the rounds that it was part of.
  return ships.flatMap(({ removed, ...ship }) => (removed && ship.structure + ship.lost === 0 ? [] : ship));
}
