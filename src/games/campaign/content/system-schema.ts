import type { z } from 'zod';
import { fields, id, list, name, named, oneOf, report, reportRepeats, text, whole } from '../../../lib/files/fields.ts';
import { byId, byName, finder, notOneOf } from '../../../lib/names.ts';
import { SIDE_NAMES } from '../../../lib/seats.ts';
import { lanesFrom, PLACE_KINDS, type StarSystem, totalIncome } from '../rules/system.ts';
import { placeScenario, placeTerrain } from './place-ground.ts';
import { withStory, writtenStory } from './story-schema.ts';

/** As many as one menu can offer. */
const MOST_PLACES = 25;
/** Places that are nearer than this would be drawn on top of each other. */
const LEAST_APART = 10;

const place = fields({
  id,
  name: text(24).optional(),
  kind: oneOf(PLACE_KINDS, 'a kind of place').default('world'),
  income: whole(0, 1000).default(0),
  shipyard: whole(0, 100).default(0),
  x: whole(0, 100),
  y: whole(0, 100),
  terrain: placeTerrain.optional(),
  scenario: placeScenario.optional(),
});

export const writtenSystem: z.ZodType<StarSystem> = fields({
  edition: whole(1, 2).optional(),
  id,
  name,
  about: text(1000).default(''),
  homes: list(name, 'places', 2, SIDE_NAMES.length),
  places: list(place, 'places', 2, MOST_PLACES),
  lanes: named(list(name, 'places', 0, MOST_PLACES), 'each place, with a list of those that it has lanes to'),
  story: writtenStory.default([]),
}).transform(({ edition, story, ...written }, context) => {
  const places = written.places.map((each) => ({ ...each, name: each.name ?? each.id }));
  const ids = places.map((each) => each.id);
  const placeCalled = finder(places, byId, byName);
  const find = (wanted: string, path: PropertyKey[]): string => {
    const found = placeCalled(wanted)[0];
    if (!found) report(context, path, notOneOf(wanted, 'a place in this file', ids));
    return found?.id ?? wanted;
  };
  const homes = written.homes.map((home, index) => find(home, ['homes', index]));
  const pairs = [...written.lanes].flatMap(([from, ends]) =>
    ends.map((to, index) => [find(from, ['lanes', from]), find(to, ['lanes', from, index])].sort() as [string, string]),
  );
  // A lane may be listed from both of its ends.
  const lanes = [...new Map(pairs.filter(([a, b]) => a !== b).map((pair) => [pair.join(' '), pair])).values()];
  const system: StarSystem = { ...(edition === 2 && { edition }), ...written, places, homes, lanes };
  for (const [field, names] of [
    ['places', ids],
    ['homes', homes],
  ] as const)
    reportRepeats(
      context,
      names.map((each, index) => ({ name: each, path: [field, index] })),
    );
  for (const [index, { id, x, y }] of places.entries()) {
    const near = places.slice(0, index).find((other) => Math.hypot(other.x - x, other.y - y) < LEAST_APART);
    if (near)
      report(
        context,
        ['places', index],
        `${id} would be drawn on top of ${near.id}. Put them at least ${LEAST_APART} apart.`,
      );
  }
  const shaped = places.findIndex(({ terrain, scenario }) => terrain ?? scenario);
  if (shaped >= 0 && edition !== 2)
    report(context, ['places', shaped], 'A terrain or scenario of its own needs "edition: 2" at the top of the file.');
  if (totalIncome(places) === 0) report(context, ['places'], 'A war is won by income. Give some places an income.');
  const reached = lanesFrom(system, ids.slice(0, 1));
  const cutOff = places.find((each) => !reached.has(each.id));
  if (cutOff) report(context, ['lanes'], `No lanes lead from ${ids[0]} to ${cutOff.id}. Add one.`);
  return withStory(system, story, context);
});
