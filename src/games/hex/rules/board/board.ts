import type { Scenario } from '../scenario.ts';
import { sensorRange } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';
import { type BoardSize, distance, type Hex, isOnBoard } from './hex.ts';

/** Answers every question about space: where a ship may go, and what it can lock on to. */
export class Board implements BoardSize {
  readonly cols: number;
  readonly rows: number;

  constructor({ board }: Pick<Scenario, 'board'>) {
    this.cols = board.cols;
    this.rows = board.rows;
  }

  /** Numbers the hexes of the board from 0. */
  indexOf({ col, row }: Hex): number {
    return (col - 1) * this.rows + row - 1;
  }

  /** Whether a ship may be in a hex. */
  isOpen(hex: Hex): boolean {
    return isOnBoard(hex, this);
  }

  hasLock(ship: Ship, target: Hex): boolean {
    return distance(ship.at, target) <= sensorRange(ship);
  }
}

const boards = new WeakMap<Scenario, Board>();

export function boardOf({ scenario }: { scenario: Scenario }): Board {
  const board = boards.get(scenario) ?? new Board(scenario);
  boards.set(scenario, board);
  return board;
}
