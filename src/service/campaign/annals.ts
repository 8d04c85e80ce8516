import type { WarEvent } from '../../rules/campaign/events.ts';
import { campaign } from '../../rules/campaign/rules.ts';
import type { WarView } from '../../rules/campaign/state.ts';
import { eventsFor } from '../../rules/campaign/view.ts';
import { type GameInfo, infoOf, seatOf } from '../game.ts';
import { type Frame, framesOf, readLog } from '../history.ts';
import { publicEntries, startedGame } from '../record/entries.ts';
import type { Caller } from '../service.ts';
import { decode } from '../stored.ts';
import { CAMPAIGN } from './kind.ts';

/** A war up to now, as the caller may know it. Once it is over, that is all of it. */
export async function annals(
  caller: Caller,
  id: number,
): Promise<{ game: GameInfo; frames: Frame<WarView, WarEvent>[] }> {
  const game = await startedGame(caller, id, CAMPAIGN.id);
  const isOver = game.status === 'over';
  const viewer = isOver ? 'all' : (seatOf(game, caller.userId) ?? 'public');
  const log = (await readLog(caller.service.db, campaign, id)).filter(({ number }) => number < game.entries);
  const snapshot = decode(campaign.schemas.state, game.state);
  const now = { step: game.step + 1, snapshot, act: null, events: [] };
  const shown = publicEntries(log.map((entry) => ({ ...entry, act: entry.act ?? undefined })));
  const frames = framesOf(isOver ? log : [...shown.map((entry) => ({ ...entry, act: entry.act ?? null })), now]);
  return {
    game: infoOf(game),
    frames: frames.map(({ state, events, ...frame }) => ({
      ...frame,
      state: campaign.view(state, viewer),
      events: eventsFor(events, viewer),
    })),
  };
}
