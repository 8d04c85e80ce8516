import { SIDE_NAMES } from '../../../lib/seats.ts';
import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import type { Doctrine, Order } from '../rules/orders/order.ts';
import { realmOf, shipsIn } from '../rules/realms.ts';
import type { Campaign } from '../rules/state.ts';

const BATTLES: Record<Doctrine['battles'], string> = {
  hex: 'hex battles',
  quick: 'quick battles',
  either: 'hex or quick battles',
};

export function doctrineWords({ battles, delegate, lastStand }: Doctrine): string {
  return `${BATTLES[battles]}, fought ${delegate ? 'by the captain' : 'in person'}${lastStand ? ', no routs' : ''}`;
}

export function nameIn(things: readonly { id: string; name: string }[], id: string): string {
  return things.find((each) => each.id === id)?.name ?? id;
}

/** Not escaped. What the campaign no longer has, such as a lost ship, is named by its id. */
export function orderWords(campaign: Campaign, seat: number, order: Order): string {
  const place = (id: string): string => nameIn(campaign.system.places, id);
  const ship = (id: string): string => [...new Set([id, nameIn(shipsIn(campaign.forces), id)])].join(' ');
  switch (order.kind) {
    case 'move':
      return `Move ${order.force} to ${place(order.to)}`;
    case 'split':
      return `Split ${order.ships.join(', ')} from ${order.force} as ${order.into}`;
    case 'merge':
      return `Merge ${order.force} into ${order.into}`;
    case 'build': {
      const { designs } = realmOf(campaign, seat).navy;
      return `Build ${nameIn(designs, order.design)}${order.name ? ` "${order.name}"` : ''} at ${place(order.place)}`;
    }
    case 'repair':
    case 'resupply':
      return `${order.kind === 'repair' ? 'Repair' : 'Resupply'} ${order.ship === null ? order.force : ship(order.ship)}`;
    case 'refit':
      return `Refit ${ship(order.ship)} with ${nameIn(campaign.refits, order.refit)}`;
    case 'appoint':
      return `Appoint ${order.officer === 'admiral' ? 'an' : 'a'} ${order.officer} to ${ship(order.ship)}`;
    case 'rename':
      return `Rename ${order.ship} "${order.name}"`;
    case 'give':
      return `Give ${SIDE_NAMES[order.seat]} ${counted(order.credits, 'credit')}`;
    case 'ally': {
      const joining = campaign.realms[order.seat]?.offers.includes(seat) ? 'Accept' : 'Offer';
      return `${order.on ? joining : 'Withdraw from'} alliance with ${SIDE_NAMES[order.seat]}`;
    }
    case 'doctrine':
      return `Doctrine: ${doctrineWords(order.doctrine)}`;
  }
}

/** One order, as a line of Markdown. */
export function orderText(campaign: Campaign, seat: number, order: Order): string {
  return plain(orderWords(campaign, seat, order));
}
