import { z } from 'zod';
import type { Drafts } from '../../../engine/turn/drafts.ts';
import { Format, widened } from '../../../lib/format.ts';
import { wordsSchema } from '../../../lib/phrase.ts';
import { admiraltyOrders } from '../captain/admiralty.ts';
import { rehearse } from '../rules/orders/carry-out.ts';
import { type Order, orderSchema } from '../rules/orders/order.ts';
import { nextForceId, realmOf } from '../rules/realms.ts';
import type { Campaign, CampaignInput, CampaignView } from '../rules/state.ts';

const MOST_DROPPED = 40;

const draftSchema = z.object({
  turn: z.int(),
  orders: z.array(orderSchema),
  /** Orders that were overtaken before a commit. They are kept until their owner next commits in person. */
  dropped: z.array(z.object({ order: orderSchema, why: wordsSchema })).default([]),
});
export const DRAFT_FORMAT = new Format("campaign's draft", draftSchema, [widened]);

export type KeptDraft = z.infer<typeof draftSchema>;
export type CampaignDraft = Omit<KeptDraft, 'turn'>;

/**
 * A battle or a ruling can form a task force under the id that a drafted split was to have. The split then takes a new
 * id, and so do the orders that meant it.
 */
function renumbered(view: CampaignView, seat: number, orders: Order[]): Order[] {
  const realm = { ...realmOf(view, seat) };
  const claimed = orders.flatMap((order) => (order.kind === 'split' ? order.into : []));
  const renamed = new Map<string, string>();
  return orders.map((order) => {
    if (order.kind === 'split' && view.forces.some(({ id }) => id === order.into)) {
      while (claimed.includes(nextForceId(realm))) realm.forcesNumbered++;
      renamed.set(order.into, nextForceId(realm));
      realm.forcesNumbered++;
    }
    const meant = (id: string): string => renamed.get(id) ?? id;
    if ('into' in order) return { ...order, force: meant(order.force), into: meant(order.into) };
    return 'force' in order ? { ...order, force: meant(order.force) } : order;
  });
}

/** The draft as the campaign now stands. Moves the orders that the rules would now refuse to those dropped. */
export function sifted(view: CampaignView, seat: number, { orders, dropped }: CampaignDraft): CampaignDraft {
  const { accepted, refused } = rehearse(view, seat, renumbered(view, seat, orders));
  const overtaken = refused.map(({ order, refusal }) => ({ order, why: refusal.words }));
  return { orders: accepted, dropped: [...dropped, ...overtaken].slice(-MOST_DROPPED) };
}

/** As it was written. Its orders are for one turn, and mean nothing in the next. */
export function draftIn({ turn }: CampaignView, kept: KeptDraft | null): CampaignDraft {
  return { orders: kept?.turn === turn ? kept.orders : [], dropped: kept?.dropped ?? [] };
}

export function toKeep({ turn }: CampaignView, { orders, dropped }: CampaignDraft): KeptDraft {
  return { turn, orders, dropped };
}

export const CAMPAIGN_DRAFTS: Drafts<Campaign, CampaignInput, CampaignView, KeptDraft> = {
  format: DRAFT_FORMAT,
  cover(view, seat, kept) {
    const draft = sifted(view, seat, draftIn(view, kept));
    const orders = [...draft.orders, ...admiraltyOrders(view, seat, draft.orders)];
    return { input: { type: 'commit', seat, orders }, draft: toKeep(view, draft) };
  },
};
