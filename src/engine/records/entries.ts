import { worded } from '../../lib/phrase.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { type GameRow, readGame, requireStatus } from '../game.ts';
import { ACT_FORMAT, DICE_FORMAT, formatsOf, type Stored } from '../log/formats.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import type { Transaction } from '../store/database.ts';
import type { Entry } from '../store/games/rows.ts';
import { wholeState } from '../store/states.ts';
import type { RecordEntry } from './format.ts';

export async function startedGame(caller: Caller, id: number, kind?: string): Promise<GameRow> {
  const game = await readGame(caller, id, kind);
  requireStatus(game, 'playing', 'over');
  if (game.entries === 0) throw new Refused('over', `Game ${id} was closed before it started, so it has no log.`);
  return game;
}

/** An entry with its whole state, upgraded and worded but not parsed, whichever rules wrote it. It holds secrets. */
export async function entryOf(
  db: Transaction,
  rules: Stored<unknown, unknown, unknown>,
  { number, step, rulesVersion, act, input, events, dice, snapshot }: Entry,
): Promise<RecordEntry> {
  const formats = formatsOf(rules);
  return {
    number,
    step,
    rulesVersion,
    act: act === null ? undefined : (worded(ACT_FORMAT.decode(act)) as Act),
    input: input === null ? undefined : formats.input.upgrade(JSON.parse(input)),
    events: worded(formats.events.upgrade(JSON.parse(events))) as unknown[],
    dice: dice === null ? [] : DICE_FORMAT.decode(dice),
    state: snapshot === null ? undefined : await wholeState(db, rules, snapshot),
  };
}

/** What anyone may know of an act before the game ends. */
export function publicAct(act: Act | undefined): Act | undefined {
  if (!act || act.secret) return undefined;
  return act.deed.type === 'ruling' ? { ...act, deed: { ...act.deed, detail: act.deed.told } } : act;
}

/** The entries that anyone may know of before the game ends. A secret act is known only by a step that it opens. */
export function publicEntries<Logged extends Pick<RecordEntry, 'step' | 'act'>>(log: Logged[]): Logged[] {
  return log
    .filter(({ act, step }, index) => !act?.secret || step !== log[index - 1]?.step)
    .map((entry) => ({ ...entry, act: publicAct(entry.act) }));
}
