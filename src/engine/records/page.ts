import { z } from 'zod';
import { known } from '../../lib/rule-set.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { mapYielding } from '../../lib/work-queue.ts';
import { type GameInfo, infoOf, kindOf, seatOf } from '../game.ts';
import { ACT_FORMAT } from '../log/formats.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import { entriesOfSteps, restoresAfter } from '../store/games/log.ts';
import { entryOf, publicEntries, startedGame } from './entries.ts';

/** A step as it opened, for one viewer, and the events that led there. */
export interface Scene<View = unknown, Event = unknown> {
  view: View;
  events: Event[];
}

export interface LogPage extends Scene {
  game: GameInfo;
  step: number;
  /** The step that had just been played, if this one was reached by play, and this one, unless it is the end. */
  after: string | null;
  opens: string | null;
  rolledBack: boolean;
  /** The act that opened it, and those made while it was open. */
  acts: Act[];
}

async function isRolledBack({ service }: Caller, gameId: number, step: number): Promise<boolean> {
  const rows = await restoresAfter(service.db, gameId, step);
  return rows
    .map(({ act }) => ACT_FORMAT.decode(act).deed)
    .some((deed) => deed.type === 'rollback' && deed.step < step);
}

/** One step of a game's log, by default the latest. Only that step and the one before are read. */
export async function logPage(caller: Caller, id: number, wanted?: number): Promise<LogPage> {
  const game = await startedGame(caller, id);
  const step = wanted ?? game.step;
  if (!Number.isInteger(step) || step < 1 || step > game.step)
    throw new Refused('no-page', `The log of game ${id} has pages 1 to ${game.step}.`);
  const { rules } = kindOf(caller.service, game);
  const rows = await entriesOfSteps(caller.service.db, id, [step - 1, step]);
  const all = await mapYielding(rows, (row) => entryOf(caller.service.db, rules, row));
  const entries = game.status === 'over' ? all : publicEntries(all);
  const at = entries.findIndex((entry) => entry.step === step);
  const state = rules.schemas.state.parse(entries[at]?.state);
  const played = at > 0 && rows.find((row) => row.step === step)?.input !== null;
  const events = played ? entries.slice(1, at + 1).flatMap((entry) => entry.events) : [];
  const viewer = seatOf(game, caller.userId) ?? 'public';
  return {
    game: infoOf(caller.service, game),
    step,
    after: played ? rules.stepName(rules.schemas.state.parse(entries[0]?.state)) : null,
    opens: rules.isOver(state) ? null : rules.stepName(state),
    view: rules.view(state, viewer),
    events: known(rules, z.array(rules.schemas.event).parse(events), game.status === 'over' ? 'all' : viewer),
    rolledBack: await isRolledBack(caller, id, step),
    acts: entries.slice(at).flatMap(({ act }) => act ?? []),
  };
}
