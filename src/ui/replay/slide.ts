import type { Act } from '../../lib/rulings/act.ts';
import type { Painting } from '../canvas/painting.ts';

/** One step of a replay. Each kind of game makes its own, and the animation and the page know nothing else of it. */
export interface Slide {
  /** Not escaped, like the caption. */
  title: string;
  /** What happened, in a few words. A slide without one is left out of the animation, unless it is first or last. */
  caption: string;
  paint: Painting;
  /** Lines of Discord Markdown. */
  report(): string[];
}

/** What a kind's slides are made from: a step as it opened, and the events and acts that led there. */
export type Frames<State, Event> = readonly { state: State; events: Event[]; acts?: Act[] }[];
