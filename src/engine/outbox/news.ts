import { z } from 'zod';
import { Format, widened } from '../../lib/format.ts';
import { wordsSchema } from '../../lib/phrase.ts';
import { actSchema } from '../../lib/rulings/act.ts';
import { PAUSE_CAUSES } from '../absence/pauses.ts';
import { decreeSchema } from '../gm/decree.ts';
import type { Transaction } from '../store/database.ts';
import { addPosts } from '../store/outbox/add-posts.ts';

const seats = z.array(z.int());

/** What players can agree on. */
export const motionSchema = z.discriminatedUnion('act', [
  z.object({ act: z.literal('extend'), minutes: z.int() }),
  z.object({ act: z.literal('pause'), minutes: z.int() }),
  z.object({ act: z.literal('resume') }),
  /** The act of a GM who plays, or the players' own rollback. */
  z.object({ act: z.literal('decree'), decree: decreeSchema }),
]);
export type Motion = z.infer<typeof motionSchema>;

/** News of seats and clocks, which is the same in every kind of game. */
const tableNews = z.discriminatedUnion('type', [
  z.object({ type: z.literal('late'), seat: z.int(), misses: z.int(), standIn: z.boolean().optional() }),
  z.object({ type: z.literal('overdue'), seats }),
  z.object({
    type: z.literal('paused'),
    by: z.enum(PAUSE_CAUSES),
    seat: z.int().nullable(),
    until: z.number().nullable(),
  }),
  z.object({ type: z.literal('resumed') }),
  z.object({ type: z.literal('extended'), minutes: z.int() }),
  z.object({
    type: z.literal('seat'),
    seat: z.int(),
    change: z.enum(['vacant', 'substitute', 'stand-in', 'captain', 'back']),
    /** When a lent seat goes back to its owner. */
    until: z.number().optional(),
  }),
  z.object({ type: z.literal('proposed'), ballot: z.int(), seat: z.int(), motion: motionSchema, asked: seats }),
  z.object({ type: z.literal('declined'), seat: z.int() }),
  z.object({ type: z.literal('expired'), byGm: z.boolean().optional() }),
  z.object({ type: z.literal('moved') }),
  z.object({ type: z.literal('no-team-threads'), why: z.enum(['permission', 'channel', 'refused']) }),
  /** The game goes on without posts: only captains are left, or its people have nothing to decide. */
  z.object({ type: z.literal('plays-on'), captains: z.boolean() }),
  /** Its parent has no more use for it. `why` is a code of the parent's. */
  z.object({ type: z.literal('called-off'), why: z.string() }),
  /** For a rollback, `undone` has the rulings that it undid, as they were announced. */
  z.object({ type: z.literal('act'), act: actSchema, undone: z.array(actSchema).optional() }),
  /** Takes the place of a post that cannot be made, or that may be in a channel which can no longer be read. */
  z.object({ type: z.literal('withheld'), maybeIn: z.string().nullable() }),
]);
export type TableNews = z.infer<typeof tableNews>;

/** News that each kind of game tells in its own way. */
const kindNews = z.discriminatedUnion('type', [
  z.object({ type: z.literal('opened'), thread: z.boolean() }),
  z.object({ type: z.literal('joined'), seat: z.int(), bringing: wordsSchema, free: z.int() }),
  z.object({
    type: z.literal('left'),
    seat: z.int(),
    closed: z.boolean(),
    how: z.enum(['declined', 'freed']).optional(),
  }),
  /** The log from one entry to another. Of the seats `awaited`, those `called` were not awaited before. */
  z.object({ type: z.literal('played'), from: z.int(), to: z.int(), awaited: seats, called: seats }),
]);
export type KindNews = z.infer<typeof kindNews>;

/** News of its result, which goes to the channel that the game came from, not to its thread. */
const clubNews = z.discriminatedUnion('type', [
  /** If it was rated, `ratings` has each seat's. */
  z.object({ type: z.literal('result'), ratings: z.array(z.object({ from: z.int(), to: z.int() })) }),
  z.object({ type: z.literal('voided'), voided: z.boolean(), reason: wordsSchema }),
]);

/** What a game tells its channel. News names seats, never people. */
const newsSchema = z.union([kindNews, tableNews, clubNews]);
export type News = z.infer<typeof newsSchema>;
export const NEWS_FORMAT = new Format('news', newsSchema, [widened]);
export type NewsOf<Type extends News['type']> = Extract<News, { type: Type }>;

export function isTableNews(news: News): news is TableNews {
  return tableNews.options.some(({ shape }) => shape.type.value === news.type);
}

export function isClubNews(news: News): news is z.infer<typeof clubNews> {
  return clubNews.options.some(({ shape }) => shape.type.value === news.type);
}

/** Puts news in the outbox, in the transaction that makes it true. */
export async function announce(tx: Transaction, gameId: number, now: Date, ...news: News[]): Promise<void> {
  if (news.length === 0) return;
  const stored = news.map((item) => NEWS_FORMAT.encode(item));
  await addPosts(tx, gameId, now, stored);
}
