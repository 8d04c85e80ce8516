import type { GameRef } from '../../../engine/game.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import type { Board } from '../../../ui/web/board.ts';
import { admiraltyOrders } from '../captain/admiralty.ts';
import { type CampaignDraft, draftIn, type KeptDraft } from '../play/drafts.ts';
import type { OrderSheet } from '../play/order-sheet.ts';
import { commitDraft, editDraft, takeBackOrders, withOrder } from '../play/orders.ts';
import type { CampaignView } from '../rules/state.ts';
import { type CampaignAct, campaignActSchema } from './acts.ts';

function requireListed({ orders }: OrderSheet, listed: number): true {
  if (orders.length === listed) return true;
  throw new Refused('stale-draft', 'Events have overtaken one of your orders, so nothing was done. Check your draft.');
}

async function act(caller: Caller, ref: GameRef, act: CampaignAct): Promise<string[]> {
  switch (act.type) {
    case 'order':
      await editDraft(caller, ref, (now) => withOrder(now, act.order));
      break;
    case 'remove':
      await editDraft(caller, ref, (now) => {
        requireListed(now, act.listed);
        return now.orders.filter((_, index) => index !== act.index);
      });
      break;
    case 'suggest':
      await editDraft(caller, ref, ({ view, seat, orders }) => {
        const added = admiraltyOrders(view, seat, orders);
        if (added.length > 0) return [...orders, ...added];
        throw new Refused('no-suggestion', 'The admiralty has nothing to add.');
      });
      break;
    case 'commit':
      await commitDraft(caller, ref, (now) => requireListed(now, act.listed));
      break;
    case 'take-back':
      await takeBackOrders(caller, ref);
  }
  return [];
}

/** Allies share their sight, but not their orders. */
export const campaignBoard: Board<CampaignView, CampaignAct, KeptDraft, CampaignDraft> = {
  acts: campaignActSchema,
  act,
  isEdit: ({ type }) => type !== 'commit' && type !== 'take-back',
  draft: (view, _, kept) => draftIn(view, kept),
};
