import { z } from 'zod';
import { basicRulingSchema } from '../../../lib/rulings/ruling.ts';
import { seldom } from '../../../lib/seldom.ts';
import { hexSchema, poseSchema } from './board/hex.ts';
import { numbersSchema } from './numbers.ts';
import { orderSchema } from './orders/order.ts';
import { scenarioSchema, terrainSchema } from './scenario.ts';
import { designSchema } from './ships/design.ts';
import { fleetSchema } from './ships/fleet.ts';
import { type Contact, shipSchema } from './ships/ship.ts';

export const ORDER_MODES = ['round-robin', 'sealed', 'planned'] as const;
export type OrderMode = (typeof ORDER_MODES)[number];

export const stepSchema = z.literal(['deploy', 1, 2, 3, 4, 'end']);
export type Step = z.infer<typeof stepSchema>;

export const resultSchema = z.object({
  /** A team, or null for a draw. */
  winner: z.string().nullable(),
  by: z.enum(['force', 'concession', 'objective', 'losses', 'ruling', 'score', 'breaking']),
});
export type Result = z.infer<typeof resultSchema>;

const sideSchema = z.object({
  /** Such as Blue. Not its player's name. */
  name: z.string(),
  team: z.string(),
  navy: fleetSchema.shape.navy,
  conceded: z.boolean(),
  /** Has committed the open step, where that step is sealed. */
  committed: z.boolean(),
  /** Committed and not yet designated. */
  queue: z.array(orderSchema),
  /** Ships whose order was given ahead and had become illegal. Told when the step resolves. */
  lapsed: z.array(z.string()).optional(),
});
export type Side = z.infer<typeof sideSchema>;

export const battleSchema = z.object({
  scenario: seldom(scenarioSchema),
  numbers: seldom(numbersSchema),
  mode: z.enum(ORDER_MODES),
  fog: z.boolean(),
  /** The step that is open or, once there is a result, the last one resolved. Deployment is in turn 1. */
  turn: z.int(),
  step: stepSchema,
  /** In seat order. */
  sides: z.array(sideSchema),
  ships: z.array(shipSchema),
  /** This phase's public designations so far, in order. */
  designated: z.array(orderSchema),
  /** An admiral's marks, and the phases that each has left. */
  marks: z.array(z.object({ team: z.string(), target: z.string(), phases: z.int() })),
  /** Each team's points, once objectives have been scored. */
  score: z.record(z.string(), z.int()).optional(),
  result: resultSchema.nullable(),
});
export type Battle = z.infer<typeof battleSchema>;

const placementSchema = z.object({ ship: z.string(), ...poseSchema.shape });
export type Placement = z.infer<typeof placementSchema>;

const [edit, remove, spawn, end] = basicRulingSchema.options;
/** A spawned ship brings its design, so that a record needs no content. `hull` is the style of its navy. */
const battleRulingSchema = z.discriminatedUnion('type', [
  edit,
  remove,
  spawn.extend({ design: designSchema, hull: z.string(), ...poseSchema.shape }),
  end,
  terrainSchema.extend({ type: z.literal('add-terrain'), radius: z.int().min(0).max(99) }),
  z.object({ type: z.literal('remove-terrain'), at: hexSchema }),
  z.object({ type: z.literal('score'), seat: z.int(), score: z.int().min(0) }),
]);
export type BattleRuling = z.infer<typeof battleRulingSchema>;

export const inputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('deploy'), seat: z.int(), placements: z.array(placementSchema) }),
  /** With `rest`, and always in a sealed step, ships without an order hold, after those with one. */
  z.object({
    type: z.literal('commit'),
    seat: z.int(),
    orders: z.array(orderSchema),
    rest: z.boolean(),
    lapsed: sideSchema.shape.lapsed,
  }),
  /** Takes back whatever the seat has committed that is not yet designated. */
  z.object({ type: z.literal('retract'), seat: z.int() }),
  z.object({ type: z.literal('concede'), seat: z.int() }),
  z.object({ type: z.literal('ruling'), ruling: battleRulingSchema }),
]);
export type BattleInput = z.infer<typeof inputSchema>;

export type Condition = 'intact' | 'damaged' | 'crippled';

/** A ship as one viewer sees it. `hasSheet` tells whether they may read its sheet. */
export type Sighting = Contact & {
  condition: Condition;
  /** It left the board when its side conceded, and no enemy destroyed it. */
  conceded?: true;
};

/** What the rules need in order to judge an order. Both the state and any view are one. */
export interface Field extends Omit<Battle, 'ships'> {
  ships: readonly Contact[];
}

/** All that one viewer may know. Other teams' queues are empty, and their ships absent until deployed. */
export interface BattleView extends Field {
  /** The viewer's seat, if they hold one. */
  seat: number | null;
  ships: Sighting[];
  awaited: number[];
  /** The teams that are broken and still fight, if any. This is public, though their ships' costs may not be. */
  broken?: string[];
}
