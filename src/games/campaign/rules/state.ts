import { z } from 'zod';
import { basicRulingSchema } from '../../../lib/rulings/ruling.ts';
import { seldom } from '../../../lib/seldom.ts';
import type { Size } from '../../../lib/ships.ts';
import { numbersSchema } from '../../hex/rules/numbers.ts';
import { scenarioSchema } from '../../hex/rules/scenario.ts';
import { designSchema } from '../../hex/rules/ships/design.ts';
import { fleetSchema } from '../../hex/rules/ships/fleet.ts';
import { refitSchema } from '../../hex/rules/ships/refits.ts';
import { commanderSchema } from '../../quick/rules/fleet.ts';
import { doctrineSchema, orderSchema } from './orders/order.ts';
import { BATTLE_CHOICES, campaignRulingSchema } from './rulings/ruling.ts';
import { episodeSchema, missionSchema } from './story/episode.ts';
import { starSystemSchema } from './system.ts';
import { scarsSchema, vesselSchema } from './vessel.ts';

const id = z.string();
const seat = z.int();

/** The campaign's numbers. Money is counted in credits, and a ship costs its points. */
const termsSchema = z.object({
  treasury: z.int(),
  /** The percentage of a ship's cost that mending all of its hull takes. */
  hullPercent: z.int(),
  /** For each knocked-out item, and each point of ablative armor. */
  itemPrice: z.number(),
  armorPrice: z.number(),
  /** For each team of crew or pilots, each craft and each round. */
  crewPrice: z.number(),
  craftPrice: z.number(),
  ammoPrice: z.number(),
  officerPrices: z.object({ commander: z.int(), admiral: z.int() }),
  /** At this ratio of cost, the captains fight the battle. */
  overwhelming: z.int(),
  /** A battle of no more ships than this is quick, if nobody minds. */
  smallBattle: z.int(),
  /** A beaten ship gets away on this or less. */
  escapeOn: z.int(),
  turnsToWin: z.int(),
  /** Multiplies the experience that a battle gives. */
  experienceFactor: z.int().optional(),
  /** How often a ship may have these refits, by id, in place of their usual limits. */
  refitLimits: z.record(id, z.int()).optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export const realmSchema = z.object({
  seat,
  navy: seldom(fleetSchema.shape.navy.extend({ designs: z.array(designSchema), shipNames: z.array(z.string()) })),
  commander: commanderSchema,
  treasury: z.int(),
  doctrine: doctrineSchema,
  /** The seats to which it offers alliance. */
  offers: z.array(seat),
  /** How many ships and task forces it has ever had, from which new ones are numbered. */
  shipsNumbered: z.int(),
  forcesNumbered: z.int(),
  /** The turns running for which it has held over half of the income, with its partners. */
  streak: z.int(),
  conceded: z.boolean(),
  /** Null until it has committed the open turn. */
  orders: z.array(orderSchema).nullable(),
});
export type Realm = z.infer<typeof realmSchema>;

const forceSchema = z.object({
  id,
  seat,
  at: id,
  /** Where it came from, and would fall back to. */
  from: id.nullable(),
  /** Where it has been ordered. Null except while orders are being carried out, or rehearsed. */
  heading: id.nullable(),
  /** The battle that it is locked in. */
  battle: z.int().nullable(),
  ships: z.array(vesselSchema),
  /** Only for neutrals. Without one, they stay where they are. */
  mission: missionSchema.optional(),
});
export type TaskForce = z.infer<typeof forceSchema>;

export const meetingSchema = z.object({
  /** Counts the campaign's battles from 1. */
  id: z.int(),
  place: id,
  turn: z.int(),
  kind: z.enum(['hex', 'quick']),
  /** In the order of the battle's own seats, each with its ships in the battle's order. */
  sides: z.array(z.object({ seat, team: seat, ships: z.array(id), byCaptain: z.boolean() })),
});
export type Meeting = z.infer<typeof meetingSchema>;

/** All that a campaign takes from a battle. */
const outcomeSchema = z.object({
  /** One of the meeting's teams, or null for a draw. */
  winner: seat.nullable(),
  /** The GM decided it, and it was not fought. */
  settled: z.literal(true).optional(),
  ships: z.array(
    z.object({
      id,
      /** A `beaten` ship was still active when its side lost, and has yet to get away. */
      fate: z.enum(['active', 'withdrawn', 'beaten', 'disabled', 'destroyed']),
      scars: scarsSchema,
      experience: z.int(),
      kills: z.int(),
    }),
  ),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const campaignResultSchema = z.object({
  winner: seat.nullable(),
  /** The others who win with them. */
  partners: z.array(seat).optional(),
  by: z.enum(['dominion', 'income', 'conquest', 'ruling']),
});
export type CampaignResult = z.infer<typeof campaignResultSchema>;

export const campaignSchema = z.object({
  system: seldom(starSystemSchema),
  terms: seldom(termsSchema),
  refits: seldom(z.array(refitSchema)),
  numbers: seldom(numbersSchema),
  /** The boards that its hex battles are fought on. */
  battlefields: seldom(z.array(scenarioSchema)),
  turns: z.int(),
  /** The GM's choice for every battle, over the players' doctrines. */
  battles: z.enum(BATTLE_CHOICES),
  /** Each turn waits for the GM once all have committed. */
  review: z.boolean(),
  /** How many fixed teams the seats are dealt into. Absent if alliances are free. */
  teams: z.int().optional(),
  /** Allies may win together. */
  sharedVictory: z.boolean().optional(),
  /** The turn that is open. Past the last, only battles are left. */
  turn: z.int(),
  /** The players' in seat order, then the neutral one. */
  realms: z.array(realmSchema),
  /** By place. One that nobody holds is left out. */
  owners: z.record(id, seat),
  forces: z.array(forceSchema),
  /** Ships that have been paid for, and are launched once the task forces have moved. */
  slips: z.array(z.object({ seat, place: id, ship: vesselSchema })),
  /** The battles under way. */
  meetings: z.array(meetingSchema),
  battlesNumbered: z.int(),
  result: campaignResultSchema.nullable(),
});
export type Campaign = z.infer<typeof campaignSchema>;

const [edit, remove, spawn] = basicRulingSchema.options;
const [move, grant, cede, event, revive, conduct, cancel, command] = campaignRulingSchema.options;
/** A spawned ship brings its design, so that a record needs no content. */
const loggedRulingSchema = z.discriminatedUnion('type', [
  spawn.extend({ design: designSchema }),
  z.object({ type: z.literal('schedule'), episode: episodeSchema }),
  ...[edit, remove, move, grant, cede, event, revive, conduct, cancel, command],
]);
export type LoggedRuling = z.infer<typeof loggedRulingSchema>;

export const campaignInputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('commit'), seat, orders: z.array(orderSchema) }),
  z.object({ type: z.literal('retract'), seat }),
  z.object({ type: z.literal('concede'), seat }),
  z.object({ type: z.literal('result'), battle: z.int(), outcome: outcomeSchema }),
  z.object({ type: z.literal('ruling'), ruling: loggedRulingSchema, secret: z.boolean() }),
  z.object({ type: z.literal('end'), winner: seat.nullable() }),
  /** The GM lets a turn that was held for review resolve. */
  z.object({ type: z.literal('release'), narration: z.string() }),
]);
export type CampaignInput = z.infer<typeof campaignInputSchema>;

/** An enemy task force, as its neighbours see it. */
export interface Contact extends Pick<TaskForce, 'id' | 'seat' | 'at' | 'battle'> {
  sizes: Size[];
}

/** All that one viewer may know: a campaign with only their own and allied task forces, and no other realm's books. */
export interface CampaignView extends Campaign {
  seat: number | null;
  /** The seats whose task forces and books are shown. */
  open: number[];
  contacts: Contact[];
  /** The places where an enemy would be seen. */
  watched: string[];
  awaited: number[];
  /** The seats that are still in the campaign. */
  inPlay: number[];
}
