import type { APISelectMenuOption } from 'discord.js';
import { MENU_LIMIT, pageOf } from '../../../../ui/control.ts';

/** No ship's id or fingerprint starts with this. */
const MORE = '… ';

export function turnTo(page: number, label: string): APISelectMenuOption {
  return { label, value: `${MORE}${page}` };
}

/** One page of a menu, which leaves room for the option that turns it. */
export function onPage<Item>(items: Item[], page: number): Item[] {
  return items.length <= MENU_LIMIT ? items : pageOf(items, page, MENU_LIMIT - 1);
}

/** The page that a pick turns to, if it does. */
export function pagePicked(picked: string): number | null {
  return picked.startsWith(MORE) ? Number(picked.slice(MORE.length)) : null;
}
