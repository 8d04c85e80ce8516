import { counted, oneLine } from '../../../../lib/wording.ts';
import { type Button, button, buttons, menu } from '../../../../ui/control.ts';
import { deadlineText, waitingFor } from '../../../../ui/games/seats.ts';
import { lines, type Message, type Row } from '../../../../ui/message.ts';
import type { PanelPicture } from '../../../../ui/panel-picture.ts';
import { plain } from '../../../../ui/text/text.ts';
import { withBoardLink } from '../../../../ui/web/board.ts';
import { enemyOrders } from '../../captain/planning/declared.ts';
import { type Note, noteText } from '../../captain/planning/notes.ts';
import { draftBefore, draftFor, stepsLeft } from '../../captain/planning/plan.ts';
import type { Settled } from '../../captain/planning/settle.ts';
import { warningsFor } from '../../captain/planning/warnings.ts';
import { isTutorial } from '../../content/tutorial.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { settlePlan } from '../../play/plans.ts';
import { isSealed } from '../../rules/orders/designation.ts';
import { stepName } from '../../rules/rules.ts';
import { brokenLines, howToWin, scoreLine } from '../../text/score.ts';
import { deployPanel } from '../deploy-panel.ts';
import { panelMap } from '../panel-map.ts';
import { withLesson } from '../tutorial/guide.ts';
import { panelAddress, planPrint } from './address.ts';
import { commitOffers, freeShips, isPlanning, mayTakeBack, outlook, type Phase } from './commit-offers.ts';
import { onPage, turnTo } from './paging.ts';
import { doing, fleetLines, ordersGiven, publicOrders } from './ship-lines.ts';

/** Two rows of four fit a phone. A larger fleet has a menu. */
const MOST_SHIP_BUTTONS = 8;
/** Notes above the map. */
const MOST_NEWS = 3;

export function hasShipButtons(now: OrderSheet): boolean {
  return freeShips(now).length <= MOST_SHIP_BUTTONS;
}

/** A ship that has no order yet stands out. */
function shipButtons(now: OrderSheet, { orders }: Settled): Row[] {
  const all = freeShips(now).map(({ id }) => {
    const isIdle = now.view.step !== 'end' && !orders.some(({ ship }) => ship === id);
    return button(id, panelAddress(now, 'ship', id), isIdle ? 'main' : 'plain');
  });
  const first = all.length <= MOST_SHIP_BUTTONS / 2 ? all.length : Math.ceil(all.length / 2);
  return [buttons(...all.slice(0, first)), buttons(...all.slice(first))];
}

function shipMenu(now: OrderSheet, settled: Settled, page: number): Row {
  const ships = freeShips(now);
  const options = onPage(ships, page).map((ship) => ({
    label: oneLine(`${ship.id} ${ship.name ?? ship.design.name}`),
    value: ship.id,
    description: doing(now, ship, settled),
  }));
  const more = options.length < ships.length ? [turnTo(page + 1, 'More ships…')] : [];
  return menu('Pick a ship', panelAddress(now, 'ship'), [...options, ...more]);
}

export function heading({ view, present }: OrderSheet): string {
  return `${stepName(view)}${view.step === present.step ? '' : ', planned ahead'}`;
}

/** What the panel waits for. It is empty when there is only Commit to press. */
function advice(now: OrderSheet, phases: Phase[]): string {
  const { view, present, seat, game } = now;
  if (freeShips(now).length === 0) return `✅ Committed. ${waitingFor(game, present.awaited)}`;
  if (view.step === 'end') return '-# Tap a ship to withdraw it, or commit to stay.';
  if (view.step !== present.step) return '-# As your plan leaves things, if no enemy moves.';
  if (!isSealed(view))
    return `-# ${view.awaited.includes(seat) ? 'It is your go.' : waitingFor(game, view.awaited)} One order goes public each go.`;
  if (phases[0]?.idle) return '-# Tap a ship, or Suggest. Without an order it holds.';
  const idle = view.mode === 'planned' ? phases.filter((phase) => phase.idle > 0) : [];
  return idle.length > 0 ? `-# Ships have no order yet in phase ${idle.map(({ step }) => step).join(', ')}.` : '';
}

function stepTabs(now: OrderSheet): Row {
  const steps = stepsLeft(now.present);
  const tabs = steps.map((step) => {
    const filled = draftFor(now.plan, step).length > 0 ? ' •' : '';
    const address = { ...panelAddress(now, 'orders'), args: [step] };
    return button(`${step === 'end' ? 'End' : step}${filled}`, address, step === now.view.step ? 'main' : 'plain');
  });
  return buttons(...(steps.length > 1 ? tabs : []));
}

function tools(now: OrderSheet): Row {
  const { view, draft, plan } = now;
  const open = freeShips(now).length > 0;
  const repeatable = typeof view.step === 'number' && draftBefore(plan, view.step).length > 0;
  return buttons(
    open && button('Type orders', panelAddress(now, 'lines')),
    button('Standing', panelAddress(now, 'standing')),
    open && repeatable && button('Repeat', panelAddress(now, 'repeat')),
    open && draft.length > 0 && button('Clear', panelAddress(now, 'draft')),
  );
}

function commits(now: OrderSheet, phases: Phase[]): (Button | false)[] {
  return [
    ...commitOffers(now, phases).map(({ label, extent, isReady }) =>
      button(label, panelAddress(now, 'commit', extent, planPrint(now), 'ask'), isReady ? 'go' : 'plain'),
    ),
    mayTakeBack(now) && button('Take back', panelAddress(now, 'take-back')),
  ];
}

/** Suggest, then `aside`, then the commits: in one row, if there are few enough for a phone. */
function lastRows(now: OrderSheet, phases: Phase[], aside: Button): Row[] {
  const hasIdle = phases.some(({ step, idle }) => idle > 0 && (step === now.view.step || now.view.mode === 'planned'));
  const suggest =
    freeShips(now).length > 0 && button('Suggest', panelAddress(now, 'suggest'), hasIdle ? 'main' : 'plain');
  const sends = commits(now, phases).filter(Boolean);
  return sends.length > 1 ? [buttons(suggest, aside), buttons(...sends)] : [buttons(suggest, aside, ...sends)];
}

function orderList(now: OrderSheet, settled: Settled, phases: Phase[], notes: string[]): Message {
  const { view, present, seat, plan, game } = now;
  const elsewhere = phases.filter((phase) => phase.warnings > 0 && phase.step !== view.step);
  const reminder = view.mode === 'planned' && !now.committed && elsewhere.length > 0;
  const due = deadlineText(game, seat);
  return {
    // The score is on the map.
    text: lines(`### Your orders: ${heading(now)}`, ...brokenLines(present), due && `-# ${due}`),
    body: [
      ...notes,
      ...publicOrders(now),
      ...fleetLines(now, settled, warningsFor(view, seat, plan, settled)),
      ...(reminder ? [`⚠️ Also see phase ${elsewhere.map(({ step }) => step).join(', ')}.`] : []),
      ...[isTutorial(present) ? '' : advice(now, phases)].filter(Boolean),
    ],
  };
}

function drawOrders(now: OrderSheet, settled: Settled): Promise<PanelPicture> {
  const { view, seat } = now;
  const orders = [...ordersGiven(now, settled), ...settled.standing];
  return panelMap({ view, orders, answering: enemyOrders(view, seat) });
}

/** What was done for the player: the `most` weightiest notes, in subtext. */
function news({ plan: { notes } }: OrderSheet, most: number): string[] {
  const isRoutine = ({ type }: Note): number => Number(type === 'standing' || type === 'captain');
  const told = notes.toSorted((a, b) => isRoutine(a) - isRoutine(b)).slice(0, most);
  const rest = notes.length - told.length;
  return [
    ...(notes.length > 0 ? ['**Since you last committed**'] : []),
    ...told.map((note) => plain(noteText(note))),
    ...(rest > 0 ? [`**More** has ${counted(rest, 'other')}.`] : []),
  ].map((line) => `-# ${line}`);
}

function withControls(now: OrderSheet, settled: Settled, notes: string[], page: number): Message {
  const phases = outlook(now);
  const rows = [
    ...(isPlanning(now) ? [stepTabs(now)] : []),
    ...(hasShipButtons(now) ? shipButtons(now, settled) : [shipMenu(now, settled, page)]),
    ...lastRows(now, phases, button('More', panelAddress(now, 'tools'))),
  ];
  const list = orderList(now, settled, phases, notes);
  const panel = { ...list, text: lines(list.text, ...news(now, MOST_NEWS)), rows };
  return isTutorial(now.present) ? withLesson(now, panel, 'fleet') : withBoardLink(panel, now);
}

/** The whole fleet's orders for one step. `notes` are Markdown. */
export async function fleetPanel(now: OrderSheet, notes: string[] = [], page = 0): Promise<Message> {
  if (now.view.step === 'deploy') return deployPanel(now);
  const settled = settlePlan(now.view, now.seat, now.plan);
  return { ...withControls(now, settled, notes, page), ...(await drawOrders(now, settled)) };
}

/** The same, with how the battle is won, and the controls that are seldom needed in place of the ships'. */
export async function toolsPanel(now: OrderSheet): Promise<Message> {
  const { view, present, seat, plan } = now;
  const settled = settlePlan(view, seat, plan);
  const phases = outlook(now);
  const list = orderList(now, settled, phases, []);
  const body = [...(list.body ?? []), ...news(now, plan.notes.length)];
  const text = lines(list.text, scoreLine(present), `-# ${howToWin(present)}`);
  const rows = [
    stepTabs(now),
    tools(now),
    ...lastRows(now, phases, button('Fleet', panelAddress(now, 'orders', 'back'))),
  ];
  return withLesson(now, { text, ...(await drawOrders(now, settled)), body, rows }, 'tools');
}

/** The panel with its map a tap away, so that a dozen typed orders do not leave a dozen maps to scroll past. */
export function briefPanel(now: OrderSheet, notes: string[]): Message {
  const { rows = [], ...list } = withControls(now, settlePlan(now.view, now.seat, now.plan), notes, 0);
  return { ...list, rows: [...rows, buttons(button('Show the map', panelAddress(now, 'orders', 'map')))] };
}
