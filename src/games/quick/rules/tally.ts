import type { Size } from '../../../lib/ships.ts';
import { experienceFor } from '../../../lib/ships.ts';
import type { Hull } from './fleet.ts';
import { isUnder } from './rolls.ts';
import {
  type QuickBattle,
  type QuickEvent,
  type QuickShip,
  type Salvo,
  sideOf,
  type Volley,
  volleysOf,
} from './state.ts';

/** The size class that each hull counts as. */
export const HULL_SIZES: Record<Hull, Size> = { dreadnought: 'dreadnought', cruiser: 'cruiser', transport: 'corvette' };

/** A ship's record in a battle. `victims` are the enemies that it helped to destroy. */
export interface QuickTally {
  hitsScored: number;
  hitsTaken: number;
  victims: string[];
}

/** A salvo's dice are those of its weapons, ship by ship. */
export function hitsBy(battle: QuickBattle, volley: Volley, { weapon, dice, under }: Salvo, id: string): number {
  const mounts = sideOf(battle, volley.seat)
    .ships.filter((ship) => volley.ships.includes(ship.id))
    .flatMap((ship) => ship.weapons.filter((each) => each === weapon).map(() => ship.id));
  return dice.filter(
    (die, nth) => mounts[Math.floor((nth * mounts.length) / dice.length)] === id && isUnder(die, under),
  ).length;
}

/** Hits are pooled, so a victim goes to every ship that hit in a salvo which harmed it, in the round that it was lost. */
export function tallyOf(battle: QuickBattle, events: readonly QuickEvent[], id: string): QuickTally {
  const tally: QuickTally = { hitsScored: 0, hitsTaken: 0, victims: [] };
  for (const round of events.filter((event) => event.type === 'round')) {
    const wrecks = battle.sides.flatMap(({ ships }, seat) =>
      ships.filter((_, nth) => round.structure[seat]?.[nth] === 0).map((ship) => ship.id),
    );
    for (const volley of volleysOf(round)) {
      for (const salvo of volley.salvos) {
        const hits = volley.ships.includes(id) ? hitsBy(battle, volley, salvo, id) : 0;
        tally.hitsScored += hits;
        for (const { ship, dice, lost } of salvo.saves) {
          if (ship === id) tally.hitsTaken += dice.length;
          if (hits > 0 && lost > 0 && wrecks.includes(ship) && !tally.victims.includes(ship)) tally.victims.push(ship);
        }
      }
    }
  }
  return tally;
}

/** As in a hex battle. */
export function quickExperience({ sides }: QuickBattle, { structure }: QuickShip, tally: QuickTally): number {
  const victims = sides.flatMap(({ ships }) => ships).filter(({ id }) => tally.victims.includes(id));
  const sizes = victims.map(({ hull }) => HULL_SIZES[hull]);
  return structure > 0 ? experienceFor(tally, sizes) : 0;
}
