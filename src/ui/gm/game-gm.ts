import { Refused } from '../../engine/refused.ts';
import { person, type Values, yesNo } from '../command.ts';

/** For any command that opens a game. */
export const gmOptions = {
  gm: person("This game's own GM. By default, the server's GMs run it"),
  'no-gm': yesNo('Play with no GM. The players can then roll back by all agreeing'),
};

/** As `openLobby` takes it. */
export function gmFrom({
  gm,
  'no-gm': none,
  late,
}: Values<typeof gmOptions> & { late?: string }): string | null | undefined {
  if (gm?.bot) throw new Refused('gm', 'A bot cannot be a GM. Name a person, or leave the gm option out.');
  if (none && (gm || late === 'gm'))
    throw new Refused('gm', 'A game with no GM cannot name one, or wait for one. Leave one of those options out.');
  return none ? null : gm?.id;
}
