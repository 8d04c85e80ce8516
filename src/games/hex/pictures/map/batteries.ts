import type { Arc } from '../../rules/board/hex.ts';
import type { Aim } from '../../rules/ships/design.ts';
import type { Ship } from '../../rules/ships/ship.ts';

type Battery = Aim & { id: string; arc?: readonly Arc[] };

/** What the ship attacks with. Those that cover the same hexes share a band. */
export function batteries({ design }: Ship): Battery[] {
  const pods = design.boarding ? [{ ...design.boarding, id: 'pods' }] : [];
  const all: Battery[] = [...design.weapons.filter((weapon) => !weapon.defensive), ...design.wings, ...pods];
  const bands = new Map<string, Battery>();
  for (const aim of all) {
    const key = `${aim.range} ${aim.arc}`;
    const twin = bands.get(key);
    bands.set(key, twin ? { ...twin, id: `${twin.id}, ${aim.id}` } : aim);
  }
  return [...bands.values()];
}
