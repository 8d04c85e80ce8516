import type { Words } from '../../lib/phrase.ts';
import { yieldToOthers } from '../../lib/work-queue.ts';
import { MINUTE_MS } from '../clock/clock.ts';
import { lockGame } from '../game.ts';
import { requireGm } from '../gm/rights.ts';
import { announce } from '../outbox/news.ts';
import { Refused } from '../refused.ts';
import { type Caller, once, type Service } from '../service.ts';
import {
  adoptGeneration,
  dropSkillsBefore,
  dueLadders,
  holdGeneration,
  type LadderKey,
  saveSkills,
  startGeneration,
} from '../store/club/ratings.ts';
import { ratedResults, resultOf, setVoided, type WholeResult } from '../store/club/results.ts';
import type { Transaction } from '../store/database.ts';
import { isOwnServer, ONE_SHARD } from '../store/shards.ts';
import { rateGame, type Skill } from './skill.ts';

/** Work that is not done in this time is taken to have died with its process, and starts again. */
const LEASE_MS = MINUTE_MS;
const RESULTS_AT_ONCE = 200;
const SKILLS_AT_ONCE = 100;

/**
 * Works a ladder's ratings out again from its results, in small pieces between other requests. They are written as a new
 * generation, which takes over once it has caught up with every result. It gives way to any that is started later.
 */
async function rework({ db, now }: Service, key: LadderKey, goesOn = (): boolean => true): Promise<void> {
  const next = await db.atomically((tx) => startGeneration(tx, key, now().getTime() + LEASE_MS));
  const skills = new Map<string, Skill>();
  const unsaved = new Set<string>();
  let counted = 0;
  for (let isAdopted = false; !isAdopted; await yieldToOthers()) {
    if (!goesOn()) return;
    const page = await ratedResults(db, key, counted, RESULTS_AT_ONCE);
    for (const { number, voided, entries } of page) {
      counted = number;
      if (voided) continue;
      for (const [userId, skill] of await rateGame(entries, skills)) {
        skills.set(userId, skill);
        unsaved.add(userId);
      }
    }
    if (page.length === RESULTS_AT_ONCE) continue;
    const batch: [string, Skill][] = [];
    for (const userId of unsaved) {
      unsaved.delete(userId);
      if (batch.push([userId, skills.get(userId) as Skill]) === SKILLS_AT_ONCE) break;
    }
    const adopted = await db.atomically(async (tx) => {
      if (!(await holdGeneration(tx, next))) return null;
      await saveSkills(tx, next, batch);
      return unsaved.size === 0 && adoptGeneration(tx, next, counted);
    });
    if (adopted === null) return;
    isAdopted = adopted;
  }
  while (await dropSkillsBefore(db, next, SKILLS_AT_ONCE)) await yieldToOthers();
}

/** Takes up the work that a stop or a crash cut short. */
export async function resumeReworks(service: Service, goesOn: () => boolean): Promise<void> {
  for (const ladder of await dueLadders(service.db, service.now().getTime()))
    if (isOwnServer(service.shards ?? ONE_SHARD, ladder.serverId)) await rework(service, ladder, goesOn);
}

/** Gives the ladder of a rated result, which the timekeeper works out again unless that is done within `graceMs`. */
async function strike(
  tx: Transaction,
  result: WholeResult,
  told: { voided: boolean; reason: Words },
  now: Date,
  graceMs: number,
): Promise<LadderKey | null> {
  await setVoided(tx, result.gameId, told.voided);
  await announce(tx, result.gameId, now, { type: 'voided', ...told });
  return result.number === null ? null : startGeneration(tx, result, now.getTime() + graceMs);
}

/** Voids the result of a child, if it has one, that its parent has set aside. */
export async function overrule(tx: Transaction, id: number, reason: Words, now: Date): Promise<void> {
  await lockGame(tx, { id });
  const result = await resultOf(tx, id);
  if (result && !result.voided) await strike(tx, result, { voided: true, reason }, now, 0);
}

/** A GM strikes a result from records and ratings or, with `voided` false, counts it again. Says whether it is rated. */
export async function voidGame(caller: Caller, id: number, voided: boolean, reason: string): Promise<boolean> {
  const { service, serverId, userId } = caller;
  await requireGm(caller);
  const ladder = await once(caller, async (tx) => {
    const game = await lockGame(tx, { id, serverId });
    const result = await resultOf(tx, id);
    if (!result) {
      const why = game.status === 'over' ? 'it is in no record' : 'it is not over';
      throw new Refused('no-result', `Game ${id} has no result to void or restore: ${why}.`);
    }
    if (result.voided === voided) throw new Refused('no-change', `Game ${id} is ${voided ? 'already' : 'not'} void.`);
    const own = result.placings.find((each) => each.userId === userId);
    if (own && own.outcome !== (voided ? 'won' : 'lost'))
      throw new Refused('gm-plays', `You played in game ${id}, and could gain by that. Ask another GM.`);
    return strike(tx, result, { voided, reason }, service.now(), LEASE_MS);
  });
  if (ladder) await rework(service, ladder);
  return ladder !== null;
}
