import type { Run } from '../../lib/dice/witnessed.ts';
import { known } from '../../lib/rule-set.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { ACT_FORMAT, DICE_FORMAT, formatsOf } from '../log/formats.ts';
import type { Entry } from '../store/games/rows.ts';
import { encodeState } from '../store/states.ts';
import type { LockedGame } from './locked-game.ts';

interface Logged {
  input?: unknown;
  events?: unknown[];
  runs?: Run[];
  act?: Act;
  opensStep: boolean;
}

/** What one change adds to a game's log, and how much of it is news. */
export class Log {
  readonly added: Entry[] = [];
  /** Those of the states that it has encoded. */
  readonly revisions = new Map<string, string>();
  /** The added entries that opened a step. */
  readonly openings: number[] = [];
  /** Those of them that do not end a post. */
  readonly runOn = new Set<number>();
  /** The first entry that the channel is to hear of as play. A GM's act has news of its own, or none. */
  untold: number;
  /** The entries before this one are posted step by step. From here on, the game has played itself. */
  heard: number;

  constructor(next: number) {
    this.untold = next;
    this.heard = next;
  }

  add({ game, kind, state, now }: LockedGame, { input, events = [], runs = [], act, opensStep }: Logged): void {
    const isNews = () => known(kind.rules, events, 'public').some((event) => !kind.recordsAct?.(event));
    const formats = formatsOf(kind.rules);
    const number = game.entries++;
    if (act) this.heard = game.entries;
    if (opensStep) {
      game.step += 1;
      this.openings.push(number);
      if (!act && kind.runsOn?.(state)) this.runOn.add(number);
    } else if (act && !isNews() && number === this.untold) this.untold++;
    this.added.push({
      gameId: game.id,
      number,
      step: game.step,
      rulesVersion: kind.rules.version,
      input: input === undefined ? null : formats.input.encode(input),
      events: formats.events.encode(events),
      dice: runs.length > 0 ? DICE_FORMAT.encode(runs) : null,
      act: act ? ACT_FORMAT.encode(act) : null,
      reroll: game.reroll,
      snapshot: opensStep || (act && input !== undefined) ? encodeState(kind.rules, state, this.revisions) : null,
      at: now,
    });
  }
}
