import type { Roll } from '../../../lib/dice/dice.ts';
import { armory } from './fleet.ts';
import { D10, hitNumber, isSaved, isUnder, saveNumber, strengthOf } from './rolls.ts';
import { living, type QuickBattle, type QuickShip, type Salvo, sideOf, type Volley } from './state.ts';

function rollDice(roll: Roll, count: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(roll(D10));
  return dice;
}

/** How many hits are left over once every target has an equal share. */
export function extraHits({ targets }: Volley, { hits }: Salvo): number {
  return hits % targets.length;
}

/** The hits of a salvo that one target takes, with the extras that have been placed. */
export function hitsOn({ targets }: Volley, { hits, extras }: Salvo, ship: string): number {
  return Math.floor(hits / targets.length) + (extras?.includes(ship) ? 1 : 0);
}

/** Rolls to hit, one type of weapon after another. The enemy must have a ship left. */
export function fire(battle: QuickBattle, seat: number, ships: QuickShip[], roll: Roll): Volley {
  const side = sideOf(battle, seat);
  const targets = living(sideOf(battle, 1 - seat)).map(({ id }) => id);
  const volley: Volley = { seat, ships: ships.map(({ id }) => id), targets, salvos: [] };
  for (const weapon of armory(side)) {
    let shots = 0;
    for (const ship of ships) for (const id of ship.weapons) if (id === weapon.id) shots += weapon.shots;
    if (shots === 0) continue;
    const under = hitNumber(side.commander, weapon);
    const dice = rollDice(roll, shots);
    const hits = dice.filter((die) => isUnder(die, under)).length;
    const strength = strengthOf(side.commander, weapon);
    const salvo: Salvo = { weapon: weapon.id, under, strength, dice, hits, extras: null, saves: [] };
    if (extraHits(volley, salvo) === 0) salvo.extras = [];
    volley.salvos.push(salvo);
  }
  return volley;
}

/** Rolls a save for every hit of an allocated volley, and takes the structure. */
export function land(battle: QuickBattle, volley: Volley, roll: Roll): void {
  const { commander, ships } = sideOf(battle, 1 - volley.seat);
  for (const salvo of volley.salvos) {
    for (const ship of ships) {
      const hits = volley.targets.includes(ship.id) ? hitsOn(volley, salvo, ship.id) : 0;
      if (hits === 0) continue;
      const under = saveNumber(commander, ship.hull, salvo.strength);
      const dice = rollDice(roll, hits);
      const lost = Math.min(ship.structure, dice.filter((die) => !isSaved(die, under)).length);
      ship.structure -= lost;
      salvo.saves.push({ ship: ship.id, under, dice, lost });
    }
  }
}

export function structureTaken({ salvos }: Volley): number {
  let taken = 0;
  for (const { saves } of salvos) for (const { lost } of saves) taken += lost;
  return taken;
}
