import { Refusal } from '../../../../lib/refusal.ts';
import { choice, orNone, type Stat, shipName, someOf, stat, whole, yesOrNo } from '../../../../lib/rulings/stat.ts';
import { SIZES } from '../../../../lib/ships.ts';
import { abandonWings } from '../actions/withdraw.ts';
import { ARCS } from '../board/hex.ts';
import type { Aim, Damage, Weapon, Wing } from '../ships/design.ts';
import { equipment, itemOf } from '../ships/equipment.ts';
import { OFFICERS, type Ship } from '../ships/ship.ts';
import { bands, facing, pose } from './notation.ts';

// The same bounds as a design's file has.
const count = whole(0, 1000);
const amount = whole(0, 1_000_000);

/** A status follows from hull and crew, so setting one changes those as little as it must. */
function status(ship: Ship): Stat {
  const { crew } = ship.design;
  const wanted = choice<Ship['status']>(['active', 'disabled', 'destroyed', 'withdrawn'], 'a status');
  const notation: typeof wanted = {
    ...wanted,
    read(typed, now) {
      const value = wanted.read(typed, now);
      if (value !== 'disabled' || crew?.minimum) return value;
      return new Refusal('impossible', `${ship.id} needs no crew, so it cannot be disabled. Knock out its equipment.`);
    },
  };
  return stat('status', ship, 'status', notation, () => {
    ship.hull = ship.status === 'destroyed' ? 0 : Math.max(1, ship.hull);
    if (ship.status === 'withdrawn') abandonWings(ship);
    if (crew && ship.status === 'active') ship.crew = Math.max(ship.crew, crew.minimum);
    if (crew && ship.status === 'disabled') ship.crew = Math.min(ship.crew, crew.minimum - 1);
    ship.marines = Math.min(ship.marines, ship.crew);
  });
}

/** What everyone can see of a ship, even in fog. */
export function outwardStats(ship: Ship, ids: string[]): Stat[] {
  const place = { pose: { at: ship.at, facing: ship.facing } };
  return [
    stat('position', place, 'pose', pose, () => Object.assign(ship, place.pose, { dockedTo: null })),
    stat('facing', ship, 'facing', facing, () => Object.assign(ship, { dockedTo: null })),
    status(ship),
    stat('name', ship, 'name', shipName),
    stat('size', ship.design, 'size', choice(SIZES, 'a size'), () => Object.assign(ship, { size: ship.design.size })),
    stat('docked-to', ship, 'dockedTo', orNone(choice(ids, 'a ship in this battle'), '')),
  ];
}

/** Lowers a figure to a maximum that has fallen below it. */
function cap<Key extends string>(holder: Record<Key, number>, key: Key, most: number): void {
  holder[key] = Math.min(holder[key], most);
}

export function pilotsOut({ wings }: Ship): number {
  return wings.reduce((sum, { out }) => sum + (out?.craft ?? 0), 0);
}

function crewStats(ship: Ship): Stat[] {
  const { crew } = ship.design;
  if (!crew) return [];
  return [
    stat('crew', ship, 'crew', amount, () => cap(ship, 'marines', ship.crew)),
    stat('marines', ship, 'marines', count),
    stat('pilots', ship, 'pilots', amount),
    stat('max-crew', crew, 'total', whole(0, 10_000), () => {
      cap(crew, 'marines', crew.total);
      cap(ship, 'crew', crew.total);
      cap(ship, 'marines', crew.total);
    }),
    stat('min-crew', crew, 'minimum', amount),
    stat('max-marines', crew, 'marines', count, () => cap(ship, 'marines', crew.marines)),
    stat('max-pilots', crew, 'pilots', amount, () => cap(ship, 'pilots', Math.max(0, crew.pilots - pilotsOut(ship)))),
  ];
}

function aimStats(aim: Aim): Stat[] {
  return [
    stat('range', aim, 'range', bands(1000)),
    stat('accuracy', aim, 'accuracy', bands(100)),
    stat('computers', aim, 'computers', count),
  ];
}

function damageStats(damage: Damage): Stat[] {
  return [stat('hull-damage', damage, 'hull', amount), stat('crew-damage', damage, 'crew', amount)];
}

function weaponStats(ship: Ship, weapon: Weapon): Stat[] {
  const mount = itemOf(ship.weapons, weapon.id);
  const rounds = orNone(amount, 0, 'unlimited');
  return [
    stat('ammo', mount, 'ammo', rounds, (was) => {
      if (was === null || mount.ammo === null) weapon.ammo = mount.ammo;
    }),
    stat('charging', mount, 'wait', count),
    stat('max-ammo', weapon, 'ammo', rounds, () => {
      mount.ammo = weapon.ammo === null ? null : Math.min(mount.ammo ?? weapon.ammo, weapon.ammo);
    }),
    stat('charge', weapon, 'charge', count),
    stat('shots', weapon, 'shots', count),
    ...damageStats(weapon.damage),
    ...aimStats(weapon),
    stat('arc', weapon, 'arc', someOf(ARCS, 'an arc')),
    stat('crew', weapon, 'crew', count),
    stat('piercing', weapon, 'piercing', yesOrNo),
    stat('guided', weapon, 'guided', yesOrNo),
    stat('needs-solution', weapon, 'needsSolution', yesOrNo),
    stat('defensive', weapon, 'defensive', yesOrNo),
  ];
}

function wingStats(ship: Ship, wing: Wing): Stat[] {
  const bay = itemOf(ship.wings, wing.id);
  const fitCraft = (): void => {
    if (bay.out) cap(bay.out, 'craft', bay.craft);
  };
  return [
    stat('craft', bay, 'craft', count, fitCraft),
    stat('rearming', bay, 'wait', count),
    stat('max-craft', wing, 'craft', count, () => {
      cap(bay, 'craft', wing.craft);
      fitCraft();
    }),
    stat('rearm', wing, 'rearm', count),
    ...damageStats(wing.damage),
    ...aimStats(wing),
    stat('targets', wing, 'targets', someOf(SIZES, 'a size')),
    stat('crew', wing, 'crew', count),
    stat('piercing', wing, 'piercing', yesOrNo),
  ];
}

function under(item: string, stats: Stat[]): Stat[] {
  return stats.map((each) => ({ ...each, name: `${item}.${each.name}` }));
}

/** Every stat of a ship, those most often edited first. Setting one changes the ship and its design in place. */
export function statsOf(ship: Ship, ids: string[]): Stat[] {
  const { design } = ship;
  const { armor, engines, boarding } = design;
  const fitEquipment = (): void => {
    ship.knockedOut = equipment(design).filter((item) => ship.knockedOut.includes(item));
    if (ship.solution && ship.knockedOut.includes(ship.solution.weapon)) ship.solution = null;
  };
  return [
    stat('hull', ship, 'hull', amount),
    stat('armor', ship, 'armor', amount, () => {
      // Standard armor does not wear, so it has the one figure.
      if (armor.kind === 'standard') armor.value = ship.armor;
    }),
    ...outwardStats(ship, ids),
    stat('move', ship, 'move', count),
    stat('turn', ship, 'turn', count),
    stat('knocked-out', ship, 'knockedOut', someOf(equipment(design), `equipment of ${ship.id}`), fitEquipment),
    ...crewStats(ship),
    stat('officer', ship, 'officer', orNone(choice(OFFICERS, 'an officer'), 'commander')),
    stat('officer-acted', ship, 'officerActed', yesOrNo),
    stat('evading', ship, 'evading', count),
    stat('sensors', design, 'sensors', count),
    stat('max-hull', design, 'hull', whole(1, 1_000_000), () => cap(ship, 'hull', design.hull)),
    stat('max-armor', armor, 'value', amount, () => {
      ship.armor = armor.kind === 'standard' ? armor.value : Math.min(ship.armor, armor.value);
    }),
    stat('armor-kind', armor, 'kind', choice(['standard', 'ablative'] as const, 'a kind of armor'), () => {
      if (armor.kind === 'standard') ship.armor = armor.value;
    }),
    stat('max-move', engines, 'move', count, () => cap(ship, 'move', engines.move)),
    stat('max-turn', engines, 'turn', count, () => cap(ship, 'turn', engines.turn)),
    stat('engines.crew', engines, 'crew', count),
    stat('docks', design, 'docks', count),
    stat('jump', design, 'jump', yesOrNo, fitEquipment),
    stat('cost', design, 'cost', amount),
    ...design.weapons.flatMap((weapon) => under(weapon.id, weaponStats(ship, weapon))),
    ...design.wings.flatMap((wing) => under(wing.id, wingStats(ship, wing))),
    ...(boarding
      ? under('boarding', [
          stat('pods', boarding, 'pods', count),
          stat('damage', boarding, 'damage', amount),
          ...aimStats(boarding),
        ])
      : []),
  ];
}
