import { Refusal } from '../../../../lib/refusal.ts';
import { counted } from '../../../../lib/wording.ts';
import { boardOf } from '../board/board.ts';
import { hexName, offBoard } from '../board/hex.ts';
import { areFriends, shipOf, sideOf } from '../field.ts';
import { itemOf } from '../ships/equipment.ts';
import { isPresent, type Ship } from '../ships/ship.ts';
import type { Battle } from '../state.ts';
import { pilotsOut } from './stats.ts';

type Gauge = [what: string, value: number, limit: string, most: number];

function gaugesOf(ship: Ship): Gauge[] {
  const { hull, armor, crew, weapons, wings } = ship.design;
  const people: Gauge[] = crew
    ? [
        ['crew', ship.crew, 'max-crew', crew.total],
        ['min-crew', crew.minimum, 'max-crew', crew.total],
        ['max-marines', crew.marines, 'max-crew', crew.total],
        ['marines', ship.marines, 'max-marines', crew.marines],
        ['marines', ship.marines, 'crew', ship.crew],
        ['pilots, with those flying,', ship.pilots + pilotsOut(ship), 'max-pilots', crew.pilots],
      ]
    : [];
  return [
    ['hull', ship.hull, 'max-hull', hull],
    ['armor', ship.armor, 'max-armor', armor.value],
    ...people,
    ...weapons.map(
      ({ id, ammo }): Gauge => [`${id}.ammo`, itemOf(ship.weapons, id).ammo ?? 0, `${id}.max-ammo`, ammo ?? 0],
    ),
    ...wings.map(({ id, craft }): Gauge => [`${id}.craft`, itemOf(ship.wings, id).craft, `${id}.max-craft`, craft]),
  ];
}

export function sheetFault(ship: Ship): string | null {
  const { id, design } = ship;
  for (const [what, value, limit, most] of gaugesOf(ship)) {
    if (value > most)
      return `${id}'s ${what} would be ${value}, above its ${limit} of ${most}. Change the other one first.`;
  }
  const aims = [...design.weapons, ...design.wings, ...(design.boarding ? [design.boarding] : [])];
  const muddled = aims.find(({ range: [least, best, most] }) => least > best || best > most);
  return muddled ? `A range of ${muddled.range.join('/')} is out of order. Give minimum, optimum, then maximum.` : null;
}

function dockFault(battle: Battle, ship: Ship): string | null {
  if (ship.dockedTo === null) return null;
  const host = shipOf(battle, ship.dockedTo);
  if (host === ship) return `${ship.id} cannot dock to itself. Name a friendly ship.`;
  if (battle.step === 'deploy') return 'No ship is docked during deployment. Dock it once the battle begins.';
  if (!areFriends(battle, ship, host)) return `${host.id} is no friend of ${ship.id}. Name a friendly ship.`;
  if (host.dockedTo !== null) return `${host.id} cannot both be docked and carry ${ship.id}. Cast one off first.`;
  const riders = battle.ships.filter(({ dockedTo }) => dockedTo === host.id).length;
  if (riders <= host.design.docks) return null;
  return `${host.id} would carry ${counted(riders, 'ship')} on ${counted(host.design.docks, 'dock point')}. Cast one off, or give it more docks.`;
}

function placeFault(battle: Battle, ship: Ship): string | null {
  if (isPresent(ship) && !boardOf(battle).isOpen(ship.at))
    return `${ship.id} would be in a planet at ${hexName(ship.at)}. Put it beside the planet.`;
  const { name, conceded } = sideOf(battle, ship.seat);
  return conceded && isPresent(ship) && !battle.result
    ? `${name} has conceded, so it can have no ship on the board. Spawn one for another side.`
    : null;
}

/** What is true of every ship in every battle. Play keeps to it by itself, and a ruling is held to it. */
export function checkPossible(battle: Battle): Refusal | null {
  for (const ship of battle.ships) {
    const fault =
      sheetFault(ship) ??
      offBoard(ship.at, battle.scenario.board) ??
      placeFault(battle, ship) ??
      dockFault(battle, ship);
    if (fault) return new Refusal('impossible', fault);
  }
  return null;
}
