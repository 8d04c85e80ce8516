import { SIDE_NAMES } from '../battle/setup.ts';
import { Refusal } from '../refusal.ts';
import type { Umpire } from '../ruling.ts';
import { shipsIn } from './realms.ts';
import type { WarInput, WarView } from './state.ts';

export const warUmpire: Umpire<WarView, WarInput, unknown> = {
  ships: ({ forces }) => shipsIn(forces).map(({ id, name }) => ({ value: id, detail: name })),
  stats: () => [],
  designs: () => [],
  rule(_view, ruling) {
    if (ruling.type !== 'end') return new Refusal('no-ruling', 'A campaign does not take that ruling.');
    const told = `ended the war ${ruling.winner === null ? 'in a draw' : `with a win for ${SIDE_NAMES[ruling.winner]}`}`;
    return { input: ruling, told, detail: told };
  },
};
