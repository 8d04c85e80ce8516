import { distance } from '../rules/board/hex.ts';
import { isExposed } from '../rules/combat/interception.ts';
import { strikesOf } from '../rules/combat/strikes.ts';
import type { Wing } from '../rules/ships/design.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { armsOf, fullHarm } from './arms.ts';
import type { Situation } from './situation.ts';

/** An enemy that sees a guard picks another target, so a guard pays best in the phase of its launch. */
const GUARD_SEEN = 0.15;
const GUARD_UNSEEN = 0.7;
/** A craft that is lost with this many phases to come would have paid for itself. */
const CRAFT_PAYS = 8;

/** What a guard would save over the next phases: it matters only against guided shots, craft and boarders. */
export function guardWorth(now: Situation, ward: Ship, kills: number): number {
  let danger = 0;
  let sent = 0;
  for (const enemy of now.enemiesNear(ward)) {
    for (const arm of armsOf(enemy)) {
      if (!isExposed(arm) || distance(enemy.at, ward.at) > arm.aim.range[2] + enemy.move) continue;
      danger += fullHarm(now, arm, ward) * arm.rate;
      sent += arm.shots * arm.rate;
    }
  }
  // The enemy has other targets, and half of its shots miss.
  return sent === 0 ? 0 : (GUARD_SEEN * now.valueOf(ward) * Math.min(1, danger) * Math.min(1, kills / sent)) / 2;
}

/** What a guard would do to the attacks that are expected in this phase. Craft that it shoots down are lost for good. */
export function ambushWorth(now: Situation, ward: Ship, kills: number): number {
  let [worth, sent] = [0, 0];
  for (const enemy of now.enemiesNear(ward)) {
    const { action, guesses } = now.expect(enemy);
    const chance = guesses.find(({ stays }) => stays)?.chance ?? 0;
    for (const strike of action ? strikesOf(now.view, enemy, action) : []) {
      const arm = armsOf(enemy).find(({ aim }) => aim === strike.aim);
      if (!arm || !isExposed(arm) || strike.targets[0] !== ward.id) continue;
      const craft = enemy.design.wings.reduce((sum, wing) => sum + wing.craft, 0);
      const lost =
        arm.means === 'wing'
          ? ((enemy.design.cost * arm.shots) / craft) * Math.min(1, now.phasesToCome / CRAFT_PAYS)
          : 0;
      worth += chance * ((now.valueOf(ward) * Math.min(1, fullHarm(now, arm, ward))) / 2 + lost);
      sent += chance * arm.shots;
    }
  }
  return sent === 0 ? 0 : GUARD_UNSEEN * worth * Math.min(1, kills / sent);
}

/** In reach, and with no guard yet. */
export function isGuardable({ board, guarded }: Situation, carrier: Ship, { range }: Wing, ward: Ship): boolean {
  if (ward.status !== 'active' || guarded.has(ward.id)) return false;
  return distance(carrier.at, ward.at) <= range[2] && board.hasLock(carrier, ward.at);
}
