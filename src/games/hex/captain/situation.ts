import { distance } from '../rules/board/hex.ts';
import { interceptNumber } from '../rules/combat/aim.ts';
import { defences, guards } from '../rules/combat/interception.ts';
import { areFriends } from '../rules/field.ts';
import type { Order } from '../rules/orders/order.ts';
import { isPresent, type Ship } from '../rules/ships/ship.ts';
import type { BattleView } from '../rules/state.ts';
import { assumedSheet } from './assume.ts';

/** A ship weighs only this many of the nearest enemies, so that a large battle costs no more for each ship. */
const ENEMIES_WEIGHED = 6;

/** Something that a ship could do. Its `worth` is in points of fleet cost: the enemy's destroyed, or our own saved. */
export interface Choice {
  order: Order;
  worth: number;
  /** The share of each target's remaining strength that it should take. */
  harm?: [target: string, share: number][];
}

/** One seat's reading of its view. */
export class Situation {
  readonly enemies: Ship[];
  readonly friends: Ship[];
  /** The share of each enemy that this phase's orders should already take. */
  readonly dealt = new Map<string, number>();
  /** How many shots, craft or marines each ship can expect to shoot down in a phase. */
  readonly screens = new Map<string, number>();

  constructor(
    readonly view: BattleView,
    readonly seat: number,
  ) {
    const present = view.ships.filter(isPresent).map(assumedSheet);
    this.friends = present.filter((ship) => areFriends(view, seat, ship));
    this.enemies = present.filter((ship) => ship.status === 'active' && !areFriends(view, seat, ship));
    const screen = (id: string, kills: number): unknown => this.screens.set(id, (this.screens.get(id) ?? 0) + kills);
    for (const ship of present) {
      for (const weapon of defences(ship)) screen(ship.id, (weapon.shots * interceptNumber(weapon)) / 10);
    }
    for (const { wing, craft, guarding } of guards(present)) screen(guarding, (craft * interceptNumber(wing)) / 10);
  }

  /** Nearest first. */
  enemiesNear(ship: Ship): Ship[] {
    const ranged = this.enemies.map((enemy) => ({ enemy, range: distance(ship.at, enemy.at) }));
    return ranged
      .sort((a, b) => a.range - b.range)
      .slice(0, ENEMIES_WEIGHED)
      .map(({ enemy }) => enemy);
  }

  /** Whether the scenario is won or lost by this ship. */
  isPrize({ id }: Ship): boolean {
    return this.view.scenario.escort?.ships.includes(id) ?? false;
  }

  valueOf(ship: Ship): number {
    return ship.design.cost + (this.isPrize(ship) ? this.view.scenario.points / 2 : 0);
  }

  adopt({ harm = [] }: Choice): void {
    for (const [target, share] of harm) this.dealt.set(target, (this.dealt.get(target) ?? 0) + share);
  }
}

export function best<Item extends { worth: number }>(items: Iterable<Item>): Item | undefined {
  let top: Item | undefined;
  for (const item of items) if (!top || item.worth > top.worth) top = item;
  return top;
}
