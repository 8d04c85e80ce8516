import { boardOf } from '../rules/board/board.ts';
import { bearings, distance, type Hex, type Pose } from '../rules/board/hex.ts';
import { accuracyAt, isInArc } from '../rules/combat/aim.ts';
import { sensorRange } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { type Arm, fullHarm } from './arms.ts';
import { routesOf } from './routes.ts';
import { best, type Choice, type Situation } from './situation.ts';

/** The phases for which a better position is expected to pay. */
const HORIZON = 2;
/** The pull, as a share of the ship's cost, of each hex towards the fight, and of facing it. */
const APPROACH = 0.012;
const FACING = 0.02;
/** The pull of each hex towards the objective: slight at first, and above all else when time is nearly up. */
const EARLY_OBJECTIVE = 0.002;
const LATE_OBJECTIVE = 0.12;

/** An arm against one ship: what it would be worth each phase if every shot hit. */
interface Line {
  arm: Arm;
  other: Ship;
  worth: number;
}

function lineWorth({ arm: { aim }, worth }: Line, range: number): number {
  if (range < aim.range[0] || range > aim.range[2]) return 0;
  return (worth * Math.min(9, accuracyAt(aim, range) + aim.computers)) / 10;
}

/** What a ship can expect to lose in a phase at a hex, if every enemy nearby turned on it. */
export function dangerTo(
  now: Situation,
  ship: Ship,
  enemies: Ship[],
  armsOf: (enemy: Ship) => Arm[],
): (at: Hex) => number {
  const value = now.valueOf(ship);
  const threats = enemies.map((other) => ({
    other,
    lines: armsOf(other).map((arm): Line => ({ arm, other, worth: value * fullHarm(now, arm, ship) * arm.rate })),
  }));
  return (at) => {
    let danger = 0;
    for (const { other, lines } of threats) {
      const range = distance(at, other.at);
      for (const line of lines) danger += lineWorth(line, range);
    }
    return Math.min(danger, value * 1.5);
  };
}

function objectivePull(now: Situation, ship: Ship): (at: Hex) => number {
  const { objective, turns, escort } = now.view.scenario;
  if (!objective) return () => 0;
  const outside = (at: Hex): number => Math.max(0, distance(at, objective.at) - objective.radius);
  const spareTurns = turns - now.view.turn - Math.floor(outside(ship.at) / Math.max(1, ship.design.engines.move * 0.7));
  const urgent = escort ? now.isPrize(ship) && escort.deliver && spareTurns <= 2 : spareTurns <= 0;
  const pull = now.valueOf(ship) * (urgent ? LATE_OBJECTIVE : EARLY_OBJECTIVE);
  return (at) => -pull * (outside(at) + (urgent && outside(at) > 0 ? 3 : 0));
}

/** The move to the best position. `caution` is the share of the danger there that counts against it. */
export function manoeuvre(
  now: Situation,
  ship: Ship,
  arms: Arm[],
  enemies: Ship[],
  danger: (at: Hex) => number,
  caution: number,
): Choice[] {
  const routes = routesOf(now.view, ship);
  const [nearest] = enemies;
  if (routes.length === 0 || !nearest) return [];
  const batteries = arms.map((arm) =>
    enemies.map(
      (other): Line => ({
        arm,
        other,
        worth: now.valueOf(other) * Math.min(1.5, fullHarm(now, arm, other)) * arm.rate,
      }),
    ),
  );
  const main = best(batteries.flat());
  const sensors = sensorRange(ship);
  const { cost } = ship.design;
  const toObjective = objectivePull(now, ship);

  const board = boardOf(now.view);
  const hexWorths = new Map<number, number>();
  const hexWorth = (at: Hex): number => {
    const beyond = main ? Math.max(0, distance(at, nearest.at) - main.arm.aim.range[1]) : 0;
    return toObjective(at) - beyond * APPROACH * cost - danger(at) * (main ? caution : 1);
  };
  const worthOf = (pose: Pose): number => {
    const { at } = pose;
    const here = hexWorths.get(board.indexOf(at)) ?? hexWorth(at);
    hexWorths.set(board.indexOf(at), here);
    let worth = here + (main && bearings(at, nearest.at).includes(pose.facing) ? FACING * cost : 0);
    for (const lines of batteries) {
      let top = 0;
      for (const line of lines) {
        const range = distance(at, line.other.at);
        const each = range <= sensors ? lineWorth(line, range) : 0;
        if (each > top && (line.arm.means !== 'weapon' || isInArc(pose, line.arm.aim.arc, line.other.at))) top = each;
      }
      worth += top;
    }
    return worth;
  };

  const staying = worthOf(ship);
  // Of equal positions, the one that leaves most points for later phases.
  const top = best(
    routes.map((route) => ({ path: route.path, worth: worthOf(route) - route.path.length * 0.001 * cost })),
  );
  return top
    ? [{ order: { ship: ship.id, kind: 'move', path: top.path, dock: null }, worth: (top.worth - staying) * HORIZON }]
    : [];
}
