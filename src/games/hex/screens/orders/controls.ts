import { Refused, unlessRefused } from '../../../../engine/refused.ts';
import type { Context } from '../../../../ui/context.ts';
import { type Controls, FIELD_LIMIT, form } from '../../../../ui/control.ts';
import type { Message } from '../../../../ui/message.ts';
import { WITHDRAWAL_ASKS } from '../../captain/planning/plan.ts';
import { takeBack } from '../../play/commits.ts';
import {
  draftChoice,
  draftOrders,
  editDraft,
  repeat,
  setStanding,
  setWithdrawalAsk,
  suggest,
  withOrder,
} from '../../play/drafts.ts';
import { type OrderSheet, orderSheet, type PlanRef } from '../../play/order-sheet.ts';
import { printOrder } from '../../rules/lines/print-order.ts';
import { unordered } from '../../rules/orders/check.ts';
import { stepName } from '../../rules/rules.ts';
import { rejections } from '../order-text.ts';
import { panelAddress, planPrint, planRefOf } from './address.ts';
import { briefPanel, fleetPanel, hasShipButtons, toolsPanel } from './fleet-panel.ts';
import { pagePicked } from './paging.ts';
import { commitAndConfirm } from './receipt.ts';
import { helmPanel, offerNamed, othersThan, ownShip, pathOf, shipPanel } from './ship-panel.ts';
import { standingChange, standingPanel } from './standing-menu.ts';

export async function ordersPanel(context: Context, ref: PlanRef): Promise<Message> {
  return fleetPanel(await orderSheet(context, ref));
}

/** Adds order lines to the draft, and shows it. */
export async function draftAndShow(
  context: Context,
  ref: PlanRef,
  text: string,
  { replace = false, map = true } = {},
): Promise<Message> {
  const drafted = await draftOrders(context, ref, text, { replace });
  if (drafted.accepted.length === 0 && drafted.rejected.length > 0 && !replace) {
    const [only, ...more] = rejections(drafted);
    return more.length === 0 ? { text: only ?? '' } : { text: 'Your draft is as it was.', body: rejections(drafted) };
  }
  return (map ? fleetPanel : briefPanel)(drafted.orderSheet, rejections(drafted));
}

/** Back to the fleet or, where ships are picked from a menu, on to the next that needs an order. */
function nextPanel(now: OrderSheet): Promise<Message> {
  const { view, seat, draft, plan } = now;
  const idle = unordered(view, seat).find(
    ({ id }) => !plan.standing[id]?.stance && !draft.some(({ ship }) => ship === id),
  );
  return idle && view.step !== 'end' && !hasShipButtons(now) ? shipPanel(now, idle.id) : fleetPanel(now);
}

export const ordersControls: Controls = {
  orders: {
    isQuick: true,
    run: (context, press) => ordersPanel(context, planRefOf(press)),
  },
  tools: {
    isQuick: true,
    run: async (context, press) => toolsPanel(await orderSheet(context, planRefOf(press))),
  },
  suggest: {
    async run(context, press) {
      const before = planPrint(await orderSheet(context, planRefOf(press)));
      const now = await suggest(context, planRefOf(press));
      const why =
        now.view.step === 'end' ? 'it would withdraw no other ship' : 'every ship has an order or a standing order';
      return fleetPanel(now, planPrint(now) === before ? [`*The captain has nothing to add: ${why}.*`] : []);
    },
  },
  repeat: { run: async (context, press) => fleetPanel(await repeat(context, planRefOf(press))) },
  draft: {
    run: (context, press) => draftAndShow(context, planRefOf(press), press.fields.lines ?? '', { replace: true }),
  },
  ship: {
    isQuick: true,
    async run(context, press) {
      const now = await orderSheet(context, planRefOf(press));
      const picked = press.values[0] ?? press.args[1] ?? '';
      const page = pagePicked(picked);
      return page === null ? shipPanel(now, picked) : fleetPanel(now, [], page);
    },
  },
  intent: {
    isQuick: true,
    async run(context, press) {
      const [, id = '', picked = press.values[0] ?? ''] = press.args;
      const page = pagePicked(picked);
      if (page !== null) return shipPanel(await orderSheet(context, planRefOf(press)), id, page);
      const edited = await draftChoice(context, planRefOf(press), (now) => {
        const offer = offerNamed(now, ownShip(now, id), picked);
        if (offer) return offer;
        throw new Refused(
          'no-intent',
          'Your plan has changed since that menu was made. Pick the ship again.',
          now.game.id,
        );
      });
      return nextPanel(edited);
    },
  },
  steer: {
    isQuick: true,
    run: async (context, press) => helmPanel(await orderSheet(context, planRefOf(press)), press.args[1] ?? ''),
  },
  step: {
    isQuick: true,
    async run(context, press) {
      const [, id = '', step = ''] = press.args;
      const edited = await editDraft(context, planRefOf(press), (now) => {
        const ship = ownShip(now, id);
        const path = /^[FLR]+$/.test(step)
          ? pathOf(now, ship) + step
          : step === 'undo'
            ? pathOf(now, ship).slice(0, -1)
            : '';
        if (path === '') return othersThan(now, ship);
        return unlessRefused(
          withOrder(now.view, now.seat, now.draft, { ship: ship.id, kind: 'move', path, dock: null }),
        );
      });
      return (step === 'cancel' ? shipPanel : helmPanel)(edited, id);
    },
  },
  standing: {
    isQuick: true,
    run: async (context, press) => standingPanel(await orderSheet(context, planRefOf(press)), press.args[1]),
  },
  stand: {
    isQuick: true,
    async run(context, press) {
      const ship = press.args[1] || undefined;
      const now = await setStanding(context, planRefOf(press), ship, standingChange(press.values[0] ?? ''));
      return ship ? fleetPanel(now) : standingPanel(now);
    },
  },
  ask: {
    isQuick: true,
    async run(context, press) {
      const ask = WITHDRAWAL_ASKS.find((each) => each === press.values[0]) ?? 'damaged';
      return standingPanel(await setWithdrawalAsk(context, planRefOf(press), ask));
    },
  },
  commit: {
    async run(context, press) {
      const [, named, shown] = press.args;
      const isMeant = (now: OrderSheet): boolean => shown === planPrint(now);
      const extent = named === 'draft' || named === 'turn' ? named : 'step';
      // Only Commit anyway has no fourth argument.
      return commitAndConfirm(context, planRefOf(press), extent, { mayIdle: press.args.length < 4, isMeant });
    },
  },
  'take-back': {
    async run(context, press) {
      await takeBack(context, press.game);
      return ordersPanel(context, planRefOf(press));
    },
  },
  lines: {
    async form(context, press) {
      const now = await orderSheet(context, planRefOf(press));
      const { view, seat, draft } = now;
      const value = draft.map(printOrder).join('\n');
      if (value.length > FIELD_LIMIT)
        throw new Refused('long-draft', 'Your draft is too long for a form. Change it with /orders lines.');
      const ship = unordered(view, seat)[0]?.id ?? 'A1';
      const example = view.step === 'end' ? `${ship} withdraw` : `${ship} move F3 R F2`;
      const hint = 'Such as: move F3 R F2 · move to 2314 face NE · fire all B1 · solution torpedo · hold';
      return form(stepName(view), panelAddress(now, 'draft'), [
        { id: 'lines', label: 'Your draft, one ship a line', hint, example, value, long: true },
      ]);
    },
  },
};
