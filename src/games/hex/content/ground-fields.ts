import type { z } from 'zod';
import { fields, list, oneOf, report, whole } from '../../../lib/files/fields.ts';
import { MOST_TERRAIN } from '../rules/rulings/ground.ts';
import { type Scenario, TERRAIN_KINDS } from '../rules/scenario.ts';
import { hex, reportOffBoard } from './board-fields.ts';
import { writtenOverrides } from './numbers-schema.ts';

const MOST_OBJECTIVES = 12;

export const area = { at: hex, radius: whole(0, 99) };
const spot = { at: hex, radius: area.radius.default(0) };

/** The fields that a scenario and a battle file share: the rules in force, and what is on the board. */
export const ground = {
  edition: whole(1, 2).optional(),
  numbers: writtenOverrides.optional(),
  terrain: list(
    fields({ kind: oneOf(TERRAIN_KINDS, 'a kind of terrain'), ...spot }),
    'areas',
    0,
    MOST_TERRAIN,
  ).optional(),
  objective: fields(area).optional(),
  objectives: list(fields({ ...spot, points: whole(1, 1000).default(1) }), 'objectives', 0, MOST_OBJECTIVES).optional(),
  winAt: whole(1, 1_000_000).optional(),
};

type Written = z.output<z.ZodObject<typeof ground>> & Pick<Scenario, 'board'>;
type Ground = Pick<Scenario, keyof typeof ground>;

/** Those fields as the rules hold them. What a file does not use is left out. */
export function groundOf(written: Written, context: z.RefinementCtx): Ground {
  const { edition, numbers, board, terrain = [], objective, objectives = [], winAt } = written;
  if (objective) reportOffBoard(context, ['objective', 'at'], objective.at, board);
  for (const [field, areas] of Object.entries({ terrain, objectives }))
    for (const [index, { at }] of areas.entries()) reportOffBoard(context, [field, index, 'at'], at, board);
  if (objective && objectives.length > 0)
    report(context, ['objectives'], 'Give objectives, which score each turn, or one objective, but not both.');
  return {
    objective: objective ?? null,
    ...(edition === 2 && { edition }),
    ...(numbers && { numbers }),
    ...(terrain.length > 0 && { terrain }),
    ...(objectives.length > 0 && { objectives }),
    ...(winAt && { winAt }),
  };
}
