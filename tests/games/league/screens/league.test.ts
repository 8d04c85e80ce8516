import { describe, expect, test } from 'vitest';
import { playGame } from '../../../../src/engine/kinds.ts';
import { forgetMe, myData } from '../../../../src/engine/privacy/users.ts';
import { parseRecord } from '../../../../src/engine/records/format.ts';
import { verify } from '../../../../src/engine/records/verify.ts';
import { leagueRules } from '../../../../src/games/league/rules/rules.ts';
import { keep } from '../../../engine/records/games.ts';
import { DAY, HOUR, openTimedTable } from '../../../support/clock.ts';
import { said } from '../../../support/hexfleet.ts';
import { messages, waitForPost } from '../../../support/table.ts';
import { openLeague } from './club.ts';

const confirmed = async (who, command, options, label = 'Confirm') =>
  who.press(await who.command(command, options), label);

test.each([
  ['round-robin', 28],
  ['swiss', 12],
  ['knockout', 7],
])('a %s of eight runs to its end, with a drop-out and a bot that stops with outcomes owed', async (format, count) => {
  const table = await openTimedTable();
  const league = await openLeague(table, 8, { format });
  const { members, id } = league;
  await members[0].command('league start');
  const [first, second, third] = await league.open();
  await confirmed(members[first.seats[0]], 'league leave', {}, 'Leave');
  await league.concede(second);
  await table.pass(0);
  // As a kill leaves it: one outcome counted and not yet marked so, and one not yet counted.
  await table.restart(async () => {
    await table.db.game.update({ where: { id: (await league.gameOf(second)).id }, data: { dueAt: table.now() } });
    await playGame(table.caller(members[0]), (await league.gameOf(third)).id, (play) =>
      play.submit({ type: 'concede', seat: 0 }),
    );
  });
  await table.bot().tick();
  for (let open = await league.open(); open.length > 0; open = await league.open()) {
    for (const match of open) await league.concede(match);
    await table.bot().tick();
  }
  const closing = await league.post(/wins the league/);
  expect(closing.files.map(({ name }) => name)).toEqual(['table-1.png', 'replay.gif']);
  await table.pass(0);

  const { matches } = await league.state();
  const fought = matches.filter(({ result }) => result.by === 'play').map(({ number }) => number);
  const games = await table.db.game.findMany({ where: { parentId: id }, orderBy: { childKey: 'asc' } });
  expect(matches).toHaveLength(count);
  expect(games.map(({ childKey }) => childKey)).toEqual([first.number, ...fought]);
  expect(games.filter(({ status, dueAt }) => status !== 'over' || dueAt !== null)).toEqual([]);

  const { files } = await members[1].command('game export', { game: `${id}` });
  const record = parseRecord(files[0].bytes.toString());
  expect(verify(leagueRules, record).difference).toBeNull();
  if (format === 'knockout') keep('league', files[0].bytes);
  expect(record.log.flatMap(({ input }) => input?.match ?? []).sort((a, b) => a - b)).toEqual(fought);
  expect(files[0].bytes.toString()).not.toMatch(/Ann|\d{17}"/);
  const tables = messages(table.sandbox, league.threadId).filter((post) => post.files.length > 0);
  expect(tables).toHaveLength(matches.at(-1).round + 1);
});

test('a lobby takes changes of mind and needs three, a Swiss takes a late entry, and deleted data leaves a stranger', async () => {
  const table = await openTimedTable();
  const league = await openLeague(table, 4, { format: 'swiss' });
  const [ann, bao, cy, dee] = league.members;
  for (const each of [bao, cy]) await each.command('league leave');
  expect((await ann.command('league start')).text).toMatch(/needs 1 more player/);
  const entry = await bao.press(await waitForPost(table.sandbox, table.sandbox.channelId, /Swiss/), 'Join');
  expect(entry.selects[0].options[1].description).toMatch(/\d+ ships?/);
  const other = entry.selects[0].options[1].label;
  expect(said(await bao.choose(entry, 0, other))).toContain(other);
  expect((await bao.command('league join')).text).toMatch(/already/);
  expect((await dee.command('league start')).text).toMatch(/Only whoever opened/);
  await ann.command('league start');
  await league.post(/has a bye/);

  expect((await cy.choose(await cy.command('league join'), 0, other)).text).toMatch(/paired from the next round/);
  const eli = league.member('Eli');
  await eli.command('league join', { fleet: other });
  expect((await eli.command('league join', { fleet: other })).text).toMatch(/already/);
  const [match] = await league.open();
  await league.concede(match);
  await table.pass(0);
  const round = await league.post(/Round 2 of 3/);
  for (const each of [cy, eli]) expect(round.text).toContain(`<@${each.id}>`);
  expect(round.pinged).toEqual([]);

  const winner = league.members[match.seats[0]];
  const { seats } = await myData(table.caller(winner));
  expect(seats[0]).toMatchObject({ name: winner.name, game: { kind: 'league' }, part: { points: 3, won: 1 } });
  await forgetMe(table.caller(winner));
  await table.pass(0);
  const shown = await eli.command('league table');
  const csv = (await eli.press(shown, 'CSV')).files.map(({ bytes }) => bytes.toString()).join();
  expect(shown.text).toMatch(new RegExp(`Player ${match.seats[0] + 1} .* left`));
  expect(shown.text + shown.files[0].description + csv).not.toMatch(new RegExp(`${winner.id}|${winner.name}`));
  expect(csv).toContain('Eli');
});

describe('a round that runs out of time', () => {
  const options = { format: 'knockout', round: '1d', deadline: 'none' };

  test('is finished by the captains, after any outage and extension, and whoever is away', async () => {
    const table = await openTimedTable();
    const league = await openLeague(table, 3, options);
    await league.members[0].command('league start');
    const [match] = await league.open();
    expect((await league.members[match.seats[0]].command('away pause', { days: 5 })).text).toMatch(/deadlines stand/);
    await table.outage(2 * DAY);
    await league.gm.command('gm extend', { by: '1h' });
    await table.pass(DAY);
    expect(await league.open()).toEqual([match]);
    await table.pass(HOUR);
    await league.post(/The captains take over/);
    await league.post(/## Final/);
  });

  test('or is left to the GM, who may decide a match, correct it, or call in the captains', async () => {
    const table = await openTimedTable();
    const league = await openLeague(table, 4, { ...options, overrun: 'gm' });
    const { gm, members } = league;
    await gm.command('league start');
    const [first, second] = await league.open();
    await table.pass(3 * DAY);
    await league.post(/Time is up, with 2 games unfinished/);
    expect((await gm.command('todo')).text).toMatch(/Winter Cup.*waits for you as GM/);
    expect((await members[0].command('todo')).text).not.toContain('as GM');
    const [, leaver] = members;
    expect((await gm.command('league drop', { player: leaver.id })).text).toContain(`drop **${leaver.name}** from`);
    expect((await gm.command('gm resolve')).text).toContain('the captains finish its matches');
    const result = (match, winner) => ({ match: `${match.number}`, winner });
    expect((await members[0].command('league result', result(first, 'red'))).text).toMatch(/Only a GM/);
    await confirmed(gm, 'league result', result(first, 'red'));
    expect((await league.gameOf(first)).status).toBe('over');
    await league.concede(second);
    await table.pass(0);

    const [stale] = await league.open();
    await confirmed(gm, 'league result', result(second, 'red'));
    await league.post(/Corrected.*by the GM's ruling.*In place of match 3/s);
    const [final] = await league.open();
    expect(final.seats.toSorted()).toEqual([first.seats[1], second.seats[1]].sort());
    expect((await league.gameOf(stale)).status).toBe('over');
    // The match that the GM decided is rated. The one that was corrected, and the one that followed from it, are void.
    await table.pass(0);
    const results = await table.db.result.findMany({ orderBy: { gameId: 'asc' } });
    expect(results.map(({ voided }) => voided)).toEqual([false, true, true]);
    const rated = await table.db.rating.findMany({ orderBy: { mu: 'asc' } });
    expect(rated.map(({ userId }) => userId)).toEqual(first.seats.map((seat) => members[seat].id));
    expect((await gm.command('gm rollback', { to: 'Semi-finals' })).text).toMatch(/league result|no such|not a step/);
    await confirmed(gm, 'gm resolve');
    await table.pass(0);
    await league.post(/wins the league/);
  });
});

test('a GM who plays needs only the two players of a match to agree to its result', async () => {
  const table = await openTimedTable();
  const host = table.players[0];
  const league = await openLeague(table, 6, { format: 'swiss', gm: host.id });
  await host.command('league join');
  await host.command('league start');
  const match = (await league.open()).find(({ seats }) => !seats.includes(6));
  const asked = await confirmed(host, 'league result', { match: `${match.number}`, winner: 'draw' });
  const players = match.seats.map((seat) => league.members[seat]);
  expect(asked.text).toBe(`It happens once **${players[0].name}** and **${players[1].name}** agree.`);
  const request = await league.post(/asks to make match \d a draw/);
  for (const each of players) await each.press(request, 'Agree');
  await league.post(/drew with/);
});

test('veterans are told their experience, and spend it by taps before the next round', async () => {
  const table = await openTimedTable();
  const league = await openLeague(table, 3, { format: 'round-robin', game: 'hex', scenarios: 'duel', veterans: true });
  await league.members[0].command('league start');
  const [match] = await league.open();
  const game = await league.gameOf(match);
  const blue = league.members[match.seats[0]];
  expect((await blue.command('league refit')).text).toMatch(/once your match has ended/);
  await playGame(table.caller(blue), game.id, (play) => {
    play.state = structuredClone(play.state);
    Object.assign(play.state.ships[0].tally, { hitsScored: 12, hitsTaken: 3, victims: ['B1'] });
    play.submit({ type: 'concede', seat: 1 });
  });
  await table.pass(0);
  expect(messages(table.sandbox, (await league.gameOf(match)).threadId).at(-1).text).toMatch(/\+\d+ XP/);

  const resting = league.members.find((_, seat) => !match.seats.includes(seat));
  expect((await blue.command('todo')).text).toMatch(/Winter Cup\*\* in .*Due/);
  expect((await resting.command('todo')).text).toContain('No game');
  const panel = await blue.press(await league.post(/The next round waits for/), 'Refit');
  const bought = await blue.choose(panel, /^Refit/, 'Bulkheads');
  expect(bought.text).toMatch(/XP\*\* · Bulkheads\n/);
  expect((await blue.choose(panel, /^Refit/, 'Bulkheads')).text).toMatch(/has changed/);
  expect((await blue.press(bought, /^Ready/)).text).toMatch(/Round 2 of 3/);
  expect((await blue.command('todo')).text).not.toMatch(/Winter Cup\*\*/);
});

test('someone who is out of a league is not asked whether to leave it', async () => {
  const { members } = await openLeague(await openTimedTable(), 4, { format: 'swiss' });
  await members[0].command('league start');
  await confirmed(members[1], 'league leave', {}, 'Leave');
  const again = await members[1].command('league leave');
  expect([said(again), again.buttons]).toEqual([expect.stringContaining('You have no more matches'), []]);
});
