import { drawMap } from '../../render/map/map.ts';
import { plain } from '../../render/text.ts';
import { unordered } from '../../rules/battle/check.ts';
import { isSealed } from '../../rules/battle/designation.ts';
import { shipOf, sideOf } from '../../rules/battle/field.ts';
import { printOrder } from '../../rules/battle/lines/print-order.ts';
import type { Order } from '../../rules/battle/order.ts';
import { stepName } from '../../rules/battle/rules.ts';
import { counted } from '../../rules/battle/wording.ts';
import { commit, takeBack } from '../../service/battle/commits.ts';
import { type Desk, desk, draftOrders } from '../../service/battle/drafts.ts';
import type { GameRef } from '../../service/game.ts';
import { Refused } from '../../service/refused.ts';
import type { Context } from '../context.ts';
import { button, buttons, type Controls, FIELD_LIMIT, form } from '../control.ts';
import { lines, type Message, type Row } from '../message.ts';
import { waitingFor } from '../seats.ts';
import { deployPanel } from './deploy-panel.ts';
import { orderText, rejections } from './order-text.ts';

function idleShips({ view, seat, draft }: Desk): string[] {
  const drafted = new Set(draft.map(({ ship }) => ship));
  return unordered(view, seat).flatMap(({ id }) => (drafted.has(id) ? [] : id));
}

function listing(now: Desk): string[] {
  const { view, seat, draft } = now;
  const section = (heading: string, orders: Order[]): string[] =>
    orders.length > 0 ? [heading, ...orders.map(orderText)] : [];
  const idle = view.step === 'end' ? [] : idleShips(now);
  return [
    ...section(
      '__Designated__',
      view.designated.filter(({ ship }) => shipOf(view, ship).seat === seat),
    ),
    ...section('__Committed__', sideOf(view, seat).queue),
    ...section('__Draft__', draft),
    ...(idle.length > 0 ? [`No order yet: ${plain(idle.join(', '))}`] : []),
  ];
}

function advice({ view, seat, game }: Desk): string {
  if (sideOf(view, seat).committed || unordered(view, seat).length === 0) return waitingFor(game, view.awaited);
  if (view.step === 'end') return 'Use /order withdraw or /order transfer, or commit to stay as you are.';
  if (isSealed(view)) return 'Draft with /order or by typing lines, then commit. Ships without an order hold.';
  return `${view.awaited.includes(seat) ? 'It is your go.' : waitingFor(game, view.awaited)} What you commit is designated in order, a ship each go.`;
}

function controlsOf(now: Desk): Row[] {
  const { view, seat, draft, game } = now;
  const address = { game: { id: game.id, step: game.step } };
  const { committed, queue } = sideOf(view, seat);
  const open = !committed && unordered(view, seat).length > 0;
  const idle = idleShips(now).length;
  const holding = view.step !== 'end' && idle > 0;
  const label = holding ? `Commit, ${idle} holding` : draft.length > 0 ? 'Commit' : 'Commit: all stay';
  return [
    buttons(
      open &&
        !isSealed(view) &&
        holding &&
        draft.length > 0 &&
        button('Commit these', { control: 'commit', ...address }, 'go'),
      open && button(label, { control: 'commit', ...address, args: ['rest'] }, holding ? 'plain' : 'go'),
      open && button('Type orders', { control: 'lines', ...address }, 'main'),
      draft.length > 0 && button('Clear', { control: 'draft', ...address }),
      (committed || queue.length > 0) && button('Take back', { control: 'take-back', ...address }),
    ),
  ];
}

export async function ordersPanel(context: Context, ref: GameRef, notes: string[] = []): Promise<Message> {
  const now = await desk(context, ref);
  const { view, seat, draft } = now;
  if (view.step === 'deploy') return deployPanel(now);
  return {
    text: lines(`### Your orders: ${stepName(view)}`, advice(now)),
    picture: await drawMap({ view, orders: [...sideOf(view, seat).queue, ...draft] }),
    body: [...notes, ...listing(now)],
    rows: controlsOf(now),
  };
}

/** Adds order lines to the draft, and shows it. */
export async function draftAndShow(context: Context, ref: GameRef, text: string, replace = false): Promise<Message> {
  const drafted = await draftOrders(context, ref, text, { replace });
  if (drafted.accepted.length === 0 && drafted.rejected.length > 0 && !replace) {
    const [only, ...more] = rejections(drafted);
    return more.length === 0 ? { text: only ?? '' } : { text: 'Your draft is as it was.', body: rejections(drafted) };
  }
  return ordersPanel(context, { id: ref.id }, rejections(drafted));
}

export async function commitAndConfirm(context: Context, ref: GameRef, rest: boolean): Promise<Message> {
  const { stepName: name, step, orders, holding, resolved } = await commit(context, ref, rest);
  const next = resolved
    ? button('Next orders', { control: 'orders', game: { id: ref.id } }, 'main')
    : button('Take back', { control: 'take-back', game: { id: ref.id, step } });
  return {
    text: lines(
      `✅ **${name}**: ${counted(orders.length, 'order')} committed.`,
      resolved ? 'Yours were the last, so it has been resolved.' : 'You can take back whatever is not yet designated.',
    ),
    body: [...orders.map(orderText), ...(holding.length > 0 ? [`Holding: ${plain(holding.join(', '))}`] : [])],
    rows: [buttons(next)],
  };
}

export const ordersControls: Controls = {
  orders: { run: (context, { game }) => ordersPanel(context, game) },
  commit: { run: (context, { game, args }) => commitAndConfirm(context, game, args[0] === 'rest') },
  draft: { run: (context, { game, fields }) => draftAndShow(context, game, fields.lines ?? '', true) },
  'take-back': {
    async run(context, { game }) {
      await takeBack(context, game);
      return ordersPanel(context, game);
    },
  },
  lines: {
    async form(context, { game }) {
      const { view, seat, draft } = await desk(context, game);
      const value = draft.map(printOrder).join('\n');
      if (value.length > FIELD_LIMIT)
        throw new Refused('long-draft', 'Your draft is too long for a form. Change it with /orders lines.');
      const ship = unordered(view, seat)[0]?.id ?? 'A1';
      const example = view.step === 'end' ? `${ship} withdraw` : `${ship} move F3 R F2`;
      const hint = 'Such as: move F3 R F2 · move to 2314 face NE · fire all B1 · solution torpedo · hold';
      return form(stepName(view), { control: 'draft', game }, [
        { id: 'lines', label: 'Your draft, one ship a line', hint, example, value, long: true },
      ]);
    },
  },
};
