import { solutionBonus } from '../rules/actions/solution.ts';
import { checkLaunchable, craftToFly } from '../rules/actions/wings.ts';
import { distance } from '../rules/board/hex.ts';
import { hitNumber, interceptNumber, obstacle } from '../rules/combat/aim.ts';
import { checkReady, itemOf } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { type Arm, fullHarm } from './arms.ts';
import { best, type Choice, type Situation } from './situation.ts';

/** A target that is out of reach now may still come into it, since all move before any fire. */
const LONG_SHOT = 0.12;
/** What only prepares an attack is worth a little less than making it. */
const LATER = 0.85;
/** Fire goes on past a sure kill by this much, because dice fail. */
const OVERKILL = 1.25;
const TARGETS_LISTED = 3;

interface Shot {
  target: Ship;
  share: number;
  worth: number;
}

/** An arm's targets, best first. `extra` is what the same order has dealt already. */
function shots(now: Situation, ship: Ship, arm: Arm, enemies: Ship[], extra: Choice['harm'] = []): Shot[] {
  const found: Shot[] = [];
  for (const target of enemies) {
    const harm = fullHarm(now, arm, target);
    if (harm === 0) continue;
    const closable = distance(ship.at, target.at) <= arm.aim.range[2] + target.move;
    const odds = obstacle(now.view, ship, arm.aim, target) ? (closable ? LONG_SHOT : 0.001) : 1;
    const share = (harm * odds * hitNumber(now.view, ship, arm.aim, target)) / 10;
    const dealt = extra.reduce((sum, [id, more]) => sum + (id === target.id ? more : 0), now.dealt.get(target.id) ?? 0);
    // A kill stops the target's own fire, so the share that finishes it is worth the most.
    const useful = Math.min(share, Math.max(share / 20, OVERKILL - dealt));
    found.push({ target, share, worth: now.valueOf(target) * useful * (1 + Math.min(1, dealt) / 2) });
  }
  return found.sort((a, b) => b.worth - a.worth);
}

const listed = (ranked: Shot[]): string[] => ranked.slice(0, TARGETS_LISTED).map(({ target }) => target.id);

export function fire(now: Situation, ship: Ship, arms: Arm[], enemies: Ship[]): Choice[] {
  const volleys = [];
  const harm: Choice['harm'] = [];
  let worth = 0;
  for (const arm of arms) {
    if (arm.means !== 'weapon' || checkReady(ship, arm.aim)) continue;
    const ranked = shots(now, ship, arm, enemies, harm);
    const [first] = ranked;
    if (!first) continue;
    volleys.push({ weapon: arm.aim.id, targets: listed(ranked) });
    harm.push([first.target.id, first.share]);
    worth += first.worth;
  }
  return volleys.length > 0 ? [{ order: { ship: ship.id, kind: 'fire', volleys }, worth, harm }] : [];
}

export function solutions(now: Situation, ship: Ship, arms: Arm[], enemies: Ship[]): Choice[] {
  if (ship.solution && arms.some(({ aim }) => 'id' in aim && aim.id === ship.solution?.weapon)) return [];
  return arms.flatMap((arm) => {
    if (arm.means !== 'weapon') return [];
    const { id: weapon, needsSolution } = arm.aim;
    const solved = { ...ship, solution: { weapon, bonus: solutionBonus(ship) } };
    const [withIt, without] = [solved, ship].map((firer) => shots(now, firer, arm, enemies)[0]?.worth ?? 0) as [
      number,
      number,
    ];
    const delay = Math.max(1, itemOf(ship.weapons, weapon).wait);
    const worth = (needsSolution ? withIt : withIt - without) * LATER ** delay;
    return { order: { ship: ship.id, kind: 'solution', weapon }, worth };
  });
}

/** What a guard would save over the next phases: it matters only against guided shots, craft and boarders. */
function guardWorth(now: Situation, ward: Ship, kills: number, enemyArms: (enemy: Ship) => Arm[]): number {
  let danger = 0;
  let sent = 0;
  for (const enemy of now.enemiesNear(ward)) {
    for (const arm of enemyArms(enemy)) {
      const exposed = arm.means !== 'weapon' || arm.aim.guided;
      if (!exposed || distance(enemy.at, ward.at) > arm.aim.range[2] + enemy.move) continue;
      danger += fullHarm(now, arm, ward) * arm.rate;
      sent += arm.shots * arm.rate;
    }
  }
  // The enemy has other targets, and half of its shots miss.
  return sent === 0 ? 0 : (now.valueOf(ward) * Math.min(1, danger) * Math.min(1, kills / sent)) / 2;
}

export function sorties(
  now: Situation,
  ship: Ship,
  arms: Arm[],
  enemies: Ship[],
  enemyArms: (enemy: Ship) => Arm[],
): Choice[] {
  const wings = arms.filter((arm) => arm.means === 'wing');
  const back = wings.filter(({ aim }) => {
    const { out } = itemOf(ship.wings, aim.id);
    return out && !now.friends.some(({ id }) => id === out.guarding);
  });
  const recover = back.map(({ aim }) => aim.id);
  // One wing launches a phase, so only the best of those recovered counts.
  const regained = LATER * (best(back.flatMap((arm) => shots(now, ship, arm, enemies)))?.worth ?? 0);
  const choices: Choice[] = [];
  const launch = (wing: string, targets: string[], worth: number, harm?: Choice['harm']): unknown =>
    choices.push({
      order: { ship: ship.id, kind: 'wings', launch: { wing, targets }, recover },
      worth: worth + regained,
      harm,
    });
  if (recover.length > 0)
    choices.push({ order: { ship: ship.id, kind: 'wings', launch: null, recover }, worth: regained + 0.1 });
  for (const arm of wings) {
    const { aim } = arm;
    if (checkLaunchable(ship, aim)) continue;
    const craft = craftToFly(ship, aim.id);
    const ranked = shots(now, ship, { ...arm, shots: craft }, enemies);
    if (ranked[0]) launch(aim.id, listed(ranked), ranked[0].worth, [[ranked[0].target.id, ranked[0].share]]);
    if (aim.kind === 'fighter')
      launch(aim.id, [ship.id], guardWorth(now, ship, (craft * interceptNumber(aim)) / 10, enemyArms));
  }
  return choices;
}

export function boardings(now: Situation, ship: Ship, arms: Arm[], enemies: Ship[]): Choice[] {
  return arms.flatMap((arm) => {
    const ranked = arm.means === 'boarding' ? shots(now, ship, arm, enemies) : [];
    const [first] = ranked;
    if (!first) return [];
    const order = { ship: ship.id, kind: 'board', targets: listed(ranked), marines: arm.shots } as const;
    return { order, worth: first.worth, harm: [[first.target.id, first.share]] };
  });
}
