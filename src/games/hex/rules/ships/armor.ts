import type { Damage, Design } from './design.ts';

/** What one hit does through armor, and the armor that is left. Armor soaks hull damage first, then crew damage. */
export function soak({ kind, value }: Design['armor'], damage: Damage, piercing: boolean): Damage & { armor: number } {
  const armor = piercing && kind === 'standard' ? 0 : value;
  return {
    hull: Math.max(0, damage.hull - armor),
    crew: Math.max(0, damage.crew - Math.max(0, armor - damage.hull)),
    armor: kind === 'ablative' ? Math.max(0, value - 1) : value,
  };
}
