import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sqlitePath } from '../../../src/engine/store/database-url.ts';
import { backUp, restore, storeAt } from '../../../src/engine/store/upkeep/backup.ts';
import { moveToPostgres } from '../../../src/engine/store/upkeep/move.ts';
import { isUndone } from '../../../src/engine/store/upkeep/restores.ts';
import { freshDatabase, freshPostgres, scratchFolder, testDatabase } from '../../support/database.ts';
import { installation } from '../../support/operator.ts';
import { POSTGRES } from '../../support/postgresql.ts';
import { player, waitForPost } from '../../support/table.ts';

test('after a restore, lost controls are refused, even once their number is used again, and the others answer', async () => {
  const url = await testDatabase();
  const { sandbox, run } = await installation(url);
  const [blue, red] = sandbox.seats.map((seat) => player(sandbox, seat));
  const folder = scratchFolder();
  const backup = join(folder, 'backup');
  const running = async (play) => {
    const { child, printed, ended } = run(['start']);
    expect(await printed).toMatch(/connected/);
    const outcome = await play();
    child.kill('SIGTERM');
    await ended;
    return outcome;
  };
  const open = async (name) => {
    const { text } = await blue.command('battle new', { name, fleet: 'Home Squadron' });
    const post = await waitForPost(sandbox, sandbox.channelId, (message) => message.text.includes(name));
    return { id: Number(/Game (\d+) is open/.exec(text)[1]), join: async () => (await red.press(post, 'Join')).text };
  };
  const [kept, lost] = await running(async () => {
    const kept = await open('Kept');
    await backUp(storeAt(url), backup);
    return [kept, await open('Lost')];
  });
  const playOn = (name, id) =>
    running(async () => {
      const fresh = await open(name);
      expect(fresh.id).toBe(id);
      expect(await lost.join()).toMatch(/^⚠️.*restored from a backup/);
      for (const game of [kept, fresh]) expect(await game.join()).not.toContain('⚠️');
    });

  await restore(url, backup, folder);
  await playOn('Next', lost.id + 1);
  if (POSTGRES) return;
  // The disk is lost, and the counters with it.
  for (const part of ['', '-wal', '-shm']) rmSync(sqlitePath(url) + part, { force: true });
  await restore(url, backup, folder);
  await playOn('Again', lost.id);
});

test.each([
  ['a step of a surviving game', { game: { id: 3, step: 7 }, args: [] }, 150, 300, true],
  ['a vote in a surviving game', { game: { id: 3 }, args: ['yes'] }, 150, 300, true],
  ["a fleet's panel", { game: { id: 0 }, args: ['1', '4'] }, 150, 300, true],
  ["a surviving game's Orders", { game: { id: 3 }, args: [] }, 150, 300, false],
  ['a step from before the backup', { game: { id: 3, step: 7 }, args: [] }, 50, 300, false],
  ['a step from after the restore', { game: { id: 3, step: 7 }, args: [] }, 250, 300, false],
  ['a new control, if the restore was timed by a fast clock', { game: { id: 4 }, args: [] }, 150, 160, false],
])('whether a restore undoes %s', (_, address, writtenAt, pressedAt, undone) => {
  expect(isUndone([{ since: 100, until: 200, lastGame: 3 }], address, writtenAt, pressedAt)).toBe(undone);
});

test.runIf(POSTGRES)('a move to PostgreSQL remembers the restores', async () => {
  const [from, to, folder] = [freshDatabase(), await freshPostgres(), scratchFolder()];
  await restore(from, sqlitePath(freshDatabase()), folder);
  await moveToPostgres(sqlitePath(from), to, folder);
  const [{ until }] = await storeAt(from).restores();
  expect(await storeAt(to).restores()).toEqual([{ since: 0, until, lastGame: 0 }]);
});
