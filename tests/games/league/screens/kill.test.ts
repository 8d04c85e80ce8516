import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../../src/engine/store/database.ts';
import { GAMES } from '../../../../src/hosts/cli/games.ts';
import { freshDatabase } from '../../../support/database.ts';
import { installation } from '../../../support/operator.ts';
import { messages } from '../../../support/table.ts';
import { openLeague } from './club.ts';

test('a bot that is killed as a round ends opens and counts each match once', async () => {
  const url = freshDatabase();
  const { sandbox, run } = await installation(url);
  const first = run(['start']);
  expect(await first.printed).toMatch(/connected/);
  const db = await openDatabase(url);
  onTestFinished(() => db.$disconnect());
  const service = { db, games: GAMES };
  const caller = ({ id }) => ({ service, serverId: sandbox.serverId, userId: id });
  const league = await openLeague({ sandbox, service, caller }, 8, { format: 'knockout' });
  await league.members[0].command('league start');
  const [walkover, ...quarters] = await league.open();
  const leaver = league.members[walkover.seats[0]];
  await leaver.press(await leaver.command('league leave'), 'Leave');
  await expect.poll(() => db.post.count({ where: { status: 'pending' } }), { timeout: 20_000 }).toBe(0);
  for (const match of quarters) await league.concede(match);
  first.child.kill('SIGKILL');
  await first.ended;

  expect(await run(['start']).printed).toMatch(/connected/);
  for (const round of [2, 3]) {
    await expect.poll(async () => (await league.state()).round, { timeout: 20_000 }).toBe(round);
    for (const match of await league.open()) await league.concede(match);
  }
  await league.post(/wins the league/);
  expect(await db.game.count({ where: { parentId: league.id } })).toBe(7);
  expect(await db.result.count({ where: { number: { not: null } } })).toBe(7);
  expect(await db.entry.count({ where: { gameId: league.id, input: { contains: '"played"' } } })).toBe(6);
  expect(messages(sandbox, league.threadId).filter(({ files }) => files.length > 0)).toHaveLength(4);
});
