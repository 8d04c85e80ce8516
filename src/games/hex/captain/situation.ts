import { type Board, boardOf } from '../rules/board/board.ts';
import { distance, type Pose } from '../rules/board/hex.ts';
import { interceptNumber } from '../rules/combat/aim.ts';
import { defences, guards } from '../rules/combat/interception.ts';
import { areFriends, teamOf } from '../rules/field.ts';
import { roleOf } from '../rules/given-ships.ts';
import type { Order } from '../rules/orders/order.ts';
import { scoreOf, teamsOf } from '../rules/score.ts';
import { isPresent, type Ship } from '../rules/ships/ship.ts';
import type { BattleView } from '../rules/state.ts';
import { assumedSheet } from './assume.ts';
import type { Reason } from './reasons.ts';
import { type Style, VETERAN } from './style.ts';

/** Something that a ship could do. Its `worth` is in points of fleet cost: the enemy's destroyed, or our own saved. */
export interface Choice {
  order: Order;
  worth: number;
  reason: Reason;
  harm?: Harm;
}

/** The share of each target's remaining strength that an attack should take. */
export type Harm = [target: string, share: number][];

/** Where an enemy may be once this phase's moves are made. One that `stays` can attack in it. */
export interface Guess extends Pose {
  chance: number;
  stays: boolean;
}

/** What one enemy is expected to do. `goals` is the chance that it ends the turn in each objective. */
export interface Expectation {
  guesses: Guess[];
  goals?: number[];
  /** What it would do if it stayed. */
  action?: Order;
}

export type Forecast = Map<string, Expectation>;

export interface Outlook {
  style?: Style;
  /** An enemy that is not in it is taken to stay. */
  forecast?: Forecast;
  /** Seeds its whims. */
  seed?: number;
}

/** One seat's reading of its view. */
export class Situation {
  readonly enemies: Ship[];
  readonly friends: Ship[];
  readonly board: Board;
  readonly style: Style;
  /** The share of each enemy that this phase's orders should already take. */
  readonly dealt = new Map<string, number>();
  /** How many shots, craft or marines each ship can expect to shoot down in a phase. */
  readonly screens = new Map<string, number>();
  /** The ships that have a guard, or get one by this phase's orders. */
  readonly guarded = new Set<string>();
  private readonly forecast: Forecast;
  private readonly seed: number;
  private readonly nearest = new Map<Ship, Ship[]>();

  constructor(
    readonly view: BattleView,
    readonly seat: number,
    { style = VETERAN, forecast, seed = 0 }: Outlook = {},
  ) {
    this.board = boardOf(view);
    this.style = style;
    this.forecast = new Map(forecast);
    this.seed = seed;
    const present = view.ships.filter(isPresent).map((ship) => assumedSheet(view, ship));
    this.friends = present.filter((ship) => areFriends(view, seat, ship));
    this.enemies = present.filter(
      (ship) => (ship.status === 'active' || roleOf(view, ship.id)?.prize) && !areFriends(view, seat, ship),
    );
    const screen = (id: string, kills: number): unknown => this.screens.set(id, (this.screens.get(id) ?? 0) + kills);
    for (const ship of present) {
      for (const weapon of defences(ship)) screen(ship.id, (weapon.shots * interceptNumber(weapon)) / 10);
    }
    for (const { wing, craft, guarding } of guards(present)) {
      screen(guarding, (craft * interceptNumber(wing)) / 10);
      this.guarded.add(guarding);
    }
  }

  /** In this turn, this one included. */
  get phasesLeft(): number {
    return typeof this.view.step === 'number' ? 5 - this.view.step : 0;
  }

  /** In the battle, after this one. */
  get phasesToCome(): number {
    return this.phasesLeft - 1 + 4 * (this.view.scenario.turns - this.view.turn);
  }

  /** Its team's score, less the best of the others'. */
  get lead(): number {
    const own = teamOf(this.view, this.seat);
    const others = teamsOf(this.view).flatMap((team) => (team === own ? [] : scoreOf(this.view, team)));
    return scoreOf(this.view, own) - Math.max(0, ...others);
  }

  /** Nearest first. */
  enemiesNear(ship: Ship): Ship[] {
    const near =
      this.nearest.get(ship) ??
      this.enemies.toSorted((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at)).slice(0, this.style.enemies);
    this.nearest.set(ship, near);
    return near;
  }

  expect({ id, at, facing }: Ship): Expectation {
    const known = this.forecast.get(id) ?? { guesses: [{ at, facing, chance: 1, stays: true }] };
    this.forecast.set(id, known);
    return known;
  }

  /** Whether the scenario is won or lost by this ship. */
  isEscorted({ id }: Ship): boolean {
    return this.view.scenario.escort?.ships.includes(id) ?? false;
  }

  valueOf(ship: Ship): number {
    const { points, turns } = this.view.scenario;
    const point = points * this.style.point;
    const { bounty = 0, exit, prize } = roleOf(this.view, ship.id) ?? {};
    if (prize) return prize * (turns - this.view.turn + 1) * 2 * point;
    return ship.design.cost + (this.isEscorted(ship) ? points / 2 : 0) + (bounty + (exit?.points ?? 0)) * point;
  }

  /** From −1 to 1, and the same each time for the same `key`. */
  whim(key: number): number {
    if (this.seed === 0) return 0;
    const mixed = Math.imul(this.seed ^ Math.imul(key + 1, 0x9e3779b1), 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) / 2 ** 31;
  }

  adopt({ order, reason, harm = [] }: Choice): void {
    if (reason === 'guards' && order.kind === 'wings') this.guarded.add(order.launch?.targets[0] as string);
    for (const [target, share] of harm) this.dealt.set(target, (this.dealt.get(target) ?? 0) + share);
  }
}

export function best<Item extends { worth: number }>(items: Iterable<Item>): Item | undefined {
  let top: Item | undefined;
  for (const item of items) if (!top || item.worth > top.worth) top = item;
  return top;
}
