import { z } from 'zod';
import { seldom } from '../../../lib/seldom.ts';
import { scenarioSchema } from '../../hex/rules/scenario.ts';
import { fleetSchema } from '../../hex/rules/ships/fleet.ts';
import { refitSchema } from '../../hex/rules/ships/refits.ts';
import { ORDER_MODES } from '../../hex/rules/state.ts';
import { forceSchema } from '../../quick/rules/fleet.ts';

export const PLAYERS = { least: 3, most: 64 };
export const FORMATS = ['round-robin', 'swiss', 'knockout'] as const;
export type LeagueFormat = (typeof FORMATS)[number];

const arenaSchema = z.discriminatedUnion('game', [
  z.object({
    game: z.literal('hex'),
    /** One a round, in turn. */
    scenarios: z.array(scenarioSchema).min(1),
    mode: z.enum(ORDER_MODES),
    /** With veterans, what experience buys. */
    refits: z.array(refitSchema).nullable(),
  }),
  /** `settings` are a quick battle's, as it stores them. */
  z.object({ game: z.literal('quick'), settings: z.string(), points: z.int() }),
]);
export type Arena = z.infer<typeof arenaSchema>;

export const termsSchema = z.object({
  format: z.enum(FORMATS),
  arena: arenaSchema,
  /** Of a Swiss. With none, it depends on the number of players. */
  rounds: z.int().nullable(),
  /** The time for a round, and for the refits after it. */
  roundMinutes: z.int().nullable(),
  refitMinutes: z.int(),
  /** Who deals with a match that outlasts its round. */
  overrun: z.enum(['captains', 'gm']),
});
export type Terms = z.infer<typeof termsSchema>;

/** What a player brings: a quick battle's force, or hex fleets from the costliest down, so that one fits every seat. */
export const lineupSchema = z.object({ force: seldom(forceSchema).optional(), fleets: z.array(seldom(fleetSchema)) });
export type Lineup = z.infer<typeof lineupSchema>;

/** What a ship has gained in the league. Its experience is unspent. */
const careerSchema = z.object({ experience: z.int(), refits: z.array(z.string()) });
export type Career = z.infer<typeof careerSchema>;

const playerSchema = lineupSchema.extend({
  seat: z.int(),
  /** Drawn by lot, from 0. A late entry takes the next. */
  seed: z.int(),
  /** The style that its ships are drawn in. */
  hull: z.string(),
  left: z.boolean(),
  /** Wants no more time for refits. */
  ready: z.boolean(),
  /** With veterans, by fleet and ship. */
  careers: z.array(z.array(careerSchema)),
});
export type Player = z.infer<typeof playerSchema>;

const side = z.literal([0, 1]);
/** Blue or Red, in a match. */
export type Side = z.infer<typeof side>;
const bySide = z.tuple([z.number(), z.number()]);

/** The points of ships that each side put out of action, and brought home. */
const tollSchema = z.object({ destroyed: bySide, saved: bySide });
export type Toll = z.infer<typeof tollSchema>;

const resultSchema = tollSchema.extend({
  winner: side.nullable(),
  by: z.enum(['play', 'walkover', 'ruling']),
  /** For a ruling: the match had been played, and the toll is its battle's. */
  fought: z.boolean().optional(),
  /** Who goes on after a draw in a knockout. */
  through: side.optional(),
});
export type Result = z.infer<typeof resultSchema>;

const matchSchema = z.object({
  /** Counts from 1 through the league. It is its game's key. */
  number: z.int(),
  round: z.int(),
  /** Blue's and Red's. A bye has no Red. */
  seats: z.tuple([z.int(), z.int().nullable()]),
  result: resultSchema.nullable(),
});
export type Match = z.infer<typeof matchSchema>;
export type Pairing = Match['seats'];

export const leagueSchema = z.object({
  terms: seldom(termsSchema),
  /** Of the draw, and of random maps. */
  lot: z.string(),
  rounds: z.int(),
  round: z.int(),
  /** A round that is out of time is `overdue` while it waits for the GM, and then the `captains` have it. */
  stage: z.enum(['play', 'overdue', 'captains', 'refit', 'over']),
  /** By seed. */
  players: z.array(playerSchema),
  /** Round by round. A knockout's are in the order of its bracket. */
  matches: z.array(matchSchema),
});
/** A view is one too, with no fleets but the viewer's. */
export type League = z.infer<typeof leagueSchema>;

export const leagueRulingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('result'), match: z.int(), winner: side.nullable() }),
  z.object({ type: z.literal('drop'), seat: z.int() }),
  z.object({ type: z.literal('end') }),
]);
export type LeagueRuling = z.infer<typeof leagueRulingSchema>;

const outcomeSchema = tollSchema.extend({
  winner: side.nullable(),
  /** By side, the experience that each ship of its fleet earned, or null for one that was lost. */
  earned: z.array(z.array(z.int().nullable())),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const inputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('played'), match: z.int(), outcome: outcomeSchema }),
  z.object({ type: z.literal('enter'), seat: z.int(), lineup: lineupSchema }),
  z.object({ type: z.literal('leave'), seat: z.int() }),
  z.object({ type: z.literal('refit'), seat: z.int(), fleet: z.int(), ship: z.int(), refit: z.string() }),
  z.object({ type: z.literal('ready'), seat: z.int() }),
  z.object({ type: z.literal('time'), byGm: z.boolean() }),
  z.object({ type: z.literal('ruling'), ruling: leagueRulingSchema }),
]);
export type LeagueInput = z.infer<typeof inputSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('decided'), match: matchSchema, corrected: z.boolean() }),
  /** A correction has put another match in its place. */
  z.object({ type: z.literal('replaced'), old: z.int(), match: matchSchema }),
  z.object({ type: z.literal('entered'), seat: z.int() }),
  z.object({ type: z.literal('left'), seat: z.int() }),
  z.object({ type: z.literal('overran'), to: z.enum(['captains', 'gm']), matches: z.array(matchSchema) }),
  z.object({ type: z.literal('refits'), seats: z.array(z.int()) }),
  z.object({ type: z.literal('round'), round: z.int() }),
  z.object({ type: z.literal('ended') }),
]);
export type LeagueEvent = z.infer<typeof eventSchema>;

export function playerAt({ players }: League, seat: number | null): Player | undefined {
  return players.find((player) => player.seat === seat);
}

export function matchesOf({ matches }: League, round: number): Match[] {
  return matches.filter((match) => match.round === round);
}

export function undecided({ matches }: League): Match[] {
  return matches.filter(({ result }) => result === null);
}

/** The seat that won a match, or went on after a draw. */
export function victorOf({ seats, result }: Match): number | null {
  const won = result?.winner ?? result?.through;
  return won === undefined ? null : seats[won];
}

/** Those who have neither left nor been knocked out. */
export function contenders({ terms, players, matches }: League): Player[] {
  const knockouts = terms.format === 'knockout' ? matches.filter(({ result }) => result) : [];
  const beaten = new Set(knockouts.flatMap((match) => match.seats.filter((seat) => seat !== victorOf(match))));
  return players.filter(({ seat, left }) => !left && !beaten.has(seat));
}

/** A seat's player, if they may yet have a match. */
export function stillIn(league: League, seat: number | null): Player | undefined {
  return league.stage === 'over' ? undefined : contenders(league).find((player) => player.seat === seat);
}
