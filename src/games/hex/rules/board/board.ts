import { type Numbers, numbersOf } from '../numbers.ts';
import { isInside, type Scenario, type TerrainKind } from '../scenario.ts';
import { sensorRange } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';
import { type BoardSize, distance, type Hex, isOnBoard, lineBetween, sameHex } from './hex.ts';

// A bit for each kind, so that one number says what a line holds.
const HOLDS = { planet: 1, nebula: 2, asteroids: 4 } satisfies Record<TerrainKind, number>;
const KINDS: (TerrainKind | null)[] = [null, 'planet', 'nebula', null, 'asteroids'];

/** Lines up to the width of the largest board are worked out once, as steps in columns and rows from an even or an odd column. */
const KEPT_RANGE = 99;
const shapes = new Array<Int16Array | undefined>(2 * (2 * KEPT_RANGE + 1) ** 2).fill(undefined);

/** The hexes of a line besides its ends, as pairs of steps from `from`. */
function shapeOf(from: Hex, to: Hex): Int16Array {
  const cols = to.col - from.col + KEPT_RANGE;
  const rows = to.row - from.row + KEPT_RANGE;
  const span = 2 * KEPT_RANGE + 1;
  const key = cols >= 0 && rows >= 0 && cols < span && rows < span ? (cols * span + rows) * 2 + (from.col & 1) : -1;
  let shape = key < 0 ? undefined : shapes[key];
  if (shape) return shape;
  const hexes = lineBetween(from, to).slice(1, -1);
  shape = new Int16Array(2 * hexes.length);
  for (let nth = 0; nth < hexes.length; nth++) {
    const { col, row } = hexes[nth] as Hex;
    shape[2 * nth] = col - from.col;
    shape[2 * nth + 1] = row - from.row;
  }
  if (key >= 0) shapes[key] = shape;
  return shape;
}

export type Ground = { scenario: Pick<Scenario, 'board' | 'terrain'>; numbers: Numbers };

/** Answers every question about space: where a ship may go, what it can lock on to, and what has cover. */
export class Board implements BoardSize {
  readonly cols: number;
  readonly rows: number;
  /** By `indexOf`. */
  private readonly kinds: Uint8Array;
  private readonly isEmpty: boolean;
  /** The last line that was traced. Locks and cover, each way, ask about the same one in turn. */
  private last: { from?: Hex; to?: Hex; holds: number } = { holds: 0 };
  private readonly rules: Required<Numbers>;

  constructor(readonly ground: Ground) {
    const { board, terrain = [] } = ground.scenario;
    this.cols = board.cols;
    this.rows = board.rows;
    this.rules = numbersOf(ground);
    this.isEmpty = terrain.length === 0;
    this.kinds = new Uint8Array(this.isEmpty ? 0 : this.size);
    for (const area of terrain) {
      const { at, radius } = area;
      for (let col = Math.max(0, at.col - radius); col <= Math.min(this.cols + 1, at.col + radius); col++) {
        for (let row = Math.max(0, at.row - radius); row <= Math.min(this.rows + 1, at.row + radius); row++)
          if (isInside(area, { col, row })) this.kinds[this.indexOf({ col, row })] = HOLDS[area.kind];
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
    return KINDS[this.bitAt(hex.col, hex.row)] ?? null;
  }

  private bitAt(col: number, row: number): number {
    if (this.isEmpty || col < 0 || row < 0 || col > this.cols + 1 || row > this.rows + 1) return 0;
    return this.kinds[col * (this.rows + 2) + row] as number;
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

  /** Asteroids at a line's two ends are left to those hexes. */
  private line(from: Hex, to: Hex): number {
    const { last } = this;
    if (this.isEmpty || (last.from === from && last.to === to) || (last.from === to && last.to === from))
      return last.holds;
    let holds = (this.bitAt(from.col, from.row) | this.bitAt(to.col, to.row)) & ~HOLDS.asteroids;
    const { col, row } = from;
    const shape = shapeOf(from, to);
    for (let step = 0; step < shape.length; step += 2)
      holds |= this.bitAt(col + (shape[step] as number), row + (shape[step + 1] as number));
    last.from = from;
    last.to = to;
    last.holds = holds;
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
