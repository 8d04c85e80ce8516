import { z } from 'zod';
import type { BoardState } from '../../../ui/web/contract.ts';
import { type Plan, TURN_STEPS, WITHDRAWAL_ASKS } from '../captain/planning/plan.ts';
import { standingSchema } from '../captain/planning/standing.ts';
import { orderSchema } from '../rules/orders/order.ts';
import { type BattleView, inputSchema } from '../rules/state.ts';

const act = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });
/** The step of the turn that is being planned: by default, the open one. */
const phase = z.literal(TURN_STEPS).optional();

const standing = standingSchema.extend({
  ward: z.string().max(40).optional(),
  withdrawBelow: z.int().min(1).max(100).optional(),
});

/** All that a player can do from a battle's board. */
export const battleActSchema = z.discriminatedUnion('type', [
  /** Ships that are left out stand in line. It commits, and may be done again until all have deployed. */
  act('deploy', { placements: inputSchema.options[0].shape.placements }),
  /** In place of the order that the ship had. */
  act('order', { phase, order: orderSchema }),
  /** Typed orders, added to the draft. */
  act('lines', { phase, lines: z.string().max(4000) }),
  /** One ship's orders or, with none named, all. */
  act('clear', { phase, ship: z.string().optional() }),
  act('suggest', { phase }),
  act('repeat', { phase }),
  /** Replaces the standing order, or `only` one part of it, of one ship or, with none named, of all. */
  act('standing', { ship: z.string().optional(), standing, only: z.enum(['stance', 'withdrawal']).optional() }),
  act('ask', { ask: z.enum(WITHDRAWAL_ASKS) }),
  /** Without `mayIdle`, it is refused as `idle` if the whole fleet would sit out a phase. */
  act('commit', { phase, extent: z.enum(['draft', 'step', 'turn']), mayIdle: z.boolean().optional() }),
  act('take-back', {}),
]);
export type BattleAct = z.infer<typeof battleActSchema>;

export type BattleBoardState = BoardState<BattleView, Plan>;
