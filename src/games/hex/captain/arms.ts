import { remembered } from '../../../lib/remembered.ts';
import { marinesToSend } from '../rules/actions/board.ts';
import type { Means } from '../rules/combat/attack.ts';
import { isExposed } from '../rules/combat/interception.ts';
import { roleOf } from '../rules/given-ships.ts';
import { soak } from '../rules/ships/armor.ts';
import { isWorking, itemOf, shotsOf } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';
import type { Situation } from './situation.ts';

/** A weapon, a wing or the pods: its shots, the share of phases in which it can attack, and the phases until then. */
export type Arm = Means & { shots: number; rate: number; wait: number };

/** Defences are shared among all that comes at a ship, so one attack meets only part of them. */
const SCREEN_MET = 0.6;
const LEAST_THROUGH = 0.25;
/** Ablative armor wears away under a fleet's fire. */
const ABLATIVE_MET = 0.5;
/** The share of a ship's worth that goes with one knocked-out item. */
const ITEM_SHARE = 0.12;

/** All that a ship can still attack with, ready or not. */
export const armsOf = remembered((ship: Ship): Arm[] => {
  const { weapons, wings, boarding } = ship.design;
  const arms: Arm[] = [];
  if (ship.status !== 'active') return arms;
  for (const aim of weapons) {
    if (aim.defensive || !isWorking(ship, aim.id)) continue;
    arms.push({
      means: 'weapon',
      aim,
      shots: shotsOf(ship, aim),
      rate: 1 / (1 + Math.max(aim.charge, aim.needsSolution ? 1 : 0)),
      wait: Math.max(itemOf(ship.weapons, aim.id).wait, aim.needsSolution && ship.solution?.weapon !== aim.id ? 1 : 0),
    });
  }
  for (const aim of wings) {
    const { craft, out, wait } = itemOf(ship.wings, aim.id);
    if (isWorking(ship, aim.id))
      arms.push({ means: 'wing', aim, shots: craft, rate: 1 / (2 + aim.rearm), wait: out ? 1 + aim.rearm : wait });
  }
  if (boarding) arms.push({ means: 'boarding', aim: boarding, shots: marinesToSend(ship), rate: 0.5, wait: 0 });
  return arms.filter(({ shots }) => shots > 0);
});

/** The share of a target's remaining strength that an attack would take if every shot that got through hit. */
export function fullHarm({ screens, view }: Situation, arm: Arm, target: Ship): number {
  if (arm.means === 'wing' && !arm.aim.targets.includes(target.size)) return 0;
  const isPrize = roleOf(view, target.id)?.prize !== undefined;
  // A prize is wanted whole.
  if (isPrize && arm.means !== 'boarding') return 0;
  const met = isExposed(arm) ? (screens.get(target.id) ?? 0) * SCREEN_MET : 0;
  const through = Math.max(arm.shots * LEAST_THROUGH, arm.shots - met);
  const { crew, armor } = target.design;
  const perCrew = crew ? 1 / Math.max(1, target.crew - crew.minimum + 1) : 0;
  if (arm.means === 'boarding') {
    const landed = Math.max(through * LEAST_THROUGH, through - (target.marines * view.numbers.resistOn) / 10);
    if (isPrize) return Math.min(1, (landed * arm.aim.damage) / (target.marines + 1));
    return landed * (arm.aim.damage * perCrew + (view.numbers.knockOutOn / 10) * ITEM_SHARE);
  }
  const value = armor.kind === 'ablative' ? target.armor * ABLATIVE_MET : target.armor;
  const hit = soak({ kind: armor.kind, value }, arm.aim.damage, arm.aim.piercing);
  const [hull, hands] = [hit.hull / target.hull, hit.crew * perCrew];
  // A ship falls to whichever runs out first.
  return through * (Math.max(hull, hands) + Math.min(hull, hands) / 3);
}
