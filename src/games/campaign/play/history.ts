import { type GameInfo, infoOf, seatOf } from '../../../engine/game.ts';
import { type Frame, framesOf, readLog } from '../../../engine/log/history.ts';
import { publicEntries, startedGame } from '../../../engine/records/entries.ts';
import type { Caller } from '../../../engine/service.ts';
import { readState } from '../../../engine/store/states.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { campaignRules } from '../rules/rules.ts';
import type { CampaignView } from '../rules/state.ts';
import { eventsFor } from '../rules/view.ts';
import { CAMPAIGN } from './kind.ts';

/** A campaign up to now, as the caller may know it. Once it is over, that is all of it. */
export async function knownHistory(
  caller: Caller,
  id: number,
): Promise<{ game: GameInfo; frames: Frame<CampaignView, CampaignEvent>[] }> {
  const game = await startedGame(caller, id, CAMPAIGN.id);
  const isOver = game.status === 'over';
  const viewer = isOver ? 'all' : (seatOf(game, caller.userId) ?? 'public');
  const log = (await readLog(caller.service.db, campaignRules, id)).filter(({ number }) => number < game.entries);
  const snapshot = await readState(caller.service.db, campaignRules, game.state);
  const now = { step: game.step + 1, snapshot, act: null, events: [] };
  const shown = publicEntries(log.map((entry) => ({ ...entry, act: entry.act ?? undefined })));
  const frames = framesOf(isOver ? log : [...shown.map((entry) => ({ ...entry, act: entry.act ?? null })), now]);
  return {
    game: infoOf(caller.service, game),
    frames: frames.map(({ state, events, ...frame }) => ({
      ...frame,
      state: campaignRules.view(state, viewer),
      events: eventsFor(events, viewer),
    })),
  };
}
