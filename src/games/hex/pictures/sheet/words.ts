import { counted } from '../../../../lib/wording.ts';
import { plain } from '../../../../ui/text/text.ts';
import type { Damage, Weapon, Wing } from '../../rules/ships/design.ts';
import { equipment, isWorking, itemOf } from '../../rules/ships/equipment.ts';
import type { Ship } from '../../rules/ships/ship.ts';

export function joined(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function harm({ hull, crew }: Damage): string {
  return [hull > 0 && `${hull} hull`, crew > 0 && `${crew} crew`].filter(Boolean).join(' + ') || 'no damage';
}

export function fault(ship: Ship, item: string): string | null {
  if (isWorking(ship, item)) return null;
  return ship.knockedOut.includes(item) ? 'knocked out' : 'unstaffed';
}

export function weaponState(ship: Ship, { id, needsSolution }: Weapon): string {
  const { ammo, wait } = itemOf(ship.weapons, id);
  const solution = ship.solution?.weapon === id ? `, solution +${ship.solution.bonus}` : '';
  if (ammo === 0) return 'empty';
  if (wait > 0) return `charging for ${counted(wait, 'phase')}${solution}`;
  return needsSolution && !solution ? 'no solution yet' : `ready${solution}`;
}

export function wingState(ship: Ship, { id }: Wing): string {
  const { out, wait } = itemOf(ship.wings, id);
  if (out) return `${out.craft} out${out.guarding ? `, guarding ${plain(out.guarding)}` : ''}`;
  return wait > 0 ? `rearming for ${counted(wait, 'phase')}` : 'aboard';
}

/** Each item that does not work, and why. Not escaped. */
export function faultsOf(ship: Ship): string[] {
  return equipment(ship.design).flatMap((item) => {
    const cause = fault(ship, item);
    return cause ? [`${item} ${cause}`] : [];
  });
}
