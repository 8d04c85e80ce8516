import { EDITIONS, type Edition } from '../../../../lib/edition.ts';
import { type Button, button } from '../../../../ui/control.ts';
import { editionOption } from '../../../../ui/games/edition-option.ts';

export const quickEdition = editionOption('Which edition. By default 2, or that of anything of yours that you name');

export const askedEdition = (typed: unknown): Edition | undefined => EDITIONS.find((each) => each === Number(typed));

/** A control that carries none was made before there were editions. */
export const carriedEdition = (arg: string | undefined): Edition => askedEdition(arg) ?? 1;

/** Opens the same panel in the other edition. */
export function otherEdition(control: string, edition: Edition): Button {
  return edition === 1
    ? button('Second edition', { control, args: [2] })
    : button('First edition', { control, args: [1] });
}
