import { type Numbers, numbersOf } from '../numbers.ts';
import { isInside, type Scenario, type TerrainKind } from '../scenario.ts';
import { sensorRange } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';
import { type BoardSize, distance, type Hex, isOnBoard, lineBetween, sameHex } from './hex.ts';

// What a line holds, a bit for each. Asteroids at its two ends are left to the hexes themselves.
const HOLDS: Record<TerrainKind, number> = { planet: 1, nebula: 2, asteroids: 4 };
const KNOWN = 8;

/** Lines are kept from this many hexes, which is all that a captain asks about in a turn or two. */
const MOST_VIEWPOINTS = 64;

export type Ground = { scenario: Pick<Scenario, 'board' | 'terrain'>; numbers: Numbers };

/** Answers every question about space: where a ship may go, what it can lock on to, and what has cover. */
export class Board implements BoardSize {
  readonly cols: number;
  readonly rows: number;
  /** By `indexOf`. */
  private readonly kinds: (TerrainKind | null)[];
  private readonly isEmpty: boolean;
  private readonly viewpoints = new Map<number, Uint8Array>();
  private readonly rules: Required<Numbers>;

  constructor(readonly ground: Ground) {
    const { board, terrain = [] } = ground.scenario;
    this.cols = board.cols;
    this.rows = board.rows;
    this.rules = numbersOf(ground);
    this.isEmpty = terrain.length === 0;
    this.kinds = this.isEmpty ? [] : new Array(this.size).fill(null);
    for (const area of terrain) {
      const { at, radius } = area;
      for (let col = Math.max(0, at.col - radius); col <= Math.min(this.cols + 1, at.col + radius); col++) {
        for (let row = Math.max(0, at.row - radius); row <= Math.min(this.rows + 1, at.row + radius); row++)
          if (isInside(area, { col, row })) this.kinds[this.indexOf({ col, row })] = area.kind;
      }
    }
  }

  /** How many hexes `indexOf` numbers. */
  get size(): number {
    return (this.cols + 2) * (this.rows + 2);
  }

  /** Numbers the hexes of the board, and those just off it, which a line along its edge can hold. */
  indexOf({ col, row }: Hex): number {
    return col * (this.rows + 2) + row;
  }

  kindAt(hex: Hex): TerrainKind | null {
    return this.isEmpty || hex.row < 0 || hex.row > this.rows + 1 ? null : (this.kinds[this.indexOf(hex)] ?? null);
  }

  /** Whether a ship may be in a hex. */
  isOpen(hex: Hex): boolean {
    return isOnBoard(hex, this) && this.kindAt(hex) !== 'planet';
  }

  /** In move points. */
  entryCost(hex: Hex): number {
    return this.kindAt(hex) === 'asteroids' ? this.rules.asteroidMove : 1;
  }

  /** The terrain that denies a lock between two hexes, either way. */
  hiddenBy(from: Hex, to: Hex): 'planet' | 'nebula' | null {
    const line = this.line(from, to);
    if (line & HOLDS.planet) return 'planet';
    return line & HOLDS.nebula && distance(from, to) > this.rules.nebulaSensors ? 'nebula' : null;
  }

  hasLock(ship: Ship, target: Hex): boolean {
    return distance(ship.at, target) <= sensorRange(ship) && !this.hiddenBy(ship.at, target);
  }

  /** Whether the line holds asteroids besides the attacker's own hex. */
  givesCover(attacker: Hex, target: Hex): boolean {
    if (this.line(attacker, target) & HOLDS.asteroids) return true;
    return this.kindAt(target) === 'asteroids' && !sameHex(attacker, target);
  }

  /** A line is the same from either end, so it is kept under whichever end has been asked about, or else under `from`. */
  private line(from: Hex, to: Hex): number {
    if (this.isEmpty) return 0;
    if (!isOnBoard(to, this) || !isOnBoard(from, this)) return this.trace(from, to);
    const [start, end] = [this.indexOf(from), this.indexOf(to)];
    const own = this.viewpoints.get(start);
    const other = own ? undefined : this.viewpoints.get(end);
    const lines = own ?? other ?? this.addViewpoint(start);
    const index = other ? start : end;
    lines[index] ||= this.trace(from, to) | KNOWN;
    return lines[index];
  }

  private addViewpoint(index: number): Uint8Array {
    if (this.viewpoints.size === MOST_VIEWPOINTS) this.viewpoints.clear();
    const lines = new Uint8Array(this.size);
    this.viewpoints.set(index, lines);
    return lines;
  }

  private trace(from: Hex, to: Hex): number {
    let holds = 0;
    for (const hex of lineBetween(from, to)) {
      const kind = this.kindAt(hex);
      if (kind && (kind !== 'asteroids' || !(sameHex(hex, from) || sameHex(hex, to)))) holds |= HOLDS[kind];
    }
    return holds;
  }
}

const boards = new WeakMap<Ground['scenario'], Board>();

export function boardOf({ scenario, numbers }: Ground): Board {
  const known = boards.get(scenario);
  if (known?.ground.numbers === numbers) return known;
  const board = new Board({ scenario, numbers });
  boards.set(scenario, board);
  return board;
}
