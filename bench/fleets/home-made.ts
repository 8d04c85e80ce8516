import { pricedDesigns } from '../../src/games/hex/content/design-schema.ts';
import { costOf } from '../../src/games/hex/rules/ships/cost.ts';
import type { Design } from '../../src/games/hex/rules/ships/design.ts';
import { withHullFor } from './shipyard.ts';

const GUN = { id: 'gun', range: [0, 5, 9], accuracy: [5, 5, 2], shots: 4, arc: ['F', 'FS', 'FP'], charge: 1 };
const gun = (changes: object = {}): object => ({ weapons: [{ ...GUN, damage: { hull: 5 }, ...changes }] });
const WING = { id: 'wing', kind: 'bomber', craft: 6, range: [0, 10, 16], accuracy: [7, 7, 7], targets: 'all' };
const PLAIN = { size: 'cruiser', hull: 1, sensors: 30, jump: true, docks: 1, engines: { move: 8, turn: 3 }, ...gun() };
const SNIPER = { range: [0, 30, 30], accuracy: [8, 8, 8], shots: 1, arc: 'all' };

/** Each takes one thing as far as it goes: how many make a fleet, and how it differs from a plain crewless cruiser. */
const EXTREMES: Record<string, [number, object]> = {
  plain: [5, {}],
  brick: [3, { weapons: [] }],
  bulwark: [5, gun({ shots: 1, damage: { hull: 1 } })],
  ironclad: [4, { armor: { standard: 5 } }],
  onion: [4, { armor: { ablative: 12 } }],
  'glass-cannon': [4, gun({ shots: 16 })],
  sniper: [5, gun(SNIPER)],
  fortress: [4, { ...gun({ ...SNIPER, shots: 3 }), engines: { move: 0, turn: 0 } }],
  'one-salvo': [5, gun({ shots: 14, charge: 15, range: [0, 8, 12] })],
  sledgehammer: [5, gun({ shots: 1, damage: { hull: 40 }, charge: 2 })],
  turret: [5, gun({ arc: 'all', charge: 0, accuracy: [8, 8, 8], shots: 2 })],
  knife: [5, { ...gun({ range: [0, 2, 2], shots: 10 }), engines: { move: 24, turn: 8 } }],
  plague: [5, gun({ damage: { crew: 8 }, piercing: true })],
  missileer: [5, gun({ guided: true, shots: 8, range: [0, 9, 14], ammo: 16 })],
  hive: [4, { weapons: [], wings: [{ ...WING, damage: { hull: 5 } }] }],
  veteran: [4, { experience: 12 }],
  titan: [1, { size: 'dreadnought', ...gun({ shots: 18, arc: 'all' }) }],
  gnat: [16, { size: 'corvette', ...gun({ shots: 1 }) }],
};

/** A fleet of each extreme, with as much hull as the points buy. One that costs too much with no hull has fewer ships. */
export function homeMade(points: number): Design[][] {
  return Object.entries(EXTREMES).flatMap(([id, [most, changes]]) => {
    const [frame] = pricedDesigns.parse({ [id]: { ...PLAIN, ...changes } }) as [Design];
    const count = Math.min(most, Math.floor(points / costOf(frame, 2)));
    return count === 0 ? [] : [Array(count).fill(withHullFor(frame, points / count))];
  });
}
