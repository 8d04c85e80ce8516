// Random sequences of pauses, loans, commits and clock faults, on a real database. The model knows only what the
// players were told, in replies and posts, and the game must keep to that.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endAbsence, lendMySeats, pauseMyGames } from '../../src/engine/absence/away.ts';
import { coverFor, tendDueGames } from '../../src/engine/clock/deadlines.ts';
import { enact } from '../../src/engine/gm/acts.ts';
import { Refused } from '../../src/engine/refused.ts';
import { WITH_SEATS } from '../../src/engine/store/games/rows.ts';
import { beat } from '../../src/engine/store/outage.ts';
import { propose, vote } from '../../src/engine/turn/motions.ts';
import { playSeat } from '../../src/engine/turn/rights.ts';
import { BATTLE } from '../../src/games/hex/play/kind.ts';
import { DAY, HOUR, openTimedTable } from '../support/clock.ts';

const OWNERS = ['blue', 'red'];
const FRIENDS = ['friend', 'neighbour'];
const who = fc.constantFrom(...OWNERS, ...OWNERS, ...FRIENDS);
const days = (max) => fc.integer({ min: 1, max });
const act = (name, ...args) => fc.tuple(fc.constant(name), ...args);
const wait = act('wait', fc.constantFrom(HOUR, 13 * HOUR, DAY, 2 * DAY, 5 * DAY));
const acts = fc.oneof(
  { weight: 4, arbitrary: wait },
  { weight: 2, arbitrary: act('pause', who, days(9)) },
  { weight: 3, arbitrary: act('lend', who, days(9), fc.constantFrom(...FRIENDS, undefined)) },
  { weight: 2, arbitrary: act('back', who) },
  act('commit', who),
  act('agree', fc.option(days(30), { freq: 2 })),
  act('gm', fc.constantFrom('pause', 'resume', 'resume')),
  act('jump', fc.constantFrom(HOUR, -HOUR, 365 * DAY, -365 * DAY)),
);

async function playOut(table, { seats, ...start }, sequence, seen) {
  const { db } = table;
  const { id } = start;
  let now = table.now();
  let interactions = 0;
  const service = { ...table.service, now: () => new Date(now) };
  const as = (userId) => ({
    ...table.caller({ id: userId }),
    ...{ service, managesServer: userId === 'gm', interactionId: `${interactions++}` },
  });
  const read = () => db.game.findUnique({ where: { id }, include: WITH_SEATS });
  await db.game.deleteMany();
  await db.handled.deleteMany();
  const data = seats.map(({ gameId, ...row }) => ({ ...row, userId: OWNERS[row.seat] }));
  await db.game.create({ data: { ...start, lastPost: 0, seats: { createMany: { data } } } });

  /** The end of each pause that was granted, and of the standstill that was last posted. */
  const pauses = new Map();
  let posted = null;
  let heard = 0;
  const sides = OWNERS.map((owner) => ({ owner, loan: null, misses: 0, pausedMs: 0 }));
  const sideOf = (user) => sides.find(({ owner, loan }) => owner === user || loan?.to === user);

  function hear(news) {
    const side = sides[news.seat];
    seen.add(news.change ?? news.by ?? news.type);
    if (news.type === 'paused') posted = news.until ?? Infinity;
    if (news.type === 'resumed') posted = null;
    if (news.by === 'idle') pauses.set('idle', Infinity);
    if (news.type === 'late' && !side.loan) expect(news.misses).toBeGreaterThanOrEqual(++side.misses);
    if (news.change === 'captain' && side.loan.to) {
      seen.add('stand-in dropped');
      side.loan.to = null;
    }
    if (news.until && news.type === 'seat') expect(news.until).toBe(side.loan.until);
    if (news.change === 'back') {
      expect(now).toBe(side.loan.until);
      side.loan = null;
    }
    if (news.change === 'vacant') {
      expect(side).toMatchObject({ loan: null, misses: 2 });
      side.owner = null;
    }
  }

  async function check() {
    for (const post of await db.post.findMany({ where: { number: { gt: heard } }, orderBy: { number: 'asc' } })) {
      hear(JSON.parse(post.news).value);
      heard = post.number;
    }
    const game = await read();
    for (const [key, until] of pauses) if (until <= now) pauses.delete(key);
    const until = pauses.size > 0 ? Math.max(...pauses.values()) : null;
    expect(game.pause && (game.resumeAt ?? Infinity)).toBe(until);
    if (!pauses.has('gm')) expect(posted).toBe(until);
    for (const [seat, { owner, loan, pausedMs }] of sides.entries()) {
      const row = game.seats[seat];
      expect(row).toMatchObject({ userId: loan?.to ?? owner, returnAt: loan?.until ?? null });
      expect(row.captain === null).toBe(loan ? loan.to !== null : owner !== null);
      expect(loan?.until ?? Infinity).toBeGreaterThan(now);
      if (row.awaited && row.captain === null) expect(row.dueAt === null).toBe(until !== null);
      if (row.remindAt !== null) expect(row.remindAt).toBeLessThan(row.dueAt);
      expect(row.daysPaused).toBeLessThanOrEqual(14);
      expect(pausedMs).toBeLessThanOrEqual(row.daysPaused * (DAY + HOUR));
    }
    return game;
  }

  const grant = (key, until) => {
    pauses.delete('idle');
    pauses.set(key, Math.max(until, pauses.get(key) ?? 0));
  };
  const ACTS = {
    async wait(ms) {
      for (const end = now + ms; now < end; ) {
        const next = Math.min(end, Math.max(now, (await read()).dueAt ?? end));
        for (const side of sides) side.pausedMs += Math.max(0, Math.min(next, pauses.get(side) ?? 0) - now);
        now = next;
        while (await tendDueGames(service, expect.fail));
        await check();
      }
    },
    async pause(user, days) {
      const [{ outcome } = {}] = await pauseMyGames(as(user), days);
      if (outcome?.type !== 'paused') return;
      expect(sideOf(user).owner).toBe(user);
      grant(sideOf(user), now + days * DAY);
      expect(outcome.until).toBe(pauses.get(sideOf(user)));
    },
    async lend(user, days, to) {
      const [{ outcome } = {}] = await lendMySeats(as(user), days, to);
      expect(['lent', 'barred'].includes(outcome?.type)).toBe(sideOf(user)?.owner === user);
      if (outcome?.type === 'lent') sideOf(user).loan = { to: outcome.toCaptain ? null : to, until: now + days * DAY };
    },
    async back(user) {
      await endAbsence(as(user));
      const side = sideOf(user);
      if (side?.owner !== user) return;
      pauses.delete(side);
      if (side.loan) side.loan.until = now;
    },
    async commit(user) {
      const { entries } = await read();
      await playSeat(as(user), BATTLE, { id }, (play, seat) => coverFor(play, [seat]));
      if ((await read()).entries === entries) return;
      if (sideOf(user).owner === user) sideOf(user).misses = 0;
      pauses.delete('idle');
    },
    async agree(days) {
      const [asker] = (await read()).seats.filter(({ captain }) => captain === null);
      if (!asker) return;
      const asked = await propose(
        as(asker.userId),
        id,
        days ? { act: 'pause', minutes: days * 1440 } : { act: 'resume' },
      );
      const { seats, motion } = await read();
      for (const { ownerId, userId } of asked.map((seat) => seats[seat]))
        await vote(as(ownerId ?? userId), id, JSON.parse(motion).value.id, true);
      if (days) grant('players', now + days * DAY);
      else pauses.clear();
    },
    async gm(type) {
      await enact(as('gm'), id, { wish: { type }, by: 'gm', reason: '', secret: false });
      if (type === 'pause') grant('gm', Infinity);
      else if (!pauses.delete('gm')) pauses.clear();
    },
    /** An outage, or a system clock that is set wrongly or put right. */
    async jump(ms) {
      await db.pulse.updateMany({ data: { at: now } });
      now += ms;
      await beat(service);
      for (const [key, until] of pauses) pauses.set(key, until + ms);
      for (const { loan } of sides) if (loan) loan.until += ms;
      posted &&= posted + ms;
    },
  };

  let before = await check();
  for (const [name, ...args] of sequence) {
    await ACTS[name](...args).catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
    const after = await check();
    if (after.status === 'over') return;
    const isSameGo = after.entries === before.entries && !after.pause && !before.pause;
    for (const [seat, was] of before.seats.entries()) {
      const row = after.seats[seat];
      if (before.pause === 'idle' && after.pause !== 'idle' && !sides[seat].loan) sides[seat].misses = 0;
      if (!isSameGo || !was.awaited || was.captain !== null) continue;
      if (name === 'jump') expect(row.dueAt).toBe(was.dueAt + args[0]);
      if (name === 'lend' || name === 'back') expect(row.dueAt).toBe(was.dueAt);
    }
    for (const [seat, { owner, loan, misses }] of sides.entries())
      if (owner && !loan && after.pause !== 'idle') expect(after.seats[seat].misses).toBe(misses);
    before = after;
  }
}

test('what is announced is what happens, whatever the order of pauses, loans and faults of the clock', async () => {
  const table = await openTimedTable();
  const { id } = await table.battle({ misses: 2 });
  await table.delivered();
  await table.restart(async () => {
    const start = await table.db.game.findUnique({ where: { id }, include: WITH_SEATS });
    const seen = new Set();
    const sequences = fc.array(acts, { minLength: 20, maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(sequences, (sequence) => playOut(table, start, sequence, seen)),
      { seed: 12, numRuns: 20 },
    );
    const reached = ['away', 'players', 'idle', 'resumed', 'stand-in', 'stand-in dropped', 'back', 'late', 'vacant'];
    expect([...seen]).toEqual(expect.arrayContaining(reached));
    await table.db.game.deleteMany();
  });
}, 120_000);
