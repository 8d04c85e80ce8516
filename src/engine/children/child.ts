import type { Words } from '../../lib/phrase.ts';
import type { Clock } from '../clock/clock.ts';
import type { AnyKind, GameInfo, GameRow } from '../game.ts';

/** A game that its parent wants played. */
export interface Child {
  /** Tells it from the parent's other children, and is never used again. */
  key: number;
  /** For each of its seats, the parent's seat whose holder sits there, unless the captain is to play it. */
  seats: { parentSeat: number; byCaptain: boolean }[];
  /**
   * A part shares its parent's secrets, its seats follow the parent's, and it never waits for people who have stepped
   * away. Any other child is an ordinary game once it is open, with seats, loans and misses of its own.
   */
  isPart: boolean;
}

/** A child as it starts. It has no lobby. */
export interface Opening {
  kind: string;
  name: string;
  settings: unknown;
  clock: Clock;
  state: unknown;
  /** For a part, what its sides are called in its parent. */
  sideNames?: string[];
  /** Whether its result is to change its players' ratings. A part has no result. */
  rated?: boolean;
}

/** A finished child, with the events that were not rolled back. */
export interface Ending {
  state: unknown;
  events: unknown[];
}

/** How a game opens other games, and learns how they ended. Every function is pure. */
export interface Children<State, Input, Event> {
  /** What one is called, as in "a battle of game 3". It also labels the child's secret. */
  noun: string;
  /** What to tell someone who uses a command for its children in the parent's own thread. */
  misplaced: string;
  /** The children whose outcomes are awaited. The engine opens those that are new, and calls off any other. */
  wanted(state: State): Child[];
  opening(state: State, key: number, parent: Pick<GameRow, 'name' | 'settings' | 'clock'>): Opening;
  /** The input that takes a child's outcome. After it, that child must not be wanted. */
  finished(state: State, key: number, ending: Ending): Input;
  /** How a child ends that these events have left unwanted: its winning seat, a code for its post, and a reason for its log. One that `isVoid` counts in no record. */
  calledOff(key: number, events: Event[]): { winner: number | null; why: string; reason: Words; isVoid?: true };
  /** The keys of children whose results, if they have any yet, these events set aside. */
  overruled?(events: Event[]): number[];
}

export type AnyChildren = Children<unknown, unknown, unknown>;

/** The game that opened a child, and its word for that child. */
export interface Parent {
  id: number;
  module: AnyKind;
  noun: string;
}

/** Whether a game is a part of its parent. Only a part's seats name the seats that they follow. */
export function isPart({ seats }: Pick<GameInfo, 'seats'>): boolean {
  return seats.some(({ parentSeat }) => parentSeat !== null);
}

/** The children whose outcomes a game awaits. One that is over awaits none. */
export function wantedBy({ kind, state }: { kind: AnyKind; state: unknown }): Child[] {
  return kind.children && !kind.rules.isOver(state) ? kind.children.wanted(state) : [];
}
