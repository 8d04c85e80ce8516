import type { GameRef } from '../../../engine/game.ts';
import { allOf, counted, oneLine } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { type Button, button, buttons, fingerprint } from '../../../ui/control.ts';
import { deadlineText, sideLabel, waitingFor } from '../../../ui/games/seats.ts';
import { lines, type Message, type Row } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { withBoardLink } from '../../../ui/web/board.ts';
import { joined } from '../../hex/pictures/sheet/words.ts';
import { titleOf } from '../pictures/scene.ts';
import { dispatches, type OrderSheet, orderSheet, whyClosed } from '../play/order-sheet.ts';
import { forcesOf, incomeOf, realmOf, shipsIn, shipyardsOf, support } from '../rules/realms.ts';
import { placeOf } from '../rules/system.ts';
import { eventLines } from '../text/events.ts';
import { conditionWords, forceWords } from '../text/roster.ts';
import { type Front, frontLine, frontsOf } from './fronts.ts';
import { draftLines, droppedLines } from './orders/draft-lines.ts';
import { friendsOf, rivals } from './orders/offers.ts';
import { addressOf, mapOf, offerMenu, type Paging, pagedMenu, whyNot } from './orders/screen.ts';

const MOST_BATTLE_BUTTONS = 3;

function books({ view, planned, seat }: OrderSheet): string {
  const [treasury, left] = [view, planned].map((campaign) => realmOf(campaign, seat).treasury);
  const { ships, most } = support(planned, seat);
  return lines(
    joined(
      `💰 **${treasury}** credits${left === treasury ? '' : `, **${left}** after these orders`}`,
      `income ${incomeOf(view, seat)}`,
    ),
    `⚓ ${counted(ships, 'ship')} of the ${most} that your dock points support`,
  );
}

function advice(now: OrderSheet): string {
  if (!now.committed) return whyClosed(now) ?? 'Give orders, or press Suggest, then commit.';
  return `✅ Committed. ${waitingFor(now.game, now.view.awaited) || 'The turn is with the GM.'}`;
}

function unanswered(now: OrderSheet): string[] {
  const { planned, seat } = now;
  return rivals(now)
    .filter((other) => realmOf(planned, other).offers.includes(seat) && !now.offers.includes(other))
    .map((other) => `🤝 ${sideLabel(other)} offers an alliance. Accept it under Diplomacy.`);
}

function watchers(now: OrderSheet): string[] {
  const friends = friendsOf(now).map(sideLabel);
  return friends.length > 0 ? [`👁️ ${allOf(friends)} can see all of your ships.`] : [];
}

/** The seat's own battles, and a button for each that waits for it. */
async function ownBattles({ service, userId }: Context, now: OrderSheet): Promise<{ told: string[]; row: Row }> {
  const { view, game, seat } = now;
  const own = view.meetings.filter(({ sides }) => sides.some((side) => side.seat === seat));
  const fronts = await frontsOf(service, game, own);
  const waiting = fronts.filter(({ battle }) => battle.seats.some((each) => each.awaited && each.userId === userId));
  const open = ({ meeting, battle: { id } }: Front): Button =>
    button(oneLine(`Fight at ${placeOf(view.system, meeting.place).name}`), { control: 'panel', game: { id } });
  return {
    told: fronts.map((front) => frontLine(view, front)),
    row: buttons(...waiting.slice(0, MOST_BATTLE_BUTTONS).map(open)),
  };
}

/** Task forces, then ships, those with the most experience to spend first. */
function fleetMenu(now: OrderSheet, paging?: Paging): Row {
  const forces = forcesOf(now.planned, now.seat).filter(({ battle }) => battle === null);
  const ships = shipsIn(forces).sort((a, b) => b.experience - a.experience);
  const options = [
    ...forces.map((force) => ({
      label: `${force.id}: split or merge`,
      description: oneLine(forceWords(now.planned, force)),
      value: `force ${force.id}`,
    })),
    ...ships.map((ship) => ({
      label: oneLine(`${ship.id} ${ship.name}`),
      description: oneLine(joined(`${ship.experience} experience`, ship.design.name, conditionWords(ship))),
      value: `ship ${ship.id}`,
    })),
  ];
  return pagedMenu('fleet', 'Refit a ship, split or merge', addressOf(now, 'open'), options, paging);
}

function controls(now: OrderSheet, paging?: Paging): { rows: Row[]; reasons: string[] } {
  const roster = button('Roster', addressOf(now, 'open', 'roster'));
  if (whyClosed(now)) {
    const mayRetract = now.committed && now.view.awaited.length > 0;
    return { rows: [buttons(mayRetract && button('Take back', addressOf(now, 'take-back')), roster)], reasons: [] };
  }
  const moves = offerMenu(now, 'moves', 'Move a task force', paging);
  const dockyard = offerMenu(now, 'dockyard', 'Build, repair or resupply', paging);
  const isDrafted = now.orders.length > 0;
  const commit = addressOf(now, 'commit', fingerprint(now.orders));
  return {
    reasons: [
      ...whyNot([...moves.withheld, ...dockyard.withheld]),
      ...(shipyardsOf(now.view, now.seat).length > 0 ? [] : ['⛔ Building needs a shipyard, and you hold none.']),
    ],
    rows: [
      moves.row,
      dockyard.row,
      fleetMenu(now, paging),
      buttons(
        button('Suggest', addressOf(now, 'suggest'), 'main'),
        button('Diplomacy', addressOf(now, 'open', 'diplomacy')),
        button('Doctrine', addressOf(now, 'open', 'doctrine')),
        roster,
      ),
      buttons(
        isDrafted ? button('Commit', commit, 'go') : button('Commit no orders', commit),
        isDrafted && button('Remove an order', addressOf(now, 'open', 'remove')),
        isDrafted && button('Clear', addressOf(now, 'clear')),
      ),
    ],
  };
}

function section(title: string, body: string[]): string[] {
  return body.length > 0 ? [`__${title}__`, ...body] : [];
}

/** A whole turn's orders. `notes` are Markdown. */
export async function turnPanel(
  context: Context,
  now: OrderSheet,
  { notes = [], paging }: { notes?: string[]; paging?: Paging } = {},
): Promise<Message> {
  const { view, planned, seat, game } = now;
  const { rows, reasons } = controls(now, paging);
  const battles = await ownBattles(context, now);
  const staying = forcesOf(planned, seat)
    .filter(({ heading }) => heading === null)
    .map((force) => `**${force.id}** ${plain(forceWords(planned, force))}`);
  const panel = {
    text: lines(`### Your orders: ${titleOf({ view })}`, advice(now), books(now), deadlineText(game, seat)),
    ...(await mapOf(now)),
    body: [
      ...notes,
      ...battles.told,
      ...unanswered(now),
      ...watchers(now),
      ...section(now.committed ? 'Committed' : 'Draft', draftLines(now)),
      ...droppedLines(now),
      ...section('Staying', staying),
      ...section('Since last turn', eventLines(view, await dispatches(context, now))),
      ...section('Not on offer', reasons),
    ],
    rows: [...rows, battles.row],
  };
  return withBoardLink(panel, now);
}

export async function campaignPanel(context: Context, ref: GameRef): Promise<Message> {
  return turnPanel(context, await orderSheet(context, ref));
}
