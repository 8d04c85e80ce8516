// The fields by which a place of a star system file has its own terrain or scenario.

import { z } from 'zod';
import { oneOf, report } from '../../../lib/files/fields.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import { reportOffBoard } from '../../hex/content/board-fields.ts';
import { ground } from '../../hex/content/ground-fields.ts';
import { writtenScenario } from '../../hex/content/scenario-schema.ts';
import { stockContent } from '../../hex/content/stock.ts';
import { distance, hexName } from '../../hex/rules/board/hex.ts';
import type { Scenario } from '../../hex/rules/scenario.ts';
import { CENTRE, LANDSCAPES, PLACE_BOARD } from '../rules/system.ts';

/** No side starts this near to the middle. */
const PLANETS_WITHIN = 6;

/** What each of these fields takes, for the JSON Schema. Not unions, which would lose the line of a mistake. */
export const EITHER = new Map<unknown, z.ZodType[]>();

function wordOr<Word, Other>(word: z.ZodType<Word>, other: z.ZodType<Other>): z.ZodType<Word | Other> {
  const either = z.unknown();
  EITHER.set(either, [word, other]);
  return either.transform((written, context) => {
    const { data, error } = (typeof written === 'object' ? other : word).safeParse(written);
    for (const { path, message } of error?.issues ?? []) report(context, path, message);
    return data ?? z.NEVER;
  });
}

const areas = ground.terrain.unwrap().superRefine((written, context) => {
  for (const [index, { kind, at, radius }] of written.entries()) {
    reportOffBoard(context, [index, 'at'], at, PLACE_BOARD);
    if (kind === 'planet' && distance(at, CENTRE) + radius > PLANETS_WITHIN)
      report(
        context,
        [index],
        `A fleet could start in this planet. Keep all of it within ${PLANETS_WITHIN} hexes of ${hexName(CENTRE)}.`,
      );
  }
});

export const placeTerrain = wordOr(oneOf(LANDSCAPES, 'a kind of terrain, or a list of areas'), areas);

/** The war seats every side of its battles, so the captain's neutrals have no place in one. */
const isSeatable = ({ seats }: Scenario): boolean => !seats.some(({ captain }) => captain);

const stockScenario = z.coerce.string().transform((wanted, context) => {
  const scenarios = stockContent(2).scenarios.filter(isSeatable);
  const found = called(wanted.trim(), scenarios, byId, byName);
  if (!found) report(context, [], notOneOf(wanted, 'a stock scenario that a war can use', scenarios.map(byId)));
  return found ?? z.NEVER;
});

const ownScenario = writtenScenario.superRefine((scenario, context) => {
  if (!scenario.edition) report(context, [], 'The war is of the second edition. Give this scenario "edition: 2" too.');
  if (!isSeatable(scenario))
    report(
      context,
      ['seats'],
      'A war\'s battle has no seat for the captain\'s neutrals. Give "neutral: gm", or leave them out.',
    );
});

export const placeScenario = wordOr(stockScenario, ownScenario);
