import type { z } from 'zod';
import type { Scenario } from '../rules/battle/scenario.ts';
import { FACINGS } from '../rules/hex/hex.ts';
import { folded } from '../rules/nearest.ts';
import { board, fields, hex, id, list, name, oneOf, report, reportOffBoard, text, turns, whole } from './fields.ts';

export const area = { at: hex, radius: whole(0, 99) };

export const facing = oneOf(FACINGS, 'a facing');

/** Spells each team as its first seat does, so that a slip of letter case does not part two allies. */
export function withTeamsAligned<Seat extends { team: string }>(seats: Seat[]): Seat[] {
  return seats.map((seat) => ({
    ...seat,
    team: (seats.find(({ team }) => folded(team) === folded(seat.team)) ?? seat).team,
  }));
}

export const writtenScenario: z.ZodType<Scenario> = fields({
  id,
  name,
  about: text(1000).default(''),
  board,
  turns,
  points: whole(1, 1_000_000),
  objective: fields(area).optional(),
  seats: list(fields({ team: name, zone: fields({ ...area, facing }) }), 'seats', 2, 4),
}).transform((scenario, context) => {
  const seats = withTeamsAligned(scenario.seats);
  if (new Set(seats.map(({ team }) => team)).size < 2) report(context, ['seats'], 'A battle needs two teams or more.');
  if (scenario.objective) reportOffBoard(context, ['objective', 'at'], scenario.objective.at, scenario.board);
  for (const [seat, { zone }] of seats.entries()) {
    reportOffBoard(context, ['seats', seat, 'zone', 'at'], zone.at, scenario.board);
  }
  return { ...scenario, seats, objective: scenario.objective ?? null };
});
