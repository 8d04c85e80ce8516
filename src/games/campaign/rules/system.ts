import { z } from 'zod';
import { scenarioSchema, terrainSchema } from '../../hex/rules/scenario.ts';
import { episodeSchema } from './story/episode.ts';

export const PLACE_KINDS = ['world', 'moon', 'belt', 'jump-point'] as const;

/** The terrain that a place may ask for by name. */
export const LANDSCAPES = ['planet', 'moon', 'asteroids', 'nebula', 'open'] as const;
export type Landscape = (typeof LANDSCAPES)[number];

/** The board of a place's battles, and its middle. */
export const PLACE_BOARD = { cols: 39, rows: 39 };
export const CENTRE = { col: 20, row: 20 };

const placeSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(PLACE_KINDS),
  income: z.int(),
  /** The dock points of its shipyard, or 0 if it has none. */
  shipyard: z.int(),
  /** Where it is drawn: from 0 to 100, across and down. */
  x: z.number(),
  y: z.number(),
  /** In place of its kind's. */
  terrain: z.union([z.enum(LANDSCAPES), z.array(terrainSchema)]).optional(),
  /** For its battles that have as many sides. */
  scenario: scenarioSchema.optional(),
});
export type Place = z.infer<typeof placeSchema>;

export const starSystemSchema = z.object({
  /** That of every campaign in it. Absent in the first. */
  edition: z.literal(2).optional(),
  id: z.string(),
  name: z.string(),
  about: z.string(),
  places: z.array(placeSchema),
  lanes: z.array(z.tuple([z.string(), z.string()])),
  /** Where each seat starts. A campaign of fewer players takes the first ones. */
  homes: z.array(z.string()),
  /** Its scheduled events, of which no player knows until they happen. */
  story: z.array(episodeSchema).optional(),
});
export type StarSystem = z.infer<typeof starSystemSchema>;

/** For an id that has been checked already. */
export function placeOf({ places }: StarSystem, id: string): Place {
  const place = places.find((each) => each.id === id);
  if (!place) throw new Error(`There is no place ${id}.`);
  return place;
}

export function neighbours({ lanes }: StarSystem, id: string): string[] {
  return lanes.flatMap(([a, b]) => (a === id ? b : b === id ? a : []));
}

/** How many lanes each place is from the nearest of `starts`. One that cannot be reached is left out. */
export function lanesFrom(system: StarSystem, starts: string[]): Map<string, number> {
  const lanes = new Map(starts.map((start) => [start, 0]));
  for (const [place, count] of lanes)
    for (const next of neighbours(system, place)) if (!lanes.has(next)) lanes.set(next, count + 1);
  return lanes;
}

export function totalIncome(places: readonly Place[]): number {
  return places.reduce((total, { income }) => total + income, 0);
}
