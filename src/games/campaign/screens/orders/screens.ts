import { unlessRefused } from '../../../../engine/refused.ts';
import { SIDE_NAMES } from '../../../../lib/seats.ts';
import { oneLine } from '../../../../lib/wording.ts';
import { type Button, button, buttons, fingerprint, menu } from '../../../../ui/control.ts';
import { seatLabel } from '../../../../ui/games/seats.ts';
import type { Message, Row } from '../../../../ui/message.ts';
import { lines } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { joined } from '../../../hex/pictures/sheet/words.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { freeForce, freeShip } from '../../rules/orders/find.ts';
import { areAllied, areEnemies, players, realmOf } from '../../rules/realms.ts';
import { doctrineWords, orderWords } from '../../text/orders.ts';
import { conditionWords, forceWords, vesselLine } from '../../text/roster.ts';
import { sharingText } from '../../text/victory.ts';
import { draftLines } from './draft-lines.ts';
import { rivals } from './offers.ts';
import { addressOf, offerMenu, type Paging, pagedMenu, whyNot } from './screen.ts';

type Screen = (now: OrderSheet, subject: string, paging?: Paging) => Message;

export function backRow(now: OrderSheet, ...others: Button[]): Row {
  return buttons(button('Back to my orders', addressOf(now, 'open'), 'main'), ...others);
}

const force: Screen = (now, id, paging) => {
  const { planned, seat } = now;
  const found = unlessRefused(freeForce(planned, seat, id));
  const merge = offerMenu(now, 'mergers', 'Merge it into another', paging, id);
  const ships = found.ships.map((ship) => ({
    label: oneLine(`${ship.id} ${ship.name}`),
    description: oneLine(joined(ship.design.name, !ship.design.jump && 'no jump drive', conditionWords(ship))),
    value: ship.id,
  }));
  const isAlone = merge.row.components.length + merge.withheld.length === 0;
  return {
    text: `### ${id}\n${plain(forceWords(planned, found))}`,
    body: [
      ...found.ships.map((ship) => vesselLine(planned, ship)),
      ...whyNot(merge.withheld),
      ...(isAlone ? ['⛔ You have no other task force here to merge it with.'] : []),
      ...(ships.length > 1 ? [] : ['⛔ One ship cannot be split.']),
    ],
    rows: [
      menu('Split off ships', addressOf(now, 'split', id), ships.length > 1 ? ships : [], ships.length - 1, 1),
      merge.row,
      backRow(now),
    ],
  };
};

const ship: Screen = (now, id, paging) => {
  const { planned, seat } = now;
  const found = unlessRefused(freeShip(planned, seat, id));
  const refits = offerMenu(now, 'refits', 'Refit it', paging, id);
  const work = offerMenu(now, 'shipWork', 'Repair, resupply or appoint', paging, id);
  return {
    text: `### ${id} ${plain(found.ship.name)}\nIn ${found.force.id}: ${plain(forceWords(planned, found.force))}`,
    body: [vesselLine(planned, found.ship), ...whyNot([...refits.withheld, ...work.withheld])],
    rows: [refits.row, work.row, backRow(now, button('Rename', addressOf(now, 'name-form', id)))],
  };
};

function relation({ view, seat }: OrderSheet, other: number): string {
  if (areAllied(view, seat, other)) return 'your ally, who sees all of your ships';
  return joined(
    areEnemies(view, seat, other) ? 'at war with you' : 'a friend through an ally, who sees all of your ships',
    realmOf(view, other).offers.includes(seat) && 'offers you an alliance',
    realmOf(view, seat).offers.includes(other) && 'has your offer of alliance',
  );
}

const diplomacy: Screen = (now) => {
  const { teams, sharedVictory } = now.view;
  const hasCredits = realmOf(now.planned, now.seat).treasury > 0;
  const gifts = (hasCredits ? rivals(now) : []).map((other) =>
    button(`Give to ${SIDE_NAMES[other]}`, addressOf(now, 'gift-form', other)),
  );
  return {
    text: lines(
      '### Diplomacy',
      `${teams ? 'The teams are fixed.' : 'An alliance holds while both sides offer it.'} A gift arrives with the turn’s income.`,
      sharedVictory && sharingText(players(now.view).length),
    ),
    body: [
      ...rivals(now).map((other) => `${seatLabel(now.game, other)}: ${relation(now, other)}`),
      ...(hasCredits ? [] : ['⛔ You have no credits left to give.']),
    ],
    rows: [
      offerMenu(now, 'treaties', 'Alliances').row,
      buttons(...gifts.slice(0, 4)),
      buttons(...gifts.slice(4)),
      backRow(now),
    ],
  };
};

const doctrine: Screen = (now) => {
  const { battles, terms } = now.view;
  const ruled = battles === 'captains' ? 'fought by the captains' : `a ${battles} battle, where it can be`;
  return {
    text: '### Doctrine\nHow your battles are fought, from this turn until you change it.',
    body: [
      `Yours: **${doctrineWords(realmOf(now.planned, now.seat).doctrine)}**.`,
      `At ${terms.overwhelming} to 1 in cost a battle is a rout, which the captains fight unless the weaker side objects.`,
      ...(battles === 'players' ? [] : [`⚠️ In this war every battle is ${ruled}, whatever the doctrines.`]),
    ],
    rows: [offerMenu(now, 'doctrines', 'Change your doctrine').row, backRow(now)],
  };
};

/** Tells an order from its twin, and from whatever takes its place. */
export function orderKey({ orders }: OrderSheet, index: number): string {
  return fingerprint([index, orders[index]]);
}

const remove: Screen = (now, _, paging) => {
  const options = now.orders.map((order, index) => ({
    label: oneLine(orderWords(now.view, now.seat, order)),
    value: orderKey(now, index),
  }));
  return {
    text: '### Remove an order\nAny later order that rests on it is dropped too.',
    body: draftLines(now),
    rows: [pagedMenu('remove', 'Remove which?', addressOf(now, 'remove'), options, paging), backRow(now)],
  };
};

/** The panel's side screens, by name. */
export const SCREENS = new Map(Object.entries({ force, ship, diplomacy, doctrine, remove }));
