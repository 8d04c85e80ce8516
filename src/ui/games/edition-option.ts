import { type Edition, LATEST } from '../../lib/edition.ts';
import { integer, type Option } from '../command.ts';

export function editionOption(description: string): Option<Edition | undefined> {
  return integer(description, 1, LATEST) as Option<Edition | undefined>;
}

export const gameEdition = editionOption(
  'The edition of the rules and ships. By default 2, or that of an upload in it',
);
export const shownEdition = editionOption("Whose figures to show for hexfleet's own navies. By default, edition 2's");
