import type { GameRef } from '../../../../engine/game.ts';
import { Refused, unlessRefused } from '../../../../engine/refused.ts';
import { folded, quoted } from '../../../../lib/names.ts';
import { SIDE_NAMES } from '../../../../lib/seats.ts';
import type { Context } from '../../../../ui/context.ts';
import { type Controls, fingerprint, form } from '../../../../ui/control.ts';
import type { Message } from '../../../../ui/message.ts';
import { admiraltyOrders } from '../../captain/admiralty.ts';
import { type OrderSheet, orderSheet } from '../../play/order-sheet.ts';
import { editDraft, requireOpen, takeBackOrders, withOrder } from '../../play/orders.ts';
import { freeShip } from '../../rules/orders/find.ts';
import type { Order } from '../../rules/orders/order.ts';
import { LONGEST_SHIP_NAME } from '../../rules/orders/ships.ts';
import { nextForceId, realmOf } from '../../rules/realms.ts';
import { campaignPanel, turnPanel } from '../panel.ts';
import { rosterOf } from '../roster.ts';
import { MENUS, type MenuName } from './offers.ts';
import { commitTurn } from './receipt.ts';
import { addressOf, mapOf, type Paging, pagingOf } from './screen.ts';
import { backRow, orderKey, SCREENS } from './screens.ts';

/** The menus that are not on the turn's own panel. */
const SCREEN_OF: Partial<Record<MenuName, string>> = { mergers: 'force', refits: 'ship', shipWork: 'ship' };

async function show(context: Context, now: OrderSheet, name = '', subject = '', paging?: Paging): Promise<Message> {
  if (name === 'roster') return { ...rosterOf(now), ...(await mapOf(now)), rows: [backRow(now)] };
  const screen = SCREENS.get(name);
  if (!screen) return turnPanel(context, now, { paging });
  requireOpen(now);
  return { ...screen(now, subject, paging), ...(await mapOf(now)) };
}

function outdated({ game }: OrderSheet): never {
  throw new Refused('outdated', 'Your draft has changed since that menu was made, so nothing was done.', game.id);
}

/** Adds an order to the draft, and shows the draft or another screen. */
export async function draftOrder(
  context: Context,
  ref: GameRef,
  orderFor: (now: OrderSheet) => Order,
  screen?: string,
): Promise<Message> {
  return show(context, await editDraft(context, ref, (now) => withOrder(now, orderFor(now))), screen);
}

function creditsIn(typed: string): number {
  const digits = /^(\d{1,6}|\d{1,3}[,. ]\d{3})\s*(?:cr|credits?)?$/.exec(folded(typed).trim())?.[1];
  if (digits) return Number(digits.replace(/\D/, ''));
  throw new Refused('no-gift', `${quoted(typed)} is not a number of credits. Give a whole number, such as 20.`);
}

export const campaignOrderControls: Controls = {
  'war-open': {
    async run(context, { game, args, values: [picked] }) {
      const [name, subject] = picked?.split(' ') ?? args;
      return show(context, await orderSheet(context, game), name, subject, pagingOf(picked));
    },
  },
  'war-give': {
    async run(context, { game, args: [named = '', subject = '', numbered], values: [picked] }) {
      const name = Object.hasOwn(MENUS, named) ? (named as MenuName) : 'moves';
      const paging = pagingOf(picked);
      if (paging) return show(context, await orderSheet(context, game), SCREEN_OF[name], subject, paging);
      const chosen = (now: OrderSheet): Order => {
        const order =
          MENUS[name](now, subject).find((each) => fingerprint(each.order) === picked)?.order ?? outdated(now);
        // A task force that has formed since may have taken the id that the menu showed for a split.
        const isNewer = (id: string): boolean => Number(id.slice(2)) > Number(numbered);
        const named = 'force' in order ? [order.force, ...('into' in order ? [order.into] : [])] : [];
        return now.view.forces.some(({ id }) => named.includes(id) && isNewer(id)) ? outdated(now) : order;
      };
      return draftOrder(context, game, chosen, name === 'doctrines' ? 'doctrine' : undefined);
    },
  },
  'war-split': {
    run: (context, { game, args: [force = ''], values: ships }) =>
      draftOrder(context, game, ({ planned, seat }) => ({
        kind: 'split',
        force,
        ships,
        into: nextForceId(realmOf(planned, seat)),
      })),
  },
  'war-name-form': {
    async form(context, { game, args: [id = ''] }) {
      const now = await orderSheet(context, game);
      requireOpen(now);
      const { ship } = unlessRefused(freeShip(now.planned, now.seat, id));
      const value = ship.name.length > LONGEST_SHIP_NAME ? undefined : ship.name;
      return form(`Rename ${id}`, addressOf(now, 'name', id), [
        { id: 'name', label: 'Its new name', value, required: true, limit: LONGEST_SHIP_NAME },
      ]);
    },
  },
  'war-name': {
    run: (context, { game, args: [ship = ''], fields: { name = '' } }) =>
      draftOrder(context, game, () => ({ kind: 'rename', ship, name })),
  },
  'war-gift-form': {
    async form(context, { game, args }) {
      const now = await orderSheet(context, game);
      requireOpen(now);
      const to = Number(args[0]);
      const hint = `You have ${realmOf(now.planned, now.seat).treasury} left.`;
      return form(`A gift to ${SIDE_NAMES[to]}`, { ...addressOf(now, 'gift', to), once: true }, [
        { id: 'credits', label: 'Credits', hint, example: '20', required: true, limit: 20 },
      ]);
    },
  },
  'war-gift': {
    run: (context, { game, args, fields: { credits = '' } }) =>
      draftOrder(context, game, () => ({ kind: 'give', seat: Number(args[0]), credits: creditsIn(credits) })),
  },
  'war-suggest': {
    async run(context, { game }) {
      let added: Order[] = [];
      const now = await editDraft(context, game, ({ view, seat, orders }) => {
        added = admiraltyOrders(view, seat, orders);
        return [...orders, ...added];
      });
      return turnPanel(context, now, { notes: added.length > 0 ? [] : ['*The admiralty has nothing to add.*'] });
    },
  },
  'war-remove': {
    async run(context, { game, values: [picked] }) {
      const paging = pagingOf(picked);
      if (paging) return show(context, await orderSheet(context, game), 'remove', '', paging);
      const edited = await editDraft(context, game, (now) => {
        const kept = now.orders.filter((_, index) => orderKey(now, index) !== picked);
        return kept.length < now.orders.length ? kept : outdated(now);
      });
      return turnPanel(context, edited);
    },
  },
  'war-clear': { run: async (context, { game }) => turnPanel(context, await editDraft(context, game, () => [])) },
  'war-commit': {
    run: (context, { game, args: [shown] }) =>
      commitTurn(
        context,
        game,
        ({ orders }) => fingerprint(orders) === shown,
        'Your orders had changed since that panel, so nothing was committed. Here they are now.',
      ),
  },
  'war-take-back': {
    async run(context, { game }) {
      await takeBackOrders(context, game);
      return campaignPanel(context, game);
    },
  },
};
