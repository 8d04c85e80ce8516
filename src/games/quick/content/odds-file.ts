import { z } from 'zod';
import { expecting, fields, list, name, report, reportRepeats } from '../../../lib/files/fields.ts';
import { readYaml } from '../../../lib/files/yaml-file.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { DEFAULT_COMMANDER, type Force } from '../rules/fleet.ts';
import { checkShip } from '../rules/limits.ts';
import { withWeaponIds, writtenCommander, writtenQuickShip, writtenQuickWeapon } from './schema.ts';

export interface MatchUp {
  names: [string, string];
  forces: [Force, Force];
}

const MOST_SHIPS = 100;
const MOST_INVENTED = 25;

const writtenSide = fields({
  name,
  commander: writtenCommander.default(DEFAULT_COMMANDER),
  weapons: list(writtenQuickWeapon, 'weapons', 0, MOST_INVENTED).default([]),
  ships: list(writtenQuickShip, 'ships', 1, MOST_SHIPS),
}).transform(({ name, commander, weapons: invented, ships }, context) => {
  const force: Force = { commander, invented, ships: withWeaponIds(ships, invented) };
  reportRepeats(
    context,
    invented.map(({ id }, index) => ({ name: id, path: ['weapons', index, 'id'] })),
  );
  for (const [index, ship] of force.ships.entries()) {
    const refusal = checkShip(ship, force);
    if (refusal) report(context, ['ships', index, 'weapons'], refusal.message);
  }
  return { name, force };
});

const twoSides = expecting('a list of two sides');

const writtenMatchUp = fields({
  sides: z
    .array(z.unknown(), twoSides)
    .length(2, twoSides)
    .pipe(z.tuple([writtenSide, writtenSide])),
}).transform(({ sides }, context): MatchUp => {
  reportRepeats(
    context,
    sides.map(({ name }, seat) => ({ name, path: ['sides', seat, 'name'] })),
  );
  const [blue, red] = sides;
  return { names: [blue.name, red.name], forces: [blue.force, red.force] };
});

/** Neither the budget nor the power limit applies. */
export function readOddsFile(source: string): MatchUp | Refusal {
  const matchUp = readYaml(source, writtenMatchUp);
  if (!(matchUp instanceof Refusal && /^ships *:/m.test(source) && !/^sides *:/m.test(source))) return matchUp;
  return new Refusal(
    'bad-file',
    'This is one fleet, and odds need two. List both under "sides:", as in examples/quick-battle.yaml.',
  );
}
