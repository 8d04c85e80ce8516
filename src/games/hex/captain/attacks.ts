import { solutionBonus } from '../rules/actions/solution.ts';
import { checkLaunchable, craftToFly } from '../rules/actions/wings.ts';
import { distance } from '../rules/board/hex.ts';
import { hitNumber, interceptNumber, obstacle } from '../rules/combat/aim.ts';
import { shipOf } from '../rules/field.ts';
import type { OrderOf } from '../rules/orders/order.ts';
import { itemOf } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { type Arm, armsOf, fullHarm } from './arms.ts';
import { ambushWorth, guardWorth, isGuardable } from './guards.ts';
import type { Reason } from './reasons.ts';
import type { Choice, Guess, Situation } from './situation.ts';
import { best, type Harm } from './situation.ts';

/** An enemy that is out of reach wherever it is expected may still come into it, since all move before any fire. */
const LONG_SHOT = 0.05;
/** What only prepares an attack is worth a little less than making it. */
const LATER = 0.85;
/** Fire goes on past a sure kill by this much, because dice fail. */
const OVERKILL = 1.25;
const TARGETS_LISTED = 3;
const MOST_SOLVED = 4;
const MOST_WARDS = 6;
/** A shot at nothing in particular, as a share of the ship's cost. */
const IDLE_SHOT = 0.005;

type Salvo = { targets: string[]; worth: number; harm: Harm };

interface Shot {
  target: Ship;
  /** That it is in reach once all have moved. */
  chance: number;
  /** If it is: the share of its strength that goes, and what that is worth. */
  share: number;
  worth: number;
}

/** Every arm of every ship asks about the same guess. */
const moved = new WeakMap<Guess, { from: Ship; to: Ship }>();

function movedTo(enemy: Ship, guess: Guess): Ship {
  const known = moved.get(guess);
  if (known?.from === enemy) return known.to;
  const to = { ...enemy, at: guess.at, facing: guess.facing };
  moved.set(guess, { from: enemy, to });
  return to;
}

/** The chance that an arm reaches an enemy, and its mean hit number if it does. */
function prospect(now: Situation, ship: Ship, arm: Arm, enemy: Ship): { chance: number; number: number } {
  let [chance, total] = [0, 0];
  for (const guess of now.expect(enemy).guesses) {
    if (distance(ship.at, guess.at) > arm.aim.range[2]) continue;
    const target = guess.stays ? enemy : movedTo(enemy, guess);
    if (obstacle(now.view, ship, arm.aim, target)) continue;
    chance += guess.chance;
    total += guess.chance * hitNumber(now.view, ship, arm.aim, target, distance(enemy.at, guess.at));
  }
  if (chance > 0) return { chance, number: total / chance };
  const mayCome = distance(ship.at, enemy.at) <= arm.aim.range[2] + enemy.move / 2 && enemy.move > 1;
  return { chance: mayCome ? LONG_SHOT : 0, number: arm.aim.accuracy[2] };
}

/** An arm's targets, best first. `extra` is what the same order has dealt already. */
function shots(now: Situation, ship: Ship, arm: Arm, enemies: Ship[], extra: Harm): Shot[] {
  const found: Shot[] = [];
  for (const target of enemies) {
    const { chance, number } = prospect(now, ship, arm, target);
    const share = chance > 0 ? (fullHarm(now, arm, target) * Math.max(1, number)) / 10 : 0;
    if (share === 0) continue;
    const dealt = extra.reduce((sum, [id, more]) => sum + (id === target.id ? more : 0), now.dealt.get(target.id) ?? 0);
    // A kill stops the target's own fire, so the share that finishes it is worth the most.
    const useful = Math.min(share, Math.max(share / 20, OVERKILL - dealt));
    found.push({ target, chance, share, worth: now.valueOf(target) * useful * (1 + Math.min(1, dealt) / 2) });
  }
  // Long shots fill the list only after those that are expected.
  const rank = ({ chance, worth }: Shot): number => (chance > LONG_SHOT ? worth : worth * chance);
  return found.sort((a, b) => rank(b) - rank(a)).slice(0, TARGETS_LISTED);
}

/** An arm's list of targets, of which the first that is in reach is attacked. */
function salvo(now: Situation, ship: Ship, arm: Arm, enemies: Ship[], extra: Harm = []): Salvo {
  const ranked = shots(now, ship, arm, enemies, extra);
  let [unspent, worth] = [1, 0];
  const harm = ranked.map(({ target, chance, share, ...shot }): Harm[number] => {
    const made = unspent * chance;
    unspent -= made;
    worth += made * shot.worth;
    return [target.id, made * share];
  });
  return { targets: ranked.map(({ target }) => target.id), worth, harm };
}

/** An arm that is made ready stays so, and is worth something before any enemy is in reach. */
function readiedWorth(now: Situation, ship: Ship, arm: Arm, enemies: Ship[]): number {
  return Math.max(salvo(now, ship, arm, enemies).worth, ship.design.cost * arm.shots * IDLE_SHOT);
}

function reasonToAttack(now: Situation, ship: Ship, arms: Arm[], harm: Harm): Reason {
  const struck = harm.map(([id]) => shipOf(now.view, id));
  if (!struck.some((target) => arms.some(({ aim }) => !obstacle(now.view, ship, aim, target)))) return 'ambushes';
  return harm.some(([id, share]) => share > 0.1 && share + (now.dealt.get(id) ?? 0) >= 0.8) ? 'finishes' : 'attacks';
}

function fire(now: Situation, ship: Ship, enemies: Ship[]): Choice[] {
  const volleys = [];
  const harm: Harm = [];
  let worth = 0;
  const ready: Arm[] = [];
  for (const arm of armsOf(ship)) {
    if (arm.means !== 'weapon' || arm.wait > 0) continue;
    const each = salvo(now, ship, arm, enemies, harm);
    if (each.worth === 0) continue;
    ready.push(arm);
    volleys.push({ weapon: arm.aim.id, targets: each.targets });
    harm.push(...each.harm);
    worth += each.worth;
  }
  if (volleys.length === 0) return [];
  return [
    { order: { ship: ship.id, kind: 'fire', volleys }, worth, harm, reason: reasonToAttack(now, ship, ready, harm) },
  ];
}

export function solutions(now: Situation, ship: Ship, enemies: Ship[]): Choice[] {
  const arms = armsOf(ship);
  if (now.phasesToCome === 0 || arms.some(({ aim }) => 'id' in aim && aim.id === ship.solution?.weapon)) return [];
  const bonus = solutionBonus(ship);
  return arms.slice(0, MOST_SOLVED).flatMap((arm): Choice | [] => {
    if (arm.means !== 'weapon') return [];
    const { id: weapon, needsSolution, accuracy, computers } = arm.aim;
    const shot = readiedWorth(now, ship, arm, enemies);
    const gain = Math.min(bonus, 9 - accuracy[1] - computers) / (accuracy[1] + computers || 1);
    const worth = shot * (needsSolution ? 1 + gain : gain) * LATER ** Math.max(1, arm.wait);
    return { order: { ship: ship.id, kind: 'solution', weapon }, worth, reason: 'aims' };
  });
}

function sorties(now: Situation, ship: Ship, enemies: Ship[]): Choice[] {
  const wings = armsOf(ship).filter((arm) => arm.means === 'wing');
  const back = wings.filter((arm) => {
    const { out } = itemOf(ship.wings, arm.aim.id);
    const ward = now.friends.find(({ id }) => id === out?.guarding);
    const kills = (arm.shots * interceptNumber(arm.aim)) / 10;
    // A guard stays while it saves more than it could take.
    return out && (!ward || guardWorth(now, ward, kills) < salvo(now, ship, arm, enemies).worth / 3);
  });
  const recover = back.map(({ aim }) => aim.id);
  // One wing launches a phase, so only the best of those recovered counts.
  const worths = back.map((arm) => readiedWorth(now, ship, arm, enemies));
  const regained = now.phasesToCome > 0 ? LATER * Math.max(0, ...worths) : 0;
  const choices: Choice[] = [];
  const sortie = (launch: OrderOf<'wings'>['launch'], worth: number, reason: Reason, harm?: Harm): unknown =>
    choices.push({ order: { ship: ship.id, kind: 'wings', launch, recover }, worth: worth + regained, reason, harm });
  if (recover.length > 0) sortie(null, 0, 'recovers');
  for (const arm of wings) {
    const { aim } = arm;
    if (arm.wait > 0 || checkLaunchable(ship, aim)) continue;
    const craft = craftToFly(ship, aim.id);
    const { targets, worth, harm } = salvo(now, ship, { ...arm, shots: craft }, enemies);
    if (worth > 0) sortie({ wing: aim.id, targets }, worth, reasonToAttack(now, ship, [arm], harm), harm);
    if (aim.kind !== 'fighter') continue;
    const kills = (craft * interceptNumber(aim)) / 10;
    const wards = now.friends
      .filter((ward) => isGuardable(now, ship, aim, ward))
      .slice(0, MOST_WARDS)
      .map((ward) => ({ ward, worth: guardWorth(now, ward, kills) + ambushWorth(now, ward, kills) }));
    const top = best(wards);
    if (top?.worth) sortie({ wing: aim.id, targets: [top.ward.id] }, top.worth, 'guards');
  }
  return choices;
}

function boardings(now: Situation, ship: Ship, enemies: Ship[]): Choice[] {
  return armsOf(ship).flatMap((arm): Choice | [] => {
    if (arm.means !== 'boarding') return [];
    const { targets, worth, harm } = salvo(now, ship, arm, enemies);
    if (worth === 0) return [];
    const order = { ship: ship.id, kind: 'board', targets, marines: arm.shots } as const;
    return { order, worth, harm, reason: reasonToAttack(now, ship, [arm], harm) };
  });
}

/** Each way that a ship could attack these enemies now. */
export function attacks(now: Situation, ship: Ship, enemies: Ship[]): Choice[] {
  return [...fire(now, ship, enemies), ...sorties(now, ship, enemies), ...boardings(now, ship, enemies)];
}
