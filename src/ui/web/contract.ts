// What passes between a board page and the bot. Both import this, so it imports nothing.

/** A game as the holder of a link may know it. */
export interface BoardState<View = unknown, Draft = unknown> {
  id: number;
  /** As its opener typed it: text, never markup. */
  name: string;
  isOver: boolean;
  isPaused: boolean;
  /** Counts from 1, and rises with each step and each rollback. */
  step: number;
  stepName: string;
  view: View;
  /** Null for a spectator. */
  seat: number | null;
  /** When the seat's go is due, in ms since 1970, if it is awaited and has a deadline. */
  dueAt: number | null;
  /** Null for a spectator, and once the game is over. */
  draft: Draft | null;
  /** Changes whenever the seat's own draft does. */
  version: string;
  /** The plans of those allies whose orders the seat may know. */
  allies: { seat: number; draft: Draft }[];
}

/** A step as it opened, and the events that led there from the step before. */
export interface PastStep<View = unknown, Event = unknown> {
  step: number;
  /** The step that had just been played, or null if this is the first, or a rollback opened it. */
  after: string | null;
  /** A GM has since undone it. */
  rolledBack: boolean;
  view: View;
  events: Event[];
}

/** An act of the game's own, or the `undo` of an earlier answer, with what the page was showing. */
export type BoardRequest<Act = unknown> = Pick<BoardState, 'step' | 'version'> & ({ act: Act } | { undo: string });

export interface BoardAnswer<View = unknown, Draft = unknown> {
  state: BoardState<View, Draft>;
  /** Sentences for the player. */
  notes: string[];
  /** Takes the edit back, for as long as the draft is as the edit left it. */
  undo: string | null;
}

/** The body of any answer that is not a success. */
export interface BoardRefusal {
  code: string;
  message: string;
}

/** After one of these, a link never works again. */
export const DEAD_LINK: readonly string[] = ['bad-link', 'expired-link', 'seat-changed'];
