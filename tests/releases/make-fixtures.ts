// Writes tests/fixtures/VERSION: `npx vitest run --project fixtures`. Once a version is released, its folder never changes.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, storeAt } from '../../src/engine/store/upkeep/backup.ts';
import { packagePath } from '../../src/lib/package-path.ts';
import { exported, openDuel, playQuick, playSteps } from '../engine/records/games.ts';
import { openCampaign } from '../support/campaign.ts';
import { openTimedTable } from '../support/clock.ts';
import { freshDatabase } from '../support/database.ts';
import { simpleOrders } from '../support/simple-orders.ts';
import { messages, waitForPost } from '../support/table.ts';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const folder = packagePath('tests', 'fixtures', version);
const example = (name) => ({ name, bytes: readFileSync(packagePath('examples', name)) });
const opened = ({ text }) => Number(/Game (\d+) is open/.exec(text)?.[1] ?? expect.fail(text));

test('records', async () => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const table = await openTimedTable();
  const keep = async (kind, game) =>
    writeFileSync(join(folder, `${kind}-record.json`), await exported(table.players[0], { game: String(game) }));
  await playQuick(table);
  await keep('quick', 1);
  const duel = await openDuel(table);
  await playSteps(table, duel);
  await keep('battle', duel.id);
  const war = await openCampaign(table, { turns: 3 });
  for (const [blue, red] of [
    ['cinder', 'sundial'],
    ['ashfall', 'meridian'],
    ['cinder', 'sundial'],
  ]) {
    await war.commit(war.blue, [{ kind: 'move', force: 'AF1', to: blue }]);
    await war.commit(war.red, [{ kind: 'move', force: 'BF1', to: red }]);
  }
  await keep('campaign', war.id);
  await table.delivered();
});

test('database', async () => {
  const table = await openTimedTable({ faults: true, databaseUrl: freshDatabase() });
  const { sandbox, players, db } = table;
  const [blue, red, third, , gm] = players;
  await gm.command('content upload', { file: example('navy.yaml') });
  await blue.command('fleet register', { file: example('fleet.yaml'), name: 'Old Guard' });
  await blue.command('quick fleet', { file: example('quick-fleet.yaml') });

  const duel = await openDuel(table);
  await playSteps(table, duel, 1);
  const lines = simpleOrders(await table.viewOf(blue, duel.id));
  await duel.blue.command('orders', { lines: lines.join('; ') });
  await duel.red.command('commit', { rest: true });

  const quick = opened(await blue.command('quick challenge', { opponent: red.id }));
  await red.press(await waitForPost(sandbox, sandbox.channelId, /challenges/), 'Accept: play by hand');

  const war = await openCampaign(table);
  await war.blue.choose(await war.blue.command('campaign orders'), /^Move a task force/, 'Move AF1 to Cinder');
  await war.red.command('commit', { rest: true });

  const lobby = opened(await third.command('battle new', { fleet: 'Home Squadron' }));

  await table.delivered();
  const undelivered = 'A comet passes';
  sandbox.intercept = ({ path }, proceed) => (path.startsWith('/channels/') ? { status: 503, body: {} } : proceed());
  await gm.in(duel.threadId).command('gm narrate', { text: undelivered });
  await expect.poll(() => db.post.count({ where: { status: 'pending', attempts: 1 } }), { timeout: 20_000 }).toBe(1);
  await backUp(storeAt(table.databaseUrl), join(folder, 'hexfleet.db'));
  const contents = {
    madeAt: new Date(table.now()),
    battle: { id: duel.id, drafted: lines },
    quick: { id: quick },
    campaign: { id: war.id, movingTo: 'cinder' },
    lobby: { id: lobby },
    undelivered,
    posted: messages(sandbox).map(({ id }) => id),
  };
  writeFileSync(join(folder, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`);
});
