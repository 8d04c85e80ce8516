import type { z } from 'zod';
import type { Dice } from './dice/dice.ts';
import type { Upgrade } from './format.ts';
import type { Words } from './phrase.ts';
import type { Refusal } from './refusal.ts';

/** A seat, counted from 0, or the public, or someone who may know everything. */
export type Viewer = number | 'public' | 'all';

export interface Applied<State, Event> {
  state: State;
  events: Event[];
}

/** The shape of a game. The log, deadlines and delivery are written once, against this. */
export interface RuleSet<State, Input, Event, View> {
  /** Raised whenever the same state, input and dice could give another result. */
  version: number;
  schemas: { state: z.ZodType<State>; input: z.ZodType<Input>; event: z.ZodType<Event> };
  /** For each schema that has changed, the upgrades from its first stored format. */
  upgrades?: { state?: Upgrade[]; input?: Upgrade[]; event?: Upgrade[] };
  /** The parts of a state that only a ruling changes. They are stored once for each revision. */
  seldom?(state: State): object[];
  /** Plays by any `version` from 1 up, by default the current one. Never changes the state that it is given. */
  apply(state: State, input: Input, dice: Dice, version?: number): Applied<State, Event> | Refusal;
  /** The seats that play is waiting for. */
  awaited(state: State): number[];
  /** The seats that have not left the game. */
  inPlay(state: State): number[];
  /** The name of a seat's team, in rules where that never changes. Allies get a private thread. */
  teamOf?(state: State, seat: number): string | number | undefined;
  /** Tells the open step from the one before. Orders for one step mean nothing in another. */
  stepKey(state: State): string;
  /** What players call the open step. No rule depends on it. */
  stepName(state: State): string;
  /** The same, as a rollback stores it. */
  stepPhrase(state: State): Words;
  isOver(state: State): boolean;
  /** The one filter between the state and anyone who looks at it. */
  view(state: State, viewer: Viewer): View;
  /** The same for events, in rules where some are not public. */
  eventsFor?(events: readonly Event[], viewer: Viewer): Event[];
}

/** Whether the input that led from one state to the other opened a step. The end of a game is one. */
export function opensStep<State>(
  rules: Pick<RuleSet<State, unknown, unknown, unknown>, 'stepKey' | 'isOver'>,
  before: State,
  after: State,
): boolean {
  return rules.stepKey(after) !== rules.stepKey(before) || rules.isOver(after);
}

/** Whether these rules can play an entry of that version. */
export function knowsVersion(rules: { version: number }, version: number): boolean {
  return version >= 1 && version <= rules.version;
}

/** The events that a viewer may know of. */
export function known<Event>(
  rules: Pick<RuleSet<unknown, unknown, Event, unknown>, 'eventsFor'>,
  events: Event[],
  viewer: Viewer,
): Event[] {
  return rules.eventsFor?.(events, viewer) ?? events;
}
