// Counts all that the bot hands to the database's driver, from an interaction until it has nothing more to do.
import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTable } from '../../support/hexfleet.ts';
import { POSTGRES } from '../../support/postgresql.ts';

function overhear(statements: string[]) {
  const hear = (on, method, sqlOf) => {
    const real = on[method];
    vi.spyOn(on, method).mockImplementation(function (this: unknown, ...args) {
      statements.push(sqlOf(...args));
      return real.apply(this, args);
    });
  };
  hear(pg.Client.prototype, 'query', (query) => query.text ?? query);
  hear(Libsql.prototype, 'exec', (sql) => sql);
  const { prepare } = Libsql.prototype;
  vi.spyOn(Libsql.prototype, 'prepare').mockImplementation(function (this: unknown, sql) {
    const statement = prepare.call(this, sql);
    for (const method of ['run', 'all']) hear(statement, method, () => sql);
    return statement;
  });
}

/** The bot's periodic rounds are stopped, since they belong to no interaction. */
async function countedBattle() {
  const statements: string[] = [];
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  overhear(statements);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  const battle = await (await openTable()).battle();
  const quiet = async () => {
    for (let heard = -1; heard < statements.length; await setTimeout(100)) heard = statements.length;
  };
  /** The marks that open and close a transaction are not counted. */
  async function count(work) {
    await quiet();
    statements.length = 0;
    await work();
    await quiet();
    return statements.filter((sql) => !/^(BEGIN|COMMIT)/.test(sql)).length;
  }
  return { ...battle, count };
}

test('a draft edit takes at most 3 statements, and a last commit with its post at most 20', async () => {
  const { blue, red, post, count } = await countedBattle();
  expect(await count(() => blue.command('order move', { ship: 'A1', path: 'F' }))).toBe(3);
  const panel = await blue.command('orders');
  expect(await count(() => blue.press(panel, 'Suggest'))).toBe(3);
  await blue.command('commit');
  const last = await red.press(await red.command('orders'), 'Suggest');
  const commit = () => Promise.all([red.press(last, /^Commit/), post(/## Turn 1, phase 1/)]);
  // PostgreSQL needs one more to make a server's changes take turns, which SQLite's do anyway.
  expect(await count(commit)).toBeLessThanOrEqual(POSTGRES ? 21 : 20);
});
