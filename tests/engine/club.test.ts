import { rate, rating } from 'openskill';
import { expect, onTestFinished, test } from 'vitest';
import { NO_DEADLINE } from '../../src/engine/clock/clock.ts';
import { outcomeOf } from '../../src/engine/club/placings.ts';
import { readOldResults } from '../../src/engine/club/results.ts';
import { resumeReworks, voidGame } from '../../src/engine/club/rework.ts';
import { NEWCOMER, rateGame } from '../../src/engine/club/skill.ts';
import { leaderboard, playerRecord } from '../../src/engine/club/standings.ts';
import { playGame } from '../../src/engine/kinds.ts';
import { LIMITS } from '../../src/engine/limits.ts';
import { forgetMe, myData } from '../../src/engine/privacy/users.ts';
import { releaseSeats, substitute } from '../../src/engine/seats.ts';
import { openDatabase } from '../../src/engine/store/database.ts';
import { accept, challenge } from '../../src/games/quick/play/challenge.ts';
import { GAMES } from '../../src/hosts/cli/games.ts';
import { recordedBy } from '../releases/recorded.ts';
import { testDatabase } from '../support/database.ts';

/** Each seat as "team place", with a star if it quit. */
const seats = (...all) =>
  all.map((text, seat) => ({ userId: `p${seat}`, team: text[0], place: Number(text[1]), quit: text.endsWith('*') }));

test.each([
  [['a1', 'b2'], 'won lost', '+-'],
  [['a1', 'b1'], 'drawn drawn', '=='],
  [['a1*', 'b2'], 'lost won', '-+'],
  [['a1', 'b2', 'a1', 'b2'], 'won lost won lost', '+-+-'],
  [['a1', 'b2', 'a1*', 'b2'], 'won lost lost lost', '+---'],
  [['a2', 'b1', 'c1'], 'lost drawn drawn', '-++'],
])('seats that end as %j have %s', async (ends, outcomes, moves) => {
  const all = seats(...ends);
  expect(all.map((each) => outcomeOf(each, all)).join(' ')).toBe(outcomes);
  const after = await rateGame(all, new Map());
  expect(all.map(({ userId }) => '-=+'[Math.sign(after.get(userId).mu - NEWCOMER.mu) + 1]).join('')).toBe(moves);
});

async function openClub(url?: string) {
  const db = await openDatabase(url ?? (await testDatabase()));
  onTestFinished(() => db.$disconnect());
  let time = Date.parse('2027-06-01T12:00Z');
  const service = { db, games: GAMES, limits: LIMITS, now: () => new Date(time), newSecret: () => 's', changed() {} };
  let interactions = 0;
  const as = (userId, serverId = '1') => ({
    ...{ service, serverId, channelId: '2', userId },
    ...{ managesServer: userId === 'gm', roleIds: [], interactionId: `${interactions++}` },
  });
  async function start(blue, red, options = {}) {
    const wanted = { opponent: red, defaults: false, clock: NO_DEADLINE, thread: false, ...options };
    const { id } = await challenge(as(blue), wanted);
    if (red) await accept(as(red), id, { defaults: false });
    return id;
  }
  const concede = (id, seat = 1) => playGame(as('gm'), id, (play) => play.submit({ type: 'concede', seat }));
  return {
    ...{ db, service, as, start, concede },
    async beat(winner, loser, options?) {
      const id = await start(winner, loser, options);
      await concede(id);
      return id;
    },
    board: async () =>
      (await leaderboard(as('gm'), 'quick', 1)).rows.map(({ userId, mu, games }) => [userId, mu, games]),
    record: async (userId) => (await playerRecord(as('gm'), userId)).kinds[0],
    async pass(ms) {
      time += ms;
      await resumeReworks(service, () => true);
    },
  };
}

test("ratings are openskill's, and only rated games between people move them", async () => {
  const { as, start, concede, beat, board, record } = await openClub();
  await beat('ann', 'bob');
  await beat('bob', 'ann', { rated: false });
  await concede(await start('ann'), 0);

  const [[winner], [loser]] = rate([[rating()], [rating()]]);
  expect(await board()).toEqual([
    ['ann', winner.mu, 1],
    ['bob', loser.mu, 1],
  ]);
  expect(await record('ann')).toMatchObject({
    rating: { rank: 1 },
    people: { won: 1, lost: 1 },
    computer: { lost: 1 },
  });
  expect((await leaderboard(as('gm'), 'battle', 1)).rows).toEqual([]);
  expect((await leaderboard(as('gm', '9'), 'quick', 1)).rows).toEqual([]);
});

test('an abandoned seat is a loss for its first holder, unless they come back, and nothing to its substitute', async () => {
  const { service, as, start, concede, record } = await openClub();
  const [left, resumed] = [await start('ann', 'bob'), await start('ann', 'cat')];
  await releaseSeats(service, '1', 'ann');
  await substitute(as('sub'), left);
  await substitute(as('ann'), resumed);
  await playGame(as('gm'), left, (play) => {
    const { input } = play.kind.umpire.rule(play.state, { type: 'end', winner: 0 }, []);
    play.submit(input);
  });
  await concede(resumed);

  expect((await record('ann')).people).toEqual({ won: 1, drawn: 0, lost: 1 });
  expect((await record('bob')).people).toEqual({ won: 1, drawn: 0, lost: 0 });
  expect(await record('sub')).toBeUndefined();
});

test('games that end together, or twice, each count once, and a void leaves what never playing it would', async () => {
  const { db, as, start, concede, beat, board } = await openClub();
  const ids = [await start('ann', 'bob'), await start('bob', 'cat'), await start('cat', 'ann')];
  const ends = await Promise.allSettled([...ids, ...ids].map((id) => concede(id)));
  expect(ends.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  const before = await board();
  expect(before.map(([, , games]) => games)).toEqual([2, 2, 2]);

  const extra = await beat('dan', 'ann');
  const whole = await board();
  await voidGame(as('gm'), extra, true, '');
  expect(await board()).toEqual(before);
  expect((await playerRecord(as('gm'), 'dan')).kinds).toEqual([]);
  await voidGame(as('gm'), extra, false, '');
  expect(await board()).toEqual(whole);
  expect(await db.rating.count()).toBe(4);
});

test('a game that ends, and a second void, during a void are both taken in', async () => {
  const { as, start, concede, beat, board } = await openClub();
  const [first, second, last] = [await beat('ann', 'bob'), await beat('ann', 'cat'), await start('bob', 'cat')];
  await Promise.all([voidGame(as('gm'), first, true, ''), concede(last), voidGame(as('gm'), second, true, '')]);
  const [[winner], [loser]] = rate([[rating()], [rating()]]);
  expect(await board()).toEqual([
    ['bob', winner.mu, 1],
    ['cat', loser.mu, 1],
  ]);
});

test('a void that a crash cut short is finished later', async () => {
  const { db, service, as, beat, board, pass } = await openClub();
  const id = await beat('ann', 'bob');
  const crashing = new Proxy(db, { get: (real, name) => (name === '$queryRaw' ? undefined : real[name]) });
  await expect(voidGame({ ...as('gm'), service: { ...service, db: crashing } }, id, true, '')).rejects.toThrow();
  expect((await leaderboard(as('gm'), 'quick', 1)).isStale).toBe(true);
  await pass(60_000);
  expect(await board()).toEqual([]);
  expect((await leaderboard(as('gm'), 'quick', 1)).isStale).toBe(false);
});

test("only a server's GM voids, only a result, and never to their own gain", async () => {
  const { as, start, beat } = await openClub();
  const [lost, won, open] = [
    await beat('ann', 'gm'),
    await beat('gm', 'ann'),
    await start('ann', 'bob', { gm: 'cat' }),
  ];
  await expect(voidGame(as('ann'), won, true, '')).rejects.toThrow('Only a GM');
  await expect(voidGame(as('gm', '9'), won, true, '')).rejects.toThrow('no such game');
  await expect(voidGame(as('gm'), open, true, '')).rejects.toThrow('not over');
  await expect(voidGame(as('gm'), lost, true, '')).rejects.toThrow('Ask another GM');
  await voidGame(as('gm'), won, true, '');
  await expect(voidGame(as('gm'), won, true, '')).rejects.toThrow('already void');
  await expect(voidGame(as('gm'), won, false, '')).rejects.toThrow('Ask another GM');
});

test('someone who deletes their data leaves the board, and nobody else moves, even when ratings are worked out again', async () => {
  const { db, as, start, beat, board, record } = await openClub();
  await beat('ann', 'bob');
  await beat('cat', 'ann');
  const [spare, open] = [await beat('dan', 'eve'), await start('ann', 'bob')];
  expect(await myData(as('ann'))).toMatchObject({
    results: [{ outcome: 'won', rated: true }, { outcome: 'lost' }],
    ratings: [{ kind: 'quick', games: 2 }],
  });
  const others = (await board()).filter(([userId]) => userId !== 'ann');

  await forgetMe(as('ann'));
  expect(await board()).toEqual(others);
  await playGame(as('gm'), open, (play) =>
    play.submit(play.kind.umpire.rule(play.state, { type: 'end', winner: 0 }, []).input),
  );
  expect(await record('bob')).toMatchObject({ rating: { games: 2 }, people: { won: 1, lost: 1 } });
  const after = await board();
  for (const voided of [true, false]) await voidGame(as('gm'), spare, voided, '');
  expect(await board()).toEqual(after);
  expect(
    JSON.stringify([await db.placing.findMany(), await db.rating.findMany(), await db.seat.findMany()]),
  ).not.toContain('"ann"');
});

test("the first release's finished games count in records, once and unrated, and so do those that it left open", async () => {
  const { games, records, database } = recordedBy('0.1.0');
  const { db, service, as } = await openClub(await database());
  const read = () => readOldResults(service, () => true, expect.unreachable);
  await Promise.all([read(), read()]);

  const finished = Object.keys(records).filter((name) => !/war-(?!ruled)/.test(name));
  const results = await db.result.findMany({
    include: { placings: { orderBy: { seat: 'asc' } } },
    orderBy: { gameId: 'asc' },
  });
  expect(results.map(({ gameId }) => gameId)).toEqual(finished.map((name) => games[name]).sort((a, b) => a - b));
  const conceded = results.find(({ gameId }) => gameId === games['quick-conceded']);
  const { winner } = JSON.parse(records['quick-conceded']).log.at(-1).state.result;
  expect(conceded.placings[winner]).toMatchObject({ outcome: 'won' });
  expect(conceded.placings[1 - winner]).toMatchObject({ outcome: 'lost', quit: true });

  const { serverId, seats } = await db.game.findUnique({
    where: { id: games['open-quick'] },
    include: { seats: { orderBy: { seat: 'asc' } } },
  });
  await playGame(as('gm', serverId), games['open-quick'], (play) => play.submit({ type: 'concede', seat: 1 }));
  const { kinds, recent } = await playerRecord(as('gm', serverId), seats[0].userId);
  expect(kinds.map(({ title }) => title)).toEqual(['Hex battles', 'Quick battles', 'Campaigns']);
  expect(recent[0]).toMatchObject({ gameId: games['open-quick'], placings: [{ outcome: 'won' }, { outcome: 'lost' }] });
  expect(await db.rating.count()).toBe(0);
});
