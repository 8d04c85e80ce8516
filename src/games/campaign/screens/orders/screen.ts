import type { APISelectMenuOption } from 'discord.js';
import { grouped } from '../../../../lib/grouped.ts';
import type { Refusal } from '../../../../lib/refusal.ts';
import { oneLine } from '../../../../lib/wording.ts';
import { type Address, fingerprint, MENU_LIMIT, menu, pageOf } from '../../../../ui/control.ts';
import type { Row } from '../../../../ui/message.ts';
import { type PanelPicture, panelPicture } from '../../../../ui/panel-picture.ts';
import { plain } from '../../../../ui/text/text.ts';
import { drawSystem } from '../../pictures/map.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { HOW_TO_AFFORD } from '../../rules/orders/refusals.ts';
import { realmOf } from '../../rules/realms.ts';
import { type MenuName, offersOf } from './offers.ts';

/** The menu that has been paged, and how far. */
export interface Paging {
  menu: string;
  page: number;
}

/** No id or fingerprint starts with this. */
const MORE = '… ';

export function addressOf({ game }: OrderSheet, control: string, ...args: (string | number)[]): Address {
  return { control: `war-${control}`, game: { id: game.id, step: game.step }, args };
}

/** A menu whose last option, when there are too many, turns the page. */
export function pagedMenu(
  name: string,
  placeholder: string,
  address: Address,
  options: APISelectMenuOption[],
  paging?: Paging,
): Row {
  if (options.length <= MENU_LIMIT) return menu(placeholder, address, options);
  const pages = Math.ceil(options.length / (MENU_LIMIT - 1));
  const page = paging?.menu === name ? paging.page % pages : 0;
  const more = { label: 'More…', value: `${MORE}${name} ${page + 1}` };
  const title = `${placeholder} (${page + 1} of ${pages})`;
  return menu(title, address, [...pageOf(options, page, MENU_LIMIT - 1), more]);
}

export function pagingOf(picked = ''): Paging | undefined {
  const [, name, page] = new RegExp(`^${MORE}(\\w+) (\\d{1,4})$`).exec(picked) ?? [];
  return name ? { menu: name, page: Number(page) } : undefined;
}

/** One line for each cause. Nobody has asked for these, so a price comes with no advice. */
export function whyNot(withheld: Refusal[]): string[] {
  return [...grouped(withheld, ({ code }) => code).values()].map(([first, ...rest]) => {
    const others = new Set(rest.map(({ message }) => message).filter((message) => message !== first?.message)).size;
    return `⛔ ${plain(first?.message.replace(HOW_TO_AFFORD, '') ?? '')}${others > 0 ? ` *And ${others} more like it.*` : ''}`;
  });
}

export function offerMenu(
  now: OrderSheet,
  name: MenuName,
  placeholder: string,
  paging?: Paging,
  subject = '',
): { row: Row; withheld: Refusal[] } {
  const { offered, withheld } = offersOf(now, name, subject);
  const options = offered.map(({ order, label, detail }) => ({
    label: oneLine(label),
    description: oneLine(detail),
    value: fingerprint(order),
  }));
  const address = { ...addressOf(now, 'give', name, subject, realmOf(now.view, now.seat).forcesNumbered), once: true };
  return { row: pagedMenu(name, placeholder, address, options, paging), withheld };
}

export function mapOf({ view, planned }: OrderSheet): Promise<PanelPicture> {
  const forces = planned.forces.map(({ id, heading, ships }) => [id, heading, ships.map((ship) => ship.id)]);
  return panelPicture([view, forces, planned.slips], () => drawSystem({ view, planned }));
}
