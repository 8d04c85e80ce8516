import { counted, oneLine } from '../../../../lib/wording.ts';
import type { Point } from '../../../../ui/canvas/geometry.ts';
import type { Facing, Hex, Pose } from '../../rules/board/hex.ts';
import type { BattleEvent, EventOf } from '../../rules/events.ts';
import type { Order } from '../../rules/orders/order.ts';
import { stepName } from '../../rules/rules.ts';
import type { BattleView, Sighting } from '../../rules/state.ts';
import { verdict } from '../../rules/verdict.ts';

export interface MapRequest {
  view: BattleView;
  /** Those of the step just resolved. */
  events?: readonly BattleEvent[];
  /** A ship's id, or a hex, to centre on. */
  focus?: string | Hex;
  /** 1 fits the action, 2 is twice as close, and 0.5 twice as wide. */
  zoom?: number;
  /** Hexes to crop to, in place of the action. Maps that are given the same ones have the same camera. */
  steadyOn?: readonly Hex[];
  /** The viewer's planned orders. */
  orders?: readonly Order[];
  /** The enemy's public orders. */
  answering?: readonly Order[];
  /** Orders that the focus could be given. Their paths are drawn faintly, and their targets are kept in frame. */
  offered?: readonly Order[];
  /** Where the focus has been steered to. The only shading is of what it would have in range there. */
  steered?: Pose;
  /** Hexes to letter, such as the moves that a menu offers. They are kept in frame, and nothing is shaded. */
  destinations?: readonly { letter: string; at: Hex; facing?: Facing }[];
  /** Shows the whole board under the scenario's name, as it is before a battle. */
  overview?: boolean;
  /** The same picture at half the width, which is as many pixels as a phone shows in a message. */
  isSmall?: boolean;
}

export function focusedShip({ view, focus }: MapRequest): Sighting | undefined {
  return view.ships.find((ship) => ship.id === focus);
}

/** Whether the map is for giving one ship its order. */
export function isOrdering({ destinations, steered }: MapRequest): boolean {
  return destinations !== undefined || steered !== undefined;
}

/** The hull that each ship has just lost. */
export function hullLost(events: readonly BattleEvent[]): Map<string, number> {
  const lost = new Map<string, number>();
  for (const event of events) {
    if (event.type === 'attack') lost.set(event.target, (lost.get(event.target) ?? 0) + event.damage.hull);
  }
  return lost;
}

/** The result, or the phase or turn whose events are drawn, or the step that is open. */
export function titleOf({ view, events = [], overview }: MapRequest): string {
  const { name, turns } = view.scenario;
  if (overview) return `${oneLine(name)}: ${counted(turns, 'turn')}`;
  if (view.result) return `${verdict(view, view.result).headline}, turn ${view.turn}`;
  const resolved = events.findLast((event) => event.type === 'resolving');
  if (resolved?.step === 'end') return `After turn ${resolved.turn} of ${turns}`;
  const step = typeof resolved?.step === 'number' ? `After ${stepName(resolved).toLowerCase()}` : stepName(view);
  return step.replace(/turn \d+/i, `$& of ${turns}`);
}

export type ShotKind = 'gun' | 'torpedo' | 'wing' | 'boarding';

export interface Shot {
  kind: ShotKind;
  hit: boolean;
  ship: string;
  target: string;
}

function kindOf({ means, guided }: EventOf<'attack'>): ShotKind {
  if (means !== 'weapon') return means;
  return guided ? 'torpedo' : 'gun';
}

/** One line stands for all of a ship's attacks of one kind on one target. Misses come first, to lie under the hits. */
export function shotsIn(events: readonly BattleEvent[]): Shot[] {
  const shots = new Map<string, Shot>();
  for (const event of events) {
    if (event.type !== 'attack') continue;
    const { ship, target } = event;
    const kind = kindOf(event);
    const key = JSON.stringify([ship, target, kind]);
    shots.set(key, { ship, target, kind, hit: event.hits > 0 || (shots.get(key)?.hit ?? false) });
  }
  return [...shots.values()].sort((a, b) => Number(a.hit) - Number(b.hit));
}

/** Where a torpedo, a wing or a pod is drawn on its way. */
export function inFlight(from: Point, to: Point): Point {
  return { x: from.x + (to.x - from.x) * 0.6, y: from.y + (to.y - from.y) * 0.6 };
}
