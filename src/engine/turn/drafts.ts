import type { Dice } from '../../lib/dice/dice.ts';
import type { Format } from '../../lib/format.ts';
import { found, type GameInfo, type GameKind, type GameRef, infoOf, lockGame } from '../game.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import { loadGame } from '../store/games/load.ts';
import { saveEdit } from '../store/games/save.ts';
import { readView } from '../store/states.ts';
import { requireDraft, requireHand, requireSeated } from './rights.ts';

/** A draft knows a repeat of this many of its latest edits. */
const EDITS_KNOWN = 50;

/** An input made for a player and, if that changes it, their draft afterwards. */
export interface Move<Input, Draft> {
  input: Input;
  draft?: Draft;
}

/** What players have asked for so far, and the inputs that it makes. A seat's draft is null until one is kept. */
export interface Drafts<State, Input, View, Draft = unknown> {
  /** A game without one keeps no drafts. */
  format?: Format<Draft>;
  /** For an awaited player, where they need not be asked. */
  unasked?(view: View, seat: number, draft: Draft | null): Move<Input, Draft> | null;
  /** For a player who is late or away: what they have drafted, completed. By default, the captain plays. */
  cover?(view: View, seat: number, draft: Draft | null, dice: Dice): Move<Input, Draft>;
  /** As its player's export of their data has it. By default, as it is. */
  exported?(draft: Draft): unknown;
  /** What still stands after a rollback. By default, nothing. */
  afterRollback?(draft: Draft): Draft;
  /** The drafts, by seat, with notes of what a ruling is about to do to their orders. */
  beforeRuling?(state: State, input: Input, drafts: (Draft | null)[]): (Draft | null)[];
}

/** A game under way, as one of its players has it before them. */
export interface Seated<View, Draft> {
  game: GameInfo;
  seat: number;
  view: View;
  draft: Draft | null;
}

/** `row` is the draft as it is stored. */
export async function readDraft<View, Draft>(
  { service, serverId, userId }: Caller,
  { id: kind, rules }: GameKind<unknown, unknown, unknown, View>,
  format: Format<Draft>,
  ref: GameRef,
) {
  const loaded = await loadGame(service.db, ref.id, userId);
  const game = found(loaded.game, { id: ref.id, serverId, kind });
  const seat = requireSeated(game, userId, ref);
  const view = await readView(service.db, rules, game.state, seat);
  const row = loaded.draft;
  return { game: infoOf(service, game), seat, view, draft: row?.data ? format.decode(row.data) : null, row };
}

/**
 * Changes the caller's draft without locking the game. If the draft or the game changes meanwhile, `edit` is run again
 * on what there is then, but never on a later step.
 */
export async function changeDraft<View, Draft, Edited extends Draft | null>(
  caller: Caller,
  kind: GameKind<unknown, unknown, unknown, View>,
  format: Format<Draft>,
  ref: GameRef,
  edit: (seated: Seated<View, Draft>) => Edited,
): Promise<Seated<View, Draft> & { draft: Edited }> {
  const { service, interactionId } = caller;
  let { id, step } = ref;
  for (;;) {
    const { row, ...seated } = await readDraft(caller, kind, format, { id, step });
    step = seated.game.step;
    const edits = row?.edits?.split(' ') ?? [];
    if (edits.includes(interactionId)) throw new Refused('repeat', 'That was already done.');
    requireHand(seated.game, seated.seat);
    requireDraft(row?.data, ref);
    if (row) {
      const draft = edit(seated);
      const data = draft === null ? null : format.encode(draft);
      const latest = [...edits, interactionId].slice(-EDITS_KNOWN).join(' ');
      if (await saveEdit(service.db, { ...row, data, edits: latest }, step)) return { ...seated, draft };
    }
    // The first lock of a game under way makes its drafts' rows.
    else await service.db.atomically((tx) => lockGame(tx, { id }));
  }
}
