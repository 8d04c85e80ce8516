import type { APISelectMenuOption } from 'discord.js';
import { counted, oneLine } from '../../../../lib/wording.ts';
import { type Button, button, buttons, MENU_LIMIT, menu, pageOf } from '../../../../ui/control.ts';
import { deadlineText, waitingFor } from '../../../../ui/games/seats.ts';
import { lines, type Message, type Row } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { foresee } from '../../captain/planning/foresee.ts';
import { noteText } from '../../captain/planning/notes.ts';
import { draftBefore, draftFor, stepsLeft, type TurnStep } from '../../captain/planning/plan.ts';
import type { Settled } from '../../captain/planning/settle.ts';
import { warningsFor } from '../../captain/planning/warnings.ts';
import { isTutorial } from '../../content/tutorial.ts';
import { drawMap } from '../../pictures/map/map.ts';
import { type Extent, stepsAhead } from '../../play/commits.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { settlePlan } from '../../play/plans.ts';
import type { BattleEvent } from '../../rules/events.ts';
import { sideOf } from '../../rules/field.ts';
import { unordered } from '../../rules/orders/check.ts';
import { isSealed } from '../../rules/orders/designation.ts';
import { stepName } from '../../rules/rules.ts';
import { brokenLines, howToWin, scoreLine } from '../../text/score.ts';
import { deployPanel } from '../deploy-panel.ts';
import { withLesson } from '../tutorial/guide.ts';
import { panelAddress, planPrint } from './address.ts';
import { activeShips, type Doing, doingIn, ordersGiven, shipLine } from './ship-lines.ts';

/** No ship's id or fingerprint starts with this. */
const MORE = '… ';

/** One page of a menu, whose last option turns it. */
export function paged<Item>(
  items: Item[],
  page: number,
  more: string,
  option: (item: Item) => APISelectMenuOption,
): APISelectMenuOption[] {
  if (items.length <= MENU_LIMIT) return items.map(option);
  return [...pageOf(items, page, MENU_LIMIT - 1).map(option), { label: more, value: `${MORE}${page + 1}` }];
}

/** The page that a pick turns to, if it does. */
export function pagePicked(picked: string): number | null {
  return picked.startsWith(MORE) ? Number(picked.slice(MORE.length)) : null;
}

/** The ships that can still be ordered, a page at a time. */
export function shipMenu(now: OrderSheet, doing: Doing, page: number): Row {
  const ships = now.committed ? [] : unordered(now.view, now.seat);
  const options = paged(ships, page, 'More ships…', (ship) => ({
    label: oneLine(`${ship.id} ${ship.name ?? ship.design.name}`),
    value: ship.id,
    description: doing(ship),
  }));
  return menu('Pick a ship', panelAddress(now, 'ship'), options);
}

export function heading({ view, present }: OrderSheet): string {
  return `${stepName(view)}${view.step === present.step ? '' : ', planned ahead'}`;
}

function advice(now: OrderSheet): string {
  const { view, present, seat, game } = now;
  if (now.committed || unordered(view, seat).length === 0) return `✅ Committed. ${waitingFor(game, present.awaited)}`;
  if (view.step === 'end') return 'Pick a ship to withdraw it, or commit to stay.';
  if (view.step !== present.step)
    return 'Your ships are where your plan leaves them, and the enemy is where it is now.';
  if (view.mode === 'planned') return 'Plan all four phases, or press Suggest, then commit the turn.';
  if (isSealed(view)) return 'Pick a ship, or press Suggest, then commit.';
  return `${view.awaited.includes(seat) ? 'It is your go.' : waitingFor(game, view.awaited)} What you commit is designated in order, a ship each go.`;
}

/** The score and, as each turn opens, how it is won. */
function stakes({ present }: OrderSheet): string[] {
  const score = scoreLine(present);
  const aim = score && present.step === 1 ? [`-# ${howToWin(present)}`] : [];
  return [...(score ? [score] : []), ...brokenLines(present), ...aim];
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
  const { view, seat, draft, plan } = now;
  const open = !now.committed && unordered(view, seat).length > 0;
  const repeatable = typeof view.step === 'number' && draftBefore(plan, view.step).length > 0;
  return buttons(
    open && button('Suggest', panelAddress(now, 'suggest'), 'main'),
    open && repeatable && button('Repeat', panelAddress(now, 'repeat')),
    open && button('Type orders', panelAddress(now, 'lines')),
    button('Standing', panelAddress(now, 'standing')),
    open && draft.length > 0 && button('Clear', panelAddress(now, 'draft')),
  );
}

/** The warnings in each phase that a commit could cover, as it would find them. */
function outlook({
  present,
  seat,
  plan,
  view: shown,
}: OrderSheet): { step: TurnStep; warnings: number; orders: number }[] {
  const looksAhead =
    present.mode === 'planned' ||
    shown.step !== present.step ||
    Object.keys(plan.standing).length > 0 ||
    stepsLeft(present)
      .slice(1)
      .some((step) => draftFor(plan, step).length > 0);
  return (looksAhead ? foresee(present, seat, plan, 4) : [present]).map((view) => {
    const settled = settlePlan(view, seat, plan);
    return {
      step: view.step as TurnStep,
      warnings: warningsFor(view, seat, plan, settled).length,
      orders: settled.orders.length,
    };
  });
}

/** Each button's label names all that it commits. */
function commits(now: OrderSheet, phases: ReturnType<typeof outlook>): Row {
  const { present, view, seat, plan } = now;
  const { committed, queue } = sideOf(present, seat);
  const free = committed ? 0 : unordered(present, seat).length;
  const unsent = phases.filter(({ step }) => (step === present.step ? free > 0 : !plan.ahead.includes(step)));
  const covered = (extent: Extent): typeof phases => {
    const later = stepsAhead(present, plan, extent, view.step as TurnStep);
    return unsent.filter(({ step }) => step === present.step || later.includes(step));
  };
  const commit = (label: string, extent: Extent): Button => {
    const warnings = extent === 'draft' ? 0 : covered(extent).reduce((sum, phase) => sum + phase.warnings, 0);
    const address = panelAddress(now, 'commit', extent, planPrint(now), 'ask');
    return warnings > 0 ? button(`${label} (${counted(warnings, 'warning')})`, address) : button(label, address, 'go');
  };
  const ahead = plan.ahead.some((step) => stepsLeft(present).includes(step));
  const takeBack = (committed || queue.length > 0 || ahead) && button('Take back', panelAddress(now, 'take-back'));
  if (present.mode === 'planned' && present.step !== 'end')
    return buttons(free > 0 && commit('Commit the turn', 'turn'), takeBack);

  // In the tutorial, committing a later step would skip its lesson.
  const mayGoAhead = !isTutorial(present);
  const hasLater = unsent.some(({ step, orders }) => step !== present.step && orders > 0);
  const turn =
    mayGoAhead &&
    (hasLater || (view.step === 'end' && present.step !== 'end' && !now.committed && now.draft.length > 0)) &&
    commit('Commit the turn', 'turn');
  if (view.step !== present.step) {
    const [first] = covered('step');
    const span = first?.step === view.step ? `phase ${view.step}` : `phases ${first?.step} to ${view.step}`;
    const upToHere = mayGoAhead && view.step !== 'end' && !now.committed && commit(`Commit ${span}`, 'step');
    return buttons(upToHere, turn, takeBack);
  }
  const drafted = settlePlan(present, seat, { ...plan, standing: {} }).orders.length;
  return buttons(
    !isSealed(present) && drafted > 0 && drafted < free && commit('Commit these', 'draft'),
    free > 0 && commit(present.step === 'end' && phases[0]?.orders === 0 ? 'Commit: all stay' : 'Commit', 'step'),
    turn,
    takeBack,
  );
}

function orderList(now: OrderSheet, settled: Settled, notes: string[], page: number): Message {
  const { view, seat, plan, game } = now;
  const warnings = warningsFor(view, seat, now.plan, settled);
  const doing = doingIn(now, settled);
  const phases = outlook(now);
  const elsewhere = phases.filter((phase) => phase.warnings > 0 && phase.step !== view.step);
  const reminder = view.mode === 'planned' && !now.committed && elsewhere.length > 0 && plan.drafts.length > 0;
  const panel = {
    text: lines(`### Your orders: ${heading(now)}`, advice(now), ...stakes(now), deadlineText(game, seat)),
    body: [
      ...notes,
      ...activeShips(now).map((ship) => shipLine(now, ship, doing, warnings)),
      ...(reminder ? [`⚠️ Also see phase ${elsewhere.map(({ step }) => step).join(', ')}.`] : []),
      ...(plan.notes.length > 0
        ? ['__Since you last committed__', ...plan.notes.map((note) => plain(noteText(note)))]
        : []),
    ],
    rows: [shipMenu(now, doing, page), stepTabs(now), tools(now), commits(now, phases)],
  };
  return withLesson(now, panel);
}

/** The whole fleet's orders for one step. `notes` are Markdown, and `events` are drawn on the map. */
export async function fleetPanel(
  now: OrderSheet,
  notes: string[] = [],
  page = 0,
  events?: BattleEvent[],
): Promise<Message> {
  const { view, seat, plan } = now;
  if (view.step === 'deploy') return deployPanel(now);
  const settled = settlePlan(view, seat, plan);
  const picture = await drawMap({ view, events, orders: [...ordersGiven(now, settled), ...settled.standing] });
  return { ...orderList(now, settled, notes, page), picture };
}

/** The panel with its map a tap away, so that a dozen typed orders do not leave a dozen maps to scroll past. */
export function briefPanel(now: OrderSheet, notes: string[]): Message {
  const { rows = [], ...list } = orderList(now, settlePlan(now.view, now.seat, now.plan), notes, 0);
  return { ...list, rows: [...rows, buttons(button('Show the map', panelAddress(now, 'orders', 'map')))] };
}
