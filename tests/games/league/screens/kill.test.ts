import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../../src/engine/store/database.ts';
import { GAMES } from '../../../../src/hosts/cli/games.ts';
import { freshDatabase } from '../../../support/database.ts';
import { installation } from '../../../support/operator.ts';
import { messages } from '../../../support/table.ts';
import { openLeague } from './club.ts';

test.each([
  ['round-robin', 7, 22],
  ['swiss', 3, 10],
  ['knockout', 3, 7],
])(
  'a %s of eight, with a drop-out and a bot killed as a round ends, opens and counts each match once',
  async (format, rounds, games) => {
    const url = freshDatabase();
    const { sandbox, run } = await installation(url);
    const first = run(['start']);
    expect(await first.printed).toMatch(/connected/);
    const db = await openDatabase(url);
    onTestFinished(() => db.$disconnect());
    const service = { db, games: GAMES };
    const caller = ({ id }) => ({ service, serverId: sandbox.serverId, userId: id });
    const league = await openLeague({ sandbox, service, caller }, 8, { format });
    await league.members[0].command('league start');
    const [walkover, ...others] = await league.open();
    const leaver = league.members[walkover.seats[0]];
    await leaver.press(await leaver.command('league leave'), 'Leave');
    await expect.poll(() => db.post.count({ where: { status: 'pending' } }), { timeout: 20_000 }).toBe(0);
    for (const match of others) await league.concede(match);
    first.child.kill('SIGKILL');
    await first.ended;

    expect(await run(['start']).printed).toMatch(/connected/);
    for (let round = 2; round <= rounds; round++) {
      await expect.poll(async () => (await league.state()).round, { timeout: 20_000 }).toBe(round);
      for (const match of await league.open()) await league.concede(match);
    }
    await league.post(/wins the league/);
    expect(await db.game.count({ where: { parentId: league.id } })).toBe(games);
    expect(await db.result.count({ where: { number: { not: null } } })).toBe(games);
    expect(await db.entry.count({ where: { gameId: league.id, input: { contains: '"played"' } } })).toBe(games - 1);
    expect(messages(sandbox, league.threadId).filter(({ files }) => files.length > 0)).toHaveLength(rounds + 1);
  },
);
