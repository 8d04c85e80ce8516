import { z } from 'zod';
import { boardSizeSchema, distance, FACINGS, type Hex, hexSchema } from './board/hex.ts';
import { numbersSchema } from './numbers.ts';
import { designSchema } from './ships/design.ts';

/** The hexes within `radius` of `at`. */
const areaSchema = z.object({ at: hexSchema, radius: z.int() });
export type Area = z.infer<typeof areaSchema>;

export const TERRAIN_KINDS = ['planet', 'asteroids', 'nebula'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export const terrainSchema = areaSchema.extend({ kind: z.enum(TERRAIN_KINDS) });
export type Terrain = z.infer<typeof terrainSchema>;

const objectiveSchema = areaSchema.extend({
  points: z.int(),
  /** Such as a war's shipyard. */
  name: z.string().optional(),
});
export type Objective = z.infer<typeof objectiveSchema>;

export function isInside({ at, radius }: Area, hex: Hex): boolean {
  return distance(at, hex) <= radius;
}

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

const givenShipSchema = z.object({
  id: z.string(),
  name: z.string().nullable(),
  design: designSchema,
  /** The turn at whose start it appears. Until then it is not among the battle's ships. */
  arrives: z.int().optional(),
  /** Where it arrives or, if a GM's neutral, starts. By default, as its seat's zone. */
  at: hexSchema.optional(),
  facing: z.enum(FACINGS).optional(),
  /** It can be taken by boarding, and scores this at the end of each turn for the team that holds it. */
  prize: z.int().optional(),
  /** The points for putting it out of action. */
  bounty: z.int().optional(),
  /** The edge that it leaves by, and the points for that. */
  exit: z.object({ edge: z.enum(EDGES), points: z.int() }).optional(),
});
export type GivenShip = z.infer<typeof givenShipSchema>;

export const scenarioSchema = z.object({
  /** Absent in the first. */
  edition: z.literal(2).optional(),
  /** In place of the edition's. */
  numbers: numbersSchema.partial().optional(),
  id: z.string(),
  name: z.string(),
  about: z.string(),
  board: boardSizeSchema,
  turns: z.int(),
  /** The most that one seat's fleet may cost, unless the seat says otherwise. */
  points: z.int(),
  /** Held once, after the last turn. Never beside `objectives`. */
  objective: areaSchema.nullable(),
  /** A hex has the kind of the last area that holds it. */
  terrain: z.array(terrainSchema).optional(),
  /** Until `withTerrain` lays it out. */
  randomTerrain: z.literal(true).optional(),
  /** Scored at the end of each turn. It is there, if empty, in every battle that keeps a score. */
  objectives: z.array(objectiveSchema).optional(),
  /** The score that wins before the last turn. */
  winAt: z.int().optional(),
  /** Seats that name the same team are allies. A formation faces its zone's way. */
  seats: z.array(
    z.object({
      team: z.string(),
      zone: areaSchema.extend({ facing: z.enum(FACINGS) }),
      /** Ships that the scenario gives this seat, beside its fleet and outside its points. */
      ships: z.array(givenShipSchema).optional(),
      /** A GM's ships: last in order and a team of their own, which cannot win or keep a battle going. */
      neutral: z.boolean().optional(),
      /** Neutrals that the captain commands. They hold a seat, after the players', and cannot score or win. */
      captain: z.boolean().optional(),
      /** In place of the scenario's. */
      points: z.int().optional(),
      /** The style that neutrals are drawn in. */
      hull: z.string().optional(),
    }),
  ),
  /** Ships that a team must keep active to the end and, with `deliver`, have inside the objective. */
  escort: z.object({ team: z.string(), ships: z.array(z.string()), deliver: z.boolean() }).optional(),
});
export type Scenario = z.infer<typeof scenarioSchema>;
export type Zone = Scenario['seats'][number]['zone'];

/** The most that a seat's fleet may cost. */
export function pointsFor(scenario: Scenario, seat: number): number {
  return scenario.seats[seat]?.points ?? scenario.points;
}

/** Its objectives, whether they score each turn or one is held at the end. */
export function objectivesOf({ objective, objectives = [] }: Pick<Scenario, 'objective' | 'objectives'>): Area[] {
  return objective ? [objective] : objectives;
}

/** The seats that bring a fleet. They come before any neutrals. */
export function playersOf({ seats }: Pick<Scenario, 'seats'>): Scenario['seats'] {
  return seats.filter(({ neutral, captain }) => !neutral && !captain);
}
