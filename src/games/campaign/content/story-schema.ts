// The `story` of a star system file.

import { z } from 'zod';
import { editionOf } from '../../../lib/edition.ts';
import { fields, list, name, nameUpTo, oneOf, report, reportRepeats, text, whole } from '../../../lib/files/fields.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { stockContent } from '../../hex/content/stock.ts';
import { type Episode, MISSIONS, MOST_EPISODES } from '../rules/story/episode.ts';
import { faultsOf, squadronOf } from '../rules/story/story.ts';
import type { StarSystem } from '../rules/system.ts';

/** YAML reads +10 as 10, so a figure here is always a change. */
const episode = fields({
  turn: whole(1, 1000),
  title: nameUpTo(80),
  text: text(600).default(''),
  place: name.optional(),
  incomeChange: whole(-1000, 1000).optional(),
  shipyardChange: whole(-100, 100).optional(),
  lane: name.optional(),
  ships: z
    .preprocess(
      (written) => (typeof written === 'string' ? [written] : written),
      list(text(200), 'designs, such as [reaver, 2 jackal]', 0, 12),
    )
    .default([]),
  order: oneOf(MISSIONS, 'an order for neutrals').default('guard'),
});

export const writtenStory = list(episode, 'events', 0, MOST_EPISODES);

const signed = (change?: number): string | null => (change ? `${change > 0 ? '+' : ''}${change}` : null);

/** The system with its story, which is rehearsed for anything that could not happen. */
export function withStory(
  system: StarSystem,
  written: z.output<typeof writtenStory>,
  context: z.RefinementCtx,
): StarSystem {
  if (written.length === 0) return system;
  const edition = editionOf(system);
  const story = written.map(({ incomeChange, shipyardChange, place = null, lane = null, ...rest }, index): Episode => {
    const ships = squadronOf(rest.ships.join(','), { edition, navies: stockContent(edition).navies });
    if (ships instanceof Refusal)
      report(context, ['story', index, 'ships'], ships.message.replace('a design on this server', 'a stock design'));
    const squadron = ships instanceof Refusal ? { ships: [], order: 'guard' as const } : { ships };
    return { ...rest, place, lane, income: signed(incomeChange), shipyard: signed(shipyardChange), ...squadron };
  });
  reportRepeats(
    context,
    story.map(({ title }, index) => ({ name: title, path: ['story', index, 'title'] })),
  );
  for (const [each, { message }] of faultsOf({ ...system, story }, 1))
    report(context, ['story', story.indexOf(each)], message);
  return { ...system, story };
}
