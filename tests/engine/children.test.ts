// A parent that the engine has never heard of, whose children are ordinary games. The campaign's tests cover parts.
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { lendMySeats } from '../../src/engine/absence/away.ts';
import { reportOutcome } from '../../src/engine/children/report.ts';
import { clockOf, DAY_MS } from '../../src/engine/clock/clock.ts';
import { tendDueGames } from '../../src/engine/clock/deadlines.ts';
import { findGame } from '../../src/engine/find-games.ts';
import { playGame } from '../../src/engine/kinds.ts';
import { LIMITS } from '../../src/engine/limits.ts';
import { joinGame, openGame } from '../../src/engine/lobby.ts';
import { releaseSeats, substitute } from '../../src/engine/seats.ts';
import { openDatabase } from '../../src/engine/store/database.ts';
import { childrenOf } from '../../src/engine/store/games/children.ts';
import { openGames } from '../../src/engine/store/games/lists.ts';
import { DEFAULT_COMMANDER } from '../../src/games/quick/rules/fleet.ts';
import { newQuickBattle } from '../../src/games/quick/rules/rules.ts';
import { GAMES } from '../../src/hosts/cli/games.ts';
import { Format } from '../../src/lib/format.ts';
import { testDatabase } from '../support/database.ts';

const cruiser = { name: null, hull: 'cruiser', weapons: ['missile-barrage'] };
const force = { commander: DEFAULT_COMMANDER, invented: [], ships: [cruiser, cruiser, cruiser] };

/** Seats are paired off in quick battles, and the winners again, until one is left. */
const KNOCKOUT = {
  id: 'knockout',
  rules: {
    version: 1,
    schemas: { state: z.any(), input: z.any(), event: z.any() },
    apply(state, { key, winner, ...change }) {
      if (key === undefined) return { state: { ...state, ...change }, events: [] };
      const through = [...state.through, winner];
      const matches = state.matches.filter((match) => match.key !== key);
      const next = matches.length > 0 ? { matches, through } : round(through, state.round + 1);
      return { state: { ...state, ...next, results: [...state.results, key] }, events: [] };
    },
    awaited: () => [],
    inPlay: ({ matches, through }) => [...matches.flatMap(({ pair }) => pair), ...through],
    stepName: ({ round }) => `Round ${round}`,
    stepPhrase: ({ round }) => `Round ${round}`,
    stepKey: ({ round }) => `${round}`,
    isOver: ({ matches }) => matches.length === 0,
    view: (state) => state,
  },
  lobby: {
    settings: new Format("knockout's settings", z.object({})),
    lineup: new Format("knockout's lineup", z.object({})),
    opening: (_settings, lineups) => ({ ...round([...lineups.keys()], 1), results: [] }),
    commands: { open: '/cup new', leave: '/cup leave' },
  },
  children: {
    noun: 'match',
    wanted: ({ matches, outOfTime = false }) =>
      matches.map(({ key, pair }) => ({
        key,
        isPart: false,
        seats: pair.map((parentSeat) => ({ parentSeat, byCaptain: outOfTime })),
      })),
    opening: (_state, key, parent) => ({
      ...{ kind: 'quick', name: `Match ${key}`, settings: {}, clock: clockOf(parent) },
      state: newQuickBattle([force, force], [false, false]),
    }),
    finished: ({ matches }, key, { state }) => ({
      key,
      winner: matches.find((match) => match.key === key).pair[state.result.winner ?? 0],
    }),
    calledOff: () => ({ winner: null, why: 'void', reason: 'Void' }),
  },
};

function round(seats, number) {
  const pairs = Array.from({ length: seats.length >> 1 }, (_, at) => seats.slice(2 * at, 2 * at + 2));
  const matches = pairs.map((pair, at) => ({ key: 100 * number + at, pair }));
  return { round: number, matches, through: seats.length === 1 ? seats : [] };
}

async function openKnockout(size, kind = KNOCKOUT) {
  const db = await openDatabase(await testDatabase());
  onTestFinished(() => db.$disconnect());
  let time = Date.parse('2027-03-01T12:00Z');
  const service = { db, games: [...GAMES, kind], limits: LIMITS, now: () => new Date(time), newSecret: () => 'secret' };
  service.changed = () => {};
  let interactions = 0;
  const as = (userId, channelId = 'channel') => ({
    ...{ service, serverId: 'server', channelId, userId, roleIds: [], interactionId: `${interactions++}` },
  });
  const clock = { minutes: 24 * 60, misses: 3, whenLate: 'captain', weekendsOff: null };
  const bring = () => ({});
  const { id } = await openGame(as('p0'), kind, { name: 'Cup', settings: {}, clock, seats: size, thread: true, bring });
  await db.game.update({ where: { id }, data: { threadId: 'cup' } });
  for (let seat = 1; seat < size; seat++) await joinGame(as(`p${seat}`), kind, id, { bring });
  const submit = (game, input) => playGame(as('p0'), game, (play) => play.submit(input));
  return {
    ...{ db, service, id, as, submit },
    state: () => playGame(as('p0'), id, (play) => play.state),
    match: async (key) => (await childrenOf(service, id)).get(key),
    concede: (game) => submit(game, { type: 'concede', seat: 1 }),
    async pass(ms) {
      time += ms;
      while (await tendDueGames(service, expect.unreachable));
    },
  };
}

const holders = ({ seats }) => seats.map(({ userId, captain }) => captain ?? userId);

test('64 seats open 32 listed games, a few at a time, each with a thread, a clock and dice of its own', async () => {
  const { db, as, id, pass } = await openKnockout(64);
  expect(await db.game.count({ where: { parentId: id } })).toBe(4);
  await pass(0);
  const matches = (await openGames(as('p0'))).filter(({ parent }) => parent?.id === id);
  expect(new Set(matches.flatMap(holders)).size).toBe(64);
  expect(new Set(matches.map(({ secretHash }) => secretHash)).size).toBe(32);
  expect(matches.filter(({ seats }) => seats.some(({ dueAt }) => dueAt !== null))).toHaveLength(32);
  expect(await db.post.count({ where: { gameId: { not: id }, news: { contains: '"thread":true' } } })).toBe(32);
  await db.game.update({ where: { id: matches[0].id }, data: { threadId: 'match' } });
  expect(await findGame(as('p0', 'match'), { kind: 'knockout' })).toBe(id);
});

test('outcomes that are reported twice at once, and again after a crash, open and count each match once', async () => {
  const { db, service, id, match, concede, pass } = await openKnockout(4);
  for (const keys of [[100, 101], [200]]) {
    const games = await Promise.all(keys.map(async (key) => (await match(key)).id));
    await Promise.all(games.map(concede));
    await Promise.all([...games, ...games].map((game) => reportOutcome(service, game)));
    await db.game.updateMany({ where: { status: 'over', parentId: id }, data: { dueAt: 0 } });
    await pass(0);
  }
  expect([...(await childrenOf(service, id)).keys()].sort()).toEqual([100, 101, 200]);
  expect(holders(await match(200)).sort()).toEqual(['p0', 'p2']);
  expect(await db.entry.count({ where: { gameId: id, input: { not: null } } })).toBe(3);
  expect(await db.game.count({ where: { OR: [{ status: 'playing' }, { dueAt: { not: null } }] } })).toBe(0);
});

test('a failure while the next round opens leaves its outcome owed, and nothing half open', async () => {
  let fails = true;
  const opening = (state, key, parent) => {
    if (key === 201 && fails) throw new Error('Crash');
    return KNOCKOUT.children.opening(state, key, parent);
  };
  const cup = await openKnockout(8, { ...KNOCKOUT, children: { ...KNOCKOUT.children, opening } });
  for (const key of [100, 101, 102]) await cup.concede((await cup.match(key)).id);
  await cup.pass(0);
  const { id: last } = await cup.match(103);
  await cup.concede(last);
  await expect(reportOutcome(cup.service, last)).rejects.toThrow('Crash');
  expect(await cup.match(200)).toBeUndefined();
  fails = false;
  await cup.pass(0);
  expect((await cup.state()).results.sort()).toEqual([100, 101, 102, 103]);
  expect((await childrenOf(cup.service, cup.id)).size).toBe(6);
});

test('a parent that goes on wanting a finished child is stopped before it counts it', async () => {
  const cup = await openKnockout(2, { ...KNOCKOUT, children: { ...KNOCKOUT.children, finished: () => ({ won: 1 }) } });
  const { id } = await cup.match(100);
  await cup.concede(id);
  await expect(reportOutcome(cup.service, id)).rejects.toThrow(/twice/);
  expect((await cup.state()).won).toBeUndefined();
});

test('a child that is not a part keeps its own seats and loans, until its parent gives it to the captains', async () => {
  const { service, id, as, match, submit, concede, pass, state } = await openKnockout(4);
  await lendMySeats(as('p0'), 0.5, 'friend');
  await releaseSeats(service, 'server', 'p3');
  await substitute(as('guest'), (await match(101)).id);
  await submit(id, { note: 'Any change to the parent' });
  expect([holders(await match(100)), holders(await match(101))]).toEqual([
    ['friend', 'p1'],
    ['p2', 'guest'],
  ]);
  for (const key of [100, 101]) {
    await concede((await match(key)).id);
    await pass(0);
  }
  expect(holders(await match(200))).toEqual(['friend', 'p2']);
  await pass(DAY_MS / 2);
  expect([holders(await match(200)), (await state()).round]).toEqual([['p0', 'p2'], 2]);

  await submit(id, { outOfTime: true });
  await pass(0);
  expect(await match(200)).toMatchObject({ status: 'over', seats: [{ captain: 'veteran' }, { captain: 'veteran' }] });
  await expect(state()).rejects.toThrow(/is over/);
});

test('a match that its parent opens rated is rated once, for those who began it, even if the captains finish it', async () => {
  const opening = (...args) => ({ ...KNOCKOUT.children.opening(...args), rated: true });
  const { db, id, match, concede, submit, pass } = await openKnockout(4, {
    ...KNOCKOUT,
    children: { ...KNOCKOUT.children, opening },
  });
  await concede((await match(100)).id);
  await pass(0);
  await submit(id, { outOfTime: true });
  await pass(0);

  const results = await db.result.findMany({
    orderBy: { gameId: 'asc' },
    include: { placings: { orderBy: { seat: 'asc' } } },
  });
  // The final is between captains from its start.
  expect(results.map(({ number }) => number)).toEqual([1, 2, null]);
  expect(results[0].placings).toMatchObject([
    { userId: 'p0', outcome: 'won' },
    { userId: 'p1', outcome: 'lost', quit: true },
  ]);
  expect(results[1].placings).toMatchObject([
    { userId: 'p2', quit: false },
    { userId: 'p3', quit: false },
  ]);
  expect((await db.rating.findMany()).map(({ games }) => games)).toEqual([1, 1, 1, 1]);
});
