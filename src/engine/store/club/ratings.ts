import type { Skill } from '../../club/skill.ts';
import type { Transaction } from '../database.ts';
import type { Ladder } from '../generated/client.ts';
import { Prisma } from '../generated/client.ts';

/** A server's ratings in one kind of game. */
export type LadderKey = Pick<Ladder, 'serverId' | 'kind'>;
/** One working-out of them. */
export type Generation = LadderKey & Pick<Ladder, 'generation'>;

/** Begins the alias of someone who has deleted their data. */
export const ALIAS = 'deleted';

const keyOf = ({ serverId, kind }: LadderKey): LadderKey => ({ serverId, kind });
const rowsOf = ({ serverId, kind, generation }: Generation): Generation => ({ serverId, kind, generation });
const NAMED = { NOT: { userId: { startsWith: ALIAS } } };

/** Counts one more result, which locks the ladder, so that results are rated in the order of their numbers. */
export async function climbLadder(
  tx: Transaction,
  { serverId, kind }: LadderKey,
): Promise<Generation & { results: number }> {
  const [row] = await tx.$queryRaw<Pick<Ladder, 'results' | 'generation'>[]>`
    INSERT INTO "Ladder" ("serverId", "kind", "results") VALUES (${serverId}, ${kind}, 1)
    ON CONFLICT ("serverId", "kind") DO UPDATE SET "results" = "Ladder"."results" + 1 RETURNING "results", "generation"`;
  return { serverId, kind, ...(row as Pick<Ladder, 'results' | 'generation'>) };
}

export function ladderOf(db: Transaction, key: LadderKey): Promise<Ladder | null> {
  return db.ladder.findUnique({ where: { serverId_kind: keyOf(key) } });
}

export async function skillsOf(db: Transaction, of: Generation | null, userIds: string[]): Promise<Map<string, Skill>> {
  const rows = of ? await db.rating.findMany({ where: { ...rowsOf(of), userId: { in: userIds } } }) : [];
  return new Map(rows.map(({ userId, mu, sigma, games }) => [userId, { mu, sigma, games }]));
}

export async function saveSkills(tx: Transaction, of: Generation, skills: [string, Skill][]): Promise<void> {
  if (skills.length === 0) return;
  const rows = skills.map(
    ([userId, { mu, sigma, games }]) =>
      Prisma.sql`(${of.serverId}, ${of.kind}, ${of.generation}, ${userId}, ${mu}, ${sigma}, ${games})`,
  );
  await tx.$executeRaw`
    INSERT INTO "Rating" ("serverId", "kind", "generation", "userId", "mu", "sigma", "games") VALUES ${Prisma.join(rows)}
    ON CONFLICT ("userId", "serverId", "kind", "generation")
    DO UPDATE SET "mu" = excluded."mu", "sigma" = excluded."sigma", "games" = excluded."games"`;
}

/** Best first. It reads an index in order, and no further than it must. */
export function bestOf(
  db: Transaction,
  of: Generation,
  skip: number,
  take: number,
): Promise<(Skill & { userId: string })[]> {
  return db.rating.findMany({
    where: { ...rowsOf(of), ...NAMED },
    orderBy: [{ mu: 'desc' }, { userId: 'desc' }],
    skip,
    take,
  });
}

/** From 1, in the order of `bestOf`. */
export async function rankOf(db: Transaction, of: Generation, userId: string, { mu }: Skill): Promise<number> {
  const OR = [{ mu: { gt: mu } }, { mu, userId: { gt: userId } }];
  return 1 + (await db.rating.count({ where: { ...rowsOf(of), ...NAMED, OR } }));
}

/** Any other that is being written is then abandoned. */
export async function startGeneration(tx: Transaction, key: LadderKey, dueAt: number): Promise<Generation> {
  const data = { newest: { increment: 1 }, dueAt };
  const { newest } = await tx.ladder.update({ where: { serverId_kind: keyOf(key) }, data });
  return { ...keyOf(key), generation: newest };
}

/** Locks the ladder, if this is still its newest generation. */
export async function holdGeneration(tx: Transaction, of: Generation): Promise<boolean> {
  const newest = of.generation;
  return (await tx.ladder.updateMany({ where: { ...keyOf(of), newest }, data: { newest } })).count > 0;
}

/** Puts a generation in use, if it has counted all the ladder's results. */
export async function adoptGeneration(tx: Transaction, of: Generation, results: number): Promise<boolean> {
  const data = { generation: of.generation, dueAt: null };
  return (await tx.ladder.updateMany({ where: { ...keyOf(of), results }, data })).count > 0;
}

/** Deletes some rows of earlier generations, and says whether there were any. */
export async function dropSkillsBefore(
  db: Transaction,
  { serverId, kind, generation }: Generation,
  most: number,
): Promise<boolean> {
  const dropped = await db.$executeRaw`
    DELETE FROM "Rating" WHERE ("userId", "serverId", "kind", "generation") IN (
      SELECT "userId", "serverId", "kind", "generation" FROM "Rating"
      WHERE "serverId" = ${serverId} AND "kind" = ${kind} AND "generation" < ${generation} LIMIT ${most})`;
  return dropped > 0;
}

export function dueLadders(db: Transaction, now: number): Promise<LadderKey[]> {
  return db.ladder.findMany({ where: { dueAt: { lte: now } } });
}

/** A user's ratings that are in use, in every server. */
export async function ratingsOf(db: Transaction, userId: string): Promise<(LadderKey & Skill)[]> {
  return db.$queryRaw`
    SELECT "serverId", "kind", "mu", "sigma", "games" FROM "Rating" JOIN "Ladder" USING ("serverId", "kind", "generation")
    WHERE "userId" = ${userId} ORDER BY "serverId", "kind"`;
}
