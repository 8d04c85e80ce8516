import { sizeRank } from '../../../lib/ships.ts';
import { ARCS } from '../rules/board/hex.ts';
import { newShip } from '../rules/setup.ts';
import type { Design } from '../rules/ships/design.ts';
import { type Contact, hasSheet, type Ship } from '../rules/ships/ship.ts';
import type { Field, Sighting } from '../rules/state.ts';

const HULL_LEFT = { intact: 1, damaged: 0.75, crippled: 0.35 };

/** An ordinary gunship of a size. */
function typical({ scenario }: Field, { size }: Contact): Design {
  const reach = scenario.edition ? 5 : 8;
  const rank = sizeRank(size);
  const gun = { computers: 1, shots: rank, damage: { hull: 3, crew: 0 }, charge: 0, ammo: null, crew: 0 };
  const flags = { piercing: false, guided: false, needsSolution: false, defensive: false };
  return {
    id: 'unknown',
    name: 'unknown',
    size,
    cost: rank * 26,
    hull: 4 + rank * 7,
    armor: { kind: 'standard', value: 0 },
    crew: null,
    sensors: 40,
    docks: 0,
    jump: false,
    experience: 0,
    engines: { move: 8, turn: 3, crew: 0 },
    weapons: [{ id: 'gun', range: [0, reach, 2 * reach], accuracy: [5, 5, 2], arc: [...ARCS], ...gun, ...flags }],
    wings: [],
    boarding: null,
  };
}

/** A ship's sheet or, where that is hidden, a guess from what everyone can see. */
export function assumedSheet(field: Field, contact: Sighting): Sighting & Ship {
  if (hasSheet(contact)) return contact;
  const design = typical(field, contact);
  const hull = Math.ceil(design.hull * HULL_LEFT[contact.condition]);
  // It has probably spent some of its movement, unless the turn has just begun.
  const move = field.step === 1 ? design.engines.move : design.engines.move / 2;
  return { ...newShip({ ...contact, design, refits: [], officer: null }), ...contact, hull, move };
}
