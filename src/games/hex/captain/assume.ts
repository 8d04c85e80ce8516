import { sizeRank } from '../../../lib/ships.ts';
import { ARCS } from '../rules/board/hex.ts';
import { newShip } from '../rules/setup.ts';
import type { Design } from '../rules/ships/design.ts';
import { type Contact, hasSheet, type Ship } from '../rules/ships/ship.ts';

/** An ordinary gunship of a size. */
function typical({ size }: Contact): Design {
  const rank = sizeRank(size);
  const gun = { computers: 1, shots: rank, damage: { hull: 3, crew: 0 }, charge: 0, ammo: null, crew: 0 };
  const flags = { piercing: false, guided: false, needsSolution: false, defensive: false };
  return {
    id: 'unknown',
    name: 'unknown',
    size,
    cost: rank * 30,
    hull: rank * 7,
    armor: { kind: 'standard', value: 0 },
    crew: null,
    sensors: 40,
    docks: 0,
    jump: false,
    experience: 0,
    engines: { move: 8, turn: 3, crew: 0 },
    weapons: [{ id: 'gun', range: [0, 8, 16], accuracy: [5, 5, 2], arc: [...ARCS], ...gun, ...flags }],
    wings: [],
    boarding: null,
  };
}

/** A ship's sheet or, where that is hidden, a guess from what everyone can see. */
export function assumedSheet(contact: Contact): Ship {
  if (hasSheet(contact)) return contact;
  return { ...newShip({ ...contact, design: typical(contact), refits: [], officer: null }), ...contact };
}
